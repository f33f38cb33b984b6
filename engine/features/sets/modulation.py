"""Spectro-temporal modulation: how strongly a log-mel spectrogram ripples across time and frequency."""

from collections.abc import Sequence

import numpy as np

from tussis.engine.audio.spectra import RELATIVE_HOP_SECONDS, relative_levels
from tussis.engine.base.arrays import Floats
from tussis.engine.features.feature_set import FeatureSet

_FLOOR_DB = 80
_REGIONS = 8
_TIME_MARGIN, _BAND_MARGIN = 16, 8

_CYCLES_PER_BAND = (0, 0.03, 0.06, 0.125, 0.25, 0.45)
# The sign tells a rising ripple from a falling one, which only a ripple across frequency can have.
_CYCLES_PER_SECOND = (0, 3, 6, 12, 25, 45, -3, -6, -12, -25, -45)
_RIPPLES = [(scale, rate) for scale in _CYCLES_PER_BAND for rate in _CYCLES_PER_SECOND if scale or rate > 0]
_RELATIVE_WIDTH = 0.35
_VALUES_AT_ONCE = 30_000


class Modulation(FeatureSet):
    name = "modulation"
    title = "Modulation"

    def columns(self) -> list[str]:
        return [f"ripple_{scale:g}_{rate:g}Hz_region{region}" for scale, rate in _RIPPLES for region in range(_REGIONS)]

    def describe(self, samples: Floats, rate: int) -> Floats:
        """The log of each Gabor filter's mean response in each eighth of the bands. The gain does not change it."""
        levels = relative_levels(samples, rate, _FLOOR_DB)
        frames = len(levels)
        # A length with small factors keeps the transforms quick.
        after = _TIME_MARGIN + -frames % 32
        spectrum = np.fft.fft2(np.pad(levels, ((_TIME_MARGIN, after), (_BAND_MARGIN, _BAND_MARGIN)), mode="edge"))
        spectrum[0, 0] = 0
        over_time, over_bands = np.fft.fftfreq(len(spectrum), RELATIVE_HOP_SECONDS), np.fft.fftfreq(spectrum.shape[1])
        speed_bells, means = _bells(over_time, _CYCLES_PER_SECOND, 1.2), []
        for scale, bell in zip(_CYCLES_PER_BAND, _bells(over_bands, _CYCLES_PER_BAND, 0.012), strict=True):
            rippled = np.fft.ifft(spectrum * bell)[:, _BAND_MARGIN:-_BAND_MARGIN].T.copy()
            wanted = speed_bells[[(scale, speed) in _RIPPLES for speed in _CYCLES_PER_SECOND], None]
            # Several speeds in one call, which leaves the interpreter to other threads.
            at_once = _VALUES_AT_ONCE // rippled.size + 1
            for start in range(0, len(wanted), at_once):
                responses = np.abs(np.fft.ifft(rippled * wanted[start : start + at_once])[..., _TIME_MARGIN:-after])
                means.append(responses.reshape(len(responses) * _REGIONS, -1).mean(axis=1))
        return np.log(np.concatenate(means) + 1e-4)


def _bells(frequencies: Floats, centres: Sequence[float], narrowest: float) -> Floats:
    column = np.array(centres)[:, None]
    widths = (np.abs(column) * _RELATIVE_WIDTH).clip(min=narrowest)
    # Cut off far out, where the tail would leave numbers so tiny that arithmetic on them is slow.
    return np.exp(-0.5 * (((frequencies - column) / widths) ** 2).clip(max=60)).astype(np.float32)


FEATURE_SETS = [Modulation()]
