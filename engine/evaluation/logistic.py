"""Regressions on a few columns. The logistic one is scikit-learn's default, which takes seconds to load."""

from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample
from tussis.engine.models.fusion import sigmoid

_MOST_STEPS, _SMALLEST_STEP = 50, 1e-6


class Regression(NamedTuple):
    centre: Floats
    spread: Floats
    line: Floats
    """The weights of the standardised columns and the intercept, on the last axis."""

    def __call__(self, rows: Floats) -> Floats:
        standard = self.standardised(rows).reshape(len(rows), *[1] * (self.line.ndim - 1), -1)
        # Rows must tie where the fit cannot tell them apart, or an AUC would rank rounding errors.
        return (standard * self.line).sum(axis=-1).round(9)

    def standardised(self, rows: Floats) -> Floats:
        return np.column_stack([(rows - self.centre) / self.spread, np.ones(len(rows))])


def fit_columns(rows: Floats, sample: Sample) -> Regression:
    """It gives margins, and learns only what holds within the strata. Each weight has a penalty of 1."""
    unfitted = Regression(rows.mean(axis=0), np.where(np.ptp(rows, axis=0) > 0, rows.std(axis=0), np.inf), np.zeros(0))
    rows = unfitted.standardised(rows)
    if isinstance(sample, NumberSample):
        within = sample.within_strata(rows)
        truth = sample.standard()
        return unfitted._replace(line=np.linalg.solve(within.T @ within + np.eye(rows.shape[1]), truth @ within)[None])
    tasks = sample.against_the_rest() if isinstance(sample, ClassSample) else [sample]
    lines = [logistic_line(rows, each.labels, each.controlling_weights() * len(rows)) for each in tasks]
    return unfitted._replace(line=np.reshape(lines, (*sample.margin_shape, -1)))


def logistic_line(rows: Floats, labels: Flags, weights: Floats) -> Floats:
    """The last column of the rows is 1, for the intercept."""
    penalty = np.r_[np.ones(rows.shape[1] - 1), 1e-9]
    line = np.zeros(len(penalty))

    def loss(candidate: Floats) -> float:
        return weights @ np.logaddexp(0, np.where(labels, -1, 1) * (rows @ candidate)) + penalty @ candidate**2 / 2

    for _ in range(_MOST_STEPS):
        fitted = sigmoid(rows @ line)
        scaled = rows * np.sqrt(weights * fitted * (1 - fitted))[:, None]
        slope = (weights * (labels - fitted)) @ rows - penalty * line
        step, before = np.linalg.solve(scaled.T @ scaled + np.diag(penalty), slope), loss(line)
        # Newton's step can overshoot where a few rows lie far out.
        while np.abs(step).max() >= _SMALLEST_STEP and loss(line + step) > before:
            step /= 2
        line += step
        if np.abs(step).max() < _SMALLEST_STEP:
            break
    return line
