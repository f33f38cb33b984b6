"""Comparisons of the stored sample's runs: a weak and a good one for yes or no, for classes and for a number."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import tussis
from tests.engine.projects.test_runs import sql
from tussis import TussisError
from tussis.engine.projects.store import ProjectStore, Score

SAMPLES = sorted(Path(__file__).parents[2].glob("stored/project-*/runs.tussis-project"))


@pytest.fixture
def runs(tmp_path):
    return tussis.Project(shutil.copy(SAMPLES[-1], tmp_path))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
@pytest.mark.parametrize(("label", "kind"), [("asthma", "yes-no"), ("type", "classes"), ("score", "number")])
def test_stored_runs_of_each_kind_compare_as_their_cards_say(sample, label, kind, tmp_path):
    project = tussis.Project(shutil.copy(sample, tmp_path))
    good, weak = project.run(f"good-{label}"), project.run(f"weak-{label}")
    found = project.compare(good, weak)
    assert (found.kind, [each.auc for each in found.figures]) == (kind, [good.auc, weak.auc])
    assert found.lead.value == pytest.approx(good.auc.value - weak.auc.value, abs=2e-4)
    assert (len(good.predictions), len(weak.predictions), len(good.data)) == (24, 48, 24)
    assert "<svg" in good.report._repr_html_()
    if kind == "number":
        assert sorted(found.curves[0][:, 1]) == sorted(good.predictions.estimate)
    else:
        areas = [np.trapezoid(*curve.T[::-1]) for curve in found.curves]
        assert areas == pytest.approx([good.auc.value, weak.auc.value], abs=0.06)


def test_only_what_all_held_out_counts(runs):
    sql(runs, "DELETE FROM run_scores WHERE run = 2 AND recording > 18")
    found, weak = runs.compare(1, 2, strata="none"), runs.run(1).predictions.loc[lambda frame: frame.index <= 18]
    by_repeat = [roc_auc_score(each.label, each.score) for _, each in weak.groupby("repeat")]
    assert (found.figures[0].recordings, found.figures[0].auc.value) == (18, round(np.mean(by_repeat), 4))
    sql(runs, "DELETE FROM run_scores WHERE run = 2 AND recording > 9")
    with pytest.raises(TussisError, match="too few recordings"):
        runs.compare(1, 2)


def test_the_best_of_several_must_beat_each_of_the_others(runs, cli, tmp_path):
    with ProjectStore(runs.path) as store:
        # It knows only the one recording that it was trained on.
        scores = [(n, Score(9.0 * (n == 1), n == 1)) for n in range(1, 25)]
        for name in ("coin", "die"):
            store.set_scores(name, "identity", "asthma", scores)
    status, printed = cli("dataset", "runs", "compare", runs.path, "die", "coin", 2, "--report", tmp_path / "c.html")
    assert (status, "23 recordings" in printed, "coin: AUC 0.50" in printed) == (0, True, True)
    assert "good-asthma is better than each of the others." in printed
    assert "<svg" in (tmp_path / "c.html").read_text(encoding="utf-8")
    assert sql(runs, "SELECT path FROM copies") == [(bytes(tmp_path / "c.html"),)]
    assert runs.compare(2, "coin", 2).verdict == "None is shown to be better than all the others."
    runs.set_label(5, "positive", label="asthma")
    assert runs.compare(1, 2).best == "good-asthma"
    with pytest.raises(TussisError, match="labels have changed between them, for 1 of"):
        runs.compare(2, "coin")


def test_runs_of_other_questions_are_refused(runs):
    with pytest.raises(TussisError, match=r"cannot be compared. One predicts “asthma”, and the other “type: all cl"):
        runs.compare(2, 4)
    sql(runs, "UPDATE runs SET task = 'type' WHERE id = 6")
    with pytest.raises(TussisError, match="“type: all classes”, and the other “type: the number”"):
        runs.compare(4, 6)
    with pytest.raises(TussisError, match=r"has no run “nobody”.*score the project with it first"):
        runs.compare(1, "nobody")


def test_runs_follow_their_label_when_it_is_renamed(runs):
    with ProjectStore(runs.path) as store:
        store.rename_task("asthma", "wheeze")
    assert runs.compare(1, 2).target == "wheeze"


def test_no_winner_is_named_beside_a_run_that_parted_one_of_todays_people(runs):
    runs.set_cell([1, 4], "speaker", "p0")
    found = runs.compare(1, 2)
    assert (found.best, found.leaky) == (None, ("weak-asthma", "good-asthma"))
    assert "No winner can be named" in found.verdict
    sql(runs, "UPDATE run_rows SET person = 'p0' WHERE run = 1 AND recording = 4")
    assert runs.compare(1, 2).leaky == ("good-asthma",)
    # Its own column of speakers has the two together.
    sql(runs, "UPDATE runs SET record = json_set(record, '$.options.speaker', 'Type') WHERE id = 2")
    assert runs.compare(1, 2).best == "good-asthma"
    with ProjectStore(runs.path) as store:
        store.set_scores("coin", "identity", "asthma", [(n, Score(0.0, n == 1)) for n in range(1, 25)])
    assert runs.compare(1, "coin").leaky == ("coin",)


def test_a_model_stands_only_for_the_run_that_holds_it(runs, cli, tmp_path):
    runs.run(1).save(file := tmp_path / "weak.tussis")
    sql(runs, "UPDATE runs SET name = 'weak-asthma' WHERE id = 2")
    assert (runs.run(file).run, runs.run("weak-asthma").run) == (1, 2)
    assert runs.compare(file, 2).names == ("weak-asthma (run 1)", "weak-asthma (run 2)")
    with pytest.raises(TussisError, match="several runs fit"):
        runs.delete_run("weak-asthma")
    assert "several runs fit" in cli("dataset", "runs", "delete", runs.path, "weak-asthma", "--yes")[1]
    runs.delete_run(file)
    for call in (runs.delete_run, runs.run, runs.repeat, lambda model: runs.compare(model, 2)):
        with pytest.raises(TussisError, match="has no run of this very model"):
            call(tussis.load_model(file))
    assert runs.runs().index.tolist() == [2, 3, 4, 5, 6]
    with ProjectStore(runs.path) as store:
        store.set_scores("weak-asthma", "another", "asthma", [(1, Score(0.0, False))])
    with pytest.raises(TussisError, match="has no scores"):
        runs.scores(file)


def test_a_report_that_holds_nothing_of_someone_outlives_their_withdrawal(runs):
    # As for a recording of another sound.
    sql(runs, "UPDATE run_rows SET digest = NULL WHERE run = 2 AND recording = 1")
    before, told = runs.run(2), runs.withdraw("p0")
    assert (len(told.runs), told.cut_reports) == (5, [])
    assert (runs.run(2).report.sections, runs.run(2).caveats) == (before.report.sections, before.caveats)
