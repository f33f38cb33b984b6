"""What users stored opens whole. Each folder here is a data folder as one release wrote it."""

import json
import shutil
import sqlite3
import zipfile
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

import tussis
from tussis.engine.audio.files import read_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.diary.shelf import find_diary
from tussis.engine.diary.store import DiaryStore
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import Station, load_pinned, load_station
from tussis.engine.kiosk.visits import Visit, Visits, VisitScore
from tussis.engine.models.card import Card
from tussis.engine.models.library import Library
from tussis.engine.models.model_file import FORMAT_VERSION
from tussis.engine.projects.protocol import consented_answers, stored_protocol
from tussis.engine.projects.store import IMPORTED, ProjectStore, Region, Score
from tussis.engine.screening.screen import screen_clip
from tussis.engine.storage.settings import Settings, load_settings
from tussis.engine.training.recipe import Recipe, read_recipe
from tussis.engine.words.phrases import as_title

SAMPLES = sorted(Path(__file__).parent.glob("version-*"))


@pytest.fixture(params=SAMPLES, ids=lambda path: path.name)
def folder(request, tmp_path, monkeypatch):
    monkeypatch.setenv("TUSSIS_DATA", str(tmp_path / "data"))
    return shutil.copytree(request.param, tmp_path / "data")


def test_the_newest_version_has_a_sample():
    records = (kind.model_fields["version"].default for kind in (Settings, Station, Recipe))
    assert SAMPLES[-1].name == f"version-{max(FORMAT_VERSION, Visits.version, *records)}"


def test_the_model_gives_the_result_that_it_gave_then(folder):
    model = Library.load().find("sample")
    [result] = screen_clip(read_clip(folder / "cough.wav"), [model], Job(), "cough", trust=True).results
    found = {"score": result.score, "probability": result.likelihood({}).probability}
    assert found == pytest.approx(json.loads((folder / "result.json").read_text()), abs=0.01)
    assert len(model.manifest.fingerprints) == 24
    assert [member.features for member in read_recipe(str(folder / "recipe.toml")).members] == [
        member.features for member in model.manifest.members
    ]


def test_the_project_holds_all_that_was_put_in(folder):
    with ProjectStore(folder / "sample.tussis-project") as project:
        [entry] = project.entries()
        assert (*project.files([entry]), entry.note) == (folder / "cough.wav", "=née 音")
        assert project.details(1) == {"speaker": ["p1"], "age": ["40"]}
        assert project.labels("asthma") == {IMPORTED: {entry.id: "negative"}, "first": {entry.id: "positive"}}
        assert list(project.regions().values()) == [(entry.id, Region(0.2, 0.5, "cough", "events"), "first")]
        assert project.scores("sample") == {entry.id: Score(0.25, True)}


def test_a_project_that_cannot_be_written_is_read_whole_and_left_as_it_is(folder, monkeypatch):
    path, connect = folder / "sample.tussis-project", sqlite3.connect
    before = path.read_bytes()
    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda name, **more: (
            connect(f"file:{name}?mode=ro", uri=True, **more) if name == path else connect(name, **more)
        ),
    )
    test_the_project_holds_all_that_was_put_in(folder)
    tussis.Project(path).export(folder / "out.xlsx")
    with pytest.raises(TussisError, match="cannot be read or changed"):
        tussis.Project(path).set_note(1, "lost")
    assert path.read_bytes() == before


def test_an_older_project_takes_classes(folder):
    project = tussis.Project(folder / "sample.tussis-project")
    project.define("type", "classes", ["wet", "dry"])
    project.set_label(1, "wet", label="type")
    assert project.recordings().loc[1, ["asthma", "type"]].tolist() == ["positive", "wet"]


def test_the_study_holds_all_that_was_put_in(tmp_path):
    samples = sorted(Path(__file__).parent.glob("project-*"))
    assert samples[-1].name == f"project-{ProjectStore.version}"
    for sample in samples:
        study = tussis.Project(shutil.copytree(sample, tmp_path / sample.name) / "study.tussis-project")
        assert study.recordings()[["pcr", "type", "signs", "score", "age", "excluded"]].to_numpy().tolist() == [
            ["positive", "wet", "fever; wheeze", 2.5, 41, "noisy"],
            ["negative", "dry", "", 7, 51, "too young"],
        ]
        with ProjectStore(study.path) as project:
            tasks = project.tasks()
            assert (tasks["pcr"].locked, tasks["type"].choices[1]) == (True, ("wet", "W", "#123456", ("Wet",)))
            assert (project.labels("type")["first"], project.decisions("type")) == ({1: "dry"}, {1: ("wet", "second")})
            assert list(project.regions().values()) == [(1, Region(0.2, 0.5, "3", "loudness"), "first")]
            assert (project.tiers()["loudness"].kind, project.counts()) == ("number", {1: (3.5, 2, 1)})
            assert project.rejected(1) == {1}
            assert project.proposals(1, "first") == [Region(1, 1.25, "cough")]
            assert consented_answers(project, "p1") == {"age": "40"}
            assert stored_protocol(project).consent == project.consents()[0].text == "Née agrees."
            assert (project.withdrawn(["p1", "p3"]), project.copies()) == ({"p3"}, [Path("/exports/study.xlsx")])
            project.import_details(1, {"age": "40"})
            assert project.cells("age")[1] == "41"


def test_the_station_runs_with_its_pin_and_its_visits(folder):
    version = json.loads((folder / "kiosk/station.json").read_text(encoding="utf-8"))["version"]
    station = load_station()
    assert (station.microphone, station.keep_days, station.advice) == ("マイク", 30, {"de": "Bitte warten."})
    assert (station.prevalences, list(station.recalibrated)) == ({"asthma": 0.2}, station.models)
    assert load_pinned(station).checksums["sample"] == station.models[0]
    Pin().unlock("135790")
    with Visits.open() as visits:
        [visit], clip = visits.all(), visits.recording("CDF-346", "cough")
        assert (visits.kept(), clip.seconds) == ([("CDF-346", "cough", "2027-02-01")], 0.05)
        visits.add(replace(visit, code="CDF-347", symptoms=["fever"]))
        assert visits.all()[1].symptoms == ["fever"]
    score = VisitScore(station.models[0], "sample", "asthma", 0.5, "inconclusive")
    expected = Visit("CDF-346", "assessed", [score], date(2027, 1, 2), laboratory={"asthma": True})
    told, choices = {"skipped": [], "unusable": []}, ("", None, True, "")
    if version >= 5:
        scores = [score._replace(likelihood=0.25, prevalence=0.2)]
        told |= {"scores": scores, "symptoms": ["cough"], "cough_days": 7, "skipped": ["vowel"]}
        choices = "Née", -18.5, False, "Slips"
    assert visit == replace(expected, **told)
    assert (station.name, station.test_cough_db, station.speaks, station.printer) == choices


def test_the_settings_hold_every_choice(folder):
    stored = json.loads((folder / "settings.json").read_text(encoding="utf-8"))
    del stored["version"]
    assert stored.items() <= load_settings().model_dump().items()
    assert all(stored.values())


def test_the_sentences_of_every_card_are_keys_and_values_that_say_the_same(folder):
    with zipfile.ZipFile(folder / "models/sample.tussis") as archive:
        written = Card.model_validate_json(archive.read("card.json"))
    station = load_station()
    for card in (Library.load().find("sample").card, *station.recalibrated.values()):
        assert list(map(as_title, texts_of(card))) == list(map(as_title, texts_of(written)))
        assert [text for text in texts_of(card) if isinstance(text, str)] == ["A sample."]
    assert station.symptoms.card.tested_on.key == "tested-on-volunteers"


def texts_of(card):
    found = card.evaluation
    titled = (*found.main_figures, *found.subgroups, *found.trials, *found.baselines)
    return [
        card.description,
        card.tested_on,
        found.method,
        *card.caveats,
        *card.licences,
        *(each.title for each in titled),
    ]


def test_the_diary_holds_all_that_was_put_in(tmp_path, monkeypatch):
    samples = sorted(Path(__file__).parent.glob("diary-*"))
    assert samples[-1].name == f"diary-{DiaryStore.version}"
    for sample in samples:
        monkeypatch.setenv("TUSSIS_DATA", str(shutil.copytree(sample, tmp_path / sample.name)))
        with DiaryStore(find_diary("Née 音")) as store:
            found = store.contents()
        assert (found.cough_began, found.coughs.tolist()) == (date(2026, 12, 30), [1_798_850_010.5, 1_798_950_001.25])
        assert [period[1:] for period in found.periods] == [
            (1_798_850_000, 1_798_853_600, True, 1),
            (1_798_950_000, 1_798_950_060, False, 1),
        ]
        assert list(map(str, found.notes.values())) == [
            "Reported symptoms: fever, a cough.",
            "Test for COVID-19: positive.",
            "Screening, not a diagnosis. COVID-19: about 36 in 100, against an assumed 5 in 100.",
        ]


@pytest.mark.parametrize(
    "sample",
    sorted({*Path(__file__).parent.glob("model-*"), Path(__file__).with_name(f"model-{FORMAT_VERSION}")}),
    ids=lambda path: path.name,
)
def test_each_kind_of_model_gives_the_result_that_it_gave_then(sample):
    for name, expected in json.loads((sample / "results.json").read_text()).items():
        model, answers = sample / f"models/{name}.tussis", {"age": 40} if name == "joined" else {}
        found = tussis.screen(sorted(sample.glob("*.flac")), model=model, together=True, answers=answers)
        assert found[list(expected)].to_dict("records") == [pytest.approx(expected, abs=0.01)]
