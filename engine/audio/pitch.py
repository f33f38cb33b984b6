"""The pitch of a voice, for drawing. It is YIN (de Cheveigné and Kawahara 2002), with no smoothing between frames."""

import numpy as np
import soxr

from tussis.engine.base.arrays import Floats

LOWEST_HERTZ, HIGHEST_HERTZ = 60, 600
FRAME_SECONDS = 0.05
_RATE = 16_000
_MOST_APERIODIC, _NEARLY_AS_GOOD = 0.3, 0.1
_QUIETEST_POWER = 1e-7


def pitches(frames: Floats, rate: int) -> Floats:
    """One for each row, in Hz, and NaN where it has no clear period."""
    frames = soxr.resample(np.ascontiguousarray(frames.T), rate, _RATE, "LQ").T
    shortest, longest = _RATE // HIGHEST_HERTZ, _RATE // LOWEST_HERTZ + 1
    width, size = frames.shape[1] - longest - 1, 2 ** frames.shape[1].bit_length()
    spectrum = np.fft.rfft(frames, size) * np.fft.rfft(frames[:, :width], size).conj()
    products = np.fft.irfft(spectrum)[:, : longest + 2]
    energies = np.pad(np.square(frames).cumsum(1), ((0, 0), (1, 0)))
    shifted = energies[:, width:] - energies[:, : longest + 2]
    differences = (shifted[:, :1] + shifted - 2 * products).clip(min=0)
    scaled = differences * np.arange(longest + 2) / differences.cumsum(1).clip(min=1e-20)
    before, own, after = (scaled[:, shortest + step : longest + 1 + step] for step in (-1, 0, 1))
    # The first dip that is about as deep as any, since a multiple of the period fits as well.
    limits = np.minimum(own.min(1, keepdims=True) + _NEARLY_AS_GOOD, _MOST_APERIODIC)
    dips = (own <= before) & (own < after) & (own < limits)
    rows, lags = np.arange(len(frames)), dips.argmax(1) + shortest
    left, middle, right = (differences[rows, lags + step] for step in (-1, 0, 1))
    shifts = ((left - right) / (2 * (left - 2 * middle + right)).clip(min=1e-20)).clip(-1, 1)
    return np.where(dips.any(1) & (frames.var(1) > _QUIETEST_POWER), _RATE / (lags + shifts), np.nan)
