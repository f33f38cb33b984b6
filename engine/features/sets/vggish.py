"""VGGish, Google's embedding of everyday sounds."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tussis.engine.audio.clip import resampled
from tussis.engine.audio.spectra import magnitudes, triangles
from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import VGGISH
from tussis.engine.features.networks.network_set import NetworkSet

_RATE = 16_000
_WINDOW, _HOP, _FFT_SIZE = 400, 160, 512
_BANDS, _LOWEST_HZ, _HIGHEST_HZ = 64, 125, 7500
_LOG_OFFSET = 0.01
_PATCH_FRAMES, _PATCH_HOP = 96, 50
_PATCH_SAMPLES = _WINDOW + (_PATCH_FRAMES - 1) * _HOP
# Enough to share each pass over the dense layers' weights, and few enough for a long recording to fit in memory.
_PATCHES_PER_RUN = 16


def log_mel_patches(samples: Floats, rate: int) -> Floats:
    """Shape (patches, 96 frames, 64 bands), a patch every 0.5 s. A sound shorter than one patch is padded."""
    samples = resampled(samples, rate, _RATE)
    samples = np.pad(samples, (0, max(0, _PATCH_SAMPLES - len(samples))))
    bands = np.log(magnitudes(samples, _WINDOW, _HOP, _FFT_SIZE) @ _mel_filters() + _LOG_OFFSET)
    return sliding_window_view(bands, (_PATCH_FRAMES, _BANDS))[::_PATCH_HOP, 0].astype(np.float32)


@cache
def _mel_filters() -> Floats:
    """The triangles are straight on the mel scale, not in hertz."""
    edges = np.linspace(_htk_mel(_LOWEST_HZ), _htk_mel(_HIGHEST_HZ), _BANDS + 2)
    return triangles(_htk_mel(np.fft.rfftfreq(_FFT_SIZE, 1 / _RATE)), edges)


def _htk_mel(hz: Floats | float) -> Floats:
    return 1127 * np.log1p(np.divide(hz, 700))


class VggishSet(NetworkSet):
    def describe(self, samples: Floats, rate: int) -> Floats:
        self.require()
        patches = log_mel_patches(samples, rate)
        batches = np.split(patches, range(_PATCHES_PER_RUN, len(patches), _PATCHES_PER_RUN))
        return np.vstack([self._session.run(batch) for batch in batches]).mean(axis=0)


FEATURE_SETS = [VggishSet(VGGISH)]
