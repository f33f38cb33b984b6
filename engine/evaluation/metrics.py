"""AUC and its companions, for many bootstrap draws at once.

`counts` has one row a draw and one column a recording. A score of NaN marks a recording that was not tested.
The `scores` of classes have one column a class. Those of numbers have the estimate in their first column.
"""

import numpy as np

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.evaluation.sample import ClassSample, Sample


def auc(sample: Sample, scores: Floats, counts: Floats) -> Floats:
    """The share of same-stratum pairs in which the positive scores higher. Ties count half.

    For classes it is the mean of each against the rest. For numbers, the larger of a pair is its positive.
    """
    if isinstance(sample, ClassSample):
        return class_aucs(sample, scores, counts)[:, -1]
    scores = scores if scores.ndim == 1 else scores[:, 0]
    rows = np.flatnonzero(~np.isnan(scores))
    ranks, heard = (np.unique(each[rows], return_inverse=True)[1] for each in (sample.labels, scores))
    won, pairs, by_row = np.zeros(len(counts)), np.zeros(len(counts)), np.ascontiguousarray(counts.T)
    # Two different labels first differ in one bit of their ranks, so each bit sets two sides against each other.
    for bit in range(int(ranks.max(initial=0)).bit_length()):
        groups, larger = (sample.strata[rows] * len(rows) + (ranks >> (bit + 1))) * len(rows), (ranks >> bit) & 1 > 0
        keys = groups + heard
        order = np.flatnonzero(~larger)[keys[~larger].argsort()]
        running = np.zeros((len(order) + 1, len(counts)))
        np.cumsum(by_row[rows[order]], axis=0, out=running[1:])
        # For each on the larger side, where on the other its group starts, its ties start and end, and its group ends.
        first, below, up_to, last = (
            np.searchsorted(keys[order], each[larger]) for each in (groups, keys, keys + 1, groups + len(rows))
        )
        own, before = by_row[rows[larger]], running[first]
        won += np.einsum("ij,ij->j", own, (running[below] + running[up_to]) / 2 - before)
        pairs += np.einsum("ij,ij->j", own, running[last] - before)
    return _ratio(won, pairs)


def recalls(sample: Sample, scores: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """Sensitivity and specificity at a threshold of 0, with the strata matched."""
    weights = _tested_weights(sample, scores)
    right = (scores > 0) == sample.labels

    def recall(members: Flags) -> Floats:
        return _ratio(counts @ (weights * members * right), counts @ (weights * members))

    return recall(sample.labels), recall(~sample.labels)


def uar(sample: Sample, scores: Floats, counts: Floats) -> Floats:
    if isinstance(sample, ClassSample):
        return class_recalls(sample, scores, counts)[:, -1]
    return np.mean(recalls(sample, scores, counts), axis=0)


def class_aucs(sample: ClassSample, scores: Floats, counts: Floats) -> Floats:
    """One column a class, against the rest, and then their mean."""
    pairs = zip(sample.against_the_rest(), scores.T, strict=True)
    return _with_mean(np.column_stack([auc(own, column, counts) for own, column in pairs]))


def class_recalls(sample: ClassSample, scores: Floats, counts: Floats) -> Floats:
    """One column a class, with how often it scores highest in its own recordings, and then their mean."""
    own = (sample.labels[:, None] == np.arange(len(sample.classes))) & ~np.isnan(scores)
    return _with_mean(_ratio(counts @ (own & (scores.argmax(axis=1) == sample.labels)[:, None]), counts @ own))


def mean_of(values: Floats, counts: Floats) -> Floats:
    """Of the recordings that have a value."""
    return _ratio(counts @ np.nan_to_num(values), counts @ ~np.isnan(values))


def agreement(sample: Sample, scores: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """Pearson's correlation, and Lin's concordance, which also minds a wrong scale or offset."""
    said = scores[:, 0] - sample.labels.mean()
    true = np.where(np.isnan(said), np.nan, sample.labels - sample.labels.mean())
    x, y, xx, yy, xy = (mean_of(each, counts) for each in (said, true, said**2, true**2, said * true))
    together, spreads = xy - x * y, np.sqrt(((xx - x**2) * (yy - y**2)).clip(min=0))
    return np.nan_to_num(_ratio(together, spreads)), np.nan_to_num(_ratio(2 * together, xx + yy - 2 * x * y))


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


def _with_mean(columns: Floats) -> Floats:
    return np.column_stack([columns, _ratio(np.nansum(columns, axis=1), np.sum(~np.isnan(columns), axis=1))])


def _ratio(part: Floats, whole: Floats) -> Floats:
    return part / np.where(whole > 0, whole, np.nan)
