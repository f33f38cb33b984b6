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
