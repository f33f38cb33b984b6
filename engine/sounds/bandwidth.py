"""Tells telephone audio by its spectrum, since the sample rate of a file says little about where it came from."""

import numpy as np

from tussis.engine.audio.clip import Clip, once_per_clip
from tussis.engine.audio.spectra import magnitudes

_FRAME_SECONDS = 0.02
_TELEPHONE_HZ = (300, 3400)
# Resamplers and codecs leak a little past 4 kHz.
_ABOVE_HZ = (4800, 7000)
_LEAST_DROP_DB = 55
_LOUD_RANGE_DB = 20
_FRAMES_AT_ONCE = 500


@once_per_clip
def is_telephone_band(clip: Clip) -> bool:
    """Whether the content stops near 4 kHz. Made for coughs: a muffled vowel can have as little treble."""
    return clip.rate / 2 <= _ABOVE_HZ[0] or _treble_drop(clip) >= _LEAST_DROP_DB


def _treble_drop(clip: Clip) -> float:
    """In dB, in the typical loud frame. Clipping spreads a few frames over all frequencies, which a median ignores."""
    window = round(_FRAME_SECONDS * clip.rate)
    hertz = np.fft.rfftfreq(window, 1 / clip.rate)
    bands = np.column_stack([(hertz >= low) & (hertz <= high) for low, high in (_TELEPHONE_HZ, _ABOVE_HZ)])
    blocks = np.split(clip.samples, range(window * _FRAMES_AT_ONCE, len(clip.samples), window * _FRAMES_AT_ONCE))
    powers = np.vstack([magnitudes(block, window, window, window) ** 2 @ bands for block in blocks])
    inside, above = 10 * np.log10(powers.T + 1e-30)
    return float(np.median((inside - above)[inside >= inside.max() - _LOUD_RANGE_DB]))
