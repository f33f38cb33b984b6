"""Short-time spectra in numpy alone, because librosa takes seconds to start."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tussis.engine.audio.clip import resampled
from tussis.engine.base.arrays import Floats

RELATIVE_BANDS = 64
RELATIVE_HOP_SECONDS = 0.01

# Slaney's mel scale is linear up to the knee, and logarithmic above it.
_KNEE_HZ = 1000.0
_KNEE_MEL = 15.0
_LOG_STEP = np.log(6.4) / 27


def magnitudes(samples: Floats, window: int, hop: int, fft_size: int) -> Floats:
    """One row a frame: periodic Hann, no centring. A sound shorter than one window is padded."""
    padded = np.pad(samples, (0, max(0, window - len(samples))))
    frames = sliding_window_view(padded, window)[::hop]
    return np.abs(np.fft.rfft(frames * np.hanning(window + 1)[:-1], fft_size))


def relative_levels(samples: Floats, rate: int, floor_db: float) -> Floats:
    """Log power in mel bands from 50 Hz to 8 kHz, relative to the loudest cell, so that the gain changes nothing."""
    samples = resampled(samples, rate, 16_000)
    power = magnitudes(samples, 400, 160, 512) ** 2 @ mel_filters(16_000, 512, RELATIVE_BANDS, 50)
    return np.log10(power / (power.max() or 1) + 10 ** (-floor_db / 10)).astype(np.float32)


def triangles(bins: Floats, edges: Floats) -> Floats:
    """Weights of shape (bins, bands). Band i rises from edge i to 1 at edge i + 1, and ends at edge i + 2."""
    bands = [np.interp(bins, edges[band : band + 3], (0, 1, 0)) for band in range(len(edges) - 2)]
    return np.stack(bands, axis=1)


@cache
def mel_filters(rate: int, fft_size: int, bands: int, lowest_hz: float = 0, highest_hz: float | None = None) -> Floats:
    """librosa's default: Slaney's scale, up to half the rate unless limited, each band of unit area."""
    mels = np.linspace(_slaney_mel(lowest_hz), _slaney_mel(highest_hz or rate / 2), bands + 2)
    edges = _KNEE_HZ * np.where(mels < _KNEE_MEL, mels / _KNEE_MEL, np.exp((mels - _KNEE_MEL) * _LOG_STEP))
    return triangles(np.fft.rfftfreq(fft_size, 1 / rate), edges) * 2 / (edges[2:] - edges[:-2])


def _slaney_mel(hz: float) -> float:
    return hz / _KNEE_HZ * _KNEE_MEL if hz < _KNEE_HZ else _KNEE_MEL + np.log(hz / _KNEE_HZ) / _LOG_STEP
