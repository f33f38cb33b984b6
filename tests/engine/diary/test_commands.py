import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pytest

import tussis
from tests.diaries import recovery
from tests.engine.sounds.synthetic import night
from tests.needs import need
from tests.sounds import write
from tussis.engine.diary.notes import ResultNote, SymptomNote, screening_notes
from tussis.engine.diary.shelf import start_diary
from tussis.engine.diary.store import DiaryStore
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.storage.folders import cache_folder, data_folder


@pytest.fixture(autouse=True)
def recording(tmp_path, monkeypatch, zone):
    zone("Europe/Berlin")
    monkeypatch.chdir(tmp_path)
    write(Path("night.wav"), night(120, [10, 70, 100], 8000))


@pytest.fixture
def hours(cli):
    def exported(*options):
        assert cli("diary", "export", "hours.csv", *options)[0] == 0
        return Path("hours.csv").read_text().split()

    return exported


def test_a_recording_is_counted_into_its_local_hours_once(cli, hours):
    for outcome in ("Minutes added: 2.0. Coughs in them: 9.", "nothing was added"):
        assert outcome in cli("diary", "add", "night.wav", "--started", "2027-01-01T23:59")[1]
        assert hours() == [
            "hour,listened_minutes,coughs",
            "2027-01-01T23:00+01:00,1.0,3",
            "2027-01-02T00:00+01:00,1.0,6",
        ]
    assert "already held the rest" in cli("diary", "add", "night.wav", "--started", "2027-01-01 23:00:30Z")[1]
    assert hours()[2] == "2027-01-02T00:00+01:00,2.5,12"
    assert tussis.Diary().hours().coughs.tolist() == [3, 12]
    assert cli("diary", "remove", 1)[0] == 0
    assert hours()[1:] == ["2027-01-02T00:00+01:00,1.5,6"]


def test_the_hour_that_comes_twice_has_two_rows(cli, hours):
    assert "came twice or not at all" in cli("diary", "add", "night.wav", "--started", "2026-10-25T02:59")[1]
    cli("diary", "add", "night.wav", "--started", "2026-10-25T02:59+02:00")
    assert hours()[1:] == ["2026-10-25T02:00+02:00,1.0,3", "2026-10-25T02:00+01:00,1.0,6"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["add", "gone.wav", "--started", "2027-01-01T23:40"], "gone.wav: cannot be read"),
        (["add", "night.wav", "--started", "2027-01-01"], "the date and the time"),
        (["add", "night.wav", "--started", "1/2/27 23:40"], "the date and the time"),
        (["add", "night.wav", "--started", "0027-01-01T23:40"], "year cannot be right"),
        (["add", "night.wav", "--started", "2172-01-01T23:40"], "would end in the future"),
        (["export", "a.csv"], "No diary has been started"),
        (["show"], "No diary has been started"),
    ],
)
def test_a_mistake_is_named_and_stores_nothing(cli, arguments, message):
    status, printed = cli("diary", *arguments)
    assert (status, message in printed) == (1, True)
    assert [*data_folder().iterdir(), *cache_folder().iterdir()] == []


def test_each_person_has_a_private_diary_that_one_action_erases(cli, hours):
    for name, started in (("First", "2027-01-01T22:00"), ("Second", "2027-01-01T20:00")):
        cli("diary", "add", "night.wav", "--started", started, "--diary", name)
    assert "several diaries: First, Second" in cli("diary", "export", "a.csv")[1]
    assert hours("--diary", "second")[1:] == ["2027-01-01T20:00+01:00,2.0,9"]
    stored = list(data_folder().rglob("*"))
    assert [path.stat().st_mode & 0o077 for path in (*stored, Path("hours.csv"))] == [0] * 4
    assert cli("diary", "erase", "--diary", "Second", "--yes")[0] == 0
    assert not any(b"Second" in path.read_bytes() for path in data_folder().rglob("*.*"))
    assert hours()[1:] == ["2027-01-01T22:00+01:00,2.0,9"]


def test_a_damaged_diary_is_named_and_no_other_takes_its_recording(cli):
    start_diary("A")
    (damaged := start_diary("B")).write_text("damaged")
    adding = "diary", "add", "night.wav", "--started", "2027-01-01T22:00"
    assert "several diaries" in cli(*adding)[1]
    assert f"{damaged.name}: cannot be read" in cli(*adding, "--diary", "B")[1]
    assert cli("diary", "erase", "--yes", "--diary", f"Unreadable {damaged.stem[:6]}")[0] == 0
    assert not damaged.exists()


def test_minutes_with_no_signal_are_not_listened_to(cli, hours):
    scene = night(300, [10, 280], 8000)
    scene.samples[60 * 8000 : 240 * 8000] = scene.samples[20 * 8000 : 50 * 8000] = 0
    write(Path("night.wav"), scene)
    assert "count as not listening: 3.0" in cli("diary", "add", "night.wav", "--started", "2027-01-01T22:00")[1]
    assert hours()[1:] == ["2027-01-01T22:00+01:00,2.0,6"]


def test_a_kept_screening_brings_the_advice_at_three_weeks(cli):
    with DiaryStore(start_diary("A")) as store:
        for back, lasting in ((15, True), (13, False)):
            store.add_notes(screening_notes([], {}, SelfReport(None, 7), date.today() - timedelta(back)))
            assert ("so see a doctor" in " ".join(cli("diary", "show")[1].split())) == lasting


@pytest.mark.parametrize("full", [False, True], ids=["empty", "full"])
def test_the_doctor_gets_one_page(cli, full):
    need(shutil.which("pdftotext"), "pdftotext")
    path = (recovery if full else start_diary)("$1 and $2 <b>音")
    with DiaryStore(path) as store:
        days = [date.today() - timedelta(back) for back in range(90 * full)]
        store.add_notes([SymptomNote(day=day, symptoms=list(SYMPTOMS)) for day in days])
        store.add_notes([ResultNote(day=day, illness="flu", positive=True) for day in days[-1:]])
    assert cli("diary", "export", "page.pdf") == (0, "Wrote page.pdf.\n")
    text = subprocess.check_output(["pdftotext", "page.pdf", "-"], text=True)
    wanted = ["Days since then: 11", "Fewer coughs", "Test for Flu: positive", "did not fit"] if full else ["not noted"]
    assert [each for each in ("$1 and $2 <b>", "everyone in the room", *wanted) if each not in text] == []
    assert (text.count("\f"), "AUC" in text) == (1, False)


def test_the_workbook_holds_everything_and_a_name_stays_text(cli):
    with DiaryStore(recovery("=1+1")) as store:
        contents = store.contents()
    cli("diary", "export", "all.xlsx")
    book = openpyxl.load_workbook("all.xlsx")
    assert [book[name].max_row - 1 for name in ("listening", "coughs", "notes")] == [8, len(contents.coughs), 5]
    assert (book["about"]["A2"].value, book["about"]["A2"].data_type) == ("=1+1", "s")
