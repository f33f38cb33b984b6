"""The parts of a report that show the held-out scores of classes and numbers."""

import numpy as np

from tussis.engine.base.arrays import Floats, group_means
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.evaluation.figures import mean_roc, repeats_with_pairs
from tussis.engine.evaluation.sample import ClassSample, scored
from tussis.engine.evaluation.usefulness import calibration_line
from tussis.engine.reports.plots import class_roc_plot, reliability_plot, truth_plot
from tussis.engine.reports.sections import Section
from tussis.engine.words.language import number, tr

_BIN_EDGES = [0.1, 0.3, 0.5, 0.7, 0.9]
_MOST_CURVES, _MOST_POINTS = 20, 2000


def kind_sections(dataset: Dataset, scores: Floats) -> list[Section]:
    sample = dataset.sample.unstratified()
    repeats, rows = np.nonzero(scored(scores))
    if isinstance(sample, ClassSample):
        return [*_curves(sample, scores), _calibration(sample.take(rows), scores[repeats, rows])]
    # Each recording once, with its first score.
    once = np.random.default_rng(0).permutation(np.unique(rows, return_index=True)[1])[:_MOST_POINTS]
    note = tr(
        "Each point is a recording, of up to {count:,}, as estimated by a model that had not heard its speaker. A weak "
        "model rightly keeps its estimates near the mean. The interval has one width for everyone, so it holds 95% of "
        "all people, but fewer of those with extreme values.",
        count=_MOST_POINTS,
    )
    plot = truth_plot(dataset.source.label, sample.labels[rows[once]], scores[repeats[once], rows[once]])
    return [Section(tr("Estimates against the truth"), [note], plot=plot)]


def _curves(sample: ClassSample, scores: Floats) -> list[Section]:
    curves = {}
    for index, (name, own) in enumerate(zip(sample.classes, sample.against_the_rest(), strict=True)):
        if len(repeats := repeats_with_pairs(own, scores[..., index])):
            curves[name] = mean_roc(own, repeats)
    note = tr("Each class against the rest, on all recordings.")
    return [Section(tr("ROC curves"), [note], plot=class_roc_plot(curves))] if len(curves) <= _MOST_CURVES else []


def _calibration(sample: ClassSample, logs: Floats) -> Section:
    given, truth = np.exp(logs), sample.targets()
    bins = np.digitize(given.ravel(), _BIN_EDGES)
    means = group_means(bins, np.column_stack([given.ravel(), truth.ravel()]), len(_BIN_EDGES) + 1)
    odds = logs - np.log((1 - given).clip(min=1e-12)) - np.log(sample.shares() / (1 - sample.shares()))
    table = [[tr("Class"), tr("Share of the recordings"), tr("Mean probability given"), tr("Calibration slope")]]
    for index, (name, own) in enumerate(zip(sample.classes, sample.against_the_rest(), strict=True)):
        if own.labels.any():
            line = calibration_line(own, odds[None, :, index])
            shares = (number(each[:, index].mean(), ".1%") for each in (truth, given))
            table.append([name, *shares, str(line[0]) if line else "–"])
    note = tr(
        "The class with the highest probability is the one that is named. The probabilities take each class to be as "
        "common as in training, and come from a calibration that never saw their recording. A slope of 1 is perfect, "
        "and there is none where a class is wholly apart from the rest."
    )
    return Section(tr("Calibration"), [note], table, reliability_plot(*means[~np.isnan(means[:, 0])].T))
