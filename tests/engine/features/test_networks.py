"""The networks give what their originals give, and behave as feature sets."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from tests.engine.features.seeded_networks import (
    REFERENCES,
    synthetic_images,
    synthetic_mels,
    synthetic_patches,
    synthetic_sound,
    uniform,
)
from tests.engine.features.weight_files import pin, reference, seeded_weights, write_weights
from tests.needs import need
from tussis.engine.base.errors import TussisError
from tussis.engine.features.feature_set import feature_set
from tussis.engine.features.networks import sessions, weights
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.fetching import fetch
from tussis.engine.features.networks.sessions import NetworkSession
from tussis.engine.features.networks.spectrogram_image import spectrogram_image
from tussis.engine.features.networks.weights import weights_path
from tussis.engine.features.sets.deep_spectrum import DeepSpectrumSet
from tussis.engine.features.sets.vggish import VggishSet, log_mel_patches
from tussis.engine.features.sets.whisper import WhisperSet, log_mel
from tussis.engine.jobs.job import Job
from tussis.engine.storage.folders import RESOURCES, data_folder

# Read on import, before each test is given a private folder.
REAL_DATA = data_folder()
FETCHED_HERE = {name for name, network in NETWORKS.items() if weights_path(network).is_file()}
TOLERANCE = 1e-4


@pytest.fixture
def with_seeded_weights(monkeypatch, tmp_path):
    def fetch_seeded(name):
        network = pin(monkeypatch, name, None)
        path = write_weights(tmp_path / network.file_name, seeded_weights(name))
        fetch(name, Job(), tmp_path)
        path.unlink()
        return network

    yield fetch_seeded
    # pytest keeps its last folders, and these files come to gigabytes.
    shutil.rmtree(data_folder() / "networks")


def outputs(network):
    session = NetworkSession(network)
    if network.name == "vggish":
        return session.run(synthetic_patches())
    if network.name == "whisper-tiny":
        return np.vstack([session.run(mels[np.newaxis])[::10] for mels in synthetic_mels()])
    return np.vstack([session.run(image[np.newaxis]) for image in synthetic_images(session.input_shape()[1])])


@pytest.mark.parametrize("name", NETWORKS)
def test_equals_its_original_with_seeded_weights(name, with_seeded_weights):
    expected = reference(name)["seeded"]
    assert np.abs(expected[0] - expected[1]).max() > 1000 * TOLERANCE, "the reference must depend on its input"
    assert expected.shape[1] * (2 if name == "whisper-tiny" else 1) == len(feature_set(name).columns())
    np.testing.assert_allclose(outputs(with_seeded_weights(name)), expected, rtol=0, atol=TOLERANCE)


@pytest.mark.parametrize("name", [name for name in NETWORKS if "published" in reference(name)])
def test_equals_its_original_with_published_weights(name, monkeypatch):
    if name == "whisper-tiny":
        need(name in FETCHED_HERE, f"`tussis models fetch {name}`")
    elif name not in FETCHED_HERE:
        pytest.skip(f"needs `tussis models fetch {name}`")
    monkeypatch.setenv("TUSSIS_DATA", str(REAL_DATA))
    np.testing.assert_allclose(outputs(NETWORKS[name]), reference(name)["published"], rtol=0, atol=TOLERANCE)


def test_a_bundles_copy_gives_the_same_numbers_and_is_checked(with_seeded_weights, monkeypatch, tmp_path):
    network = with_seeded_weights("mobilenet")
    expected = outputs(network)
    weights.carry(network, tmp_path)
    weights_path(network).unlink()
    monkeypatch.setattr(weights, "RESOURCES", tmp_path)
    np.testing.assert_array_equal(outputs(network), expected)
    weights_path(network).write_bytes(weights_path(network).read_bytes()[:-1] + b"?")
    with pytest.raises(TussisError, match="is damaged"):
        outputs(network)


def test_an_image_network_is_shown_the_resized_spectrogram(with_seeded_weights):
    network = with_seeded_weights("mobilenet")
    features, session = DeepSpectrumSet(network), NetworkSession(network)
    for rate in (8000, 22050, 48000):
        for samples in (uniform("noise", (rate,)), uniform("click", (1,)), np.zeros(5 * rate, np.float32)):
            image = Image.fromarray(spectrogram_image(samples, rate)).resize((224, 224))
            vector = features.describe(samples, rate)
            assert vector.dtype == np.float32
            assert np.isfinite(vector).all()
            np.testing.assert_array_equal(vector, session.run(np.asarray(image)[np.newaxis])[0])
            vector[:] = np.nan


def test_vggish_averages_its_patches(with_seeded_weights):
    network = with_seeded_weights("vggish")
    features = VggishSet(network)
    swell = uniform("noise", (80_000,)) * np.linspace(0, 1, 80_000, dtype=np.float32)
    patches = log_mel_patches(swell, 8000)
    assert len(patches) == 19
    expected = NetworkSession(network).run(patches).mean(axis=0)
    np.testing.assert_allclose(features.describe(swell, 8000), expected, atol=TOLERANCE)
    for samples in (np.zeros(44100, np.float32), swell[-1:]):
        assert np.isfinite(features.describe(samples, 44100)).all()


def test_whisper_gets_the_log_mel_of_transformers_and_takes_any_length(with_seeded_weights):
    expected = np.load(REFERENCES / "whisper-log-mel.npy")
    np.testing.assert_allclose(log_mel(synthetic_sound(16000, 1))[:, :100], expected, atol=TOLERANCE)
    features = WhisperSet(with_seeded_weights("whisper-tiny"))
    for samples in (uniform("click", (1,)), np.zeros(8000, np.float32), uniform("long", (35 * 8000,))):
        values = features.describe(samples, 8000)
        assert values.shape == (2304,)
        assert np.isfinite(values).all()


def test_threads_share_one_session(with_seeded_weights, monkeypatch):
    features = DeepSpectrumSet(with_seeded_weights("mobilenet"))
    opened, open_session = [], sessions.open_session
    monkeypatch.setattr(
        sessions, "open_session", lambda *given, **named: opened.append(1) or open_session(*given, **named)
    )
    sounds = [uniform(f"noise {index}", (16000,)) for index in range(8)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda sound: features.describe(sound, 16000), sounds))
    assert len(opened) == 1
    np.testing.assert_array_equal(together, [features.describe(sound, 16000) for sound in sounds])


def test_other_weights_change_the_revision_and_the_numbers(with_seeded_weights, tmp_path):
    features = DeepSpectrumSet(with_seeded_weights("mobilenet"))
    silence = np.zeros(16000, np.float32)
    revision, vector = features.revision, features.describe(silence, 16000)
    write_weights(tmp_path / "model.safetensors", {name: 0.9 * w for name, w in seeded_weights("mobilenet").items()})
    fetch("mobilenet", Job(), tmp_path)
    assert features.revision != revision
    assert not np.allclose(features.describe(silence, 16000), vector)


@pytest.mark.parametrize("name", NETWORKS)
def test_missing_weights_name_the_command(name):
    features = feature_set(name)
    for use in (features.require, lambda: features.describe(np.zeros(16000, np.float32), 16000)):
        with pytest.raises(TussisError, match=f"tussis models fetch {name} --from FOLDER"):
            use()
    assert not any(data_folder().iterdir())


def test_listing_the_sets_loads_no_slow_library():
    script = (
        "import sys, tussis.engine.features.sets.deep_spectrum, tussis.engine.features.sets.vggish; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=RESOURCES.parent, text=True).split()
    assert not {"h5py", "huggingface_hub", "librosa", "matplotlib", "onnx", "onnxruntime", "torch"} & set(loaded)
