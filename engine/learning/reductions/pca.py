"""Principal components of the standardised features, up to a share of their variance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field

from tussis.engine.base.arrays import Floats
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import FittedStep, Reduction, Setting
from tussis.engine.learning.steps import Scale, principal_axes


@dataclass(frozen=True, eq=False)
class Projection:
    components: Floats
    """One column each."""

    def __call__(self, bags: Bags) -> Bags:
        return bags.with_rows(bags.rows @ self.components)

    def export(self, graph: Graph, rows: str) -> str:
        return graph.add("MatMul", rows, self.components)


class Pca(Reduction):
    kind: Literal["pca"]
    variance: float = Field(gt=0, lt=1)

    @property
    def title(self) -> str:
        return f"PCA {self.variance * 100:g}%"

    def fit(self, examples: Examples, columns: Sequence[str], setting: Setting, seed: int) -> list[FittedStep]:
        # Unscaled, ComParE's few features in squared hertz would be all of the variance.
        scale = Scale.fit(examples.bags.rows, "standard")

        def enough(squares: Floats) -> int:
            return int(np.searchsorted(squares.cumsum(), self.variance * squares.sum())) + 1

        return [scale, Projection(principal_axes(scale(examples.bags).rows, enough)[1])]


REDUCTIONS = [Pca]
