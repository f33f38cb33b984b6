"""The part of a model that takes answers, such as symptoms, in place of a sound."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

import numpy as np
from pydantic import Field, model_validator

from tussis.engine.base.arrays import Floats
from tussis.engine.base.schema import Record

YES, NO = "yes", "no"
_REACH = 2


class Question(Record):
    """An answer is YES or NO, one of the choices, or a number as text. An empty one is not known."""

    name: str
    kind: Literal["yes-no", "classes", "number"]
    choices: list[str] = []
    bounds: tuple[float, float] = (0, 1)
    """Of a number in training. One beyond them counts as the nearest, unless it is so far out as to be a slip."""

    @property
    def width(self) -> int:
        return len(self.choices) or 1

    def takes(self, answer: str) -> bool:
        low, high = self.bounds
        if answer and self.kind == "number":
            return low - _REACH * (high - low) <= float(answer) <= high + _REACH * (high - low)
        return bool(answer)

    def row(self, answer: str) -> list[float]:
        if not self.takes(answer):
            return [np.nan] * self.width
        if self.kind == "number":
            return [min(max(float(answer), self.bounds[0]), self.bounds[1])]
        return [float(answer == each) for each in self.choices or [YES]]


def design(questions: Sequence[Question], answers: Sequence[Mapping[str, str]]) -> Floats:
    """One row a person, with NaN for what is not known."""
    return np.array([[x for each in questions for x in each.row(own.get(each.name, ""))] for own in answers])


class AnswersPart(Record):
    """A linear model. An answer that is not known counts as the average one."""

    questions: list[Question] = Field(min_length=1)
    means: list[float]
    weights: list[list[float]]
    """One list for each margin."""

    @model_validator(mode="after")
    def _one_weight_for_each_column(self) -> Self:
        if {len(each) for each in (self.means, *self.weights)} != {sum(each.width for each in self.questions)}:
            raise ValueError("the weights do not fit the questions")
        return self

    def margins(self, rows: Floats) -> Floats:
        """From a `design`, with one column a margin. NaN for a person who answered nothing."""
        found = (np.nan_to_num(rows - self.means) @ np.array(self.weights).T).round(9)
        return np.where(np.isnan(rows).all(axis=1, keepdims=True), np.nan, found)
