"""A random forest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from pydantic import PositiveInt
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import Choices, Learner, Scorer, Setting


@dataclass(frozen=True, eq=False)
class Votes:
    forest: Any

    @property
    def _of_numbers(self) -> bool:
        return isinstance(self.forest, RandomForestRegressor)

    def __call__(self, bags: Bags) -> Floats:
        if self._of_numbers:
            return bags.mean(self.forest.predict(bags.rows))
        return bags.mean(self.forest.predict_proba(bags.rows)[:, 1]) - 0.5

    def export(self, graph: Graph, rows: str) -> str:
        trees = [estimator.tree_ for estimator in self.forest.estimators_]

        def joined(field: str) -> Any:
            return np.concatenate([getattr(tree, field) for tree in trees])

        tree_ids = np.arange(len(trees)).repeat([tree.node_count for tree in trees])
        node_ids = np.concatenate([np.arange(tree.node_count) for tree in trees])
        leaves = joined("children_left") < 0
        # Rounded down, a threshold divides float32 values exactly as the float64 one does.
        thresholds = joined("threshold").astype(np.float32)
        thresholds = np.where(thresholds > joined("threshold"), np.nextafter(thresholds, -np.inf), thresholds)
        return graph.add(
            "TreeEnsembleRegressor",
            rows,
            domain="ai.onnx.ml",
            n_targets=1,
            aggregate_function="AVERAGE",
            nodes_treeids=tree_ids.tolist(),
            nodes_nodeids=node_ids.tolist(),
            nodes_modes=np.where(leaves, "LEAF", "BRANCH_LEQ").tolist(),
            nodes_featureids=joined("feature").clip(min=0).tolist(),
            nodes_values=thresholds.tolist(),
            nodes_truenodeids=joined("children_left").clip(min=0).tolist(),
            nodes_falsenodeids=joined("children_right").clip(min=0).tolist(),
            target_treeids=tree_ids[leaves].tolist(),
            target_nodeids=node_ids[leaves].tolist(),
            target_ids=[0] * int(leaves.sum()),
            target_weights=(joined("value")[leaves, 0, -1] - (0 if self._of_numbers else 0.5)).tolist(),
        )


class Forest(Learner):
    kind: Literal["forest"]
    trees: PositiveInt = 50
    smallest_leaf: Choices[PositiveInt] = [1]

    @property
    def title(self) -> str:
        return "random forest"

    def settings(self, seed: int) -> list[Setting]:
        return [{"smallest leaf": size} for size in self.smallest_leaf]

    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        kind = RandomForestRegressor if examples.sample.kind == "number" else RandomForestClassifier
        for setting in settings:
            job.check()
            forest = kind(
                self.trees, min_samples_leaf=int(setting["smallest leaf"]), max_features="sqrt", random_state=seed
            )
            yield Votes(forest.fit(examples.bags.rows, examples.row_labels(), examples.row_weights()))


LEARNERS = [Forest]
