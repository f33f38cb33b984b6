import csv
import sqlite3
from contextlib import closing

import audformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tussis
from tussis import TussisError
from tussis.engine.datasets.dataset import read_dataset
from tussis.engine.projects import edits, redefining
from tussis.engine.projects.listing import Listing, Query
from tussis.engine.projects.regions import RegionWork
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import ProjectStore, Region


def exported(study, name=""):
    study.export(study.path.with_name("out.csv"))
    with study.path.with_name(f"out{name}.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def column(study, name):
    return [row[name] for row in exported(study)]


def listing(study, task, **options):
    with ProjectStore(study.path) as project:
        return Listing(project, task, "anna", **options)


def test_classes_tags_and_numbers_leave_as_they_came(study, tmp_path):
    assert column(study, "type") == ["Wet", "dry", "Wet", "Wet"]
    assert column(study, "signs") == ["fever; wheeze", "", "fever", ""]
    assert column(study, "score") == ["2.50", "7.5", "15", ""]
    assert column(study, "date") == ["2020-04-13", "2020-05-01", "2020-06-02", ""]
    study.export(tmp_path / "database")
    assert audformat.Database.load(str(tmp_path / "database"))["recordings"].df["type"].tolist() == column(
        study, "type"
    )


@pytest.mark.parametrize(
    ("label", "value", "cause"),
    [
        ("type", "damp", "not one of: dry, Wet"),
        ("score", "1,234", "plain number"),
        ("signs", "fever; x", "“x”"),
        ("pcr", "wet", "positive, negative"),
    ],
)
def test_a_value_that_the_label_cannot_hold_is_refused(study, label, value, cause):
    with pytest.raises(TussisError, match=cause):
        study.set_label(1, value, label=label)


def test_an_odd_cell_among_numbers_is_named_and_another_kind_is_refused(study, tmp_path):
    with pytest.raises(TussisError, match="line 4: “unknown” under “age” is not a plain number"):
        study.add(tmp_path / "study.csv", label="age", kind="number")
    with pytest.raises(TussisError, match="“score” of another kind"):
        study.add(tmp_path / "study.csv", kind="score=classes")
    study.add(tmp_path / "study.csv", label="years=age", kind="number", unlabelled="unknown")
    assert column(study, "years") == ["64", "31", "", "70"]


def test_stray_labels_are_marked_and_a_lock_takes_their_force(study):
    study.set_label([1, 2, 3], "positive", label="pcr", annotator="anna")
    found = listing(study, "pcr")
    assert (found.shown(1, "label"), found.select(Query(state="overruled"))) == ("positive (overrules negative)", [1])
    assert read_dataset(project_source(study.path, label="pcr")).overruled() == {1: "negative"}
    study.lock("pcr")
    assert column(study, "pcr") == ["positive", "negative", "", "negative"]
    assert read_dataset(project_source(study.path, label="pcr")).labels.tolist() == [True, False, False]
    assert study.agreement(label="pcr").disagreements == [2]
    assert {row["standing"] for row in exported(study, "-labels") if row["task"] == "pcr"} == {"reference", "opinion"}
    with pytest.raises(TussisError, match="locked"):
        study.settle(2, "positive", label="pcr")


def test_the_report_and_the_audit_name_what_was_overruled(labelled_table, quick_recipe, tmp_path):
    project = tussis.Project(tmp_path / "p.tussis-project")
    project.add(labelled_table)
    project.set_label(2, "positive")
    project.exclude(3, "the wrong person")
    model = tussis.train(project, "asthma", quick_recipe)
    tables = {each.title: each.table for each in model.report.sections}
    assert tables["Reference standard and dates"][1:] == [["negative", "positive", "1", "2"]]
    assert (tables["Flow of recordings"][1:], list(model.left_out["reason"])) == (
        [["excluded", "1", "3"]],
        ["the wrong person"],
    )
    assert "are imported (22), given by one annotator (1)." in repr(model.report)
    assert "Labels that people gave in the place of other, imported ones: 1." in model.caveats
    findings = tussis.audit(project, "asthma").findings
    assert (findings[0].kind, findings[0].weight, findings[0].lines) == ("overruled", "serious", [2])
    assert (findings[-1].kind, findings[-1].weight) == ("excluded", "handled")


@pytest.mark.parametrize(
    ("label", "opinions", "majority"),
    [
        ("type", ["dry", "wet", "dry", "unsure"], "dry"),
        ("type", ["dry", "wet"], "disputed"),
        ("score", [1, 2, 10], "2"),
        ("signs", ["fever", ["wheeze", "fever"], "no tags"], "fever"),
        ("signs", ["fever", "wheeze", "no tags"], "no tags"),
        ("signs", ["fever", "fever; wheeze"], "disputed"),
    ],
)
def test_a_dispute_is_settled_by_a_majority_or_by_an_adjudicator(study, label, opinions, majority):
    for name, value in zip("abcd", opinions, strict=False):
        study.set_label(1, value, label=label, annotator=name)
    assert column(study, label)[0] == "disputed"
    study.settle_by_majority(label=label)
    assert column(study, label)[0] == majority
    study.settle(1, opinions[0], label=label, annotator="judge")
    assert column(study, label)[0] == str(opinions[0])
    study.settle(1, "none", label=label)
    assert column(study, label)[0] == "disputed"


def test_one_number_spelt_in_two_ways_is_no_dispute(study):
    for name, value in (("a", 2.5), ("b", "2,500001"), ("b", "2,50")):
        study.set_label(1, value, label="score", annotator=name)
    assert (column(study, "score")[0], listing(study, "score").select(Query(state="overruled"))) == ("2.5", [])


def test_classes_and_labels_are_renamed_and_merged_with_all_that_was_said(study, tmp_path):
    study.settle(2, "wet", label="type")
    study.change_class("wet", name="productive", key="p", label="type")
    study.change_class("wheeze", name="fever", label="signs")
    assert (set(column(study, "type")), column(study, "signs")[0]) == ({"productive"}, "fever")
    study.add(tmp_path / "study.csv", label=["type", "signs"])
    assert (set(column(study, "type")), column(study, "signs")[0]) == ({"productive"}, "fever")
    study.define("kind", "classes", ["DRY", "barking"])
    study.set_label(2, "barking", label="kind", annotator="a")
    study.set_label(2, "dry", label="type", annotator="a")
    with pytest.raises(TussisError, match="1 values of the same annotator would be lost"):
        study.rename("kind", "type")
    study.set_label(2, "dry", label="kind", annotator="a")
    study.set_label(3, "barking", label="kind", annotator="a")
    study.rename("kind", "type")
    assert (column(study, "type")[2], "kind" in exported(study)[0]) == ("barking", False)
    for change, cause in (({"key": "A"}, "key A is taken"), ({"name": "disputed"}, "cannot be called")):
        with pytest.raises(TussisError, match=cause):
            study.change_class("dry", label="type", **change)


def test_a_tag_is_turned_on_for_a_selection_and_each_keeps_its_others(study):
    study.set_label(1, "wheeze", label="signs", annotator="a")
    with ProjectStore(study.path) as project:
        edits.toggle_tag(project, "signs", [1, 2], "fever", "a")
        assert project.labels("signs")["a"] == {1: "fever; wheeze", 2: "fever"}
        edits.toggle_tag(project, "signs", [1, 2], "fever", "a")
        assert project.labels("signs")["a"] == {1: "wheeze", 2: "no tags"}
        for name, blind in (("b", False), ("c", True)):
            edits.toggle_tag(project, "signs", [3], "wheeze", name, blind=blind)
        assert (project.labels("signs")["b"], project.labels("signs")["c"]) == ({3: "fever; wheeze"}, {3: "wheeze"})


def test_a_class_is_merged_into_unsure_and_a_tag_into_no_tags(study, tmp_path):
    study.change_class("dry", name="Unsure", label="type")
    study.change_class("fever", name="no tags", label="signs")
    for _ in range(2):
        assert (column(study, "type")[1], column(study, "signs")[:3]) == ("unsure", ["wheeze", "", "no tags"])
        study.add(tmp_path / "study.csv")
    assert [each.name for each in listing(study, "type").scheme.offered] == ["Wet", "unsure"]


@pytest.mark.parametrize(
    ("label", "positive", "expected"),
    [
        ("type", "dry", [False, True, False, False]),
        ("signs", "Wheeze", [True, False]),
        ("score", ">= 7.5", [False, True, True]),
        ("score", "2.5", [True, False, False]),
    ],
)
def test_any_kind_is_trained_on_as_one_side_against_the_rest(study, label, positive, expected):
    assert read_dataset(project_source(study.path, label=label, positive=[positive])).labels.tolist() == expected
    with pytest.raises(TussisError, match="say what counts as positive"):
        project_source(study.path, label=label, kind="yes-no")


def test_classes_and_numbers_are_taken_as_such_unless_a_positive_is_named(study):
    assert [project_source(study.path, label=label).kind for label in ("type", "score")] == ["classes", "number"]


def test_blind_holds_no_decision_lock_or_other_label(study):
    study.settle(1, "dry", label="type")
    study.exclude(1, "COVID-19")
    found = listing(study, "type", blind=True)
    assert [found.shown(0, each) for each in found.columns] == ["Recording 245BDA1B", "", ""]
    with pytest.raises(TussisError, match="no column “pcr”"):
        found.select(Query(where="pcr = positive"))


EDITS = [
    lambda project: edits.give_label(project, "pcr", [1, 2], "negative", "a"),
    lambda project: edits.give_label(project, "pcr", [2, 3], "", "a"),
    lambda project: edits.give_label(project, "score", [2], "4", "a", settle=True),
    lambda project: edits.set_cells(project, [1, 4], "age", "5"),
    lambda project: edits.set_cells(project, [1], "note", "loud"),
    lambda project: edits.exclude(project, [2], "why", whole_people=True),
    lambda project: edits.include(project, [3]),
    lambda project: edits.set_lock(project, "pcr", locked=True),
    lambda project: redefining.rename(project, list(project.tasks().values())[1], "kind"),
    lambda project: redefining.change_choice(project, project.task_named("signs"), "wheeze", name="fever"),
    lambda project: RegionWork(project, 1, "a").put(Region(0.1, 1 / 3, "cough")),
]


def test_any_run_of_edits_is_undone_to_the_last_row(study):
    def dump():
        with closing(sqlite3.connect(study.path)) as database:
            return [line for line in database.iterdump() if "sqlite_sequence" not in line]

    @given(st.lists(st.sampled_from(EDITS), max_size=5))
    def check(chosen):
        changes = []
        with ProjectStore(study.path) as project:
            for edit in chosen:
                with project.undoable() as change:
                    edit(project)
                changes.append(change)
            assert sum(map(project.revert, reversed(changes))) == 0
        assert dump() == before

    before = dump()
    check()


def test_undo_never_hides_what_another_window_has_labelled_or_brings_back_the_withdrawn(study):
    with ProjectStore(study.path) as project:
        with project.undoable() as renaming:
            redefining.rename(project, project.task_named("pcr"), "swab")
        study.set_label(2, True, label="swab", annotator="ben")
        with pytest.raises(TussisError, match="cannot be undone"):
            project.revert(renaming)
        assert column(study, "swab")[:2] == ["positive", "positive"]
        number = study.add_region(1, 0, 1)
        with project.undoable() as deleting:
            project.delete_region(number)
        study.withdraw("p1")
        project.revert(deleting)
        with pytest.raises(TussisError, match="no longer in the project"):
            RegionWork(project, 1, "a").put(Region(0, 1, "cough"))
        assert project.regions() == {}
