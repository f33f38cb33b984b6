import pickle
import shutil
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from engine import cluster as cluster_module
from engine.audio.files import AudioFile
from engine.cluster import connected
from engine.errors import TussisError
from engine.features.export import measure_file
from engine.features.extraction import View
from engine.jobs import Job
from engine.models.model_file import read_model
from engine.storage import cache_folder
from tests.dask_cluster import DaskCluster
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    made = DaskCluster(tmp_path_factory.mktemp("cluster"))
    made.add_workers(2)
    yield made
    made.close()


@pytest.fixture
def recordings(tmp_path, monkeypatch):
    """Named relative to a folder that the workers are not in."""
    monkeypatch.chdir(tmp_path)
    for seed in range(6):
        write(Path(f"in/{seed}.wav"), (cough, vowel)[seed % 2](seed))
    Path("in/broken.wav").write_text("not audio")
    return ["in", "missing.wav"]


@pytest.mark.parametrize("command", [["screen"], ["count"], ["features", "--set", "compare"]], ids=lambda each: each[0])
def test_a_cluster_writes_the_same_file(tussis, cluster, recordings, command):
    here = tussis(*command, *recordings, "--out", "out.csv"), Path("out.csv").read_text()
    there = tussis(*command, *recordings, "--out", "out.csv", "--scheduler", cluster.address)
    assert (there, Path("out.csv").read_text()) == here
    assert here[1].count("\n") >= 7


def test_a_cluster_does_all_of_the_training_and_gives_the_same_model(
    tussis, cluster, labelled_table, quick_recipe, tmp_path, monkeypatch
):
    shutil.copytree(labelled_table.parent, tmp_path / "in")
    monkeypatch.chdir(tmp_path)
    command = ["train", "in/labels.csv", "--label", "asthma", "--recipe", quick_recipe, "--name", "m", "--out"]
    assert tussis(*command, "there.tussis", "--scheduler", cluster.address)[0] == 0
    assert not list(cache_folder().rglob("*.npz"))
    assert tussis(*command, "here.tussis")[0] == 0
    here, there = read_model(Path("here.tussis")), read_model(Path("there.tussis"))
    assert (there.card, there.manifest, there.graphs) == (here.card, here.manifest, here.graphs)


def test_an_error_on_a_worker_says_where_it_happened(cluster, recordings):
    work = partial(measure_file, View("mobilenet-v2", "clip"), None)
    with connected(cluster.address) as machines, pytest.raises(TussisError, match=r"On a worker.*models fetch"):
        list(Job(cluster=machines).spread(work, [AudioFile(Path("in/0.wav"))], "Features"))


def test_killing_every_worker_in_turn_loses_nothing(cluster, recordings):
    files, work = (
        [AudioFile(Path(f"in/{n % 6}.wav")) for n in range(60)],
        partial(measure_file, View("egemaps", "clip"), None),
    )
    first, second = cluster.processes[1:]

    def kill(progress):
        if progress.done == 5:
            first.kill()
        if progress.done == 25:
            second.kill()
            second.wait()
            cluster.add_workers(1)

    with connected(cluster.address) as machines:
        found = list(Job(kill, cluster=machines).spread(work, files, "Features"))
    assert first.poll() == second.poll() == -9
    np.testing.assert_array_equal(found, [work(file, Job()) for file in files[:6]] * 10)


def test_a_scheduler_without_workers_or_one_that_has_gone_is_explained(tussis, recordings, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster_module, "_PATIENCE_SECONDS", 0.5)
    empty = DaskCluster(tmp_path)
    try:
        assert "has no workers" in tussis("screen", "in", "--scheduler", empty.address)[1]
    finally:
        empty.close()
    assert "no Dask scheduler can be reached" in tussis("screen", "in", "--scheduler", empty.address)[1]


def test_recordings_go_to_another_machine_unencrypted_only_on_request(tussis, recordings):
    status, printed = tussis("screen", "in", "--scheduler", "cluster.invalid:8786")
    assert status == 1
    assert "write tls://cluster.invalid:8786" in printed
    assert "names no certificate" in tussis("screen", "in", "--scheduler", "tls://cluster.invalid:8786")[1]


def test_a_pickled_file_needs_no_disk(tmp_path):
    file = AudioFile(write(tmp_path / "a.flac", cough()))
    expected, packed = file.read().fingerprint(), pickle.dumps(file)
    file.path.unlink()
    assert pickle.loads(packed).read().fingerprint() == expected
