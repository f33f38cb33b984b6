"""Linear SVMs on many rows, by dual coordinate descent (Hsieh et al. 2008), for every C at once.

liblinear runs the same method, but first copies the rows at six times their size. It gets much further at a large C.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.learning.steps import Linear

_BLOCK = 64
_MOST_EPOCHS = 60
_RELATIVE_GAP = 1e-3


def fit_large_svms(rows: Floats, labels: NDArray[Any], costs: Floats, seed: int, job: Job) -> list[Linear]:
    """`costs` has one column an SVM, with each row's C. Numbers are fitted by their absolute errors."""
    sides = labels.dtype == bool
    signs = (np.where(labels, 1, -1) if sides else labels).astype(np.float32)[:, None]
    costs = costs.astype(np.float32)
    lowest, highest = (np.minimum(signs * costs, 0), np.maximum(signs * costs, 0)) if sides else (-costs, costs)
    # The intercept is the weight of a constant feature, which is made large so that it is hardly penalised.
    constant_squared = max(float(np.einsum("ij,ij->i", rows, rows).mean()), 10)
    duals, weights = np.zeros_like(costs), np.zeros((rows.shape[1], costs.shape[1]), np.float32)
    random = np.random.default_rng(seed)
    for _ in range(_MOST_EPOCHS):
        intercepts = constant_squared * duals.sum(axis=0)
        for block in np.array_split(random.permutation(len(rows)), len(rows) // _BLOCK + 1):
            job.check()
            chosen, before = rows[block], duals[block]
            errors = signs[block] - chosen @ weights - intercepts
            gram = chosen @ chosen.T + constant_squared
            steps = _descend(gram, errors, lowest[block] - before, highest[block] - before)
            duals[block] += steps
            weights += chosen.T @ steps
            intercepts += constant_squared * steps.sum(axis=0)
        penalty = ((weights**2).sum(axis=0) + intercepts**2 / constant_squared) / 2
        outputs = rows @ weights + intercepts
        losses = (1 - signs * outputs).clip(min=0) if sides else np.abs(signs - outputs)
        primal = penalty + (costs * losses).sum(axis=0)
        converged = primal - ((signs * duals).sum(axis=0) - penalty) <= _RELATIVE_GAP * primal
        if converged.all():
            break
    return list(map(Linear, weights.T.copy(), intercepts.tolist(), converged.tolist(), strict=True))


def _descend(gram: Floats, errors: Floats, lowest: Floats, highest: Floats) -> Floats:
    """The best step for each row in turn, given the steps of the rows before it."""
    steps = np.zeros_like(errors)
    for row, (likeness, step) in enumerate(zip(gram, steps, strict=True)):
        np.minimum(np.maximum((errors[row] - likeness @ steps) / likeness[row], lowest[row]), highest[row], out=step)
    return steps
