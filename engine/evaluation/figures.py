"""Figures with 95% intervals, bootstrapped over people.

`scores` has one row for each repeat of the evaluation. A figure is the mean over the repeats.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.sample import Sample
from tussis.engine.models.card import Confusion, Estimate, Figures
from tussis.engine.words.phrases import Text

type Metric = Callable[[Sample, Floats, Floats], Floats]

DRAWS = 1000
# With fewer people in a class, a bootstrap interval is far too narrow.
FEWEST_PEOPLE = 5
_DRAWS_AT_ONCE = 128
_ROC_GRID = np.linspace(0, 1, 101)


class Bootstrap:
    """One set of draws for one sample, so that differences between systems are paired."""

    def __init__(self, sample: Sample) -> None:
        self.sample = sample

    def estimate(self, metric: Metric, scores: Floats, digits: int = 4) -> Estimate:
        return _summary(self._draws(metric, scores), digits)

    def each_column(self, metric: Metric, scores: Floats) -> list[Estimate | None]:
        """For a metric with several columns. None for one that the sample does not have."""
        return [None if np.isnan(draws[0]) else _summary(draws) for draws in self._draws(metric, scores).T]

    def weighted_mean(self, values: Floats, weights: Floats) -> Estimate:
        return self.estimate(lambda _, row, counts: counts @ (weights * row) / (counts @ weights), values[None])

    def difference(self, metric: Metric, scores: Floats, other_scores: Floats) -> Estimate:
        return _summary(self._draws(metric, scores) - self._draws(metric, other_scores))

    @cached_property
    def _counts(self) -> Floats:
        """The sample itself, then the draws."""
        return np.vstack([np.ones((1, len(self.sample)), np.float32), self.sample.resamples(DRAWS)])

    def _draws(self, metric: Metric, scores: Floats) -> Floats:
        blocks = np.split(self._counts, range(_DRAWS_AT_ONCE, DRAWS, _DRAWS_AT_ONCE))
        values = np.array([np.concatenate([metric(self.sample, row, block) for block in blocks]) for row in scores])
        return np.ma.masked_invalid(values).mean(axis=0).filled(np.nan)


def measure(title: Text, sample: Sample, scores: Floats) -> Figures | None:
    """None if too few people of either class were tested in strata that hold both."""
    tested = np.flatnonzero(~np.isnan(scores).all(axis=0))
    counted = tested[sample.take(tested).matched_weights() > 0]
    sample, scores = sample.take(counted), scores[:, counted]
    labels = sample.labels
    if sample.fewest_people() < FEWEST_PEOPLE:
        return None
    scores = repeats_with_pairs(sample, scores)
    if not len(scores):
        return None
    bootstrap = Bootstrap(sample)
    flagged = np.nanmean(np.where(np.isnan(scores), np.nan, scores > 0), axis=0)
    return Figures(
        title=title,
        positives=int(labels.sum()),
        negatives=int((~labels).sum()),
        people=len(np.unique(sample.people)),
        auc=bootstrap.estimate(metrics.auc, scores),
        uar=bootstrap.estimate(metrics.uar, scores),
        sensitivity=bootstrap.estimate(lambda *arguments: metrics.recalls(*arguments)[0], scores),
        specificity=bootstrap.estimate(lambda *arguments: metrics.recalls(*arguments)[1], scores),
        specificity_at_80=bootstrap.estimate(metrics.specificity_at_80, scores),
        confusion=Confusion(
            true_positives=np.nansum(flagged[labels]),
            false_negatives=np.nansum(1 - flagged[labels]),
            false_positives=np.nansum(flagged[~labels]),
            true_negatives=np.nansum(1 - flagged[~labels]),
        ),
        roc=mean_roc(sample, scores),
    )


def repeats_with_pairs(sample: Sample, scores: Floats) -> Floats:
    """The rows of the scores in which a positive and a negative of one stratum were tested."""
    return scores[[sample.take(~np.isnan(row)).matched_weights().any() for row in scores]]


def mean_roc(sample: Sample, scores: Floats) -> list[tuple[float, float]]:
    curves = (metrics.roc(sample, row, np.ones((1, len(sample)))) for row in scores)
    hits = np.mean([np.interp(_ROC_GRID, false_alarms[0], found[0]) for false_alarms, found in curves], axis=0)
    return [(0.0, 0.0), *zip(_ROC_GRID.round(2).tolist(), hits.round(4).tolist(), strict=True)]


def _summary(draws: Floats, digits: int = 4) -> Estimate:
    low, high = np.nanpercentile(draws[1:], [2.5, 97.5])
    return Estimate(value=round(draws[0], digits), low=round(low, digits), high=round(high, digits))
