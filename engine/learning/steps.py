"""Fitted steps that several parts share."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.arrays import Floats, Integers
from engine.learning.bags import Bags
from engine.learning.graph import Graph

# A spread this far below a feature's size is rounding noise, which scaling would blow up.
_SMALLEST_RELATIVE_SPREAD = 1e-6
_SMALLEST_SPREAD = 1e-20
_VALUES_AT_ONCE = 100_000


@dataclass(frozen=True, eq=False)
class Scale:
    centre: Floats
    factor: Floats
    limit: float | None = None

    @classmethod
    def fit(cls, rows: Floats, kind: Literal["standard", "range"], limit: float | None = None) -> "Scale":
        """To zero mean and unit variance, or to the range from −1 to 1. A constant feature becomes 0."""
        if kind == "standard":
            centre = rows.mean(axis=0, dtype=np.float64)
            blocks = np.array_split(rows, rows.size // _VALUES_AT_ONCE + 1)
            squares = (np.einsum("ij,ij->j", deviations := block - centre, deviations) for block in blocks)
            spread = np.sqrt(sum(squares) / len(rows))
        else:
            lowest, highest = rows.min(axis=0).astype(np.float64), rows.max(axis=0).astype(np.float64)
            centre, spread = (highest + lowest) / 2, (highest - lowest) / 2
        varies = spread > np.abs(centre) * _SMALLEST_RELATIVE_SPREAD + _SMALLEST_SPREAD
        return cls(centre.astype(np.float32), (1 / np.where(varies, spread, np.inf)).astype(np.float32), limit)

    def __call__(self, bags: Bags) -> Bags:
        return bags.with_rows(self.overwrite(bags.rows.copy()))

    def overwrite(self, rows: Floats) -> Floats:
        rows -= self.centre
        rows *= self.factor
        return rows if self.limit is None else rows.clip(-self.limit, self.limit, out=rows)

    def export(self, graph: Graph, rows: str) -> str:
        scaled = graph.add("Mul", graph.add("Sub", rows, self.centre), self.factor)
        return scaled if self.limit is None else graph.add("Clip", scaled, np.array(-self.limit), np.array(self.limit))


@dataclass(frozen=True, eq=False)
class Keep:
    columns: Integers

    def __call__(self, bags: Bags) -> Bags:
        return bags.with_rows(bags.rows[:, self.columns])

    def export(self, graph: Graph, rows: str) -> str:
        return graph.add("Gather", rows, self.columns, axis=1)


@dataclass(frozen=True, eq=False)
class Linear:
    """A scorer: the mean over a clip's rows of a weighted sum."""

    weights: Floats
    bias: float

    def __call__(self, bags: Bags) -> Floats:
        return bags.mean(bags.rows @ self.weights.astype(np.float32)) + self.bias

    def export(self, graph: Graph, rows: str) -> str:
        return graph.add("Add", graph.add("MatMul", rows, self.weights), np.array(self.bias))
