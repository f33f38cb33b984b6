import csv
from datetime import date

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.features.feature_set import feature_set
from tussis.engine.tables.cells import compact
from tussis.engine.tables.table import read_table
from tussis.engine.tables.values import dates, numbers

CLEAN = "file,speaker,covid,date\na/1.wav,ann,positive,2020-08-31\na/2.wav,bo,negative,2020-04-05\n"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "t.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / "t.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n\n,,,\n"),
        CLEAN.replace("a/", "a\\"),
        CLEAN.replace("covid", "COVID").replace("positive", "Positive").replace("file", "File"),
        CLEAN.replace("positive", "1").replace("negative", "0"),
        CLEAN.replace("2020-08-31", "31/08/2020").replace("2020-04-05", "05/04/2020"),
        CLEAN.replace("2020-08-31", "8/31/20").replace("2020-04-05", "4/5/20"),
        CLEAN.replace("2020-08-31", '"Aug 31, 2020"').replace("2020-04-05", "5 April 2020"),
        CLEAN.replace("2020-08-31", "44074").replace("2020-04-05", "2020-04-05T10:00:00Z"),
        "\ufeff" + CLEAN,
        "covid\nStudy, spring 2020\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN + "file,speaker,covid,date\n",
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(saved, tmp_path, text):
    dataset = read_dataset(Source(table=saved(text), label="covid", strata="date"))
    assert dataset.files == [tmp_path / "a/1.wav", tmp_path / "a/2.wav"]
    assert dataset.labels.tolist() == [True, False]
    assert dataset.speakers == ["ann", "bo"]
    assert dates(dataset.table, "date") == [date(2020, 8, 31), date(2020, 4, 5)]
    assert dataset.strata == ["2020-08", "2020-04"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("file,covid\n", "no rows"),
        (CLEAN.replace("covid", "ill"), "no column “covid”. Its columns are: file, speaker, ill, date"),
        (CLEAN.replace("speaker", "Covid"), "2 columns called “covid”"),
        (CLEAN.replace("negative", "maybe"), "line 3: “maybe” under “covid” is not clearly"),
        (CLEAN.replace("bo,", "bo,x,"), "line 3: has 5 cells"),
        (CLEAN.replace("ann", '"ann'), "quote that is not closed"),
        (CLEAN.replace("2020-08-31", "01/02/2020"), "line 2: .* the day or the month"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_cause(saved, text, message):
    with pytest.raises(TussisError, match=rf"t\.csv.*{message}"):
        read_dataset(Source(table=saved(text), label="covid", strata="date"))


def test_named_classes_leave_other_values_out(saved):
    path = saved("file,status\n1.wav,Mild\n2.wav,severe\n3.wav,well\n4.wav,recovered\n5.wav,\n")
    dataset = read_dataset(Source(table=path, label="status", positive=["mild", "severe"], negative=["well"]))
    assert dataset.labels.tolist() == [True, True, False]
    assert [row.name for row in dataset.left_out] == ["4.wav", "5.wav"]
    with pytest.raises(TussisError, match="not clearly positive or negative"):
        read_dataset(Source(table=path, label="status", positive=["mild"]))


def test_several_sounds_need_a_choice(saved):
    path = saved("file,cold,sound\n1.wav,yes,cough-heavy\n2.wav,no,counting-fast\n3.wav,no,cough-shallow\n")
    with pytest.raises(TussisError, match="Choose one, on the command line with --sound"):
        read_dataset(Source(table=path, label="cold"))
    assert read_dataset(Source(table=path, label="cold", sound="cough")).names() == ["1.wav", "3.wav"]
    assert read_dataset(Source(table=path, label="cold", sound="counting-fast")).sound == "speech"


def test_decimal_commas_are_read_but_a_mix_is_not_guessed(saved):
    np.testing.assert_array_equal(
        numbers(read_table(saved("a;b\n1,5;NA\n-2;3e2\n"), "a"), "ab"), [[1.5, np.nan], [-2, 300]]
    )
    with pytest.raises(TussisError, match="line 2: “1,234” under “a”"):
        numbers(read_table(saved("a;b\n1,234;0.5\n"), "a"), "ab")


cells = st.text(st.sampled_from('ab ,;\t|"é=<\n'), max_size=8).map(lambda text: f"x{text}x")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_text_survives_any_separator(tmp_path, rows, separator):
    with (tmp_path / "t.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([("file", "label"), *rows])
    table = read_table(tmp_path / "t.csv", "label")
    assert list(zip(table.column("file"), table.column("label"), strict=True)) == rows


@given(st.lists(st.text(max_size=3), min_size=20, max_size=40))
def test_a_wide_row_keeps_every_cell(cells):
    packed = compact(cells)
    assert list(packed) == [packed[index] for index in range(len(packed))] == cells


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_with_all_of_compares_columns_is_read(tmp_path, separator):
    names = feature_set("compare").columns()
    lines = [["cold", *names], *(["yes", *[f"{row}.25"] * len(names)] for row in range(3))]
    (tmp_path / "t.csv").write_text("\n".join(map(separator.join, lines)))
    assert numbers(read_table(tmp_path / "t.csv", "cold"), names).sum(axis=0).tolist() == [3.75] * 6373
