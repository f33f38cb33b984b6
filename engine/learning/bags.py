"""The features of many clips: one row for each clip, window or frame."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample


@dataclass(frozen=True, eq=False)
class Bags:
    rows: Floats
    sizes: Integers
    """How many consecutive rows belong to each clip."""

    @classmethod
    def of(cls, clips: Sequence[Floats]) -> Bags:
        return cls(np.concatenate(clips), np.array([len(clip) for clip in clips]))

    @classmethod
    def joined(cls, parts: Iterable[Bags]) -> Bags:
        # A bytearray grows in place, where concatenating would need the memory twice.
        content, sizes = bytearray(), []
        for part in parts:
            content += np.ascontiguousarray(part.rows, np.float32).data
            sizes.append(part.sizes)
        return cls(np.frombuffer(content, np.float32).reshape(-1, part.rows.shape[1]), np.concatenate(sizes))

    @cached_property
    def gram(self) -> Floats:
        """The products of all pairs of rows, which serve every setting and every class."""
        return (self.rows @ self.rows.T).astype(np.float64)

    def clips(self) -> list[Floats]:
        return np.split(self.rows, self.sizes.cumsum()[:-1])

    def with_rows(self, rows: Floats) -> Bags:
        return replace(self, rows=rows)

    def mean(self, row_values: Floats) -> Floats:
        """Each clip's mean of a value that was computed for every row."""
        return np.add.reduceat(row_values.astype(np.float64), self.sizes.cumsum() - self.sizes) / self.sizes


@dataclass(frozen=True, eq=False)
class Examples:
    """What a part is fitted to. Under `weights` the classes count about equally."""

    bags: Bags
    sample: Sample
    weights: Floats

    def tasks(self) -> list[Examples]:
        """What a learner is given: each class against the rest, or a number on a scale that its settings suit."""
        sample = self.sample
        if isinstance(sample, ClassSample):
            return [Examples(self.bags, each, _evened(self.weights, each.labels)) for each in sample.against_the_rest()]
        if isinstance(sample, NumberSample):
            return [replace(self, sample=replace(sample, labels=sample.standard()))]
        return [self]

    def row_labels(self) -> NDArray[Any]:
        return self.sample.labels.repeat(self.bags.sizes)

    def row_weights(self) -> Floats:
        """A long clip counts no more than a short one."""
        sizes = self.bags.sizes
        return (self.weights / sizes * sizes.mean()).repeat(sizes)


def _evened(weights: Floats, own: Flags) -> Floats:
    return np.where(own, weights * (weights[~own].sum() or 1) / (weights[own].sum() or 1), weights)
