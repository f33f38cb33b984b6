"""A recording reduced to what a waveform and a spectrogram show. It can grow while the recording does."""

from typing import NamedTuple

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats

TOP_HERTZ = 8000
QUIETEST_DB = -100.0
WINDOW_SECONDS = 0.02
_FINEST_HOP_SECONDS = 0.005
_MOST_COLUMNS = 3000
_FREQUENCIES = round(TOP_HERTZ * WINDOW_SECONDS)


class Picture(NamedTuple):
    start: float
    stop: float
    extremes: Floats
    """The lowest and the highest sample of each column."""
    decibels: Floats
    """Shape (columns, frequencies), from 0 to `top_hertz`. A full-scale tone is at 0 dB."""
    top_hertz: float = TOP_HERTZ

    def around(self, start: float, stop: float) -> Picture:
        """The columns between two times, and two more on each side."""
        step = (self.stop - self.start) / max(len(self.extremes), 1) or 1
        first = max(int((start - self.start) / step) - 2, 0)
        last = max(min(int((stop - self.start) / step) + 3, len(self.extremes)), first)
        start, stop = self.start + first * step, self.start + last * step
        return Picture(start, stop, self.extremes[first:last], self.decibels[first:last], self.top_hertz)


def window_for(rate: int, seconds: float = WINDOW_SECONDS) -> Floats:
    return np.hanning(max(round(rate * seconds), 4)).astype(np.float32)


def spectra(frames: Floats, window: Floats, count: int = _FREQUENCIES) -> Floats:
    amplitudes = np.abs(np.fft.rfft(frames * window)[:, :count]) * (2 / window.sum())
    amplitudes = np.pad(amplitudes, ((0, 0), (0, count - amplitudes.shape[1])))
    return 20 * np.log10(amplitudes.clip(min=10 ** (QUIETEST_DB / 20)))


class Sketch:
    def __init__(self, rate: int, longest_seconds: float) -> None:
        self._rate = rate
        self._hop = max(round(rate * _FINEST_HOP_SECONDS), round(rate * longest_seconds / _MOST_COLUMNS), 1)
        self._window = window_for(rate)
        self._waiting: Floats = np.zeros(0, np.float32)
        capacity = int(rate * longest_seconds / self._hop) + 1
        self._extremes = np.zeros((capacity, 2), np.float32)
        self._decibels = np.full((capacity, _FREQUENCIES), QUIETEST_DB, np.float32)
        self._columns = 0

    @classmethod
    def of(cls, clip: Clip) -> Sketch:
        sketch = cls(clip.rate, clip.seconds)
        sketch.extend(clip.samples)
        return sketch

    @property
    def picture(self) -> Picture:
        columns = self._columns
        return Picture(0, columns * self._hop / self._rate, self._extremes[:columns], self._decibels[:columns])

    def extend(self, samples: Floats) -> None:
        waiting = np.concatenate([self._waiting, samples])
        span = max(self._hop, len(self._window))
        count = min(max((len(waiting) - span) // self._hop + 1, 0), len(self._extremes) - self._columns)
        self._waiting = waiting[count * self._hop :]
        if not count:
            return
        frames = np.lib.stride_tricks.sliding_window_view(waiting, span)[:: self._hop][:count]
        columns = slice(self._columns, self._columns + count)
        self._extremes[columns] = np.column_stack([frames[:, : self._hop].min(1), frames[:, : self._hop].max(1)])
        self._decibels[columns] = spectra(frames[:, : len(self._window)], self._window)
        self._columns += count
