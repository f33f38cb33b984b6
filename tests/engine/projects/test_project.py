import random
import sqlite3
import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import read_dataset
from tussis.engine.projects.agreement import agreement
from tussis.engine.projects.listing import Listing, Query
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import IMPORTED, ProjectStore, Region, Score
from tussis.engine.projects.verdicts import Verdicts
from tussis.engine.storage.folders import RESOURCES

ANNOTATOR = """
import itertools, pathlib, sys, time
from tussis.engine.projects.store import ProjectStore
project = ProjectStore(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    project.set_labels("asthma", sys.argv[2], {number: "positive"})
    print(number, flush=True)
    time.sleep(0.002)
"""


def test_two_programs_killed_at_any_moment_lose_no_acknowledged_edit(filled):
    for attempt in range(4):
        names = [f"{who}{attempt}" for who in "ab"]
        command = [sys.executable, "-c", ANNOTATOR, filled.path]
        programs = [subprocess.Popen([*command, name], stdout=subprocess.PIPE, cwd=RESOURCES.parent) for name in names]
        first_lines = [program.stdout.readline() for program in programs]
        time.sleep(random.Random(attempt).uniform(0.01, 0.1))
        for program in programs:
            program.kill()
        acknowledged = [(line + p.communicate()[0]).split() for line, p in zip(first_lines, programs, strict=True)]
        with ProjectStore(filled.path) as again:
            stored = again.labels("asthma")
        for name, numbers in zip(names, acknowledged, strict=True):
            assert 0 in set(map(int, numbers)) <= set(stored[name])


def test_two_windows_keep_each_others_notes_labels_and_regions(filled):
    with ProjectStore(filled.path) as other:
        before = filled.foreign_changes()
        other.set_note(1, "wheeze", replaces="")
        assert filled.foreign_changes() != before
        assert filled.set_note(1, "noisy", replaces="") == "wheeze | noisy"
        with filled.undoable() as change:
            filled.set_labels("asthma", "me", {1: "positive", 2: "positive"})
        other.set_labels("asthma", "me", {1: "unsure"})
        assert filled.revert(change) == 1
        assert other.labels("asthma")["me"] == {1: "unsure"}
        deleted = filled.put_region(1, Region(0, 1, "a"), "me")
        filled.delete_region(deleted)
        other.put_region(1, Region(2, 3, "b"), "you")
        filled.put_region(1, Region(0, 1, "a"), "me", deleted)
        assert [each.region.label for each in other.regions([1]).values()] == ["a", "b"]


def test_another_file_or_a_newer_project_is_refused_untouched(project, tmp_path):
    (tmp_path / "x.tussis-project").write_text("not a database " * 20)
    with pytest.raises(TussisError, match=r"x\.tussis-project: cannot be read"):
        ProjectStore(tmp_path / "x.tussis-project")
    sqlite3.connect(project.path).execute(f"PRAGMA user_version = {ProjectStore.version + 1}").connection.close()
    with pytest.raises(TussisError, match="newer version"):
        ProjectStore(project.path)


def test_people_overrule_the_import_and_their_disputes_are_not_trained_on(filled):
    for recording, first, second in (
        (1, "negative", ""),
        (2, "positive", "unsure"),
        (3, "positive", "negative"),
        (4, "unsure", ""),
    ):
        filled.set_labels("asthma", "a", {recording: first})
        filled.set_labels("asthma", "b", {recording: second})
    settled = Verdicts.read(filled, filled.task_named("asthma")).settled
    assert [settled[number] for number in range(1, 6)] == ["negative", "positive", "disputed", "unsure", "negative"]
    assert filled.labels("asthma")[IMPORTED][1] == "positive"
    dataset = read_dataset(project_source(filled.path, label="asthma"))
    assert ([row.line for row in dataset.left_out], dataset.labels[:2].tolist()) == ([3, 4], [False, True])


def test_the_list_is_filtered_and_ordered_and_blind_hides_all_that_could_sway(filled):
    scores = {1: Score(-2, False), 2: Score(0.1, False), 3: Score(1, True), 4: Score(3, False)}
    filled.set_scores("m", "x", "asthma", scores.items())
    listing = Listing(filled, "asthma", "me", "m")
    assert listing.select(Query(order="uncertainty"))[:4] == [1, 2, 0, 3]
    assert listing.select(Query(order="disagreement"))[:4] == [0, 2, 1, 3]
    assert listing.select(Query("P1 2020-05", "positive")) == [15]
    assert listing.select(Query(only=[3, 11, 2], order="file")) == [1, 10, 2]
    blind = Listing(filled, "asthma", "me", "m", blind=True)
    assert [blind.cell(0, column) for column in blind.columns] == ["Recording 245BDA1B", "", ""]
    assert sorted(order := blind.select(Query())) == list(range(24)) != order
    assert blind.select(Query(state="positive")) == blind.select(Query("audio")) == []
    assert "m" not in filled.labels("asthma")


def test_a_held_out_score_outlives_scoring_but_not_another_model_of_its_name(filled):
    filled.set_scores("m", "first", "asthma", [(1, Score(0.5, False))])
    filled.set_scores("m", "first", "asthma", [(1, Score(9, True)), (2, Score(1, False))])
    assert filled.scores("m") == {1: (0.5, False), 2: (1, False)}
    filled.set_scores("m", "second", "asthma", [(1, Score(9, True))])
    assert filled.scores("m") == {1: (9, True)}


@given(st.lists(st.tuples(*[st.sampled_from(["positive", "negative", "unsure"])] * 2), max_size=30))
def test_kappa_equals_scikit_learns(pairs):
    pairs = [*pairs, ("positive", "negative")]
    found = agreement(
        Scheme(""), {name: dict(enumerate(side)) for name, side in zip("ab", zip(*pairs, strict=True), strict=True)}, {}
    )
    sure = [pair for pair in pairs if "unsure" not in pair]
    assert found.kappa == pytest.approx(cohen_kappa_score(*zip(*sure, strict=True)))
    assert len(found.disagreements) == sum(first != second for first, second in sure)
