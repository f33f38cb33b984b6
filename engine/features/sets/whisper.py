"""What the first layers of Whisper's encoder hear. Later layers, nearer to words, tell coughs apart less well."""

import numpy as np

from tussis.engine.audio.clip import resampled
from tussis.engine.audio.spectra import magnitudes, mel_filters
from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import WHISPER_TINY
from tussis.engine.features.networks.network_set import NetworkSet

_RATE = 16_000
_WINDOW, _HOP, _BANDS = 400, 160, 80
_SAMPLES_PER_STEP = 2 * _HOP
_PIECE_SAMPLES = 10 * _RATE
# Whisper was trained on sound followed by silence. Half a second of it does as well as the full 30 s of padding.
_SILENCE_SAMPLES = _RATE // 2


def log_mel(samples: Floats) -> Floats:
    """Shape (80 bands, frames), scaled as Whisper expects."""
    centred = np.pad(np.pad(samples, (0, _SILENCE_SAMPLES)), (_WINDOW // 2, 0), mode="reflect")
    power = magnitudes(centred, _WINDOW, _HOP, _WINDOW) ** 2 @ mel_filters(_RATE, _WINDOW, _BANDS)
    levels = np.log10(power.clip(min=1e-10))
    return ((levels.clip(min=levels.max() - 8) + 4) / 4).T.astype(np.float32)


class WhisperSet(NetworkSet):
    def describe(self, samples: Floats, rate: int) -> Floats:
        """The mean and the standard deviation over time of the convolutions' and two layers' outputs."""
        self.require()
        samples = resampled(samples, rate, _RATE)
        pieces = np.array_split(samples, len(samples) // _PIECE_SAMPLES + 1)
        steps = np.vstack(
            [self._session.run(log_mel(each)[None])[: max(len(each) // _SAMPLES_PER_STEP, 2)] for each in pieces]
        )
        return np.concatenate([steps.mean(axis=0), steps.std(axis=0)])


FEATURE_SETS = [WhisperSet(WHISPER_TINY)]
