"""A perceptron with one hidden layer of tanh units."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np
from pydantic import PositiveInt
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor

from tussis.engine.base.arrays import Floats
from tussis.engine.base.shared_context import SharedContext
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import Choices, Learner, Scorer, Setting
from tussis.engine.learning.steps import Linear

# The number of epochs is the recipe's choice, so stopping there is no failure.
_QUIETLY = SharedContext(partial(warnings.catch_warnings, action="ignore", category=ConvergenceWarning))


@dataclass(frozen=True, eq=False)
class Perceptron:
    weights: Floats
    biases: Floats
    output: Linear

    def __call__(self, bags: Bags) -> Floats:
        return self.output(bags.with_rows(np.tanh(bags.rows @ self.weights + self.biases)))

    def export(self, graph: Graph, rows: str) -> str:
        return self.output.export(graph, graph.add("Tanh", graph.add("Gemm", rows, self.weights, self.biases)))


class Mlp(Learner):
    kind: Literal["mlp"]
    units: Choices[PositiveInt] = [25]
    epochs: PositiveInt = 20

    @property
    def title(self) -> str:
        return "MLP"

    def settings(self, seed: int) -> list[Setting]:
        return [{"units": units} for units in self.units]

    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        kind = MLPRegressor if examples.sample.kind == "number" else MLPClassifier
        for setting in settings:
            job.check()
            network = kind(
                hidden_layer_sizes=int(setting["units"]), activation="tanh", max_iter=self.epochs, random_state=seed
            )
            with _QUIETLY:
                network.fit(examples.bags.rows, examples.row_labels(), examples.row_weights())
            (hidden, output), (biases, bias) = network.coefs_, network.intercepts_
            yield Perceptron(hidden, biases, Linear(output[:, 0], float(bias[0])))


LEARNERS = [Mlp]
