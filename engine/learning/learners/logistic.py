"""Logistic regression, with a search for C."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import PositiveFloat
from sklearn.linear_model import LogisticRegression

from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Examples
from tussis.engine.learning.parts import Choices, Learner, Scorer, Setting
from tussis.engine.learning.steps import Linear

_MOST_ITERATIONS = 1000


class Logistic(Learner):
    kind: Literal["logistic"]
    c: Choices[PositiveFloat]
    takes_numbers = False

    @property
    def title(self) -> str:
        return "logistic regression"

    def settings(self, seed: int) -> list[Setting]:
        return [{"C": c} for c in self.c]

    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        labels, weights = examples.row_labels(), examples.row_weights()
        for setting in settings:
            job.check()
            fitted = LogisticRegression(alpha=1 / setting["C"], max_iter=_MOST_ITERATIONS).fit(
                examples.bags.rows, labels, weights
            )
            yield Linear(fitted.coef_[0], fitted.intercept_[0], fitted.n_iter_[0] < _MOST_ITERATIONS)


LEARNERS = [Logistic]
