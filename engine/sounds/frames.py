"""What the classifier hears: mel frames, each relative to the loudest sound near it, so the gain does not matter."""

from functools import cache

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.spectra import mel_filters
from tussis.engine.base.arrays import Flags, Floats, Integers, nearby_maximum

RATE = 16_000
BANDS = 48
FRAMES_PER_SECOND = 100
TINY = 1e-20

_WINDOW, _HOP = 512, RATE // FRAMES_PER_SECOND
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
_LOWEST_HZ, _HIGHEST_HZ = 80, 7200
# Few enough to stay in the processor's cache.
_FRAMES_AT_ONCE = 250
_PEAK_FRAMES_BEFORE, _PEAK_FRAMES_AFTER = 300, 300
# That of hiss 55 dB below full scale. The last bit's flicker in a silent file is never raised to the level of a sound.
_FAINTEST_PEAK = 1e-3
_RANGE_DB = 60


def mel_power(clip: Clip) -> Floats:
    """Shape (frames, BANDS). Frame i is centred on i / FRAMES_PER_SECOND. No band hears a DC offset."""
    if not len(clip.samples):
        return np.zeros((1, BANDS), np.float32)
    samples = clip.samples if clip.rate == RATE else soxr.resample(clip.samples, clip.rate, RATE, "MQ")
    ends = (np.full(_WINDOW // 2, clip.samples[end]) for end in (0, -1))
    frames = sliding_window_view(np.concatenate([next(ends), samples, next(ends)], dtype=np.float32), _WINDOW)[::_HOP]
    power = np.empty((len(frames), BANDS), np.float32)
    for start in range(0, len(frames), _FRAMES_AT_ONCE):
        part = slice(start, start + _FRAMES_AT_ONCE)
        # Without a float32 norm, numpy computes in double precision.
        parts = np.fft.rfft(frames[part] * _HANN, norm="ortho").view(np.float32)
        np.matmul(np.square(parts, out=parts), _filters(), out=power[part])
    return power


def frame_levels(power: Floats) -> Floats:
    """In dB below the loudest frame."""
    total = power.sum(axis=1) + TINY
    return 10 * np.log10(total / total.max())


def network_input(power: Floats) -> Floats:
    """0 for silence, up to about 2."""
    peaks = nearby_maximum(power.sum(axis=1), _PEAK_FRAMES_BEFORE, _PEAK_FRAMES_AFTER).clip(min=_FAINTEST_PEAK)
    rows = power * (10 ** (_RANGE_DB / 10) / peaks)[:, None]
    rows += 1
    return np.multiply(np.log(rows, out=rows), float(20 / _RANGE_DB / np.log(10)), out=rows)


def runs(flags: Flags, bridge: int = 0) -> Integers:
    """(start, stop) of each run of true values, joined across gaps of up to `bridge`."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    short_gaps = 1 + 2 * np.flatnonzero(edges[2::2] - edges[1:-1:2] <= bridge)
    return np.delete(edges, np.r_[short_gaps, short_gaps + 1]).reshape(-1, 2)


@cache
def _filters() -> Floats:
    """Each row twice, for a bin's real and imaginary parts."""
    filters = mel_filters(RATE, _WINDOW, BANDS, _LOWEST_HZ, _HIGHEST_HZ) * _WINDOW
    return filters.repeat(2, axis=0).astype(np.float32)
