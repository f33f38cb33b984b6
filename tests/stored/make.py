"""Makes a sample of each stored format from synthetic audio: python -m tests.stored.make FOLDER

Run it into a new folder whenever a format's version changes. The older folders stay as they are. The sample of a
diary, a project or the kinds of model goes into a folder of its own, called diary-, project- or model-VERSION.
"""

import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import tussis
from tests.sounds import corpus, cough, write
from tests.studies import sounds_of, study
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip, save_clip
from tussis.engine.datasets.dataset import Source
from tussis.engine.diary.notes import ResultNote, ScreeningNote, SymptomNote
from tussis.engine.diary.shelf import start_diary
from tussis.engine.diary.store import DiaryStore
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import new_station, save_station
from tussis.engine.kiosk.visits import Visit, Visits, VisitScore
from tussis.engine.models.library import install_model
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import IMPORTED, Counts, ProjectStore, Region, Score
from tussis.engine.screening.screen import screen_clip
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.settings import change_settings
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.train import About, train_model

RECIPE = """version = 1
description = "A sample."
preparation = { rate = 16000, silence = "trim", normalise = true }
augmentation = { copies = 2 }
validation = { folds = 3, inner_folds = 2 }

[[members]]
features = ["egemaps", "spectrum", "modulation"]
learner = { kind = "svm", c = [0.01, 1] }

[[members]]
features = "cough-layers"
level = "coughs"
columns = "late"
steadiness = 1
learner = { kind = "ridge", penalty = 0.1 }
"""


def make_model(folder):
    (folder / "recipe.toml").write_text(RECIPE)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TUSSIS_CACHE"] = scratch
        source = Source(table=corpus(Path(scratch)), label="asthma")
        model = train_model(source, read_recipe(str(folder / "recipe.toml")), About(name="sample"), 0, Job()).model
    install_model(model)
    save_clip(cough(99, rate=16000, bright=True, bursts=1), folder / "cough.wav")
    [result] = screen_clip(read_clip(folder / "cough.wav"), [model], Job(), "cough", trust=True).results
    expected = {"score": result.score, "probability": result.likelihood({}).probability}
    (folder / "result.json").write_text(json.dumps(expected))
    return model


def make_kinds(folder):
    """A model of each kind, and what each says of one person."""
    files = [write(folder / f"{sound}.flac", clip) for sound, clip in sounds_of(300)[1].items()]
    found = {}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TUSSIS_CACHE"] = scratch
        table = study(Path(scratch))
        for name, label, condition, kind, recipe in (
            ("yes-no", "covid", "ill", "yes-no", "one"),
            ("classes", "illness", "illness", "classes", "one"),
            ("number", "severity", "severity", "number", "one"),
            ("joined", "illness", "illness", "classes", "joined"),
        ):
            options = {"name": name, "condition": condition, "kind": kind, "sound": "cough"}
            model = tussis.train(table, label, f"{scratch}/{recipe}.toml", **options)
            install_model(model._model)
            results = tussis.screen(files, model=model, together=True, answers={"age": 40} if name == "joined" else {})
            found[name] = results.filter(regex=f"^{condition}").to_dict("records")[0]
    (folder / "results.json").write_text(json.dumps(found, indent=1))


def make_project(folder):
    with ProjectStore.create(folder / "sample.tussis-project") as project:
        number = project.add_recording(project.set_folder(folder), "cough.wav", {"speaker": "p1", "age": "40"})
        project.set_contents({number: content_key(folder / "cough.wav")})
        project.put_scheme(Scheme("asthma"))
        project.set_labels("asthma", IMPORTED, {number: "negative"})
        project.set_labels("asthma", "first", {number: "positive"})
        project.set_note(number, "=née 音", "")
        project.put_region(number, Region(0.2, 0.5, "cough", "events"), "first")
        project.set_scores("sample", "identity", "asthma", [(number, Score(0.25, True))])
    shrink(project.path)


def make_study(folder):
    """A project that uses all that a project can hold."""
    study = tussis.Project(folder / "study.tussis-project")
    (folder / "t.csv").write_text(
        "file,speaker,pcr,type,signs,score,age\na.wav,p1,yes,Wet,fever; wheeze,2.50,40\n"
        "b.wav,p2,no,dry,,7,51\nc.wav,p3,no,dry,,1,62"
    )
    study.add(folder / "t.csv", label="type", kind=["type=classes", "signs=tags", "score=number"], reference="pcr")
    (folder / "t.csv").unlink()
    study.change_class("Wet", name="wet", key="w", colour="#123456", label="type")
    study.set_label(1, "dry", label="type", annotator="first")
    study.settle(1, "wet", label="type", annotator="second")
    study.set_cell(1, "age", 41)
    study.exclude(1, "noisy")
    study.exclude(2, "too young", person=True)
    study.define("loudness", "number", regions=True)
    study.add_region(1, 0.2, 0.5, "3", tier="loudness", annotator="first")
    study.set_protocol(
        {
            "consent": "Née agrees.",
            "form": [{"name": "age", "number": True}],
            "prompts": [{"text": "Cough.", "sound": "cough"}],
        }
    )
    study.consent("p1", {"age": 40}, annotator="first")
    study.withdraw("p3")
    with ProjectStore(study.path) as project:
        project.set_counts(1, Counts(3.5, 2, 1), [(0.2, 0.5), (1.0, 1.25)])
        project.review(1, "first", [0.2])
        project.reject_regions(1, "second (adjudicated)", [1])
        project.note_copies([Path("/exports/study.xlsx")])
    shrink(study.path)


def shrink(project):
    with closing(sqlite3.connect(project, isolation_level=None)) as database:
        database.executescript("UPDATE folders SET absolute = '/moved'; PRAGMA page_size = 512; VACUUM")


def make_kiosk(model):
    station = new_station("research", "マイク", "", [model])
    changes = {"keep_days": 30, "advice": {"de": "Bitte warten."}, "prevalences": {"asthma": 0.2}}
    changes |= {"name": "Née", "test_cough_db": -18.5, "speaks": False, "printer": "Slips"}
    save_station(station.model_copy(update=changes | {"recalibrated": {station.models[0]: model.card}}))
    Pin().set("135790")
    scores = [VisitScore(station.models[0], "sample", "asthma", 0.5, "inconclusive", 0.25, 0.2)]
    with Visits.open() as visits:
        kept = {"cough": Clip(cough().samples[3200:4000], 16000)}
        visits.add(Visit("CDF-346", "assessed", scores, date(2027, 1, 2), kept, 30, "", ["cough"], 7, ["vowel"]))
        visits.set_result("CDF-346", "asthma", True)


def make_diary():
    day = date(2027, 1, 2)
    with DiaryStore(path := start_diary("Née 音", date(2026, 12, 30))) as diary:
        diary.add_period(1_798_850_000, 1_798_853_600, [1_798_850_010.5], live=True)
        diary.add_period(1_798_950_000, 1_798_950_060, [1_798_950_001.25], live=False)
        diary.add_notes(
            [
                SymptomNote(day=day, symptoms=["cough", "fever"]),
                ResultNote(day=day, illness="covid", positive=True),
                ScreeningNote(day=day, condition="covid", probability=0.36, prevalence=0.05, scale=100),
            ]
        )
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA page_size = 512; VACUUM")


def main(folder):
    folder.mkdir()
    os.environ["TUSSIS_DATA"] = str(folder)
    if folder.name.startswith("diary"):
        make_diary()
        return
    if folder.name.startswith("model"):
        make_kinds(folder)
        return
    if folder.name.startswith("project"):
        make_study(folder)
        return
    make_kiosk(make_model(folder))
    make_project(folder)
    change_settings(microphone="マイク", prevalences={"covid": 0.02}, preferred_models=["sample"], language="de")
    change_settings(annotator="first", project="sample.tussis-project", folder="recordings")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
