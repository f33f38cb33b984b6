"""Cuts audio of any length into overlapping stretches, each of which can be heard alone, on any core."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats

# They cover all that bears on a cough: the nearby peak, the network's reach, and the cough's own length.
# Being whole seconds, they put every stretch's frames where those of the whole recording would lie.
SECONDS_BEFORE, SECONDS_AFTER = 5, 6
# Longer stretches waste less on their margins, and take more memory.
_MOST_SAMPLES, _LONGEST_SECONDS = 2_500_000, 120


@dataclass(frozen=True, eq=False)
class Stretch:
    """Times are seconds from the start of the recording."""

    clip: Clip
    """With the margins."""
    clip_start: int
    start: int
    stop: int
    """The next stretch answers for the time from here on. The last one's lies beyond the end."""


class Cutter:
    """The stretches do not depend on the sizes of the blocks that it is given."""

    def __init__(self, rate: int, longest_seconds: int = _LONGEST_SECONDS) -> None:
        self._rate, self._seconds = rate, min(longest_seconds, _MOST_SAMPLES // rate)
        self._blocks: list[Floats] = []
        self.start = self._clip_start = self._heard = 0

    def add(self, samples: Floats) -> Iterator[Stretch]:
        self._blocks.append(samples)
        self._heard += len(samples)
        while self._heard >= (self.start + self._seconds + SECONDS_AFTER) * self._rate:
            held, start, clip_start = self._held(), self.start, self._clip_start
            self.start += self._seconds
            self._clip_start = max(self.start - SECONDS_BEFORE, 0)
            self._blocks = [held[(self._clip_start - clip_start) * self._rate :]]
            clip = Clip(held[: (self.start + SECONDS_AFTER - clip_start) * self._rate], self._rate)
            yield Stretch(clip, clip_start, start, self.start)

    def rest(self) -> Stretch:
        return Stretch(Clip(self._held(), self._rate), self._clip_start, self.start, self._heard // self._rate + 2)

    def _held(self) -> Floats:
        return self._blocks[0] if len(self._blocks) == 1 else np.concatenate([np.zeros(0, np.float32), *self._blocks])


def stretches(pieces: Iterable[Clip]) -> Iterator[Stretch]:
    """Of the one recording that the pieces make up."""
    cutter = None
    for piece in pieces:
        cutter = cutter or Cutter(piece.rate)
        yield from cutter.add(piece.samples)
    if cutter:
        yield cutter.rest()
