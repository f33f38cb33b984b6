from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tussis.engine.projects.store import ProjectStore


def answer_classes(dialog):
    assert not dialog.import_button.isEnabled()
    dialog.meaning_boxes["class", "ill"].setCurrentText("Positive")
    dialog.meaning_boxes["class", "well"].setCurrentText("Negative")


def on_disk(workspace, read):
    with ProjectStore(workspace.session.project.path) as project:
        return read(project)


def shown(kind):
    [dialog] = [each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()]
    return dialog


def choose(parent, title):
    """From any of its menus."""
    menus = filter(None, (each.menu() for each in parent.findChildren(QPushButton)))
    next(action for menu in menus for action in menu.actions() if title in action.text()).trigger()


def become(workspace, name):
    workspace.annotator.setText(name)
    workspace.annotator.editingFinished.emit()


def drag(qtbot, plot, start, stop, modifier=Qt.NoModifier):
    box = plot.getViewBox()
    places = [plot.mapFromScene(box.mapViewToScene(QPointF(x, 0.5))) for x in (start, (start + stop) / 2, stop)]
    for act, place in zip(("Move", "Press", "Move", "Move", "Release"), [places[0], *places, places[2]], strict=True):
        getattr(qtbot, f"mouse{act}")(plot.viewport(), *([] if act == "Move" else [Qt.LeftButton, modifier]), pos=place)
        qtbot.wait(30)
