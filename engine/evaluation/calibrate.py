"""Fits the line from a score to its log likelihood ratio."""

import numpy as np

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.evaluation.sample import Sample
from tussis.engine.models.calibration import Calibration
from tussis.engine.models.fusion import sigmoid

_DRAWS = 300
_NEWTON_STEPS = 12
_TRUSTED = (0.05, 0.95)


def fit_line(sample: Sample, scores: Floats) -> tuple[float, float]:
    """Slope and intercept, with the strata matched."""
    weights = sample.controlling_weights()
    slope, intercept = logistic_lines(scores, sample.labels, weights[None], _smoothing(sample))[0]
    return float(slope), float(intercept)


def fit_calibration(sample: Sample, scores: Floats) -> Calibration:
    """From held-out scores, one row a repeat, with the line's uncertainty bootstrapped over people."""
    tested, values, matched = stacked(sample, scores)
    smoothing = _smoothing(tested)
    slope, intercept = logistic_lines(values, tested.labels, matched[None], smoothing)[0]
    weights = tested.resamples(_DRAWS) * matched
    weights = weights[weights[:, tested.labels].any(axis=1) & weights[:, ~tested.labels].any(axis=1)]
    covariance = np.cov(logistic_lines(values, tested.labels, weights, smoothing).T)
    lowest, highest = np.quantile(values, _TRUSTED, weights=matched, method="inverted_cdf")
    return Calibration(
        slope=slope,
        intercept=intercept,
        slope_variance=covariance[0, 0],
        intercept_variance=covariance[1, 1] + _shape_variance(tested, matched),
        covariance=covariance[0, 1],
        lowest_score=lowest,
        highest_score=highest,
    )


def stacked(sample: Sample, scores: Floats) -> tuple[Sample, Floats, Floats]:
    """The repeats' scores in one row, with who gave each and its weight. Repeats share their recording's weight."""
    _, recordings = np.nonzero(~np.isnan(scores))
    once, position, repeats = np.unique(recordings, return_inverse=True, return_counts=True)
    weights = (sample.take(once).controlling_weights() / repeats)[position]
    return sample.take(recordings), scores[~np.isnan(scores)], weights


def _shape_variance(sample: Sample, weights: Floats) -> float:
    """The truth need not be a line, and where the line crosses 1 its own interval shrinks to almost nothing.

    So this adds the variance of a log ratio that was simply counted in the score's third of the people.
    """
    shares = (np.bincount(sample.people[side], weights[side]) * 2 for side in (sample.labels, ~sample.labels))
    return 2 * float(sum((each**2).sum() for each in shares))


def _smoothing(sample: Sample) -> float:
    # Platt's targets: n people of a class can show a rate of 1 / (n + 2) at best, even when perfectly separated.
    return 1 / (2 + sample.fewest_people())


def logistic_lines(scores: Floats, labels: Flags, weights: Floats, smoothing: float) -> Floats:
    """Logistic regression with both classes weighted evenly, by Newton's method, for every row of weights at once."""
    totals = np.where(labels, weights[:, labels].sum(axis=1)[:, None], weights[:, ~labels].sum(axis=1)[:, None])
    weights = weights / totals
    targets = np.where(labels, 1 - smoothing, smoothing)
    design = np.column_stack([scores, np.ones(len(scores))])
    products = (design[:, :, None] * design[:, None, :]).reshape(-1, 4)
    lines = np.zeros((len(weights), 2))
    for _ in range(_NEWTON_STEPS):
        fitted = sigmoid(lines @ design.T)
        curvature = ((weights * fitted * (1 - fitted)) @ products).reshape(-1, 2, 2) + 1e-9 * np.eye(2)
        lines += np.linalg.solve(curvature, ((weights * (targets - fitted)) @ design)[:, :, None])[:, :, 0]
    return lines
