"""A training is kept, repeated and deleted. Comparisons need no audio, and are in test_comparing.py."""

import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

import tussis
from tests.engine.sounds.synthetic import cough
from tests.sounds import corpus, write
from tests.stored.make_runs import recipe_text
from tussis import TussisError
from tussis.engine.projects.redefining import rename
from tussis.engine.projects.runs import keeping
from tussis.engine.projects.runs.files import StoredReport
from tussis.engine.projects.runs.record import run_table
from tussis.engine.projects.store import ProjectStore

STORED = Path(__file__).parents[2] / "stored"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """One run, in which recording 2 is excluded, 3 is missing and 5 has another label than it was imported with."""
    folder, cache = tmp_path_factory.mktemp("runs"), tmp_path_factory.mktemp("cache")
    project = tussis.Project(folder / "p.tussis-project")
    project.add(corpus(folder, people=18))
    project.exclude(2, "secret reason")
    project.set_label(5, "positive", annotator="anna")
    project.set_cell(7, "remark", "secret cell")
    (folder / "audio/2-0.wav").rename(folder / "aside.wav")
    (folder / "r.toml").write_text(recipe_text("mfcc", 1))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUSSIS_CACHE", str(cache))
        model = tussis.train(project, "asthma", folder / "r.toml", name="first", seed=3, strata="none")
    return folder.rename(folder.with_name("moved")), cache, model


@pytest.fixture
def kept(original, tmp_path, monkeypatch):
    """Moved with its folder, and renamed."""
    monkeypatch.setenv("TUSSIS_CACHE", str(shutil.copytree(original[1], tmp_path / "cache")))
    folder = shutil.copytree(original[0], tmp_path / "study")
    return tussis.Project((folder / "p.tussis-project").rename(folder / "renamed.tussis-project"))


def sql(project, statement, *values):
    with closing(sqlite3.connect(project, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def on_disk(project, read):
    with ProjectStore(project.path) as store:
        return read(store)


def test_a_run_holds_its_model_report_scores_and_data(kept, original, cli, tmp_path):
    model, run = original[2], kept.run("first")
    assert kept.runs().loc[model.run, ["name", "recipe", "seed", "recordings"]].tolist() == ["first", "r", 3, 16]
    assert run.report.sections == model.report.sections
    assert run.predictions.score.to_dict() == model.predictions.score.to_dict()
    kept.set_label(5, "negative", annotator="anna")
    assert (run.data.asthma[5], run.data.excluded[2], run.options["strata"]) == ("positive", "secret reason", "none")
    model.save(tmp_path / "a.tussis")
    files = ("--out", tmp_path / "b.tussis", "--report", tmp_path / "b.html")
    assert '"mfcc"' in cli("dataset", "runs", "show", kept.path, 1, *files, "--install")[1]
    assert (tmp_path / "a.tussis").read_bytes() == (tmp_path / "b.tussis").read_bytes()
    assert tussis.models().set_index("name").in_use["first"]
    assert {tmp_path / "b.html"} == set(kept.withdraw("p0").copies)


def test_a_repeat_is_exact_whatever_has_changed_in_the_project(kept, original, tmp_path):
    folder = kept.path.parent
    kept.set_label([1, 4], "negative")
    kept.include(2)
    kept.exclude(6, "later")
    kept.set_cell(8, "speaker", "p9")
    (folder / "r.toml").write_text("broken")
    (folder / "aside.wav").rename(folder / "audio/2-0.wav")
    (folder / "audio/1-0.wav").unlink()
    (folder / "audio").rename(folder / "elsewhere")
    with pytest.raises(TussisError, match=r"cannot be repeated.*are gone: 16"):
        kept.repeat(1)
    kept.relink(folder)
    found = kept.repeat(1, out=tmp_path / "again.tussis")
    original[2].save(tmp_path / "first.tussis")
    assert (tmp_path / "again.tussis").read_bytes() == (tmp_path / "first.tussis").read_bytes()
    assert (bool(found), "exactly as before" in str(found), len(kept.runs())) == (True, True, 1)


def test_a_repeat_that_comes_out_otherwise_says_so_and_is_kept(kept, cli):
    sql(kept, "UPDATE runs SET record = json_set(record, '$.seed', 4)")
    status, printed = cli("dataset", "runs", "repeat", kept.path, "first")
    assert (status, "other held-out scores" in printed, "kept as run 2" in printed) == (1, True, True)
    assert "Repeats run 1" in cli("dataset", "runs", "list", kept.path)[1]


def test_a_changed_recording_is_refused(kept):
    write(kept.path.parent / "audio/0-0.wav", cough(999))
    with pytest.raises(TussisError, match=r"have changed: 1 \(.*0-0\.wav\)"):
        kept.repeat(1)


def test_someone_who_withdraws_is_gone_from_the_run_and_cannot_come_back(kept):
    # The run still has them under the id that they had then.
    kept.set_cell(8, "speaker", "p70")
    kept.consent("p7")
    assert kept.withdraw("p1").runs == []
    assert "Flow of recordings" not in str(kept.run(1).report)
    assert [kept.withdraw(each).runs for each in ("p6", "p7")] == [["first (run 1)"]] * 2
    run = kept.run(1)
    assert {2, 7, 8}.isdisjoint([*run.data.index, *run.predictions.index])
    assert (len(run.predictions), "has withdrawn" in run.caveats[0]) == (14, True)
    assert not re.search(rb'secret|"p[167]"|/[16]-0\.wav', kept.path.read_bytes())
    with pytest.raises(TussisError, match=r"has withdrawn.*cannot be repeated"):
        kept.repeat(1)


def test_someone_who_withdraws_during_the_training_is_not_stored(kept, monkeypatch):
    def withdrawing(model, write=keeping.model_bytes):
        kept.withdraw("p6")
        return write(model)

    monkeypatch.setattr(keeping, "model_bytes", withdrawing)
    run = kept.run(tussis.train(kept, "asthma", kept.path.with_name("r.toml"), seed=3))
    assert (run.run, kept.runs().withdrawn[2], 7 in run.data.index) == (2, True, False)
    assert b"secret cell" not in kept.path.read_bytes()


def test_a_run_that_left_someone_out_loses_only_the_list_of_them_and_its_repeat_is_kept_once(kept):
    before = kept.run(1).report.sections
    told, run = kept.withdraw("p1"), kept.run(1)
    assert (told.runs, told.cut_reports, "first (run 1)" in str(told)) == ([], ["first (run 1)"], True)
    lost = [old.title for old, new in zip(before, run.report.sections, strict=True) if old != new]
    assert (lost, "part of its report" in run.caveats[0]) == (["Flow of recordings"], True)
    assert "report is gone" in " ".join(row[-1] for row in on_disk(kept, run_table))
    assert [kept.repeat(1).kept_as for _ in range(2)] == [2, 2]
    assert len(kept.runs()) == 2


def test_a_run_follows_a_label_that_is_renamed_during_the_training_and_back(kept, monkeypatch):
    changes = []

    def renaming(model, write=keeping.model_bytes):
        with ProjectStore(kept.path) as store, store.undoable() as change:
            rename(store, store.tasks()["asthma"], "wheeze")
        changes.append(change)
        return write(model)

    monkeypatch.setattr(keeping, "model_bytes", renaming)
    model = tussis.train(kept, "asthma", kept.path.with_name("r.toml"), seed=3)
    tasks = "SELECT task FROM runs UNION ALL SELECT task FROM models"
    assert sql(kept, tasks) == [("wheeze",)] * 4
    with ProjectStore(kept.path) as store, store.undoable():
        store.revert(changes[0])
    assert sql(kept, tasks) == [("asthma",)] * 4

    model.save(kept.path.with_name("m.tussis"))
    model.save_report(kept.path.with_name("m.html"))
    assert {path.name for path in on_disk(kept, ProjectStore.copies)} == {"m.tussis", "m.html"}


def test_what_is_written_from_a_project_is_listed_at_a_withdrawal(kept, cli, try_in_rooms, tmp_path):
    try_in_rooms(0)
    files = [tmp_path / name for name in ("map.csv", "map.svg")]
    assert cli("explore", "map", kept.path, "--out", files[0], "--svg", files[1])[0] == 0
    tussis.evaluate(kept.run(1), kept, "asthma", include_seen=True, out=tmp_path / "e.html")
    assert set(kept.withdraw("p0").copies) == {*files, tmp_path / "e.html", tmp_path / "e-predictions.csv"}


def test_a_full_disk_leaves_no_part_of_the_run_and_loses_no_model(kept, monkeypatch, caplog, tmp_path):
    def nearly_full(store, opening=ProjectStore._open):
        opening(store)
        store._rows(f"PRAGMA max_page_count = {store._one('PRAGMA page_count') + 2}")

    with monkeypatch.context() as patch:
        patch.setattr(ProjectStore, "_open", nearly_full)
        model = tussis.train(kept, "asthma", kept.path.with_name("r.toml"), seed=3, out=tmp_path / "m.tussis")
    assert (model.run, tussis.load_model(tmp_path / "m.tussis").auc) == (None, model.auc)
    assert re.search(r"could not keep.*disk is full", caplog.text)
    assert [sql(kept, f"SELECT DISTINCT run FROM run_{each}") for each in ("files", "rows", "scores")] == [[(1,)]] * 3
    assert len(kept.runs()) == 1


def test_a_deleted_run_leaves_nothing(kept, cli):
    assert "add --yes" in cli("dataset", "runs", "delete", kept.path, 1)[1]
    assert "Deleted first (run 1)" in cli("dataset", "runs", "delete", kept.path, "first", "--yes")[1]
    tables = ("runs", "run_files", "run_rows", "run_scores", "suggestions", "models")
    assert [table for table in tables if sql(kept, f"SELECT * FROM {table}")] == []
    with pytest.raises(TussisError, match="has no run “1”"):
        kept.delete_run(1)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE runs SET record = json_set(record, '$.version', 2)",
        "UPDATE run_files SET model = substr(model, 1, 500)",
        "UPDATE run_files SET report = x'00'",
        "UPDATE run_scores SET scores = x'00'",
        "UPDATE run_rows SET facts = '{\"cells\": []}'",
    ],
)
def test_a_damaged_run_is_named_and_can_be_deleted(kept, damage):
    sql(kept, damage)
    with pytest.raises(TussisError, match=r"renamed.tussis-project: first \(run 1\) is damaged"):
        _ = kept.run(1).predictions, kept.run(1).data
    kept.delete_run(kept.runs().index[0])


@pytest.mark.parametrize("plot", ["<svg><script>x()</script></svg>", "<svg onload='x()'/>", "<svg/><img onerror=x()>"])
def test_a_strangers_plot_brings_no_script_into_a_saved_report(kept, plot, tmp_path):
    report = {"title": "Theirs", "sections": [{"title": "A plot", "plot": plot}], "details": {}}
    sql(kept, "UPDATE run_files SET report = ?", zlib.compress(json.dumps(report).encode()))
    kept.run(1).save_report(tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert ("A plot" in page, "x()" in page) == (True, False)


@pytest.mark.parametrize(
    "part",
    [
        "<style>@import url(x.css)</style>",
        "<style>*{stroke-linejoin: round; stroke-linecap: butt}<g/>@import 'x.css';</style>",
        "<g style='fill: URL(x.svg#a)'/>",
        r"<g style='fill: \75rl(x.svg)'/>",
        "<g style='background: image-set(\"x.png\" 1x)'/>",
        "<g clip-path='url(#a) url(x.svg)'/>",
    ],
)
def test_a_strangers_plot_fetches_nothing(part):
    report = {"title": "Theirs", "sections": [{"title": "A plot", "plot": f"<svg>{part}</svg>"}], "details": {}}
    assert StoredReport.model_validate(report).whole().sections[0].plot == ""


def test_a_project_of_version_3_gets_runs_and_gives_no_withdrawn_number_again(tmp_path):
    older = tussis.Project(shutil.copy(STORED / "project-3/study.tussis-project", tmp_path))
    assert older.runs().empty
    with ProjectStore.create(tmp_path / "new.tussis-project") as new, ProjectStore(older.path) as store:
        assert store.add_recording(1, "new.wav", {}) == 4
    columns = "SELECT t.name, c.* FROM sqlite_schema t, pragma_table_info(t.name) c ORDER BY 1, 2"
    assert sql(older, columns) == sql(new.path, columns)
