"""The networks' inputs, against the libraries that DeepSpectrum and VGGish use."""

import librosa
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from tests.engine.features.seeded_networks import REFERENCES, synthetic_sound
from tussis.engine.features.networks.spectrogram_image import spectrogram_image
from tussis.engine.features.sets.vggish import log_mel_patches

pytestmark = pytest.mark.filterwarnings("ignore:Empty filters")


def drawn_by_matplotlib(samples, rate, window):
    power = librosa.feature.melspectrogram(
        y=samples.astype(float), sr=rate, n_fft=window, hop_length=window // 2, center=False, n_mels=128
    )
    figure = Figure(figsize=(1, 1), dpi=227)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    axes.pcolormesh(librosa.power_to_db(power, ref=np.max, top_db=None), cmap="viridis")
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3]


@pytest.mark.parametrize(("rate", "window"), [(8000, 256), (16000, 512), (44100, 2048), (48000, 2048)])
@pytest.mark.parametrize("seconds", [1, 5])
def test_matches_a_matplotlib_rendering(rate, window, seconds):
    samples = synthetic_sound(rate, seconds)
    drawn = drawn_by_matplotlib(samples, rate, window).astype(int)
    # matplotlib rounds a colour to bytes when it draws, and truncates it in its table.
    np.testing.assert_allclose(spectrogram_image(samples, rate), drawn, rtol=0, atol=1)


def test_silence_is_drawn_as_matplotlib_draws_it():
    silence = np.zeros(16000, np.float32)
    np.testing.assert_array_equal(spectrogram_image(silence, 16000), drawn_by_matplotlib(silence, 16000, 512))


def test_vggish_patches_match_tensorflows_signal_functions():
    expected = np.load(REFERENCES / "vggish-log-mel.npy")
    patches = log_mel_patches(synthetic_sound(16000, 1.5), 16000)
    np.testing.assert_allclose(patches, [expected[:96], expected[50:146]], atol=1e-4)


@pytest.mark.parametrize("rate", [8000, 44100])
def test_vggish_hears_a_tone_in_the_same_band_at_any_rate(rate):
    def bands(at_rate):
        return log_mel_patches(np.sin(2000 * np.pi * np.arange(at_rate) / at_rate).astype(np.float32), at_rate)

    assert bands(rate).shape == (1, 96, 64)
    np.testing.assert_allclose(bands(rate)[0, 5:], bands(16000)[0, 5:], atol=0.01)
