"""A linear support vector machine, with a search for C. For a number, it minds the absolute errors."""

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Literal

import numpy as np
import psutil
from numpy.typing import NDArray
from pydantic import PositiveFloat
from sklearn.svm import SVC, SVR, LinearSVC, LinearSVR

from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Examples
from tussis.engine.learning.large_svm import fit_large_svms
from tussis.engine.learning.parts import Choices, Learner, Scorer, Setting
from tussis.engine.learning.steps import Linear

# Beyond this, the Gram matrix and its making would pass 400 MB.
_MOST_GRAM_ROWS = 6000
_LIBLINEAR_BYTES_A_VALUE, _FEW_BYTES, _SHARE_OF_MEMORY = 24, 500 * 1024**2, 0.25
_MOST_ITERATIONS, _TOLERANCE = 100_000, 0.1
# The intercept is the weight of a constant feature, which is made large so that it is hardly penalised.
_CONSTANT = 3
# liblinear's random numbers are global, so two fits at once would not repeat.
_one_at_a_time = threading.Lock()


class Svm(Learner):
    kind: Literal["svm"]
    c: Choices[PositiveFloat]

    @property
    def title(self) -> str:
        return "SVM"

    def settings(self, seed: int) -> list[Setting]:
        return [{"C": c} for c in self.c]

    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        rows, labels, weights = examples.bags.rows, examples.row_labels(), examples.row_weights()
        if len(rows) > _MOST_GRAM_ROWS:
            yield from _many_rows(rows, labels, weights, [each["C"] for each in settings], seed, job)
            return
        kind = partial(SVR, epsilon=0) if examples.sample.kind == "number" else SVC
        for setting in settings:
            job.check()
            svm = kind(C=setting["C"], kernel="precomputed").fit(examples.bags.gram, labels, weights)
            coefficients = np.zeros(len(rows), np.float32)
            coefficients[svm.support_] = svm.dual_coef_[0]
            yield Linear(coefficients @ rows, svm.intercept_[0])


def _many_rows(
    rows: Floats, labels: NDArray[Any], weights: Floats, costs: list[float], seed: int, job: Job
) -> Iterator[Linear]:
    """By liblinear. Where its copy of the rows is large, only if the lean solver fails and the copy fits."""
    copy_bytes, of_numbers = rows.size * _LIBLINEAR_BYTES_A_VALUE, labels.dtype != bool
    lean = fit_large_svms(rows, labels, np.outer(weights, costs), seed, job) if copy_bytes > _FEW_BYTES else []
    kind = LinearSVR if of_numbers else partial(LinearSVC, loss="hinge")
    for index, cost in enumerate(costs):
        if lean and (lean[index].converged or copy_bytes > _SHARE_OF_MEMORY * psutil.virtual_memory().total):
            yield lean[index]
            continue
        svm = kind(C=cost, tol=_TOLERANCE, max_iter=_MOST_ITERATIONS, intercept_scaling=_CONSTANT)
        with _one_at_a_time:
            job.check()
            svm.set_params(random_state=seed).fit(rows, labels, weights)
        yield Linear(svm.coef_.ravel(), svm.intercept_[0], svm.n_iter_ < _MOST_ITERATIONS)


LEARNERS = [Svm]
