"""Keeps the features that tell the classes apart, by information gain or gain ratio."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from pydantic import PositiveInt

from tussis.engine.learning.bags import Examples
from tussis.engine.learning.information import merits
from tussis.engine.learning.parts import Choices, FittedStep, Reduction, Setting
from tussis.engine.learning.steps import Keep


class Selection(Reduction):
    kind: Literal["information-gain", "gain-ratio"]
    best: Choices[PositiveInt] | None = None
    """Keep no more than this many. Without it, both kinds keep the same features: all that score above 0."""
    selects = True
    takes_numbers = False

    @property
    def title(self) -> str:
        return self.kind.replace("-", " ")

    def settings(self) -> list[Setting]:
        return [{"best": count} for count in self.best] if self.best else [{}]

    def fit(self, examples: Examples, columns: Sequence[str], setting: Setting, seed: int) -> list[FittedStep]:
        # Without the weights: repeated rows would make chance cuts look sound.
        found = [merits(examples.bags.rows, task.row_labels()) for task in examples.tasks()]
        scores = np.array([each.gain if self.kind == "information-gain" else each.ratio for each in found]).max(axis=0)
        ranked = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
        return [Keep(np.sort(ranked[: int(setting.get("best", len(ranked)))]))] if len(ranked) else []


REDUCTIONS = [Selection]
