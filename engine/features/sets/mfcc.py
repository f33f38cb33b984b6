"""MFCC frames with their first and second deltas, which the DiCOVA challenge's baselines use.

They are librosa's, which a test checks. librosa itself takes seconds to start, and half a minute the first time.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tussis.engine.audio.spectra import magnitudes, mel_filters
from tussis.engine.base.arrays import Floats
from tussis.engine.features.feature_set import FeatureSet

_COEFFICIENTS, _BANDS = 39, 64
_WINDOW_SECONDS, _HOP_SECONDS = 0.025, 0.01
_LEAST_POWER, _RANGE_DB = 1e-10, 80
# The orthonormal DCT-II, one column a coefficient.
_COSINES = np.cos(np.pi * np.outer(np.arange(_BANDS) + 0.5, np.arange(_COEFFICIENTS)) / _BANDS)
_COSINES /= np.linalg.norm(_COSINES, axis=0)
# The slope of a line and the curvature of a parabola, each fitted to nine frames.
_NEIGHBOURS = np.arange(-4, 5)
_DELTAS = [order * np.linalg.pinv(np.vander(_NEIGHBOURS, order + 1))[0] for order in (1, 2)]


class Mfcc(FeatureSet):
    name = "mfcc"
    title = "MFCC"
    levels = ("clip", "windows", "coughs", "frames")

    def columns(self) -> list[str]:
        return [f"{name}_{statistic}" for statistic in ("mean", "std") for name in self.frame_columns()]

    def describe(self, samples: Floats, rate: int) -> Floats:
        frames = self.frames(samples, rate)
        return np.concatenate([frames.mean(axis=0), frames.std(axis=0)])

    def frame_columns(self) -> list[str]:
        return [f"mfcc{index}{order}" for order in ("", "_delta", "_delta2") for index in range(_COEFFICIENTS)]

    def frames(self, samples: Floats, rate: int) -> Floats:
        window = round(rate * _WINDOW_SECONDS)
        fft_size = 1 << (window - 1).bit_length()
        spectra = magnitudes(samples, window, round(rate * _HOP_SECONDS), fft_size)
        decibels = 10 * np.log10((spectra**2 @ mel_filters(rate, fft_size, _BANDS)).clip(min=_LEAST_POWER))
        mfccs = decibels.clip(min=decibels.max() - _RANGE_DB) @ _COSINES
        around = sliding_window_view(np.pad(mfccs, ((4, 4), (0, 0)), "edge"), len(_NEIGHBOURS), axis=0)
        return np.hstack([mfccs, *(around @ weights for weights in _DELTAS)], dtype=np.float32)


FEATURE_SETS = [Mfcc()]
