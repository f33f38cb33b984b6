"""What every feature set offers, and how one is found by name."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from typing import Literal

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.base.plugins import listed_in
from tussis.engine.features import sets
from tussis.engine.words.phrases import Text

Level = Literal["clip", "windows", "coughs", "frames"]


class FeatureSet(ABC):
    """Turns mono float32 samples within ±1 into float32 numbers. One instance serves all threads."""

    name: str
    title: str
    licence: Text = ""
    """The terms that pass to any model built on this set, as a sentence for its card."""
    revision: str = "1"
    """Part of the cache key: change it whenever the numbers change."""
    levels: tuple[Level, ...] = ("clip", "windows", "coughs")
    pitch_column: str | None = None
    """A column of `describe` that is zero when the clip holds no voice."""

    @abstractmethod
    def columns(self) -> list[str]:
        """The names of the numbers that `describe` returns."""

    @abstractmethod
    def describe(self, samples: Floats, rate: int) -> Floats:
        """One vector for a whole clip, or for one window or cough of it."""

    def describe_growing(self, blocks: Iterator[Floats], rate: int) -> Floats:
        """`describe` for the joined blocks. A set that can work while they arrive overrides this."""
        return self.describe(np.concatenate([np.zeros(0, np.float32), *blocks]), rate)

    def frame_columns(self) -> list[str]:
        """Only for sets whose `levels` hold "frames"."""
        raise NotImplementedError

    def frames(self, samples: Floats, rate: int) -> Floats:
        """One row for each short frame. Only for sets whose `levels` hold "frames"."""
        raise NotImplementedError

    def describe_with_frames(self, samples: Floats, rate: int) -> tuple[Floats, Floats]:
        """A set that gets both from one pass overrides this."""
        return self.describe(samples, rate), self.frames(samples, rate)

    def group_of(self, column: str) -> str:
        """The heading under which a report counts this column."""
        return self.title

    def require(self) -> None:  # noqa: B027
        """Raise a TussisError that says what to do if the set cannot run yet. Quick, and never downloads."""


@cache
def feature_sets() -> dict[str, FeatureSet]:
    return {found.name: found for found in listed_in(sets, "FEATURE_SETS")}


def feature_set(name: str) -> FeatureSet:
    if name not in feature_sets():
        raise TussisError(f"There is no feature set “{name}”. Choose from: {', '.join(sorted(feature_sets()))}.")
    return feature_sets()[name]
