"""Moves an annotator's work to another name, as after a slip in typing it."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from tussis.engine.projects.adjudication import is_adjudicated
from tussis.engine.projects.edits import rename_annotator
from tussis.engine.projects.store import IMPORTED
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import label, named
from tussis.gui.widgets.form_dialog import FormDialog


class AnnotatorDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        def act() -> None:
            session.edit(lambda project: rename_annotator(project, self.old.currentText(), self.new.text()))
            session.change()

        self.old, self.new, form = named(tr("By"), QComboBox()), named(tr("Name"), QLineEdit()), QFormLayout()
        self.old.addItems(
            sorted(each for each in session.project.annotators() - {IMPORTED} if not is_adjudicated(each))
        )
        self.old.setCurrentIndex(-1)
        form.addRow(tr("By"), self.old)
        form.addRow(tr("Name"), self.new)
        told = label(tr("All their labels and regions move to the new name. If that is in use, the two become one."))
        super().__init__(parent, tr("Rename an annotator"), [told, form], tr("Save"), act)
