"""A bag of audio words, as in openXBOW: each clip becomes a count of the codebook frames that its own lie nearest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field, PositiveInt
from sklearn.cluster import kmeans_plusplus

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.base.schema import Record
from tussis.engine.features.feature_set import Level
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import Choices, FittedStep, Reduction, Setting
from tussis.engine.learning.steps import Scale

# Small enough for the distances to stay in the processor's cache.
_DISTANCES_AT_ONCE, _FEWEST_FRAMES_AT_ONCE = 250_000, 128
_SEEDING_FRAMES_PER_WORD = 20


@dataclass(frozen=True, eq=False)
class Codebook:
    columns: Integers
    words: Floats
    assignments: int

    @property
    def _offsets(self) -> Floats:
        # The nearest word is the one with the largest x·w − |w|²/2.
        return -0.5 * (self.words**2).sum(axis=1)

    def counts(self, bags: Bags) -> Floats:
        size, width = self.words.shape
        block = max(_FEWEST_FRAMES_AT_ONCE, _DISTANCES_AT_ONCE // size)
        # With a last column of ones, one product gives the closeness.
        frames = np.ones((len(bags.rows), width + 1), np.float32)
        frames[:, :width] = bags.rows[:, self.columns]
        words, nearest = np.vstack([self.words.T, self._offsets]), []
        for start in range(0, len(frames), block):
            closeness = frames[start : start + block] @ words
            if self.assignments == 1:
                nearest.append(closeness.argmax(axis=1)[:, None])
            else:
                nearest.append(closeness.argpartition(-self.assignments, axis=1)[:, -self.assignments :].copy())
        cells = np.arange(len(bags.sizes)).repeat(bags.sizes)[:, None] * size + np.concatenate(nearest)
        return np.bincount(cells.ravel(), minlength=len(bags.sizes) * size).reshape(-1, size).astype(np.float32)

    def export(self, graph: Graph, rows: str) -> str:
        products = graph.add("MatMul", graph.add("Gather", rows, self.columns, axis=1), self.words.T)
        closeness = graph.add("Add", products, self._offsets)
        _, nearest = graph.add_with_outputs(2, "TopK", closeness, np.array([self.assignments]))
        cells = graph.add("Reshape", nearest, np.array([1, -1]))
        ones = graph.add("Expand", np.array(1.0), graph.add("Shape", cells))
        return graph.add("ScatterElements", np.zeros((1, len(self.words))), cells, ones, axis=1, reduction="add")


@dataclass(frozen=True, eq=False)
class WordCounts:
    codebooks: list[Codebook]
    log: bool

    def __call__(self, bags: Bags) -> Bags:
        counts = np.hstack([codebook.counts(bags) for codebook in self.codebooks])
        return Bags(np.log10(counts + 1) if self.log else counts, np.ones_like(bags.sizes))

    def export(self, graph: Graph, rows: str) -> str:
        counts = graph.add("Concat", *(codebook.export(graph, rows) for codebook in self.codebooks), axis=1)
        if not self.log:
            return counts
        return graph.add("Div", graph.add("Log", graph.add("Add", counts, np.array(1.0))), np.array(np.log(10)))


class ColumnGroup(Record):
    columns: re.Pattern[str]
    words: PositiveInt | None = None
    """A size of its own, which is not searched."""

    def indices(self, names: Sequence[str]) -> Integers:
        return np.flatnonzero([bool(self.columns.search(name)) for name in names])


class AudioWords(Reduction):
    kind: Literal["audio-words"]
    codebooks: list[ColumnGroup] = Field(min_length=1)
    words: Choices[PositiveInt] = [1000]
    seeding: Literal["random", "k-means++"] = "random"
    assignments: PositiveInt = 1
    log: bool = False
    enough_rows = 750_000

    @property
    def title(self) -> str:
        return "audio words"

    def level_after(self, level: Level) -> Level:
        if level == "clip":
            raise ValueError('audio words need level = "frames"')
        return "clip"

    def check(self, columns: Sequence[str]) -> None:
        for number, group in enumerate(self.codebooks, start=1):
            if not len(group.indices(columns)):
                raise ValueError(f"reduction.codebooks[{number}].columns: matches no feature")

    def settings(self) -> list[Setting]:
        return [{}] if all(group.words for group in self.codebooks) else [{"words": size} for size in self.words]

    def fit(self, examples: Examples, columns: Sequence[str], setting: Setting, seed: int) -> list[FittedStep]:
        scale, random = Scale.fit(examples.bags.rows, "standard"), np.random.default_rng(seed)
        codebooks = []
        for group in self.codebooks:
            indices, size = group.indices(columns), group.words or int(setting["words"])
            drawn = size * (_SEEDING_FRAMES_PER_WORD if self.seeding == "k-means++" else 1)
            own_scale = Scale(scale.centre[indices], scale.factor[indices])
            words = distinct_frames(own_scale.overwrite(examples.bags.rows[:, indices]), drawn, random)
            if len(words) > size:
                words, _ = kmeans_plusplus(words, size, random_state=seed)
            codebooks.append(Codebook(indices, words, min(self.assignments, len(words))))
        return [scale, WordCounts(codebooks, self.log)]


def distinct_frames(rows: Floats, count: int, random: np.random.Generator) -> Floats:
    """Drawn at random from standardised rows. Fewer than `count` only if there are no more."""
    found: dict[bytes, int] = {}
    for index in random.permutation(len(rows)):
        # Between two words that differ only by rounding, as silent frames do, rounding would also pick the nearer.
        found.setdefault((rows[index] * 10).round().astype(np.int32).tobytes(), int(index))
        if len(found) == count:
            break
    return rows[list(found.values())]


REDUCTIONS = [AudioWords]
