"""One feature set, taken of whole recordings outside any recipe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from tussis.engine.audio.excerpts import Audio
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.features.extraction import HOP_SECONDS, View, extract
from tussis.engine.features.feature_set import feature_set
from tussis.engine.features.preparation import Preparation
from tussis.engine.jobs.job import Job


@dataclass(frozen=True)
class Extractor:
    view: View
    rate: int | None
    """With it, a recording is prepared as by a recipe of that rate. Without, it is taken as it is."""

    @classmethod
    def of(cls, name: str, rate: int | None = None, *, windows: bool = False) -> Self:
        found = feature_set(name.casefold())
        found.require()
        return cls(View(found.name, "windows" if windows else "clip"), rate)

    @property
    def columns(self) -> list[str]:
        """Windows have one more, for their start in seconds."""
        return ["start"] * (self.view.level == "windows") + self.view.columns()

    def each(self, recordings: Sequence[Audio], job: Job) -> Iterator[Floats | str]:
        """Each one's rows, or why it has none."""
        return job.spread(self._rows, recordings, "Features")

    def _rows(self, recording: Audio, job: Job) -> Floats | str:
        try:
            clip = recording.read()
        except TussisError as error:
            return str(error)
        samples = Preparation(rate=self.rate).apply(clip) if self.rate else clip.samples
        rows = extract(self.view, samples, self.rate or clip.rate, job)
        if not np.isfinite(rows).all():
            return f"{recording.path}: is too short to be measured."
        starts = [np.arange(len(rows))[:, None] * HOP_SECONDS] * (self.view.level == "windows")
        return np.hstack([*starts, rows], dtype=np.float32)
