"""The readers, on files from the frameworks' own writers and on files that are not what they claim."""

import pickle
from pathlib import Path

import numpy as np
import pytest

from tests.engine.features.seeded_networks import REFERENCES, seeded_tensor
from tests.engine.features.weight_files import pin, write_weights
from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.fetching import fetch
from tussis.engine.features.networks.formats import read_tensors
from tussis.engine.features.networks.weights import is_fetched
from tussis.engine.jobs.job import Job


def test_reads_what_tensorflow_wrote():
    tensors = read_tensors(REFERENCES / "sample.ckpt")
    assert set(tensors) == {"layer/weights", "layer/biases"}
    np.testing.assert_array_equal(tensors["layer/weights"], seeded_tensor("layer/weights", (3, 3, 2, 5), 1))
    np.testing.assert_array_equal(tensors["layer/biases"], seeded_tensor("layer/biases", (5,), 1))


def test_reads_what_pytorch_wrote():
    tensors = read_tensors(REFERENCES / "sample.pth")
    kernel = seeded_tensor("layer.weight", (5, 2, 3, 3), 1)
    np.testing.assert_array_equal(tensors["layer.weight"], kernel)
    np.testing.assert_array_equal(tensors["view"], kernel[1:, 1].T)
    assert tensors["steps"] == 7


def test_a_pickle_runs_no_code(tmp_path):
    marker = tmp_path / "marker"

    class TouchesMarker:
        def __reduce__(self):
            return Path.touch, (marker,)

    (tmp_path / "model.pth").write_bytes(pickle.dumps(TouchesMarker()))
    with pytest.raises(pickle.UnpicklingError, match="not a tensor"):
        read_tensors(tmp_path / "model.pth")
    assert not marker.exists()


@pytest.mark.parametrize("name", ["mobilenet", "xception", "nasnet-mobile", "vggish"])
@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"<html>Not found</html>", lambda whole: whole[:-50]])
def test_a_damaged_file_is_refused_by_name(name, damage, monkeypatch, tmp_path):
    path = write_weights(tmp_path / pin(monkeypatch, name, None).file_name, {"0/kernel": np.ones((9, 9), np.float32)})
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(TussisError, match=f"{path.name}: .* cannot be read as"):
        fetch(name, Job(), tmp_path)
    assert not is_fetched(name)
