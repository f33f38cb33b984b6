"""A recording of any length up to hours, for viewing and listening, in little memory."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import AudioFile, decoded_blocks
from tussis.engine.audio.sketch import Picture, spectra, window_for
from tussis.engine.jobs.job import Job
from tussis.engine.storage.scratch import Scratch

LONGEST_SECONDS = 4 * 3600
_PIECE_SECONDS = 10
_PEAK_BLOCK, _BLOCKS_AT_ONCE = 256, 4096
_FULL_SCALE = np.float32(32767)


class Track:
    """16-bit samples. Any thread may read."""

    def __init__(self, pieces: Iterable[Clip], job: Job) -> None:
        self._scratch = Scratch()
        for piece in pieces:
            job.check()
            self.rate = piece.rate
            self._scratch.append((piece.samples * _FULL_SCALE).round().astype(np.int16).tobytes())
        self._length, step = self._scratch.size // 2, _PEAK_BLOCK * _BLOCKS_AT_ONCE
        stretches = (self._samples(start, step) for start in range(0, self._length, step))
        self._peaks = np.vstack([_extremes(each, each, np.arange(0, len(each), _PEAK_BLOCK)) for each in stretches])

    @classmethod
    def read(cls, path: Path, job: Job) -> Track:
        return cls(decoded_blocks(AudioFile(path), LONGEST_SECONDS, _PIECE_SECONDS), job)

    @property
    def seconds(self) -> float:
        return self._length / self.rate

    def clip(self, start: float, stop: float) -> Clip:
        first = round(start * self.rate)
        return Clip(self._samples(first, round(stop * self.rate) - first) / _FULL_SCALE, self.rate)

    def picture(self, start: float, stop: float, columns: int) -> Picture:
        """The work depends on the number of columns, not on the length of the stretch."""
        first = min(max(round(start * self.rate), 0), self._length - 1)
        last = min(max(round(stop * self.rate), first + 1), self._length)
        edges = np.unique(np.linspace(first, last, columns, endpoint=False).astype(int))
        if last - first > columns * _PEAK_BLOCK:
            lows, highs = self._peaks[: -(-last // _PEAK_BLOCK)].T
            extremes = _extremes(lows, highs, edges // _PEAK_BLOCK)
        else:
            samples = self._samples(first, last - first)
            extremes = _extremes(samples, samples, edges - first)
        window = window_for(self.rate)
        frames = np.zeros((len(edges), len(window)), np.float32)
        for frame, edge in zip(frames, edges.tolist(), strict=True):
            found = self._samples(max(edge - len(window) // 2, 0), len(window))
            frame[: len(found)] = found
        return Picture(
            first / self.rate, last / self.rate, extremes / _FULL_SCALE, spectra(frames / _FULL_SCALE, window)
        )

    def _samples(self, first: int, count: int) -> NDArray[np.int16]:
        return np.frombuffer(self._scratch.read(2 * first, 2 * max(count, 0)), np.int16)


def _extremes(lows: NDArray[np.int16], highs: NDArray[np.int16], starts: NDArray[np.int_]) -> NDArray[np.int16]:
    return np.column_stack([np.minimum.reduceat(lows, starts), np.maximum.reduceat(highs, starts)])
