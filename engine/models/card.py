"""What a model says about itself. The app shows only figures that it read from here."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from tussis.engine.base.schema import Record
from tussis.engine.models.calibration import Calibration, Transfer
from tussis.engine.models.limits import Limits
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import Phrase, Text


class Estimate(Record):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return tr("{value:.2f} ({low:.2f} to {high:.2f})", value=self.value, low=self.low, high=self.high)

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)


class Confusion(Record):
    """Recordings on each side of the threshold, averaged over the repeats."""

    true_positives: float
    false_negatives: float
    false_positives: float
    true_negatives: float


class Figures(Record):
    """How a model did on one group of held-out recordings."""

    title: Text
    positives: int
    negatives: int
    people: int
    auc: Estimate
    uar: Estimate
    sensitivity: Estimate
    specificity: Estimate
    specificity_at_80: Estimate
    confusion: Confusion
    roc: list[tuple[float, float]]
    """(1 − specificity, sensitivity)"""

    @property
    def recordings(self) -> int:
        return self.positives + self.negatives


class Baseline(Record):
    """What is reached on the same folds without listening."""

    title: Text
    auc: Estimate
    controlled_auc: Estimate | None = None

    @property
    def predictor(self) -> Text | None:
        """The one thing that it predicts from, if it is only one."""
        name = self.title.values["name"] if isinstance(self.title, Phrase) and self.title.key == "alone" else None
        return name if isinstance(name, str | Phrase) else None


class MemberFigures(Record):
    name: str
    setting: str
    auc: Estimate
    uar: Estimate | None
    """Numbers have none."""


class TrialFigures(Record):
    """What one condition does to held-out scores, whether or not screening would refuse them."""

    title: Text
    recordings: int
    scored: float
    """The share that screening takes."""
    rank: float
    """The rank correlation with the scores as recorded."""
    shift: float
    """Of the mean, in standard deviations of the scores as recorded."""


class EvaluationOf[Measured](Record):
    method: Text
    overall: Measured
    controlled: Measured | None = None
    """Counting only pairs of recordings that share a stratum, such as a month or a channel."""
    ordinary: Measured | None = None
    """As `as_recorded`, with each recording played in an ordinary room."""
    trials: list[TrialFigures] = []
    subgroups: list[Measured] = []
    baselines: list[Baseline] = []
    members: list[MemberFigures] = []

    @property
    def as_recorded(self) -> Measured:
        return self.controlled or self.overall

    @property
    def headline(self) -> Measured:
        return self.ordinary or self.as_recorded

    @property
    def main_figures(self) -> list[Measured]:
        """The headline first."""
        return [figures for figures in (self.ordinary, self.controlled, self.overall) if figures]


class Evaluation(EvaluationOf[Figures]):
    pass


class CardBase(Record):
    name: str
    condition: str
    sound: str
    description: Text
    tested_on: Text
    """One plain sentence."""
    limits: Limits | None = None
    """Without them, the safe ones hold."""
    settings_searched: int
    """Inside each training fold, where they cannot flatter the figures."""
    settings_tried: int = 0
    """On the same data before the recipe was fixed, where they can."""
    caveats: list[Text] = []
    credits: list[str] = []
    licences: list[Text] = []


class Card(CardBase):
    """Of a model that says yes or no. Those for classes and numbers are in `kinds.py`."""

    kind: ClassVar[Literal["yes-no"]] = "yes-no"
    evaluation: Evaluation
    elsewhere: list[Figures] = []
    """The finished model on collections other than the one that it learnt from."""
    calibration: Calibration
    """For the setting of the study."""
    transfer: Transfer | None = None
    """For a model whose users are not in its study. Without it, the model is at home."""

    @property
    def better_than_chance(self) -> bool:
        """On its study's own recordings."""
        return self.evaluation.as_recorded.auc.low > 0.5 and self.calibration.slope > 0

    @property
    def headline_beats_chance(self) -> bool:
        """In ordinary rooms too, if it was measured in them."""
        return self.better_than_chance and self.evaluation.headline.auc.low > 0.5

    @property
    def calibration_in_use(self) -> Calibration:
        return self.calibration.at_new_site(self.transfer) if self.transfer else self.calibration

    def log_ratios(self, scores: Iterable[float]) -> list[float]:
        """What each score counts for, which is nothing unless the model is better than chance."""
        calibration = self.calibration_in_use
        return [calibration.log_ratio(score)[0] if self.better_than_chance else 0.0 for score in scores]
