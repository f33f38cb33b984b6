"""A limit on the size of files stops each kind of write half-way: as a full disk would, or by killing the program."""

import multiprocessing
import resource
import signal
import sys
from functools import partial

import numpy as np
import pytest

from tests.engine.features.weight_files import seeded_weights, write_weights
from tests.sounds import cough
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import save_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.features.export import write_features
from tussis.engine.features.extraction import View
from tussis.engine.features.networks.fetching import fetch
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.records import export_recordings, export_visits
from tussis.engine.kiosk.station import load_station, save_station
from tussis.engine.kiosk.visits import Visit, Visits
from tussis.engine.models.library import Library
from tussis.engine.models.model_file import save_model
from tussis.engine.projects.exporting import export_project
from tussis.engine.projects.new_clips import add_clip
from tussis.engine.projects.region_files import write_regions
from tussis.engine.projects.store import ProjectStore, Region
from tussis.engine.storage.cache import cached
from tussis.engine.storage.files import replacing
from tussis.engine.storage.settings import change_settings
from tussis.engine.storage.spreadsheet import write_csv

LIMIT_BYTES = 40


def project(folder):
    path = folder / "p.tussis-project"
    if not path.exists():
        with ProjectStore.create(path) as made:
            add_clip(made, cough(), {"speaker": "p1"})
    return ProjectStore(path)


def visits():
    kiosk_folder().mkdir(parents=True, exist_ok=True)
    opened = Visits.open()
    if not opened.all():
        opened.add(Visit("AAA-AAA", "assessed", [], recordings={"cough": cough()}, keep_days=9))
    return opened


def features(name, folder, turn):
    write_features(folder / name, View("spectrum", "clip").columns(), [("a.wav", np.full((1, 448), turn, np.float32))])


def regions(name, folder, turn):
    write_regions(folder / name, [Region(0, 1, f"a label of turn {turn}" * 9)], folder / "a.wav", 2)


def network(folder, _):
    fetch("mobilenet", Job(), folder / "weights")


WRITES = {
    "results": lambda folder, turn: write_csv(folder / "a.csv", ["n"], [[turn]] * 99),
    "recording": lambda folder, turn: save_clip(cough(turn), folder / "a.wav"),
    "model": lambda folder, turn: save_model(Library.load().find("cold-voice"), folder / "a.tussis"),
    "settings": lambda folder, turn: change_settings(annotator=str(turn)),
    "PIN": lambda folder, turn: Pin().set(str(turn) * 6),
    "station": lambda folder, turn: save_station(load_station().model_copy(update={"keep_days": turn})),
    "cache": lambda folder, turn: cached("test", f"key{turn}", lambda: {"rows": np.ones(99)}),
    "network": network,
    "new project": lambda folder, turn: ProjectStore.create(folder / f"{turn}.tussis-project").close(),
    "project edit": lambda folder, turn: project(folder).put_region(1, Region(0, 1, "cough"), "me"),
    "project recording": lambda folder, turn: add_clip(project(folder), Clip(cough().samples / turn, 16000), {}),
    "project as CSV": lambda folder, turn: export_project(project(folder), folder / "a.csv"),
    "project as xlsx": lambda folder, turn: export_project(project(folder), folder / "a.xlsx"),
    "project as audformat": lambda folder, turn: export_project(project(folder), folder / f"export{turn}"),
    "visit": lambda folder, turn: visits().add(Visit(f"BBB-BB{turn}", "assessed", [])),
    "visits as CSV": lambda folder, turn: export_visits(visits(), folder / "a.csv"),
    "visits' recordings": lambda folder, turn: export_recordings(visits(), folder / f"export{turn}"),
    **{f"features{end}": partial(features, f"a{end}") for end in (".csv", ".parquet", ".arff")},
    **{f"regions{end}": partial(regions, f"a{end}") for end in (".txt", ".TextGrid", ".eaf")},
}


def limited(work, killed):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if killed else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (LIMIT_BYTES, LIMIT_BYTES))
    try:
        work()
    except TussisError:
        sys.exit(42)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path, monkeypatch, request):
    for name in ("DATA", "CACHE"):
        (tmp_path / name).mkdir()
        monkeypatch.setenv(f"TUSSIS_{name}", str(tmp_path / name))
    kind = request.node.callspec.params["kind"]
    if kind == "station":
        request.getfixturevalue("station")
    if kind == "network":
        write_weights(tmp_path / "weights/model.safetensors", seeded_weights("mobilenet"))
    return tmp_path


@pytest.mark.parametrize("killed", [False, True], ids=["full disk", "kill"])
@pytest.mark.parametrize("kind", WRITES)
def test_what_was_there_stays_whole_and_the_next_write_works(folder, kind, killed):
    WRITES[kind](folder, 1)
    before = contents(folder)
    child = multiprocessing.get_context("fork").Process(target=limited, args=(partial(WRITES[kind], folder, 2), killed))
    child.start()
    child.join(60)
    assert child.exitcode == (-signal.SIGXFSZ if killed else 42)
    after = contents(folder)
    assert {path: after[path] for path in before} == before
    assert killed or after == before
    WRITES[kind](folder, 2)
    assert kind == "cache" or not list(folder.rglob(".tussis-*"))


def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    (tmp_path / "real.csv").touch(0o600)
    (tmp_path / "link.csv").symlink_to("real.csv")
    with replacing(tmp_path / "link.csv") as scratch:
        scratch.write_text("new")
    assert (tmp_path / "real.csv").read_text() == "new"
    assert (tmp_path / "real.csv").stat().st_mode & 0o777 == 0o600
