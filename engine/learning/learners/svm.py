"""A linear support vector machine, with a search for C."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from pydantic import PositiveFloat
from sklearn.svm import SVC, LinearSVC

from engine.jobs import Job
from engine.learning.bags import Examples
from engine.learning.parts import Choices, Learner, Scorer, Setting
from engine.learning.steps import Linear

# Beyond this, the Gram matrix would pass half a gigabyte.
_MOST_GRAM_ROWS = 8000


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
        # One Gram matrix serves every C.
        gram = (rows @ rows.T).astype(np.float64) if len(rows) <= _MOST_GRAM_ROWS else None
        for setting in settings:
            job.check()
            if gram is None:
                # liblinear penalises the intercept too, unless it is scaled up.
                large = LinearSVC(C=setting["C"], loss="hinge", intercept_scaling=10, random_state=seed)
                large.fit(rows, labels, weights)
                yield Linear(large.coef_[0], large.intercept_[0])
            else:
                svm = SVC(C=setting["C"], kernel="precomputed").fit(gram, labels, weights)
                yield Linear(svm.dual_coef_[0].astype(np.float32) @ rows[svm.support_], svm.intercept_[0])


LEARNERS = [Svm]
