"""Fitted steps that several parts share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy.linalg

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.learning.bags import Bags
from tussis.engine.learning.graph import Graph

# A spread this far below a feature's size is rounding noise, which scaling would blow up.
_SMALLEST_RELATIVE_SPREAD = 1e-6
_SMALLEST_SPREAD = 1e-20
_VALUES_AT_ONCE = 100_000
_MOST_DIRECTIONS = 200


@dataclass(frozen=True, eq=False)
class Scale:
    centre: Floats
    factor: Floats
    limit: float | None = None

    @classmethod
    def fit(cls, rows: Floats, kind: Literal["standard", "range"], limit: float | None = None) -> Scale:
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
class Steady:
    """Shrinks the directions in which rooms move a recording's features, so that leaning on them costs a learner more.

    For a linear learner it equals a penalty on the squared difference between the margins of a recording and its copy.
    """

    directions: Floats
    """One column each."""
    shares: Floats
    """How much of each is taken away."""
    gain: float = 1

    @classmethod
    def fit(cls, rows: Floats, moves: Floats, strength: float) -> Steady:
        """The `rows` come out with the spread that they had, so that the learner's settings keep their meaning."""
        squares, directions = principal_axes(moves, lambda found: min(len(found), _MOST_DIRECTIONS))
        shares = 1 - 1 / np.sqrt(1 + strength * squares / len(moves))
        whole = float(np.einsum("ij,ij", rows, rows, dtype=np.float64))
        lost = float(np.square(rows @ directions).sum(axis=0, dtype=np.float64) @ (1 - (1 - shares) ** 2))
        return cls(directions, shares.astype(np.float32), (whole / (whole - lost)) ** 0.5 if whole else 1)

    def __call__(self, bags: Bags) -> Bags:
        return bags.with_rows((bags.rows - bags.rows @ self.directions * self.shares @ self.directions.T) * self.gain)

    def export(self, graph: Graph, rows: str) -> str:
        along = graph.add("Mul", graph.add("MatMul", rows, self.directions), self.shares)
        kept = graph.add("Gemm", along, self.directions, rows, transB=1, alpha=-1.0)
        return graph.add("Mul", kept, np.array(float(self.gain)))


def principal_axes(rows: Floats, enough: Callable[[Floats], int]) -> tuple[Floats, Floats]:
    """The sums of squares along the axes, largest first, and the axes as columns. `enough` says how many to keep."""
    # The smaller of the two products has the same eigenvalues, and is far quicker than an SVD.
    wide = len(rows) < rows.shape[1]
    values, vectors = scipy.linalg.eigh(rows @ rows.T if wide else rows.T @ rows, driver="evd", overwrite_a=True)
    values, vectors = values[::-1].clip(min=0).astype(np.float64), vectors[:, ::-1]
    count = enough(values)
    axes = np.ascontiguousarray(vectors[:, :count])
    if wide:
        axes = rows.T @ axes / np.sqrt(values[:count].clip(min=1e-12 + 1e-6 * values[0]))
    return values[:count], axes.astype(np.float32)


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
    converged: bool = True

    def __call__(self, bags: Bags) -> Floats:
        return bags.mean(bags.rows @ self.weights.astype(np.float32)) + self.bias

    def export(self, graph: Graph, rows: str) -> str:
        return graph.add("Add", graph.add("MatMul", rows, self.weights), np.array(self.bias))
