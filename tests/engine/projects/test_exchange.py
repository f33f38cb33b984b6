from pathlib import Path

import audformat
import openpyxl
import pympi
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.exporting import export_project
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.region_files import read_regions, write_regions
from tussis.engine.projects.store import ProjectStore, Region

SUFFIXES = [".txt", ".TextGrid", ".eaf"]
AUDIO = Path("a.wav")
texts = st.sampled_from(["cough", "=1+1", "<b>&amp;", 'say "aah"', "咳 é", "two\nlines", "tab\there", "\\n", "0.5"])
times = st.integers(0, 20_000).map(lambda milliseconds: milliseconds / 1000)
regions = st.builds(lambda one, other, text: Region(min(one, other), max(one, other), text), times, times, texts)


def without_tiers(found):
    return sorted((round(each.start, 3), round(each.stop, 3), each.label) for each in found)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(regions, max_size=6), st.sampled_from(SUFFIXES))
def test_a_round_trip_keeps_times_and_text_even_of_overlaps_and_points(tmp_path, given_regions, suffix):
    write_regions(tmp_path / f"r{suffix}", given_regions, AUDIO, 10)
    assert without_tiers(read_regions(tmp_path / f"r{suffix}")) == without_tiers(given_regions)


def test_an_independent_reader_takes_the_elan_file(tmp_path):
    write_regions(tmp_path / "r.eaf", [Region(0.5, 1.25, "<b>", "coughs")], AUDIO, 10)
    assert pympi.Eaf(str(tmp_path / "r.eaf")).get_annotation_data_for_tier("coughs") == [(500, 1250, "<b>")]


def test_audacitys_frequency_lines_and_decimal_commas_are_read(tmp_path):
    (tmp_path / "r.txt").write_bytes(b"0,5\t1,5\tcough\r\n\\\t100,0\t4000,0\r\n\r\n2\t2\r\n")
    assert read_regions(tmp_path / "r.txt") == [Region(0.5, 1.5, "cough"), Region(2, 2, "")]


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("content", ["hello\n", "<html/>", "2\t1\tbackwards", "\x1d.5\t1\ta"])
def test_a_wrong_file_is_named(tmp_path, suffix, content):
    (tmp_path / f"r{suffix}").write_text(content)
    with pytest.raises(TussisError, match=rf"r\{suffix}"):
        read_regions(tmp_path / f"r{suffix}")


def test_the_public_samples_survive_every_format(shared, tmp_path):
    samples = [*shared.glob("formats/textgrid/*.TextGrid"), *shared.glob("formats/eaf/*.eaf")]
    assert len(samples) == 8
    for sample in samples:
        found = [region for region in read_regions(sample) if region.label]
        assert found
        for suffix in SUFFIXES:
            write_regions(tmp_path / f"r{suffix}", found, AUDIO, 1)
            again = without_tiers(read_regions(tmp_path / f"r{suffix}"))
            assert again == without_tiers(found)
    words = read_regions(shared / "formats/textgrid/bobby_words_with_newlines.TextGrid")
    assert words[0] == Region(0.06469123242311078, 0.41156462585, '"""BOBBY"""\nNoun', '"word"')


@pytest.fixture
def annotated(filled):
    filled.set_note(1, "=1+1", "")
    filled.set_note(2, "'=quoted <b>", "")
    filled.set_labels("asthma", "@me", {2: "unsure"})
    for text in ("=2+2", "<b>"):
        filled.put_region(1, Region(0.25, 0.5, text), "@me")
    return filled


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_export_imports_as_the_same_project(annotated, tmp_path, suffix):
    export_project(annotated, tmp_path / f"out{suffix}")
    with ProjectStore.create(tmp_path / "again.tussis-project") as again:
        plan = plan_import(tmp_path / f"out{suffix}")
        plan.roles["asthma"] = "label"
        plan.run(again, Job())
        assert [row.cells for row in project_table(again).rows] == [row.cells for row in project_table(annotated).rows]


def test_text_never_becomes_a_formula(annotated, tmp_path):
    export_project(annotated, tmp_path / "out.csv")
    export_project(annotated, tmp_path / "out.xlsx")
    assert ",'=2+2,,'@me" in (tmp_path / "out-regions.csv").read_text()
    cells = [cell for sheet in openpyxl.load_workbook(tmp_path / "out.xlsx") for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}


def test_audformat_loads_the_export(annotated, tmp_path):
    export_project(annotated, tmp_path / "database")
    database = audformat.Database.load(tmp_path / "database")
    recordings = database["recordings"].get()
    assert (recordings["asthma"].tolist()[:3], recordings["note"].iloc[0]) == (
        ["positive", "unsure", "negative"],
        "=1+1",
    )
    assert [database[name].get()["label"].item() for name in ("regions", "regions2")] == ["=2+2", "<b>"]
    assert database["regions"].ends[0].total_seconds() == 0.5
    with pytest.raises(TussisError, match="not empty"):
        export_project(annotated, tmp_path / "database")
