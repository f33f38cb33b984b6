import librosa
import numpy as np
import pytest

from tests.sounds import cough
from tussis.engine.audio.spectra import magnitudes, mel_filters
from tussis.engine.features.feature_set import feature_set


@pytest.mark.parametrize(("rate", "fft_size"), [(8000, 256), (16000, 512), (44100, 2048)])
@pytest.mark.parametrize("length", [1, 500, None])
def test_the_frames_are_librosas(rate, fft_size, length):
    samples = np.pad(cough(rate=rate).samples[rate // 5 :], (0, rate // 4))[:length]
    power = magnitudes(samples, round(rate * 0.025), round(rate * 0.01), fft_size) ** 2
    mfccs = librosa.feature.mfcc(S=librosa.power_to_db((power @ mel_filters(rate, fft_size, 64)).T), n_mfcc=39)
    expected = np.vstack([mfccs, *(librosa.feature.delta(mfccs, order=order, mode="nearest") for order in (1, 2))]).T
    np.testing.assert_allclose(feature_set("mfcc").frames(samples, rate), expected, rtol=1e-6, atol=1e-9)
