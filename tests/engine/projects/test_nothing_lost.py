import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import audformat
import pytest

from tests.engine.sounds import synthetic
from tests.sounds import cough, write
from tussis.engine.api.tables import source_of
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import read_dataset
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.exporting import export_project
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.relinking import relink
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import IMPORTED, ProjectStore, Region


@pytest.fixture
def load(project, tmp_path):
    for seed, name in enumerate("ab"):
        write(tmp_path / f"{name}.wav", cough(seed))

    def run(rows, header="file,covid,speaker"):
        (tmp_path / "t.csv").write_text(f"{header}\n{rows.replace(' ', chr(10))}\n")
        return plan_import(tmp_path / "t.csv").run(project, Job())

    return run


def files(project):
    return project.files(project.entries())


def test_an_export_replaces_only_its_own_unchanged_tables(filled, tmp_path):
    (tmp_path / "study-labels.csv").write_text("mine")
    with pytest.raises(TussisError, match=r"study-labels\.csv: would be replaced"):
        export_project(filled, tmp_path / "study.csv")
    assert ((tmp_path / "study-labels.csv").read_text(), (tmp_path / "study.csv").exists()) == ("mine", False)
    export_project(filled, tmp_path / "out.csv")
    filled.set_labels("asthma", "me", {1: "negative"})
    export_project(filled, tmp_path / "out.csv")
    labels = tmp_path / "out-labels.csv"
    labels.write_bytes(labels.read_bytes().replace(b"me,negative", b"me,positive"))
    with pytest.raises(TussisError, match="would be replaced"):
        export_project(filled, tmp_path / "out.csv")


def test_importing_again_withdraws_what_the_table_has(project, load):
    load("a.wav,yes,p1 b.wav,no,p2")
    project.set_labels("covid", "me", {1: "positive"})
    assert "1 labels are withdrawn" in load("a.wav,, b.wav,no,p2")
    assert project.labels("covid") == {IMPORTED: {2: "negative"}, "me": {1: "positive"}}
    assert project.details(2) == {"speaker": ["", "p2"]}


def test_a_file_listed_twice_is_one_recording_unless_its_labels_differ(project, load):
    with pytest.raises(TussisError, match="line 4: lists the same recording as line 2"):
        load("a.wav,yes,p1 b.wav,no,p2 ./A.wav,no,p1")
    assert "1 rows repeat a file" in load("a.wav,,p1 b.wav,no,p2 ./A.wav,yes,")
    assert project.labels("covid") == {IMPORTED: {1: "positive", 2: "negative"}}


def test_imports_at_once_into_a_new_project_add_each_recording_once(labelled_table, tmp_path):
    def run(_):
        with ProjectStore.create(tmp_path / "new.tussis-project", exist_ok=True) as project:
            return plan_import(labelled_table).run(project, Job())

    with ThreadPoolExecutor(4) as pool:
        assert sorted(told.split()[1] for told in pool.map(run, range(4))) == ["0", "0", "0", "24"]
    with ProjectStore(tmp_path / "new.tussis-project") as project:
        assert len(project.entries()) == 24


def test_spans_stay_apart_through_an_import_and_an_export(project, load, tmp_path):
    for _ in range(2):
        load("a.wav,yes,0,0:01 a.wav,no,1,", "file,covid,Start (s),End (s)")
    export_project(project, tmp_path / "database")
    for table in (project.path, tmp_path / "database"):
        dataset = read_dataset(source_of(table, "covid", {}))
        assert (dataset.spans, dataset.labels.tolist()) == ([(0, 1), (1, float("inf"))], [True, False])


def test_a_start_and_an_end_that_a_project_already_held_are_no_span(project, load):
    load("a.wav,yes,p1")
    project.import_details(1, {"start": "09:30", "end": "09:30"})
    assert "1 were there already" in load("a.wav,yes,p1")
    assert read_dataset(project_source(project.path, label="covid")).spans == [(0, float("inf"))]


def test_an_audformat_export_takes_any_time_and_imports_again(filled, tmp_path):
    filled.put_region(1, Region(0.0000625, 1, "cough"), "me")
    export_project(filled, tmp_path / "database")
    assert audformat.Database.load(tmp_path / "database")["regions"].starts[0].value == 62_500
    with ProjectStore.create(tmp_path / "again.tussis-project") as again:
        plan_import(tmp_path / "database").run(again, Job())
        assert [row.cells for row in project_table(again).rows] == [row.cells for row in project_table(filled).rows]


@pytest.mark.parametrize("knows_contents", [True, False])
def test_a_copied_project_never_takes_a_namesake_beside_it(project, load, tmp_path, knows_contents):
    load("a.wav,yes,p1 b.wav,no,p2")
    write(tmp_path / "copy/a.wav", cough(7))
    shutil.copy(tmp_path / "b.wav", tmp_path / "copy")
    path = shutil.copy(project.path, tmp_path / "copy")
    with closing(sqlite3.connect(path)) as database:
        database.executescript("" if knows_contents else "DROP TABLE contents; PRAGMA user_version = 1")
    with ProjectStore(tmp_path / "copy" / project.path.name) as copy:
        assert files(copy) == [tmp_path / "a.wav", tmp_path / "copy/b.wav"]
        plan_import(tmp_path / "t.csv").run(copy, Job())
        (tmp_path / "a.wav").unlink()
        assert files(copy)[0] == tmp_path / "a.wav"


@pytest.mark.parametrize("by_import", [True, False])
def test_recordings_that_were_sorted_and_renamed_are_known_by_content(project, load, tmp_path, by_import):
    load("a.wav,yes,p1 b.wav,no,p2")
    (tmp_path / "sorted/ill").mkdir(parents=True)
    moved = [
        (tmp_path / "a.wav").rename(tmp_path / "sorted/ill/b.wav"),
        (tmp_path / "b.wav").rename(tmp_path / "sorted/ill/x.wav"),
    ]
    plan_import(tmp_path / "sorted").run(project, Job()) if by_import else relink(project, tmp_path, Job())
    assert (files(project), project.labels("covid")) == (moved, {IMPORTED: {1: "positive", 2: "negative"}})


@pytest.mark.parametrize("by_import", [True, False])
def test_two_files_that_swapped_names_keep_their_labels(project, load, tmp_path, by_import):
    load("a.wav,yes,p1 b.wav,no,p2")
    for old, new in ("ac", "ba", "cb"):
        (tmp_path / f"{old}.wav").rename(tmp_path / f"{new}.wav")
    assert [row.kind for row in read_dataset(project_source(project.path, label="covid")).left_out] == ["changed"] * 2
    load("b.wav,yes,p1 a.wav,no,p2") if by_import else relink(project, tmp_path, Job())
    dataset = read_dataset(project_source(project.path, label="covid"))
    assert ([file.name for file in dataset.files], dataset.labels.tolist()) == (["b.wav", "a.wav"], [True, False])


def test_regions_are_proposed_within_the_span_and_clashing_spans_are_found(project, load, tmp_path, cli):
    write(tmp_path / "a.wav", synthetic.cough())
    load("a.wav,yes,0,0.5 a.wav,no,0.4,", "file,covid,start,end")
    assert cli("dataset", "regions", project.path, 1, "--add", 0, 1, "x", "--add", 0, 2, "y")[0] == 1
    cli("dataset", "regions", project.path, 1, "--accept")
    assert [each.region.label for each in project.regions([1]).values()] == ["cough"]
    assert "overlap one with another label: 2" in cli("audit", project.path, "--label", "covid")[1]


def test_a_name_that_is_no_text_is_named_and_the_rest_imported(project, tmp_path):
    shutil.copy(write(tmp_path / "data/a.wav", cough()), os.fsdecode(os.fsencode(tmp_path / "data") + b"/caf\xe9.wav"))
    told = plan_import(tmp_path / "data").run(project, Job())
    assert ("Added 1" in told, r"caf\xe9.wav" in told) == (True, True)


def test_a_project_that_a_sync_client_replaced_is_read_and_written_anew(project, load, tmp_path):
    load("a.wav,yes,p1")
    before = project.foreign_changes()
    with ProjectStore(shutil.copy(project.path, tmp_path / "synced.tussis-project")) as other:
        other.set_note(1, "theirs", "")
    (tmp_path / "half").touch()
    (tmp_path / "half").replace(project.path)
    with pytest.raises(TussisError, match="not a Tussis project"):
        project.entries()
    other.path.replace(project.path)
    assert project.foreign_changes() != before
    assert project.set_note(1, "mine", "") == "theirs | mine"
