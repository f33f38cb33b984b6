"""Finds and measures coughs a stretch at a time, so that memory does not grow with the recording."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.sounds.coughs import find_coughs
from tussis.engine.sounds.detection import bundled
from tussis.engine.sounds.frames import TINY
from tussis.engine.sounds.stretches import Cutter, Stretch, stretches

BOUT_GAP_SECONDS = 2
# So that a centroid means the same at any sample rate from 16 kHz up.
_CENTROID_HZ = (80, 8000)


class MeasuredCough(NamedTuple):
    """Times are seconds from the start of the recording."""

    start: float
    stop: float
    confidence: float
    level_db: float
    centroid_hz: float


@dataclass(frozen=True)
class Count:
    seconds: float
    coughs: list[MeasuredCough]
    dead: list[list[int]] = field(default_factory=list)
    """The start and the stop of each run of seconds with no signal at all."""

    @property
    def dead_seconds(self) -> int:
        return sum(stop - start for start, stop in self.dead)

    def bout_numbers(self) -> list[int]:
        """Each cough's bout, from 1 on."""
        gaps = (round(later.start - earlier.stop, 2) for earlier, later in pairwise(self.coughs))
        return np.cumsum([1, *(gap >= BOUT_GAP_SECONDS for gap in gaps)]).tolist()[: len(self.coughs)]

    @property
    def bouts(self) -> int:
        return max(self.bout_numbers(), default=0)

    @property
    def per_hour(self) -> float:
        return len(self.coughs) * 3600 / self.seconds


class LiveCounter:
    """Finds the coughs that the saved recording would give, each 6 s and at most one stretch after it started."""

    def __init__(self, rate: int, stretch_seconds: int = 1) -> None:
        self._cutter = Cutter(rate, stretch_seconds)

    @property
    def settled_seconds(self) -> int:
        """All coughs that started before this have been returned."""
        return self._cutter.start

    def hear(self, samples: Floats) -> list[MeasuredCough]:
        """Takes a block of any size, and returns the coughs that are now settled."""
        # A copy, because a microphone fills the same buffer again.
        stretches = self._cutter.add(samples.astype(np.float32))
        return [cough for stretch in stretches for cough in _count_stretch(stretch).coughs]

    def finish(self) -> list[MeasuredCough]:
        return _count_stretch(self._cutter.rest()).coughs


def count_pieces(pieces: Iterable[Clip], job: Job) -> Count:
    """Of the one recording that they make up."""
    seconds, coughs, dead = 0.0, [], list[list[int]]()
    for part in job.stream(_count_stretch, stretches(pieces)):
        seconds = part.seconds
        coughs += part.coughs
        for start, stop in part.dead:
            dead.append([dead.pop()[0] if dead and dead[-1][1] == start else start, stop])
    return Count(seconds, coughs, dead)


def _count_stretch(stretch: Stretch) -> Count:
    """What is its own, and as `seconds` the time at the end of its clip."""
    classifier, thresholds = bundled()
    clip, coughs = stretch.clip, []
    for start, stop, confidence in find_coughs(classifier.hear_at_once(clip), thresholds.counting):
        if stretch.start <= stretch.clip_start + start < stretch.stop:
            sound = clip.samples[round(start * clip.rate) : round(stop * clip.rate)]
            start, stop = (round(stretch.clip_start + time, 2) for time in (start, stop))
            coughs.append(MeasuredCough(start, stop, round(confidence, 3), *_level_and_centroid(sound, clip.rate)))
    by_second = clip.samples[: len(clip.samples) // clip.rate * clip.rate].reshape(-1, clip.rate)
    own = by_second[stretch.start - stretch.clip_start : stretch.stop - stretch.clip_start]
    dead = stretch.start + np.flatnonzero(np.ptp(own, axis=1) == 0)
    return Count(stretch.clip_start + clip.seconds, coughs, np.column_stack([dead, dead + 1]).tolist())


def _level_and_centroid(samples: Floats, rate: int) -> tuple[float, float]:
    power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / rate)
    band = (hertz >= _CENTROID_HZ[0]) & (hertz <= _CENTROID_HZ[1])
    centroid = np.average(hertz[band], weights=power[band] + TINY)
    return round(float(10 * np.log10(samples.var() + TINY)), 1), round(centroid)
