import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.dask_cluster import DaskCluster
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write
from tussis.engine.audio.files import AudioFile
from tussis.engine.base.errors import TussisError
from tussis.engine.features.extraction import View
from tussis.engine.features.extractor import Extractor
from tussis.engine.jobs import cluster as cluster_module
from tussis.engine.jobs.cluster import connected
from tussis.engine.jobs.job import Job
from tussis.engine.models.model_file import read_model
from tussis.engine.storage.folders import cache_folder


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
def test_a_cluster_writes_the_same_file(cli, cluster, recordings, command):
    here = cli(*command, *recordings, "--out", "out.csv"), Path("out.csv").read_text()
    there = cli(*command, *recordings, "--out", "out.csv", "--scheduler", cluster.address)
    assert (there, Path("out.csv").read_text()) == here
    assert here[1].count("\n") >= 7


def test_a_cluster_does_all_of_the_training_and_gives_the_same_model(
    cli, cluster, labelled_table, quick_recipe, tmp_path, monkeypatch
):
    shutil.copytree(labelled_table.parent, tmp_path / "in")
    monkeypatch.chdir(tmp_path)
    command = ["train", "in/labels.csv", "--label", "asthma", "--recipe", quick_recipe, "--name", "m", "--out"]
    assert cli(*command, "there.tussis", "--scheduler", cluster.address)[0] == 0
    assert not list(cache_folder().rglob("*.npz"))
    assert cli(*command, "here.tussis")[0] == 0
    here, there = read_model(Path("here.tussis")), read_model(Path("there.tussis"))
    assert (there.card, there.manifest, there.graphs) == (here.card, here.manifest, here.graphs)


def test_an_error_on_a_worker_says_where_it_happened(cluster, recordings):
    work = Extractor(View("mobilenet-v2", "clip"), None)._rows
    with connected(cluster.address) as machines, pytest.raises(TussisError, match=r"On a worker.*models fetch"):
        list(Job(cluster=machines).spread(work, [AudioFile(Path("in/0.wav"))], "Features"))


def test_killing_every_worker_in_turn_loses_nothing(cluster, recordings):
    files, work = (
        [AudioFile(Path(f"in/{n % 6}.wav")) for n in range(60)],
        Extractor(View("egemaps", "clip"), None)._rows,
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


def test_a_scheduler_without_workers_or_one_that_has_gone_is_explained(cli, recordings, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster_module, "_PATIENCE_SECONDS", 0.5)
    empty = DaskCluster(tmp_path)
    try:
        assert "has no workers" in cli("screen", "in", "--scheduler", empty.address)[1]
    finally:
        empty.close()
    assert "no Dask scheduler can be reached" in cli("screen", "in", "--scheduler", empty.address)[1]


def test_recordings_go_to_another_machine_unencrypted_only_on_request(cli, recordings):
    status, printed = cli("screen", "in", "--scheduler", "cluster.invalid:8786")
    assert status == 1
    assert "write tls://cluster.invalid:8786" in printed
    assert "names no certificate" in cli("screen", "in", "--scheduler", "tls://cluster.invalid:8786")[1]


def test_a_pickled_file_needs_no_disk(tmp_path):
    file = AudioFile(write(tmp_path / "a.flac", cough()))
    expected, packed = file.read().fingerprint(), pickle.dumps(file)
    file.path.unlink()
    assert pickle.loads(packed).read().fingerprint() == expected
