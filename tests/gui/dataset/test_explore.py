import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLineEdit

import tussis
from tests.engine.exploring.tables import recipe
from tests.gui.dataset.steps import choose, on_disk, shown
from tussis.engine.audio import devices
from tussis.engine.exploring.legend import legend_of
from tussis.engine.jobs.job import Job
from tussis.engine.projects.edits import set_cells, set_lock
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.withdrawal import withdraw
from tussis.engine.training.recipe import read_recipe
from tussis.engine.words.conditions import ANY_SOUND
from tussis.gui.dataset.explore import map_page
from tussis.gui.dataset.explore.canvas import MapCanvas
from tussis.gui.widgets.form_dialog import FormDialog


@pytest.fixture
def window(open_window, labelled_table, tmp_path):
    with ProjectStore.create(tmp_path / "study.tussis-project") as project:
        plan_import(labelled_table).run(project, Job())
    made = open_window(begun=False)
    (page := made.go_to("Dataset")).open_project(project.path)
    page.workspace.tabs.setCurrentWidget(page.workspace.explore)
    return made


def pixel(place):
    return QPoint(*np.round(place).astype(int).tolist())


def lasso(qtbot, canvas, left, right, modifier=Qt.NoModifier):
    corners = [QPoint(x, y) for x, y in ((left, 1), (right, 1), (right, canvas.height()), (left, canvas.height()))]
    qtbot.mousePress(canvas, Qt.LeftButton, modifier, corners[0])
    for corner in corners[1:]:
        qtbot.mouseMove(canvas, corner)
    qtbot.mouseRelease(canvas, Qt.LeftButton, modifier, corners[-1])


def test_from_the_map_to_labels_exclusions_an_explanation_and_a_curve(
    window, rest, press, qtbot, monkeypatch, saving_as, tmp_path
):
    played = []
    monkeypatch.setattr(devices, "play", lambda clip, loop: played.append(clip))
    monkeypatch.setattr(devices, "stop_playing", lambda: None)
    workspace = window.go_to("Dataset").workspace
    explore, session = workspace.explore, workspace.session
    page, canvas = explore.map, explore.map.canvas

    def legend():
        return [page.legend.groups.item(row).text() for row in range(page.legend.groups.count())]

    page.make_button.click()
    page.make_button.click()
    rest(window)
    assert legend() == ["positive (8)", "negative (16)"]
    in_python = tussis.explore(session.project.path).map()
    assert np.corrcoef(canvas.places[:, 0], in_python.x)[0, 1] == pytest.approx(1)

    qtbot.mouseClick(canvas, Qt.LeftButton, pos=pixel(canvas.places[3]))
    qtbot.waitUntil(lambda: bool(played))
    assert page.picks.selection() == [4]
    assert page.findings.similar.model.rows[0] % 3 == 0

    press(window, Qt.Key_2)
    page.findings.doubts_button.click()
    rest(window)
    assert page.findings.doubts.model.rows.tolist() == [3]
    press(window, Qt.Key_Z, Qt.ControlModifier)

    # The legend's new width moves the points.
    qtbot.wait(50)
    rest(window)
    ill = canvas.places[::3, 0]
    lasso(qtbot, canvas, int(ill.min()) - 3, int(ill.max()) + 3)
    assert page.picks.selection() == list(range(1, 25, 3))
    press(window, Qt.Key_2)
    assert (legend(), "overrules imported labels: 8" in page.remark.text()) == (["negative (24)"], True)
    session.edit(lambda project: set_lock(project, "asthma", locked=True))
    press(window, Qt.Key_3)
    assert legend() == ["positive (8)", "negative (16)"]

    choose(page, "Exclude the recordings")
    shown(FormDialog).findChild(QLineEdit).setText("Another microphone")
    shown(FormDialog).accept_button.click()
    assert list(on_disk(workspace, ProjectStore.exclusions)) == list(range(1, 25, 3))
    picture = saving_as(tmp_path / "map.svg")
    page.saver.button.click()
    rest(window)
    assert "excluded (8)" in picture.read_text()
    assert on_disk(workspace, ProjectStore.copies) == [picture]
    page.undo_button.click()
    assert not on_disk(workspace, ProjectStore.exclusions)

    quick = recipe(tmp_path, "spectrum")
    tussis.train(session.project.path, "asthma", quick, out=session.project.beside("models") / "mine.tussis")
    session.edit(lambda project: set_cells(project, range(1, 25), "sound", "cough"))
    choose(page, "what moves its score")
    rest(window)
    assert (explore.score.explanation.model.card.name, explore.score.parts.count()) == ("mine", 8)
    assert not explore.score.plot.grab().isNull()
    explore.score.list.show_only([2], "")
    assert explore.score.explanation is None

    explore.pages.setCurrentWidget(explore.curve)
    offered = [explore.curve.recipe.itemText(each) for each in range(explore.curve.recipe.count())]
    assert offered == [name for name in tussis.bundled_recipes() if not read_recipe(name).has_parts]
    assert [explore.curve.sound.itemData(each) for each in range(explore.curve.sound.count())] == ["cough", ANY_SOUND]
    explore.curve.recipe.addItem(str(quick))
    explore.curve.recipe.setCurrentText(str(quick))
    explore.curve.run_button.click()
    rest(window)
    assert "has too few people" in explore.curve.verdict.text()
    assert "will help" not in explore.curve.verdict.text()

    explore.pages.setCurrentWidget(page)
    workspace.blind.click()
    assert (explore.isVisible(), explore.isEnabled()) == (False, False)
    workspace.blind.click()
    on_disk(workspace, lambda project: withdraw(project, "p0", Job()))
    session.change()
    workspace.tabs.setCurrentWidget(explore)
    assert (page.survey, "make the map again" in page.notice.text()) == (None, True)


def test_closing_the_project_stops_the_map(window, rest, monkeypatch):
    begun = threading.Event()

    def endless(source, features, job):
        begun.set()
        while not threading.Event().wait(0.01):
            job.check()

    monkeypatch.setattr(map_page, "take_survey", endless)
    page = window.go_to("Dataset")
    page.workspace.explore.map.make_button.click()
    assert begun.wait(10)
    page.close_project()
    rest(window)


@pytest.mark.parametrize("side", [5, 61])
def test_the_keys_do_what_the_mouse_does_among_few_points_and_many(side, themed, qtbot):
    qtbot.addWidget(canvas := MapCanvas(str))
    canvas.resize(600, 600)
    canvas.show()
    grid = np.stack(np.meshgrid(*[np.linspace(-1, 1, side)] * 2), axis=-1).reshape(-1, 2)
    canvas.show_points(grid)
    canvas.colour(legend := legend_of("side", ["right" if x > 0 else "left" for x, _ in grid]))
    image = canvas.grab().toImage()
    for row in (0, len(grid) - 1):
        assert image.pixelColor(pixel(canvas.places[row])) == QColor(legend.entries[legend.codes[row]].colour)

    middle = len(grid) // 2
    for key in (Qt.Key_Right, Qt.Key_Right, Qt.Key_Up):
        qtbot.keyClick(canvas, key)
    assert canvas.current == middle + 1 + side
    for key in (Qt.Key_PageUp, Qt.Key_PageUp, Qt.Key_PageUp, Qt.Key_PageDown):
        qtbot.keyClick(canvas, key)
    assert set(np.flatnonzero(canvas.chosen) - canvas.current) < {0, -1, 1, -side, side}
    assert canvas.chosen.sum() == 4
    lasso(qtbot, canvas, 1, 297)
    assert (canvas.chosen == (grid[:, 0] < 0)).all()
    lasso(qtbot, canvas, 303, 599, Qt.ControlModifier)
    assert (canvas.chosen == (grid[:, 0] != 0)).all()

    before = canvas.places.copy()
    qtbot.keyClick(canvas, Qt.Key_Plus)
    assert canvas.places[canvas.current] == pytest.approx(before[canvas.current])
    qtbot.keyClick(canvas, Qt.Key_A, Qt.ControlModifier)
    assert 0 < canvas.chosen.sum() < len(grid)
    qtbot.keyClick(canvas, Qt.Key_Home)
    assert canvas.places == pytest.approx(before)
