"""A recording of any length up to days, for viewing and listening, in little memory."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import AudioFile, decoded_blocks
from tussis.engine.audio.pitch import FRAME_SECONDS, pitches
from tussis.engine.audio.sketch import TOP_HERTZ, WINDOW_SECONDS, Picture, spectra, window_for
from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.storage.scratch import Scratch
from tussis.engine.words.language import tr

type _Samples = NDArray[np.int16]

LONGEST_SECONDS = 48 * 3600
# A day at 48 kHz would take 8 GB of the disk.
_FULL_RATE_SECONDS, _LONG_RATE = 4 * 3600, 16_000
_PIECE_SECONDS = 10
_FINE_BLOCK, _COARSER = 512, 64
_BLOCKS_AT_ONCE, _BLOCKS_A_COLUMN = 4096, 4
_FULL_SCALE = np.float32(32767)


class Track:
    """16-bit samples. Any thread may read."""

    def __init__(self, pieces: Iterable[Clip], job: Job) -> None:
        self._scratch, pieces = Scratch(), iter(pieces)
        for piece in pieces:
            self.rate = piece.rate
            self._append(piece.samples, job)
            if self.seconds > _FULL_RATE_SECONDS and self.rate > _LONG_RATE:
                self._resample(pieces, job)
        length, step = self._scratch.size // 2, _FINE_BLOCK * _BLOCKS_AT_ONCE
        stretches = (self._samples(start, step) for start in range(0, length, step))
        fine = np.hstack([_extremes(each, each, np.arange(0, len(each), _FINE_BLOCK)) for each in stretches])
        coarse = _extremes(fine[0], fine[1], np.arange(0, fine.shape[1], _COARSER))
        self._peaks = {_FINE_BLOCK * _COARSER: coarse, _FINE_BLOCK: fine}

    @classmethod
    def read(cls, path: Path, job: Job) -> Track:
        def report(done: int, total: int) -> None:
            job.report(tr("Reading"), done, total)

        return cls(decoded_blocks(AudioFile(path), LONGEST_SECONDS, _PIECE_SECONDS, report), job)

    @property
    def seconds(self) -> float:
        return self._scratch.size // 2 / self.rate

    def clip(self, start: float, stop: float) -> Clip:
        first = round(start * self.rate)
        return Clip(self._samples(first, round(stop * self.rate) - first) / _FULL_SCALE, self.rate)

    def picture(
        self, start: float, stop: float, columns: int, window_seconds: float = WINDOW_SECONDS, top: int = TOP_HERTZ
    ) -> Picture:
        """The work depends on the number of columns, not on the length of the stretch."""
        length = self._scratch.size // 2
        first = min(max(round(start * self.rate), 0), length - 1)
        last = min(max(round(stop * self.rate), first + 1), length)
        edges = np.unique(np.linspace(first, last, columns, endpoint=False).astype(int))
        if block := next((each for each in self._peaks if last - first > columns * _BLOCKS_A_COLUMN * each), 0):
            lows, highs = self._peaks[block][:, : -(-last // block)]
            extremes = _extremes(lows, highs, edges // block)
        else:
            samples = self._samples(first, last - first)
            extremes = _extremes(samples, samples, edges - first)
        window = window_for(self.rate, window_seconds)
        count = round(top * len(window) / self.rate)
        decibels = spectra(self._frames(edges, len(window)), window, count)
        return Picture(
            first / self.rate, last / self.rate, extremes.T / _FULL_SCALE, decibels, count * self.rate / len(window)
        )

    def pitch(self, times: Floats) -> Floats:
        """In Hz, and NaN where there is no voice."""
        frames = self._frames((times * self.rate).astype(int), round(FRAME_SECONDS * self.rate))
        return pitches(frames, self.rate)

    def _frames(self, middles: NDArray[np.int_], width: int) -> Floats:
        frames = np.zeros((len(middles), width), np.float32)
        for frame, middle in zip(frames, middles.tolist(), strict=True):
            found = self._samples(max(middle - width // 2, 0), width)
            frame[: len(found)] = found
        return frames / _FULL_SCALE

    def _append(self, samples: Floats, job: Job) -> None:
        job.check()
        self._scratch.append((samples.clip(-1, 1) * _FULL_SCALE).round().astype(np.int16).tobytes())

    def _resample(self, rest: Iterator[Clip], job: Job) -> None:
        """What it holds so far, and all the rest."""
        stream, step = soxr.ResampleStream(self.rate, _LONG_RATE, 1, quality="MQ"), 2 * self.rate * _PIECE_SECONDS
        held = _stored(self._scratch, step)
        self._scratch, self.rate = Scratch(), _LONG_RATE
        for samples in itertools.chain(held, (piece.samples for piece in rest)):
            self._append(stream.resample_chunk(samples), job)
        self._append(stream.resample_chunk(np.zeros(0, np.float32), last=True), job)

    def _samples(self, first: int, count: int) -> _Samples:
        return np.frombuffer(self._scratch.read(2 * first, 2 * max(count, 0)), np.int16)


def seconds_of(path: Path) -> float:
    return sum(piece.seconds for piece in decoded_blocks(AudioFile(path), LONGEST_SECONDS, _PIECE_SECONDS))


def _stored(scratch: Scratch, step: int) -> Iterator[Floats]:
    for start in range(0, scratch.size, step):
        yield np.frombuffer(scratch.read(start, step), np.int16) / _FULL_SCALE


def _extremes(lows: _Samples, highs: _Samples, starts: NDArray[np.int_]) -> _Samples:
    return np.vstack([np.minimum.reduceat(lows, starts), np.maximum.reduceat(highs, starts)])
