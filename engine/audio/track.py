"""A recording of any length up to hours, held compactly for viewing and listening."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from engine.audio.clip import Clip
from engine.audio.files import decoded_blocks
from engine.audio.sketch import Picture, spectra, window_for
from engine.jobs import Job

LONGEST_SECONDS = 4 * 3600
# Longer recordings are held at 16 kHz, which takes 115 MB an hour.
_FULL_RATE_SECONDS, _LONG_RATE = 300, 16_000
_PIECE_SECONDS = 30
_PEAK_BLOCK = 256


@dataclass(frozen=True, eq=False)
class Track:
    samples: NDArray[np.int16]
    rate: int

    @classmethod
    def read(cls, path: Path, job: Job) -> "Track":
        # A bytearray grows in place, where joining arrays would need the memory twice.
        held, rate, resampler = bytearray(), 0, None
        for piece in decoded_blocks(path, LONGEST_SECONDS, _PIECE_SECONDS):
            job.check()
            samples, rate = piece.samples, piece.rate
            if resampler is None and rate > _LONG_RATE and len(held) > 2 * rate * _FULL_RATE_SECONDS:
                resampler = soxr.ResampleStream(rate, _LONG_RATE, 1, "int16", "LQ")
                held = bytearray(resampler.resample_chunk(np.frombuffer(held, np.int16)))
            whole = (samples * 32767).round().astype(np.int16)
            held += (resampler.resample_chunk(whole) if resampler else whole).data.cast("B")
        if resampler:
            held += resampler.resample_chunk(np.zeros(0, np.int16), last=True).tobytes()
        track = cls(np.frombuffer(held, np.int16), _LONG_RATE if resampler else rate)
        _ = track._peaks
        return track

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def clip(self, start: float, stop: float) -> Clip:
        return Clip(self.samples[round(start * self.rate) : round(stop * self.rate)] / np.float32(32767), self.rate)

    def picture(self, start: float, stop: float, columns: int) -> Picture:
        """The work depends on the number of columns, not on the length of the stretch."""
        first = min(max(round(start * self.rate), 0), len(self.samples) - 1)
        last = min(max(round(stop * self.rate), first + 1), len(self.samples))
        edges = np.unique(np.linspace(first, last, columns, endpoint=False).astype(int))
        step = _PEAK_BLOCK if last - first > columns * _PEAK_BLOCK else 1
        lows, highs = self._peaks if step > 1 else (self.samples, self.samples)
        extremes = [
            reduce.reduceat(each[: -(-last // step)], edges // step)
            for reduce, each in ((np.minimum, lows), (np.maximum, highs))
        ]
        window = window_for(self.rate)
        frames = self.samples.take(edges[:, None] + np.arange(len(window)) - len(window) // 2, mode="clip")
        scale = np.float32(32767)
        return Picture(
            first / self.rate, last / self.rate, np.column_stack(extremes) / scale, spectra(frames / scale, window)
        )

    @cached_property
    def _peaks(self) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
        starts = np.arange(0, len(self.samples), _PEAK_BLOCK)
        return np.minimum.reduceat(self.samples, starts), np.maximum.reduceat(self.samples, starts)
