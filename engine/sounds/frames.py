"""What the classifier hears: mel frames, each relative to the loudest sound near it, so the gain does not matter."""

from collections.abc import Iterator

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from engine.arrays import Flags, Floats, Integers
from engine.audio.clip import Clip
from engine.features.spectra import magnitudes, mel_filters

RATE = 16_000
BANDS = 48
FRAMES_PER_SECOND = 100
FRAMES_PER_STEP = 4
"""The network gives one verdict a step."""
TINY = 1e-20

_WINDOW, _HOP = 512, RATE // FRAMES_PER_SECOND
_LOWEST_HZ, _HIGHEST_HZ = 80, 7200
_BLOCK_SECONDS = 10
_NEARBY_FRAMES = 150
# Keeps the hiss of a long pause from being raised to the level of the sounds.
_MOST_BOOST_DB = 35
_RANGE_DB = 60


def mel_power(clip: Clip) -> Floats:
    """Shape (frames, BANDS). Frame i is centred on i / FRAMES_PER_SECOND."""
    filters = mel_filters(RATE, _WINDOW, BANDS, _LOWEST_HZ, _HIGHEST_HZ)
    waiting: Floats = np.zeros(_WINDOW // 2, np.float32)
    parts = []
    for block in _blocks(clip):
        waiting = np.concatenate([waiting, block])
        if len(waiting) >= _WINDOW:
            parts.append((magnitudes(waiting, _WINDOW, _HOP, _WINDOW) ** 2 @ filters).astype(np.float32))
            waiting = waiting[len(parts[-1]) * _HOP :]
    return np.concatenate(parts)


def frame_levels(power: Floats) -> Floats:
    """In dB below the loudest frame."""
    total = power.sum(axis=1) + TINY
    return 10 * np.log10(total / total.max())


def nearby_peaks(power: Floats) -> Floats:
    total = power.sum(axis=1)
    least = max(total.max() * 10 ** (-_MOST_BOOST_DB / 10), TINY)
    return sliding_window_view(np.pad(total, _NEARBY_FRAMES), 2 * _NEARBY_FRAMES + 1).max(axis=1).clip(min=least)


def network_input(power: Floats, peaks: Floats) -> Floats:
    """0 for silence, up to about 2."""
    return np.log10(power * (10 ** (_RANGE_DB / 10) / peaks[:, None]) + 1) * (20 / _RANGE_DB)


def runs(flags: Flags, bridge: int = 0) -> Integers:
    """(start, stop) of each run of true values, joined across gaps of up to `bridge`."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    short_gaps = 1 + 2 * np.flatnonzero(edges[2::2] - edges[1:-1:2] <= bridge)
    return np.delete(edges, np.r_[short_gaps, short_gaps + 1]).reshape(-1, 2)


def _blocks(clip: Clip) -> Iterator[Floats]:
    resampler = soxr.ResampleStream(clip.rate, RATE, 1, quality="MQ")
    size = _BLOCK_SECONDS * clip.rate
    for start in range(0, len(clip.samples), size):
        block = np.ascontiguousarray(clip.samples[start : start + size], np.float32)
        yield block if clip.rate == RATE else resampler.resample_chunk(block, last=start + size >= len(clip.samples))
    yield np.zeros(_WINDOW // 2, np.float32)
