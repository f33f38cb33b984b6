"""Principal components of the standardised features, up to a share of their variance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy.linalg
from pydantic import Field

from engine.arrays import Floats
from engine.learning.bags import Bags, Examples
from engine.learning.graph import Graph
from engine.learning.parts import Reduction, Setting, Step
from engine.learning.steps import Scale


@dataclass(frozen=True, eq=False)
class Project:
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

    def fit(self, examples: Examples, columns: Sequence[str], setting: Setting, seed: int) -> list[Step]:
        # Unscaled, ComParE's few features in squared hertz would be all of the variance.
        scale = Scale.fit(examples.bags.rows, "standard")
        rows = scale(examples.bags).rows
        # The smaller of the two products has the same eigenvalues, and is far quicker than an SVD.
        wide = len(rows) < rows.shape[1]
        values, vectors = scipy.linalg.eigh(rows @ rows.T if wide else rows.T @ rows, driver="evd", overwrite_a=True)
        values, vectors = values[::-1].clip(min=0).astype(np.float64), vectors[:, ::-1]
        count = int(np.searchsorted(values.cumsum(), self.variance * values.sum())) + 1
        components = np.ascontiguousarray(vectors[:, :count])
        if wide:
            components = rows.T @ components / np.sqrt(values[:count].clip(min=1e-12))
        return [scale, Project(components.astype(np.float32))]


REDUCTIONS = [Pca]
