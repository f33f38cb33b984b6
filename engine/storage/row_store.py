"""The features of a corpus, which need not fit in memory."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.storage.cache import digest
from tussis.engine.storage.scratch import Scratch


class Place(NamedTuple):
    start: int
    rows: int
    width: int
    digest: str

    @property
    def size(self) -> int:
        return 4 * self.rows * self.width


def put_rows(scratch: Scratch, rows: Floats) -> Place:
    start = scratch.size
    scratch.append(rows.astype(np.float32, copy=False).tobytes())
    return Place(start, len(rows), rows.shape[1], digest(rows))


@dataclass(frozen=True, eq=False)
class StoredClips(Sequence[Floats]):
    """Each clip's rows, read when they are asked for."""

    scratch: Scratch
    places: list[Place]

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, index: int) -> Floats:  # type: ignore[override]
        place = self.places[index]
        return np.frombuffer(self.scratch.read(place.start, place.size), np.float32).reshape(place.rows, place.width)

    def take(self, indices: Iterable[int]) -> StoredClips:
        return replace(self, places=[self.places[index] for index in indices])

    def digest(self) -> str:
        return digest(*(place.digest for place in self.places))

    def size(self) -> int:
        return sum(place.size for place in self.places)
