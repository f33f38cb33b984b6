"""The cards of models that tell classes apart or estimate a number."""

from typing import ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from tussis.engine.base.schema import Record
from tussis.engine.models.card import Card, CardBase, Estimate, Evaluation, EvaluationOf, Figures
from tussis.engine.words.phrases import Text


class GroupFigures(Record):
    title: Text
    recordings: int
    people: int
    auc: Estimate
    """Only the AUCs are controlled for a confounder."""


class OneClass(Record):
    name: str
    recordings: int
    recall: Estimate
    auc: Estimate | None
    """Against the rest. None if it shares no stratum with them."""
    taken_for: list[float]
    """Its row of the confusion matrix, with a count for each of the model's classes, averaged over the repeats."""


class ClassFigures(GroupFigures):
    uar: Estimate
    """Of the likeliest class, as Screen names it."""
    even_uar: Estimate
    """If all classes are taken to be equally common."""
    accuracy: Estimate
    brier: Estimate
    classes: list[OneClass] = Field(min_length=2)
    """Those that the group holds."""


class NumberFigures(GroupFigures):
    error: Estimate
    """The mean absolute one."""
    guessing_error: float
    """That of giving everyone the group's median."""
    root_mean_square: Estimate
    concordance: Estimate
    correlation: Estimate
    coverage: Estimate
    """How often the 95% prediction interval held the true value."""
    width: float


class ClassEvaluation(EvaluationOf[ClassFigures]):
    pass


class NumberEvaluation(EvaluationOf[NumberFigures]):
    pass


class ClassCard(CardBase):
    kind: ClassVar[Literal["classes"]] = "classes"
    evaluation: ClassEvaluation
    classes: list[str]
    shares: list[PositiveFloat]
    """Of its training recordings. Its probabilities take the classes to be this common."""

    @model_validator(mode="after")
    def _one_figure_for_each_class(self) -> Self:
        rows = [each.taken_for for each in self.evaluation.overall.classes]
        if any(len(each) != len(self.classes) for each in (self.shares, *rows)):
            raise ValueError("the figures do not fit the classes")
        return self

    @property
    def better_than_chance(self) -> bool:
        figures = self.evaluation.as_recorded
        return figures.auc.low > 0.5 and figures.even_uar.low > 1 / len(figures.classes)


class NumberCard(CardBase):
    kind: ClassVar[Literal["number"]] = "number"
    evaluation: NumberEvaluation
    usual: Estimate
    """The mean of its training values, and an interval that holds 95% of such values."""

    @property
    def better_than_chance(self) -> bool:
        return self.evaluation.as_recorded.auc.low > 0.5


type AnyCard = Card | ClassCard | NumberCard
type AnyEvaluation = Evaluation | ClassEvaluation | NumberEvaluation
type AnyFigures = Figures | ClassFigures | NumberFigures

CARDS: dict[str, type[AnyCard]] = {each.kind: each for each in (Card, ClassCard, NumberCard)}


def question(card: AnyCard) -> tuple[str, ...]:
    """Models of one condition can share its columns and its place in a result only if this is the same."""
    return (card.kind, *(card.classes if isinstance(card, ClassCard) else ()))


def margin_count(card: AnyCard) -> int:
    """How many each member gives. The single one for yes or no is bare, and counts as 0."""
    return len(card.classes) if isinstance(card, ClassCard) else int(isinstance(card, NumberCard))
