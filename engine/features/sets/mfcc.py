"""MFCC frames with their first and second deltas, which the DiCOVA challenge's baselines use."""

import numpy as np

from engine.arrays import Floats
from engine.audio.spectra import magnitudes, mel_filters
from engine.features.feature_set import FeatureSet

_COEFFICIENTS, _BANDS = 39, 64
_WINDOW_SECONDS, _HOP_SECONDS = 0.025, 0.01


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
        import librosa

        window = round(rate * _WINDOW_SECONDS)
        fft_size = 1 << (window - 1).bit_length()
        spectra = magnitudes(samples, window, round(rate * _HOP_SECONDS), fft_size)
        decibels = librosa.power_to_db((spectra**2 @ mel_filters(rate, fft_size, _BANDS)).T)
        mfccs = librosa.feature.mfcc(S=decibels, n_mfcc=_COEFFICIENTS)
        deltas = (librosa.feature.delta(mfccs, order=order, mode="nearest") for order in (1, 2))
        return np.vstack([mfccs, *deltas]).T.astype(np.float32, order="C")


FEATURE_SETS = [Mfcc()]
