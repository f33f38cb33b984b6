"""The runs of the stored sample, which has two for yes or no, two for classes and two for a number."""

import shutil
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

import tussis
from tests.gui.dataset.steps import choose, shown
from tests.sounds import corpus
from tests.stored.make_runs import recipe_text
from tussis.engine.api import training
from tussis.engine.projects.store import ProjectStore
from tussis.gui.dataset.comparison_plots import CurvesPlot, TruthPlot
from tussis.gui.dataset.train_view import TrainView
from tussis.gui.widgets.form_dialog import FormDialog

SAMPLE = Path(__file__).parents[2] / "stored/project-4/runs.tussis-project"


@pytest.fixture
def opened(open_window, rest, tmp_path, monkeypatch):
    monkeypatch.setattr(TrainView, "_estimate", lambda *_: None)

    def train_tab(path=None):
        window = open_window()
        (page := window.go_to("Dataset")).open_project(path or Path(shutil.copy(SAMPLE, tmp_path)))
        page.workspace.tabs.setCurrentWidget(page.workspace.train)
        rest(window)
        return window, page.workspace, page.workspace.train.runs

    return train_tab


def listed(workspace):
    return [workspace.session.listing.entries[index].id for index in workspace.annotate.list.rows.shown]


def test_a_reopened_project_shows_its_runs_to_hear_use_save_and_delete(opened, rest, qtbot, saving_as, tmp_path):
    window, workspace, runs = opened()
    project = tussis.Project(workspace.session.project.path)
    assert (runs.rows.rowCount(), runs.shown.model.card.name) == (6, "good-score")
    runs.table.selectRow(2)
    rest(window)
    matrix, said = runs.report_area.widget().matrix, project.run("good-type").predictions
    named = said.filter(like="probability_").idxmax(axis=1)
    qtbot.mouseClick(matrix.viewport(), Qt.LeftButton, pos=matrix.visualItemRect(matrix.item(0, 1)).center())
    assert listed(workspace) == said.index[(said.label == "<b>bark") & (named == "probability_dry")].tolist()
    assert len(listed(workspace)) == int(matrix.item(0, 1).text()) > 0

    workspace.tabs.setCurrentWidget(workspace.train)
    runs.table.selectRow(4)
    rest(window)
    for _ in range(2):
        runs.use_button.click()
    assert "good-asthma" in [model.card.name for model in window.state.models_in_use]
    assert runs.notice.text() == "Screen now uses good-asthma."
    saving_as(tmp_path / "r.html")
    choose(runs, "The report")
    rest(window)
    assert "Training report: good-asthma" in (tmp_path / "r.html").read_text(encoding="utf-8")
    runs.repeat_button.click()
    rest(window)
    assert "cannot be repeated. Recordings that are gone: 24" in runs.notice.text()
    for _ in range(2):
        runs.delete_button.click()
    delete = shown(FormDialog).accept_button
    for _ in range(2):
        delete.click()
    assert (project.runs().index.tolist(), runs.rows.rowCount()) == ([1, 3, 4, 5, 6], 5)


def test_the_windows_thread_reads_no_report(opened, monkeypatch):
    threads = set()

    def noting(store, run, read=ProjectStore.run_report):
        threads.add(threading.current_thread().name)
        return read(store, run)

    monkeypatch.setattr(ProjectStore, "run_report", noting)
    opened()
    assert threads
    assert threading.main_thread().name not in threads


def test_compare_draws_what_is_ticked_and_forgets_whoever_withdraws(opened, rest):
    window, workspace, runs = opened()
    workspace.tabs.setCurrentWidget(view := workspace.compare)

    def compare(*names):
        for box in view.boxes.values() if names else ():
            box.setChecked(box.text().split()[0] in names)
        view.compare_button.click()
        rest(window)
        return view.verdict.text()

    assert compare() == "good-asthma is better."
    [plot] = view.result_area.findChildren(CurvesPlot)
    assert [each.name() for each in plot.listDataItems()[1:]] == ["good-asthma", "weak-asthma"]
    assert "cannot be compared" in compare("good-asthma", "good-score")
    compare("weak-score", "good-score")
    assert [len(each.listDataItems()[1].yData) for each in view.result_area.findChildren(TruthPlot)] == [24, 24]
    tussis.Project(workspace.session.project.path).withdraw("p3")
    workspace.session.change()
    assert (view.found, view.result_area.findChildren(TruthPlot)) == (None, [])
    assert runs.shown.details
    workspace.tabs.setCurrentWidget(workspace.train)
    rest(window)
    assert (runs.shown.details, runs.repeat_button.isEnabled(), "withdrawn" in runs.notice.text()) == ([], False, True)


def test_a_number_is_trained_as_such_once_for_two_taps_and_not_at_all_if_the_project_closes(
    opened, rest, tmp_path, monkeypatch
):
    def waiting(*arguments, train=training.train_model):
        begun.set()
        release.wait(20)
        return train(*arguments)

    begun, release, project = threading.Event(), threading.Event(), tussis.Project(tmp_path / "p.tussis-project")
    header, *lines = corpus(tmp_path, people=20).read_text().splitlines()
    (tmp_path / "t.csv").write_text("\n".join([f"{header},score", *(f"{each},{n}" for n, each in enumerate(lines))]))
    project.add(tmp_path / "t.csv", kind="score=number", ignore="asthma")
    (tmp_path / "r.toml").write_text(recipe_text("mfcc", 1))
    monkeypatch.setattr(training, "train_model", waiting)
    for closes in (True, False):
        window, workspace, runs = opened(project.path)
        train = workspace.train
        for view in (workspace.audit, train):
            view.showEvent(None)
            offered = [view.picker.positive.itemText(each) for each in range(view.picker.positive.count())]
            assert (offered, view.sound.currentText()) == (["score: the number", "score: > 9.5"], "(automatic)")
        train.recipe.addItem(str(tmp_path / "r.toml"))
        train.recipe.setCurrentText(str(tmp_path / "r.toml"))
        train.sound.setCurrentText("any sound")
        train.train_button.click()
        assert begun.wait(20)
        window.go_to("Dataset").close_project() if closes else train.train_button.click()
        release.set()
        rest(window)
        assert len(project.runs()) == (not closes)
        begun.clear()
        release.clear()
    assert (runs.shown.model.card.kind, runs.shown.model.card.sound, runs.rows.rowCount()) == ("number", "any", 1)
    assert "Saved as" in runs.notice.text()
