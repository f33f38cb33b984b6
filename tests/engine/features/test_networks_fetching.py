"""Fetching weights from a folder, and from a stand-in for the hub on this computer."""

import hashlib
import os
import socket
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import huggingface_hub
import numpy as np
import pytest
from safetensors.numpy import save

from tests.engine.features.weight_files import pin, seeded_weights, write_weights
from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.catalogue import NETWORKS, Checksum
from tussis.engine.features.networks.fetching import fetch
from tussis.engine.features.networks.weights import is_fetched, weights_path
from tussis.engine.features.sets.deep_spectrum import DeepSpectrumSet
from tussis.engine.jobs.job import Cancelled, Job
from tussis.engine.storage.folders import data_folder

NAME = "mobilenet-v2"


class HubHandler(BaseHTTPRequestHandler):
    @property
    def first_byte(self):
        return int(self.headers.get("Range", "bytes=0-")[6:-1])

    def do_HEAD(self):
        hub = self.server
        if self.path == f"/{NETWORKS[NAME].source}/resolve/main/model.safetensors":
            self.send_response(302)
            self.send_header("Location", "/storage")
        else:
            self.send_response((206 if self.first_byte else hub.status) if self.path == "/storage" else 404)
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", f'"{hub.published_digest}"')
            self.send_header("Content-Length", str(len(hub.content) - self.first_byte))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        if self.path == "/storage":
            self.server.downloads += 1
            self.wfile.write(self.server.content[self.first_byte :][: self.server.breaks_after])


@pytest.fixture(scope="module")
def content():
    return save(seeded_weights(NAME))


@pytest.fixture
def pinned(content, monkeypatch):
    return pin(monkeypatch, NAME, Checksum("sha256", sha256(content)))


@pytest.fixture
def hub(content, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.content, server.published_digest = content, sha256(content)
        server.status, server.breaks_after, server.downloads = 200, None, 0
        address = f"http://127.0.0.1:{server.server_port}"
        for name in ("hf_hub_url", "hf_hub_download"):
            monkeypatch.setattr(huggingface_hub, name, partial(getattr(huggingface_hub, name), endpoint=address))
        monkeypatch.setattr(huggingface_hub.constants, "DOWNLOAD_CHUNK_SIZE", 1 << 20)
        monkeypatch.setattr(huggingface_hub.file_download, "time", SimpleNamespace(sleep=lambda _: None))
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def with_one_bit_changed(content):
    return content[:-1] + bytes([content[-1] ^ 1])


def stored_files():
    return [path for path in data_folder().rglob("*") if path.is_file()]


def test_downloads_once_with_progress(hub, pinned, content):
    progress = []
    fetch(NAME, Job(progress.append))
    fetch(NAME, Job())
    assert hub.downloads == 1
    assert is_fetched(NAME)
    assert [path.read_bytes() for path in stored_files()] == [content]
    done = [step.done for step in progress]
    assert done == sorted(done)
    assert done[0] == 0 < done[1] < done[-1] == progress[-1].total == len(content)


def test_the_pinned_checksum_overrules_the_hub(hub):
    with pytest.raises(TussisError, match="checksum"):
        fetch(NAME, Job())
    assert not stored_files()


def test_without_a_pinned_checksum_the_hubs_own_is_used(hub, content, monkeypatch):
    network = pin(monkeypatch, NAME, None)
    hub.content = with_one_bit_changed(content)
    with pytest.raises(TussisError, match="checksum"):
        fetch(NAME, Job())
    hub.content = content
    fetch(NAME, Job())
    assert sha256(content)[:16] in DeepSpectrumSet(network).revision


def test_a_connection_that_breaks_now_and_then_is_resumed(hub, pinned, content):
    hub.breaks_after = len(content) // 3
    fetch(NAME, Job())
    assert (hub.downloads > 2, [path.read_bytes() for path in stored_files()]) == (True, [content])


def test_a_socks_proxy_that_does_not_answer_is_a_message(hub, pinned, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setattr(huggingface_hub.utils._http, "time", SimpleNamespace(sleep=lambda _: None))
        huggingface_hub.close_session()
        try:
            with pytest.raises(TussisError, match=r"cannot be downloaded.*refused"):
                fetch(NAME, Job())
        finally:
            huggingface_hub.close_session()


def test_a_broken_connection_leaves_nothing(hub, pinned):
    hub.breaks_after = 0
    with pytest.raises(TussisError, match="cannot be downloaded"):
        fetch(NAME, Job())
    assert not stored_files()


def test_cancelling_leaves_nothing(hub, pinned):
    job = Job(lambda progress: progress.done and job.cancel())
    with pytest.raises(Cancelled):
        fetch(NAME, job)
    assert not stored_files()


def test_a_refusal_suggests_a_folder(hub, pinned):
    hub.status = 403
    with pytest.raises(TussisError, match=r"403.*--from FOLDER"):
        fetch(NAME, Job())


def test_damaged_weights_are_reported_and_fetched_again(hub, pinned, content):
    fetch(NAME, Job())
    weights_path(pinned).write_bytes(with_one_bit_changed(content))
    with pytest.raises(TussisError, match=f"damaged.*tussis models fetch {NAME}"):
        DeepSpectrumSet(pinned).describe(np.ones(16000, np.float32), 16000)
    fetch(NAME, Job())
    assert weights_path(pinned).read_bytes() == content


@pytest.mark.parametrize("subfolder", [".", NAME, "mobilenetv2_100.ra_in1k"])
def test_copies_from_a_folder(subfolder, pinned, content, tmp_path):
    source = write_weights(tmp_path / "mes réseaux" / subfolder / "model.safetensors", seeded_weights(NAME))
    fetch(NAME, Job(), tmp_path / "mes réseaux")
    assert weights_path(pinned).read_bytes() == source.read_bytes() == content


def test_a_wrong_file_does_not_replace_good_weights(pinned, content, tmp_path):
    source = write_weights(tmp_path / "model.safetensors", seeded_weights(NAME))
    fetch(NAME, Job(), tmp_path)
    source.write_bytes(with_one_bit_changed(content))
    with pytest.raises(TussisError, match="checksum"):
        fetch(NAME, Job(), tmp_path)
    assert [path.read_bytes() for path in stored_files()] == [content]


@pytest.mark.parametrize(("stem", "problem"), [({}, "lacks"), ({"conv_stem.weight": np.ones(3, np.float32)}, "shape")])
def test_another_architecture_is_refused(stem, problem, monkeypatch, tmp_path):
    pin(monkeypatch, NAME, None)
    rest = {name: tensor for name, tensor in seeded_weights(NAME).items() if name != "conv_stem.weight"}
    write_weights(tmp_path / "model.safetensors", rest | stem)
    with pytest.raises(TussisError, match=problem):
        fetch(NAME, Job(), tmp_path)
    assert not stored_files()


def test_mistakes_are_explained(tmp_path):
    with pytest.raises(TussisError, match=r"holds neither model\.safetensors"):
        fetch(NAME, Job(), tmp_path / "absent")
    with pytest.raises(TussisError, match=r"Download https://\S+vggish_model\.ckpt.*--from FOLDER"):
        fetch("vggish", Job())
    with pytest.raises(TussisError, match=r"Choose from: .*resnet50"):
        fetch("resnet", Job())
