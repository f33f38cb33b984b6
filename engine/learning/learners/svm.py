"""A linear support vector machine, with a search for C."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from pydantic import PositiveFloat
from sklearn.svm import SVC

from engine.jobs import Job
from engine.learning.bags import Examples
from engine.learning.large_svm import fit_large_svms
from engine.learning.parts import Choices, Learner, Scorer, Setting
from engine.learning.steps import Linear

# Beyond this, the Gram matrix and its making would pass 400 MB.
_MOST_GRAM_ROWS = 6000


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
            yield from fit_large_svms(rows, labels, np.outer(weights, [each["C"] for each in settings]), seed, job)
            return
        # One Gram matrix serves every C.
        gram = (rows @ rows.T).astype(np.float64)
        for setting in settings:
            job.check()
            svm = SVC(C=setting["C"], kernel="precomputed").fit(gram, labels, weights)
            coefficients = np.zeros(len(rows), np.float32)
            coefficients[svm.support_] = svm.dual_coef_[0]
            yield Linear(coefficients @ rows, svm.intercept_[0])


LEARNERS = [Svm]
