"""A logistic regression for a few columns. It is scikit-learn's default one, which takes seconds to load."""

import numpy as np

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.models.fusion import sigmoid

_MOST_STEPS, _SMALLEST_STEP = 50, 1e-6


def logistic_scores(rows: Floats, labels: Flags, weights: Floats, tested: Floats) -> Floats:
    """The log odds of the `tested` rows. Each column is standardised, and its weight has a penalty of 1."""
    centre, spread = rows.mean(axis=0), np.where(np.ptp(rows, axis=0) > 0, rows.std(axis=0), np.inf)
    rows, tested = (np.column_stack([(each - centre) / spread, np.ones(len(each))]) for each in (rows, tested))
    penalty = np.r_[np.ones(len(centre)), 1e-9]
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
    # Rows must tie where the fit cannot tell them apart, or an AUC would rank rounding errors.
    return (tested * line).sum(axis=1).round(9)
