"""Tables as people keep them, each of which once gave a wrong result without a word."""

import pickle
from datetime import date
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import save_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.datasets.subgroups import usual_subgroups
from tussis.engine.jobs.job import Job
from tussis.engine.tables.labels import UnclearLabels
from tussis.engine.tables.paths import locate
from tussis.engine.tables.table import Row, SeveralSheets, Table, key, read_table
from tussis.engine.tables.values import dates, odd_cells


@pytest.fixture
def dataset(tmp_path):
    def read(text, **options):
        (tmp_path / "t.csv").write_text(text.replace(" / ", "\n"), encoding="utf-8")
        return read_dataset(Source(table=tmp_path / "t.csv", label="ill", **options))

    return read


def column(name, cells):
    return Table(Path("t.csv"), [name], [Row(line, [cell]) for line, cell in enumerate(cells, start=2)])


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def workbook(path, hidden=(), merged=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.active = sheet
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        ("+ - − +", [True, False, False, True]),
        ("yes no - yes", [True, False, True]),
        ("C NC c", [True, False, True]),
        ("1.0 0,0 01", [True, False, True]),
    ],
)
def test_a_label_is_read_by_its_company(dataset, cells, labels):
    assert dataset("file;ill / " + " / ".join(f"a.wav;{cell}" for cell in cells.split())).labels.tolist() == labels


@pytest.mark.parametrize("cells", ["yes healthy C", "yes - yes"])
def test_a_label_that_could_mean_either_is_asked_about(dataset, cells):
    text = "file,ill / " + " / ".join(f"a.wav,{cell}" for cell in cells.split())
    with pytest.raises(UnclearLabels):
        dataset(text)
    assert not dataset(text, negative=sorted(set(cells.split()) - {"yes"})).labels.all()


@given(st.integers(0, 10**9), st.integers(0, 3), st.sampled_from(["", ".0", ",00"]))
def test_a_number_names_one_person_however_it_is_spelt(number, zeros, ending):
    assert key("0" * zeros + str(number) + ending) == str(number) != key(f"{number}.5")


def test_speakers_are_found_under_their_usual_headings(dataset):
    assert dataset("file,Patient ID,ill / a,7,yes / b,007,yes / c,7.0,no / d,70,no").people.tolist() == [0, 0, 0, 1]


@pytest.mark.parametrize(
    "text",
    ["file,Fold 1,FOLD_2,ill / a,Train,test,1 / b,val,train,0", "file,fold,ill / a,2,1 / b,1.0,0"],
)
def test_own_folds_are_used_however_they_are_headed(dataset, text):
    assert [(each.train.tolist(), each.test.tolist()) for each in dataset(text).given_folds()] == [
        ([0], [1]),
        ([1], [0]),
    ]


@pytest.mark.parametrize(
    "times",
    [
        "start,end / 1,2.5 / 3,",
        "Start (ms),End (ms) / 1000,2500 / 3000,",
        "begin,stop / 0:01,0:00:02.5 / 3s,4",
        "onset,duration / 1,1.5 / 3,1",
    ],
)
def test_each_span_is_a_recording_of_one_person(dataset, tmp_path, times):
    save_clip(Clip(samples := np.linspace(-1, 1, 32_000, dtype=np.float32), 8000), tmp_path / "a.wav")
    header, *rows = times.split(" / ")
    found = dataset(" / ".join([f"file,ill,{header}", *(f"a.wav,yes,{row}" for row in rows)]))
    first, second = found.audio(Job())
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(first)).read().samples, samples[8000:20_000])
    np.testing.assert_array_equal(second.read().samples, samples[24_000:])
    assert (found.people.tolist(), found.names()[0]) == ([0, 0], "a.wav from 1 s")


def test_a_wrong_span_is_named_and_an_illness_has_none(dataset, tmp_path):
    save_clip(Clip(np.zeros(8000, np.float32), 8000), tmp_path / "a.wav")
    with pytest.raises(TussisError, match=r"a\.wav: ends at 1\.0 s"):
        dataset("file,ill,start,end / a.wav,yes,0.5,30").audio(Job())[0].read()
    with pytest.raises(TussisError, match="line 2: the span"):
        dataset("file,ill,start,end / a.wav,yes,2,1")
    assert dataset("file,ill,start,end / a.wav,yes,2,1", ignored=["start"]).audio(Job())[0].read().seconds == 1
    assert dataset("file,ill,start,end / a.wav,yes,2020-08-01,2020-08-09").audio(Job())[0].read().seconds == 1


@pytest.mark.parametrize(
    "cells", ["20-08-13 20-09-02", "13-08-20 02-09-20", "13/08/20 02/09/20", "13.08.20 2.9.20", "13-Aug-20 2-Sep-20"]
)
def test_a_short_year_is_found_at_either_end(cells):
    assert dates(column("seen", cells.split()), "seen") == [date(2020, 8, 13), date(2020, 9, 2)]


@pytest.mark.parametrize("odd", ["99-99-99", "20-13-01", "00-00-00"])
def test_one_odd_cell_does_not_move_the_year(odd):
    found = dates(column("date", ["20-08-13", "20-09-02", "20-10-25", "21-01-07", odd]), "date")
    assert [day.year for day in found[:4]] == [2020, 2020, 2020, 2021]


def test_a_test_part_is_never_trained_on_whatever_its_column_is_called(dataset):
    rows = " / a,train,1 / b,dev,0 / c,test,1"
    assert dataset("file,fold,ill" + rows).splits == ["train", "development", "test"]
    assert [each.tolist() for each in dataset("file,fold 1,ill" + rows).given_folds()[0]] == [[0, 1], [2]]


def test_a_column_that_says_who_is_a_patient_names_nobody(dataset):
    assert dataset("file,patient,subject,ill / a,yes,x,1 / b,no,y,0 / c,yes,z,1").speakers == ["x", "y", "z"]


def test_an_audformat_database_keeps_its_splits(tmp_path):
    touch(tmp_path, "db.yaml")
    for split, name in (("train", "a"), ("test", "b")):
        (tmp_path / f"db.ill.{split}.csv").write_text(f"file,ill\n{name}.wav,yes\n")
    assert read_dataset(Source(table=tmp_path, label="ill")).splits == ["test", "train"]


def test_a_year_that_could_be_at_either_end_is_asked_about():
    with pytest.raises(TussisError, match="start or end with the year"):
        dates(column("date", ["20-08-13", "21-09-14"]), "date")


def test_one_odd_cell_leaves_the_rest_of_its_column(dataset):
    assert odd_cells(column("visit", ["2020-08-13", "unknown", "", "31/31/2020", "2020-09-01"]), "visit") == [1, 3]
    found = dataset("file,ill,age / a,1,30 / b,0,90+ / c,1,55 / d,0,")
    assert odd_cells(found.table, "age") == [1]
    assert [rows.tolist() for rows in usual_subgroups(found).values()] == [[1, 0, 0, 0], [0, 0, 1, 0]]


@pytest.mark.parametrize(
    ("heading", "cell", "options", "controlled"),
    [
        ("Visit date", "2020-0{half}-13", {}, "visit date"),
        ("seen", "13 {month} 2020", {}, "seen"),
        ("channel", "{half}", {}, "channel"),
        ("channel", "{half}", {"strata": "none"}, None),
        ("date of birth", "1980-0{half}-13", {}, None),
        ("date", "2020-0{ill}-13", {}, None),
        ("date", "2020-0{half}-13", {"ignored": ["Date"]}, None),
        ("onset date,visit date", "2020-0{half}-10,2020-0{half}-13", {}, "visit date"),
        ("version", "1.{half}.10", {}, None),
    ],
)
def test_the_usual_confounder_is_controlled_for_where_it_can_be(dataset, heading, cell, options, controlled):
    cells = (cell.format(half=1 + n // 10, month=["May", "June"][n // 10], ill=1 + n % 2) for n in range(20))
    rows = (f"{n}.wav,{n % 2},{each}" for n, each in enumerate(cells))
    assert dataset(" / ".join([f"file,ill,{heading}", *rows]), **options).strata_column == controlled


def test_the_sheet_is_the_visible_one_that_holds_the_table(tmp_path):
    old, new = [["file", "ill"], ["a.wav", "no"]], [["file", "ill"], ["a.wav", "yes"]]
    codebook = [["ill", "1 = yes"], ["file", "its name"]]
    path = workbook(tmp_path / "t.xlsx", ["old"], old=old, about=[["My study"]], codebook=codebook, new=new)
    assert [read_table(path, heading).column("ill") for heading in ("ill", None)] == [["yes"], ["yes"]]
    workbook(path, old=old, new=new)
    with pytest.raises(SeveralSheets, match="old, new"):
        read_table(path, "ill")
    assert read_table(path, "ill", sheet="OLD").column("ill") == ["no"]


def test_a_merged_cell_stands_in_each_of_its_rows(tmp_path):
    rows = [["My study"], ["file", "speaker", "ill"], ["a.wav", "p1", "yes"], ["b.wav"], ["c.wav", None, "no"]]
    table = read_table(workbook(tmp_path / "t.xlsx", merged=["A1:C1", "B3:B5", "C3:C4"], data=rows))
    assert (table.column("speaker"), table.column("ill")) == (["p1"] * 3, ["yes", "yes", "no"])


@pytest.mark.parametrize("heading", ["covid", None])
def test_a_header_may_take_two_rows(tmp_path, heading):
    rows = [["file", "Results", None, "speaker"], [None, "covid", "flu"], ["a.wav", "yes", "no", "p1"]]
    table = read_table(workbook(tmp_path / "t.xlsx", merged=["A1:A2", "B1:C1", "D1:D2"], data=rows), heading)
    assert (table.header, len(table.rows)) == (["file", "covid", "flu", "speaker"], 1)


def test_a_formula_with_no_value_is_an_error_only_where_it_is_needed(tmp_path):
    rows = [["file", "ct", "ill"], ["a.wav", 20, "=SUM(B2:B2)"], ["Total", "=COUNT(B1:B2)"]]
    table = read_table(workbook(tmp_path / "t.xlsx", data=rows))
    assert table.column("ct") == ["20", ""]
    with pytest.raises(TussisError, match="cell C2 holds a formula"):
        table.column("ill")


@pytest.mark.parametrize(
    ("names", "found"),
    [
        ([r"C:\data\pos\2.wav", r"C:\data\neg\1.wav"], ["pos/2.wav", None]),
        ([r"C:\data\neg\1.wav"], [None]),
        ([r"C:\data\neg\1.wav", "pos/2.wav", r"C:\data\other\1.wav"], [None, "pos/2.wav", None]),
        ([r"C:\data\neg\1.wav", r"C:\data\neg\my cough.wav"], ["1.wav", "my cough.wav"]),
        ([r"C:\data\neg\2.wav", r"C:\data\neg\3.wav"], [None, None]),
        ([r"C:\a\deep\3.wav", r"C:\a\deep\4.wav"], ["pos/deep/3.wav", "pos/deep/4.wav"]),
        (["2.wav", '"3.WAV"', "deep/4"], ["pos/2.wav", "pos/deep/3.wav", "pos/deep/4.wav"]),
        (["1.wav", "my cough.wav", "2.wav"], ["1.wav", "my cough.wav", None]),
        (["/data/upload/7/0a1b2c3d-my_cough.wav", "/data/local-files/?d=pos%2F2.wav"], ["my cough.wav", "pos/2.wav"]),
    ],
)
def test_a_file_is_found_where_it_went_and_never_swapped_for_a_namesake(tmp_path, names, found):
    touch(tmp_path, "1.wav", "my cough.wav", "pos/2.wav", "pos/deep/3.wav", "pos/deep/4.wav")
    assert [each if each.exists() else None for each in locate(tmp_path, names)] == [
        name and tmp_path / name for name in found
    ]


def test_a_name_that_fits_two_different_files_is_asked_about(tmp_path):
    touch(tmp_path, "pos/1.wav", "neg/1.wav")
    with pytest.raises(TussisError, match=r"“1\.wav” could be .*neg.* or .*pos"):
        locate(tmp_path, ["1.wav"])
    (tmp_path / "pos/1.wav").write_text("neg/1.wav")
    assert locate(tmp_path, ["1.wav"])[0].exists()


def test_the_second_dicova_challenge_is_read_with_its_sounds_and_folds(tmp_path):
    touch(tmp_path, *(f"AUDIO/{sound}/{name}.flac" for sound in ("breathing", "cough") for name in ("ab", "cd")))
    touch(tmp_path, "LISTS/train_0.csv", "LISTS/val_0.csv")
    (tmp_path / "LISTS/train_0.csv").write_text("ab\n")
    (tmp_path / "LISTS/val_0.csv").write_text("cd\n")
    (tmp_path / "metadata.csv").write_text("SUB_ID COVID_STATUS GENDER\nab p m\ncd n f\n")
    found = read_dataset(Source(table=tmp_path, label="covid", sound="cough"))
    assert found.files == [tmp_path / "AUDIO/cough/ab.flac", tmp_path / "AUDIO/cough/cd.flac"]
    assert (found.labels.tolist(), found.given_folds()[0].test.tolist()) == ([True, False], [1])
