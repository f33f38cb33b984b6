"""The parts of a report that show held-out scores: ROC, confusion, calibration and predictive values."""

from functools import partial

import numpy as np

from engine.arrays import Floats
from engine.evaluation import metrics
from engine.evaluation.calibrate import stacked
from engine.evaluation.figures import Bootstrap
from engine.evaluation.sample import Sample
from engine.language import number, tr
from engine.models.card import Evaluation
from engine.models.fusion import sigmoid
from engine.reports.plots import calibration_plot, roc_plot
from engine.reports.sections import Section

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


def calibration_section(sample: Sample, log_ratios: Floats) -> Section:
    sample, predicted, weights = stacked(sample, sigmoid(log_ratios))
    order = np.argsort(predicted)
    bins = np.empty(len(order), int)
    bins[order] = (weights[order].cumsum() * _BINS).astype(int).clip(max=_BINS - 1)
    totals = np.bincount(bins, weights)
    means = [np.bincount(bins, weights * each)[totals > 0] / totals[totals > 0] for each in (predicted, sample.labels)]
    score = Bootstrap(sample).weighted_mean((predicted - sample.labels) ** 2, weights)
    note = tr(
        "Each probability comes from a calibration that never saw its recording, with both classes "
        "weighted evenly. The Brier score is {score}; saying 50% to everyone scores 0.25.",
        score=score,
    )
    return Section(tr("Calibration"), [note], plot=calibration_plot(*means))


def predictive_section(sample: Sample, scores: Floats, prevalence: float) -> Section:
    bootstrap = Bootstrap(sample)
    table = [[tr("Assumed prevalence"), tr("Right when it scores positive"), tr("Right when it scores negative")]]
    for share in sorted({0.02, prevalence, 0.2}):
        found = (bootstrap.estimate(partial(metrics.predictive_value, side, share), scores) for side in (True, False))
        table.append(
            [
                number(share, ".1%"),
                *(
                    tr("{value:.1%} ({low:.1%} to {high:.1%})", value=each.value, low=each.low, high=each.high)
                    for each in found
                ),
            ]
        )
    return Section(tr("Predictive values"), [], table)
