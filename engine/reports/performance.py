"""The parts of a report that show held-out scores: ROC, confusion, calibration and predictive values."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.calibrate import stacked
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.evaluation.sample import Sample
from tussis.engine.models.card import Estimate, Evaluation
from tussis.engine.models.fusion import sigmoid
from tussis.engine.reports.plots import calibration_plot, roc_plot
from tussis.engine.reports.sections import Section
from tussis.engine.words.language import number, tr

_BINS = 5


def roc_section(evaluation: Evaluation) -> Section:
    counts = evaluation.overall.confusion
    table = [
        ["", "Scored positive", "Scored negative"],
        ["Labelled positive", f"{counts.true_positives:.0f}", f"{counts.false_negatives:.0f}"],
        ["Labelled negative", f"{counts.false_positives:.0f}", f"{counts.true_negatives:.0f}"],
    ]
    groups = evaluation.main_figures
    return Section("Confusion matrix and ROC curve", ["The counts are of all recordings."], table, roc_plot(groups))


@dataclass(frozen=True)
class Performance:
    bin_means: list[Floats]
    """The predicted probabilities, and the shares of positives."""
    brier: Estimate
    predictive: dict[float, list[Estimate]]
    """The positive and the negative predictive value, by prevalence."""

    @classmethod
    def of(cls, sample: Sample, scores: Floats, log_ratios: Floats, prevalence: float) -> Self:
        bootstrap = Bootstrap(sample)
        predictive = {
            share: [
                bootstrap.estimate(partial(metrics.predictive_value, side, share), scores) for side in (True, False)
            ]
            for share in sorted({0.02, prevalence, 0.2})
        }
        return cls(*_calibration(sample, log_ratios), predictive)

    def sections(self) -> list[Section]:
        note = tr(
            "Each probability comes from a calibration that never saw its recording, with both classes "
            "weighted evenly. The Brier score is {score}; saying 50% to everyone scores 0.25.",
            score=self.brier,
        )
        table = [[tr("Assumed prevalence"), tr("Right when it scores positive"), tr("Right when it scores negative")]]
        table += [[number(share, ".1%"), *map(_percent, found)] for share, found in self.predictive.items()]
        return [
            Section(tr("Calibration"), [note], plot=calibration_plot(*self.bin_means)),
            Section(tr("Predictive values"), [], table),
        ]


def _calibration(sample: Sample, log_ratios: Floats) -> tuple[list[Floats], Estimate]:
    sample, predicted, weights = stacked(sample, sigmoid(log_ratios))
    order = np.argsort(predicted)
    bins = np.empty(len(order), int)
    bins[order] = (weights[order].cumsum() * _BINS).astype(int).clip(max=_BINS - 1)
    totals = np.bincount(bins, weights)
    means = [np.bincount(bins, weights * each)[totals > 0] / totals[totals > 0] for each in (predicted, sample.labels)]
    return [*means], Bootstrap(sample).weighted_mean((predicted - sample.labels) ** 2, weights)


def _percent(share: Estimate) -> str:
    return tr("{value:.1%} ({low:.1%} to {high:.1%})", value=share.value, low=share.low, high=share.high)
