"""AUC and its companions, for many bootstrap draws at once.

`counts` has one row a draw and one column a recording. A score of NaN marks a recording that was not tested.
"""

import numpy as np

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.evaluation.sample import Sample


def auc(sample: Sample, scores: Floats, counts: Floats) -> Floats:
    """The share of same-stratum pairs in which the positive scores higher. Ties count half."""
    won, pairs = np.zeros(len(counts)), np.zeros(len(counts))
    for stratum in np.unique(sample.strata[~np.isnan(scores)]):
        positives, negatives = _by_falling_score(
            sample.labels, np.where(sample.strata == stratum, scores, np.nan), counts
        )
        won += (negatives * (positives.cumsum(axis=1) - positives / 2)).sum(axis=1)
        pairs += positives.sum(axis=1) * negatives.sum(axis=1)
    return _ratio(won, pairs)


def recalls(sample: Sample, scores: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """Sensitivity and specificity at a threshold of 0, with the strata matched."""
    weights = _tested_weights(sample, scores)
    right = (scores > 0) == sample.labels

    def recall(members: Flags) -> Floats:
        return _ratio(counts @ (weights * members * right), counts @ (weights * members))

    return recall(sample.labels), recall(~sample.labels)


def uar(sample: Sample, scores: Floats, counts: Floats) -> Floats:
    return np.mean(recalls(sample, scores, counts), axis=0)


def predictive_value(verdict: bool, prevalence: float, sample: Sample, scores: Floats, counts: Floats) -> Floats:
    """How often a positive or a negative verdict is right. One that is never given says nothing."""
    own, other = recalls(sample, scores, counts)[:: 1 if verdict else -1]
    prior = prevalence if verdict else 1 - prevalence
    given = own * prior + (1 - other) * (1 - prior)
    return np.where(given == 0, prior, _ratio(own * prior, given))


def roc(sample: Sample, scores: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """1 − specificity and sensitivity at every threshold, with the strata matched."""
    positives, negatives = _by_falling_score(sample.labels, scores, counts * _tested_weights(sample, scores))
    false_alarms, hits = (np.pad(each.cumsum(axis=1), ((0, 0), (1, 0))) for each in (negatives, positives))
    return _ratio(false_alarms, false_alarms[:, -1:]), _ratio(hits, hits[:, -1:])


def specificity_at_80(sample: Sample, scores: Floats, counts: Floats) -> Floats:
    false_alarms, hits = roc(sample, scores, counts)
    first = (hits >= 0.8 - 1e-9).argmax(axis=1)
    return np.where(np.isnan(hits[:, -1]), np.nan, 1 - false_alarms[np.arange(len(counts)), first])


def _tested_weights(sample: Sample, scores: Floats) -> Floats:
    tested = ~np.isnan(scores)
    weights = np.zeros(len(scores))
    weights[tested] = sample.take(tested).matched_weights()
    return weights


def _by_falling_score(labels: Flags, scores: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The weight of the positives and of the negatives at each distinct score."""
    order = np.argsort(-scores)[: np.count_nonzero(~np.isnan(scores))]
    starts = np.flatnonzero(np.diff(scores[order], prepend=np.inf))
    ordered = weights[:, order].astype(np.float64)
    positives = np.add.reduceat(ordered * labels[order], starts, axis=1)
    return positives, np.add.reduceat(ordered * ~labels[order], starts, axis=1)


def _ratio(part: Floats, whole: Floats) -> Floats:
    return part / np.where(whole > 0, whole, np.nan)
