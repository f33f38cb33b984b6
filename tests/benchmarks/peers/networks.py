"""Spectrogram images, and what the networks see in them."""

import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

from tests.benchmarks.peers.race import Race, race, timed, unclipped
from tests.engine.features.test_spectrogram_image import drawn_by_matplotlib
from tussis.engine.audio.files import read_clip
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.sessions import NetworkSession
from tussis.engine.features.networks.spectrogram_image import spectrogram_image
from tussis.engine.features.networks.weights import is_fetched, weights_path
from tussis.engine.jobs.job import Job, usable_cores


def network_race(network, images, scratch, peers):
    session = NetworkSession(network)
    side = session.input_shape()[1]
    images = np.array([Image.fromarray(each).resize((side, side), Image.Resampling.BICUBIC) for each in images])
    with threadpool_limits(1):
        found, own_seconds = timed(lambda: np.vstack(list(Job().map(session.run, images[:, None], ""))))
    np.save(scratch / "images.npy", images)
    script, name = Path(__file__).with_name("run_timm.py"), network.source.removeprefix("timm/")
    subprocess.run([peers, "-P", script, name, weights_path(network), scratch, str(usable_cores())], check=True)
    peer = np.load(scratch / "timm.npz")
    np.testing.assert_allclose(found, peer["features"], atol=1e-3 * np.abs(found).max())
    return Race(f"{network.title} features, {len(images)} images", "timm", 2, own_seconds, float(peer["seconds"]))


def races(data, scratch, peers):
    pieces = [read_clip(path).samples[:80000] for path in unclipped(data / "coswara/cough-heavy", 40)]
    # The middle column can lie exactly between two frames.
    columns = np.arange(227) != 113
    yield race(
        "40 spectrogram images, one core",
        "matplotlib and librosa",
        10,
        lambda: np.array([spectrogram_image(each, 16000) for each in pieces], np.int16)[:, :, columns],
        lambda: np.array([drawn_by_matplotlib(each, 16000, 512) for each in pieces], np.int16)[:, :, columns],
        tolerance=1,
    )
    for name in ("mobilenet-v2", "densenet121", "resnet50"):
        if peers and is_fetched(name):
            yield network_race(NETWORKS[name], [spectrogram_image(each, 16000) for each in pieces], scratch, peers)
        else:
            print(f"{name} is left out: it needs --peers, and `tussis models fetch {name}`.", file=sys.stderr)
