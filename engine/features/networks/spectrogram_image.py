"""DeepSpectrum's picture of a sound, as matplotlib would draw it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tussis.engine.audio.spectra import magnitudes, mel_filters
from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.storage.folders import RESOURCES

VIRIDIS_PATH = RESOURCES / "networks" / "viridis.txt"

_SIDE = 227
_BANDS = 128
_WINDOW_SECONDS = 0.025
# As in librosa's power_to_db. It only keeps digital silence finite.
_LEAST_POWER = 1e-10


def spectrogram_image(samples: Floats, rate: int) -> NDArray[np.uint8]:
    """RGB of shape (227, 227, 3): mel power in decibels, in viridis, with low frequencies at the bottom."""
    window = 1 << (int(rate * _WINDOW_SECONDS) - 1).bit_length()
    power = magnitudes(samples, window, window // 2, window) ** 2 @ mel_filters(rate, window, _BANDS)
    # Colours span the image's own range, so the decibel's reference and factor cancel out.
    level = np.log(np.maximum(power, _LEAST_POWER))
    shares = (level[_cells_under_pixels(len(level))] - level.min()) / (np.ptp(level) or 1)
    colours = _viridis()
    cells = colours.take((shares.T * len(colours)).astype(np.intp), axis=0, mode="clip")
    return cells[_cells_under_pixels(_BANDS)[::-1]]


def _cells_under_pixels(cells: int) -> Integers:
    return (2 * np.arange(_SIDE) + 1) * cells // (2 * _SIDE)


@cache
def _viridis() -> NDArray[np.uint8]:
    return np.loadtxt(VIRIDIS_PATH, dtype=np.uint8)
