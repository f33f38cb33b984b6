import shutil
from datetime import date

import openpyxl
import pytest

from tests.sounds import cough, write
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.jobs.job import Cancelled, Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.relinking import relink
from tussis.engine.projects.store import IMPORTED, ProjectStore

CLEAN = (
    "file,speaker,covid,cold,date\naudio/one.wav,ann,positive,no,2020-08-31\naudio/twö.wav,bo,negative,,2020-04-15\n"
)


@pytest.fixture
def data(tmp_path):
    for name in ("one", "twö"):
        write(tmp_path / f"data/audio/{name}.wav", cough(bursts=1))
    return tmp_path / "data"


def imported(project, path):
    plan_import(path).run(project, Job())
    table = project_table(project)
    return [table.column(name) for name in ("file", "speaker", "covid", "cold", "date")]


def expected(data):
    files = [str(data / "audio/one.wav"), str(data / "audio/twö.wav")]
    return [files, ["ann", "bo"], ["positive", "negative"], ["negative", ""], ["2020-08-31", "2020-04-15"]]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        "My study; spring\n\n" + CLEAN.replace(",", " ; "),
        "My study,,,,\n" + CLEAN,
        CLEAN.replace("file,speaker,covid", "File Name,Subject ID,COVID")
        .replace("positive", " Yes")
        .replace("negative", "NO"),
        CLEAN.replace("audio/", "C:\\Users\\Someone\\study\\audio\\"),
        CLEAN.replace("audio/", "/old/place/Audio/").replace("one.wav", "ONE.WAV").replace("ö", "o\u0308"),
        CLEAN.replace(".wav", ""),
        CLEAN + "Total,2,,,\n",
    ],
)
def test_a_table_as_people_save_it_imports_like_a_clean_one(project, data, text):
    (data / "t.csv").write_text(text, encoding="utf-8")
    assert imported(project, data / "t.csv") == expected(data)


def test_a_workbook_imports_and_trains_like_a_clean_table(project, data):
    book = openpyxl.Workbook()
    rows = [
        ["audio/one.wav", "ann", 1, False, date(2020, 8, 31)],
        [],
        ["audio/twö.wav", "bo", 0, None, date(2020, 4, 15)],
    ]
    for row in [["My study"], [], ["File", "Speaker", "Covid", "Cold", "Date"], *rows]:
        book.active.append(row)
    book.save(data / "t.xlsx")
    assert imported(project, data / "t.xlsx") == expected(data)
    assert read_dataset(Source(table=data / "t.xlsx", label="covid")).labels.tolist() == [True, False]


def test_a_missing_file_is_never_swapped_for_one_of_its_name_in_another_folder(project, data):
    (data / "audio/t.csv").write_text("file,covid\nother/one.wav,yes\ntwö.wav,no\n", encoding="utf-8")
    assert "1 cannot be found" in plan_import(data / "audio/t.csv").run(project, Job())


def test_unclear_class_folders_are_asked_about(cli, tmp_path):
    for name in ("ill/a.wav", "Well/deep/a.wav", "other/a.wav"):
        write(tmp_path / "data" / name, cough(bursts=1))
    arguments = ("dataset", "import", tmp_path / "p.tussis-project", tmp_path / "data", "--label", "asthma=class")
    status, printed = cli(*arguments, "--positive", "ill", "--negative", "well")
    assert (status, "“other” under “class”" in printed, arguments[2].exists()) == (1, True, False)
    cli(*arguments, "--positive", "ill", "--negative", "well", "--unlabelled", "other")
    with ProjectStore(arguments[2]) as project:
        assert project_table(project).column("asthma") == ["negative", "positive", ""]


def test_importing_again_updates_and_keeps_peoples_work(project, data):
    (data / "t.csv").write_text(CLEAN, encoding="utf-8")
    imported(project, data / "t.csv")
    project.set_labels("covid", "me", {2: "positive"})
    (data / "t.csv").write_text(CLEAN.replace("positive", "negative"), encoding="utf-8")
    assert imported(project, data / "t.csv")[2] == ["negative", "positive"]
    assert project.labels("covid") == {IMPORTED: {1: "negative", 2: "negative"}, "me": {2: "positive"}}


def test_a_cancelled_import_adds_nothing(project, labelled_table):
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        plan_import(labelled_table).run(project, job)
    assert (project.entries(), project.tasks(), project.folders()) == ([], {}, {})


def test_a_moved_folder_is_relinked_and_one_moved_with_its_project_needs_nothing(project, data, tmp_path):
    (data / "t.csv").write_text(CLEAN, encoding="utf-8")
    imported(project, data / "t.csv")
    moved = shutil.move(data, tmp_path / "moved")
    write(tmp_path / "other/audio/one.wav", cough(5))
    with pytest.raises(TussisError, match=r"holds none.*audio/one\.wav"):
        relink(project, tmp_path / "other", Job())
    assert relink(project, moved, Job()) == "Found 2 recordings again."
    (tmp_path / "both").mkdir()
    shutil.move(moved, tmp_path / "both")
    with ProjectStore(shutil.copy(project.path, tmp_path / "both/q.tussis-project")) as copy:
        assert project_table(copy).column("file") == expected(tmp_path / "both/moved")[0]
