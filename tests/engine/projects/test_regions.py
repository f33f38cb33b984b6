from pathlib import Path

import numpy as np
import pytest

import tussis
from tests.engine.sounds.synthetic import night
from tests.sounds import write
from tussis import TussisError
from tussis.engine.audio.files import read_clip
from tussis.engine.projects.adjudication import lane_of, unsettled
from tussis.engine.projects.counts import TO_REVIEW, CountCells
from tussis.engine.projects.region_files import read_regions
from tussis.engine.projects.regions import RegionWork
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import ProjectStore, Region


@pytest.fixture
def ward(tmp_path):
    write(tmp_path / "audio/ward.wav", night(20, [2, 12]))
    (tmp_path / "audio/x.wav").write_text("not a sound")
    made = tussis.Project(tmp_path / "p.tussis-project")
    made.add(tmp_path / "audio")
    return made


def test_coughs_are_found_once_as_count_finds_them_and_reviewed_by_each_annotator(ward, tmp_path):
    assert "Coughs found: 6. Files with a problem: 1." in ward.find_coughs()
    assert ward.recordings().loc[1, ["duration", "coughs found", "bouts found"]].tolist() == [20, 6, 2]
    assert (ward.where("coughs found > 5"), "searched: 1." in ward.find_coughs()) == ([1], True)
    starts = tussis.coughs(tmp_path / "audio/ward.wav")["start"].tolist()
    with ProjectStore(ward.path) as project:

        def work(name="anna", **options):
            return RegionWork(project, 1, name, **options)

        first, second, third, fourth, *_ = work().regions
        assert [each.region.start for each in work().regions.values()] == starts
        work().reject(first)
        accepted = work().accept(second)
        merged = work().merge(accepted)
        work().split(fourth, starts[3] + 0.1)
        assert [each.annotator for each in work().regions.values()] == ["anna"] * 3 + [""] * 2
        assert work().regions[merged].region[:2] == (starts[1], work("ben").regions[third].region.stop)
        assert (len(work("ben").regions), work("ben", blind=True).regions) == (9, {})
        with pytest.raises(TussisError, match="by anna"):
            work("ben").reject(merged)
        copy = work("ben").put(Region(1, 2, "sneeze"), merged)
        assert (project.regions()[merged].region.label, project.regions()[copy].annotator) == ("cough", "ben")
        assert [each.name for each in project.tiers("anna")[""].choices] == ["cough"]


@pytest.mark.parametrize("suffix", [".TextGrid", ".eaf", ".txt"])
def test_an_export_names_each_annotator_and_doubles_nothing_when_it_comes_back(ward, cli, tmp_path, suffix):
    ward.add_region(1, 1, 2, annotator="anna@clinic")
    ward.add_region(1, 1.5, 2.5, annotator="anna@clinic")
    ward.add_region(1, 1, 2, "wet", annotator="ben")
    for start in (4, 4.5) * (suffix != ".txt"):
        ward.add_region(1, start, 5, tier="talk 1", annotator="ben")
    before, out = ward.regions(), tmp_path / f"out{suffix}"
    assert cli("dataset", "regions", ward.path, 1, "--export", out)[0] == 0
    assert {(each.tier or each.label).partition("@")[2] for each in read_regions(out)} == {"anna@clinic", "ben"}
    assert cli("dataset", "regions", ward.path, 1, "--import", out)[0] == 0
    ward.export(tmp_path / "out.csv")
    assert ward.add_regions(tmp_path / "out-regions.csv") == "Regions added: 0."
    assert ward.regions().equals(before)
    ward.change_class("wet", name="productive", regions=True)
    assert ward.add_regions(tmp_path / "out-regions.csv") == "Regions added: 0."


def test_a_table_of_regions_names_its_odd_row(ward, tmp_path):
    (tmp_path / "r.csv").write_text("File;Onset (ms);Duration (ms)\nward.wav;1500;250\nother.wav;1;2\n")
    assert ward.add_regions(tmp_path / "r.csv").endswith("of the project: 1.")
    assert ward.regions()[["start", "end", "label"]].to_numpy().tolist() == [[1.5, 1.75, "cough"]]
    (tmp_path / "r.csv").write_text("file,start,end\nward.wav,1,2\nward.wav,3,\n")
    with pytest.raises(TussisError, match="line 3: the region has no start or no end"):
        ward.add_regions(tmp_path / "r.csv")


def test_regions_are_trained_on_and_have_their_features_taken(labelled_table, quick_recipe, tmp_path):
    project = tussis.Project(tmp_path / "p.tussis-project")
    project.add(labelled_table)
    for number, label in project.recordings()["asthma"].items():
        project.add_region(number, 0.1, 0.7, "wet" if label == "positive" else "dry", annotator="anna")
    project.add_region(1, 0.1, 0.6, annotator="ben")
    with pytest.raises(TussisError, match="Choose one of anna, ben"):
        project.spans()
    samples = read_clip(Path(project.recordings().loc[1, "file"])).samples
    features = tussis.features(project.spans("annotator = ben"), "spectrum").select_dtypes("number")
    rate = len(samples) / read_clip(Path(project.recordings().loc[1, "file"])).seconds
    alone = tussis.features(samples[round(0.1 * rate) : round(0.6 * rate)], "spectrum", rate=round(rate))
    np.testing.assert_array_equal(features, alone.select_dtypes("number"))
    model = tussis.train(project, "region", quick_recipe, regions="annotator = anna", positive="wet")
    assert (model._trained.dataset.labels.sum(), set(model._trained.dataset.spans)) == (8, {(0.1, 0.7)})


def test_an_adjudicator_settles_only_what_differs_and_then_alone_counts(ward, cli):
    ward.find_coughs(1)
    for name, marks in (("anna", [(1, "cough"), (3, "cough"), (5, "cough")]), ("ben", [(1.1, "cough"), (3, "sneeze")])):
        for start, label in marks:
            ward.add_region(1, start, start + 0.1, label, annotator=name)
    before = ward.region_agreement()
    assert ward.recordings().loc[1, "coughs marked"] == "disputed"
    assert ward.settle_regions(annotator="judge") == "Accepted, because all agree: 1. Regions left to decide: 3."
    printed = cli("dataset", "regions", ward.path, 1, "--settle", "--adopt", 2, "--delete", 3, "--annotator", "judge")[
        1
    ]
    assert ("cough" in printed, ward.settle_regions().count(": 0.")) == (False, 2)
    assert (ward.region_agreement(), ward.recordings().loc[1, "coughs marked"]) == (before, 2)
    assert ward.spans()[["span start", "span end"]].to_numpy().tolist() == [[1.05, 1.15], [3, 3.1]]
    table = project_source(ward.path, label="region", regions="all", positive=["cough"], negative=["x"]).content
    assert table.column("span end") == ["1.26", "3.21"]


def test_deciding_only_the_disputes_keeps_what_was_agreed_and_touches_no_other_tier(ward):
    ward.find_coughs(1)
    marks = [
        ("anna", 1, "cough"),
        ("ben", 1.04, "cough"),
        ("anna", 3, "sneeze"),
        ("ben", 3, "cough"),
        ("anna", 7, "cough"),
        ("ben", 7, "cough"),
    ]
    numbers = [ward.add_region(1, start, start + 0.5, label, annotator=name) for name, start, label in marks]
    talk = [ward.add_region(1, start, start + 1, "talk", tier="speech", annotator="anna") for start in (10, 15)]
    with ProjectStore(ward.path) as project:

        def judge():
            return RegionWork(project, 1, lane_of("judge"))

        for number in (talk[0], numbers[2]):
            judge().reject(number)
        assert sorted(unsettled(project, 1).disputed) == [numbers[3], talk[1]]
        for number in (numbers[0], numbers[3], talk[1]):
            judge().accept(number)
        judge().reject(next(n for n, each in judge().regions.items() if each.region.start == 7 and n not in numbers))
    ward.settle_regions(annotator="judge")
    assert ward.spans()[["span start", "region"]].to_numpy().tolist() == [[1, "cough"], [3, "cough"], [15, "talk"]]


def test_a_cough_that_was_drawn_is_not_left_to_review(ward):
    ward.find_coughs(1)
    with ProjectStore(ward.path) as project:
        first, second, *_ = project.proposals(1, "anna")
        project.put_region(1, Region(first.start + 0.02, first.stop, "cough"), "anna")
        project.put_region(1, Region(0, 20, "talk"), "anna")
        assert (project.proposals(1, "anna")[0], CountCells(project, "anna").cell(1, TO_REVIEW)) == (second, "5")


def test_an_agreed_event_that_the_adjudicator_rejects_or_moves_does_not_come_back(ward):
    numbers = [ward.add_region(1, start, start + 0.5, annotator=name) for start in (1, 5) for name in ("anna", "ben")]
    with ProjectStore(ward.path) as project:
        RegionWork(project, 1, lane_of("judge")).reject(numbers[0])
        RegionWork(project, 1, lane_of("judge")).put(Region(6, 6.5, "cough"), numbers[2])
    assert ward.settle_regions(annotator="judge").count(": 0.") == 2
    assert ward.spans()["span start"].tolist() == [6]


def test_joining_two_annotators_doubles_no_event(ward):
    for name, start in (("anna", 1), ("Anna B", 1.1), ("Anna B", 5)):
        ward.add_region(1, start, start + 0.5, annotator=name)
    ward.rename_annotator("Anna B", "anna")
    assert ward.regions()[["start", "annotator"]].to_numpy().tolist() == [[1, "anna"], [5, "anna"]]
