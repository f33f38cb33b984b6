"""Ridge regression on the labels, linear or with a Gaussian kernel. With few positives it is steadier than an SVM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import PositiveFloat
from sklearn.linear_model import Ridge as LinearRidge

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import Choices, Learner, Scorer, Setting
from tussis.engine.learning.steps import Linear

_MOST_KERNEL_ROWS = 10_000


@dataclass(frozen=True, eq=False)
class Gaussian:
    """A step that replaces each row with its likeness to each training row."""

    centres: Floats

    @property
    def _offsets(self) -> Floats:
        return -0.5 * (self.centres**2).mean(axis=1)

    def __call__(self, bags: Bags) -> Bags:
        rows = bags.rows
        products = rows @ self.centres.T / np.float32(rows.shape[1])
        return bags.with_rows(np.exp(products + self._offsets - 0.5 * (rows**2).mean(axis=1, keepdims=True)))

    def export(self, graph: Graph, rows: str) -> str:
        products = graph.add("Gemm", rows, self.centres, self._offsets, transB=1, alpha=1 / self.centres.shape[1])
        own = graph.add("ReduceMean", graph.add("Mul", rows, rows), np.array([1]))
        return graph.add("Exp", graph.add("Sub", products, graph.add("Mul", own, np.array(0.5))))


@dataclass(frozen=True, eq=False)
class KernelScorer:
    kernel: Gaussian
    output: Linear

    def __call__(self, bags: Bags) -> Floats:
        return self.output(self.kernel(bags))

    def export(self, graph: Graph, rows: str) -> str:
        return self.output.export(graph, self.kernel.export(graph, rows))


class Ridge(Learner):
    kind: Literal["ridge"]
    penalty: Choices[PositiveFloat]
    """Against the mean loss and for each feature, so one value suits any number of recordings and features."""
    kernel: Literal["linear", "gaussian"] = "linear"

    @property
    def title(self) -> str:
        return "ridge" if self.kernel == "linear" else "kernel ridge"

    def settings(self, seed: int) -> list[Setting]:
        return [{"penalty": penalty} for penalty in self.penalty]

    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        rows, targets = examples.bags.rows, examples.row_labels() * 2.0 - 1
        weights = examples.row_weights() / examples.row_weights().sum()
        for setting in settings:
            job.check()
            if self.kernel == "gaussian":
                yield _kernel_ridge(examples.bags, targets, weights, setting["penalty"])
            else:
                fitted = LinearRidge(setting["penalty"] * rows.shape[1], solver="cholesky").fit(rows, targets, weights)
                yield Linear(fitted.coef_, float(fitted.intercept_))


def _kernel_ridge(bags: Bags, targets: Floats, weights: Floats, penalty: float) -> KernelScorer:
    if len(targets) > _MOST_KERNEL_ROWS:
        raise TussisError(f'The Gaussian kernel takes up to {_MOST_KERNEL_ROWS:,} rows. Use kernel = "linear".')
    kernel = Gaussian(bags.rows)
    system = kernel(bags).rows + np.diag(penalty / weights)
    # The intercept is not penalised: it is the one for which the coefficients sum to zero.
    for_targets, for_ones = np.linalg.solve(system, np.column_stack([targets, np.ones(len(targets))])).T
    intercept = for_targets.sum() / for_ones.sum()
    return KernelScorer(kernel, Linear(for_targets - intercept * for_ones, intercept))


LEARNERS = [Ridge]
