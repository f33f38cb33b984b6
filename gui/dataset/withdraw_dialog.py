"""Asks whom to withdraw, and afterwards shows what is left for the researcher to do."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from tussis.engine.projects.withdrawal import preview, recordings_of
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import STRETCH, button, column, label, named, row
from tussis.gui.widgets.form_dialog import FormDialog


class WithdrawDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, withdraw: Callable[[str], None]) -> None:
        def act() -> None:
            recordings_of(session.project, self.speaker.text())
            withdraw(self.speaker.text())

        def count(speaker: str) -> None:
            self.notice.say(preview(session.project, speaker))
            self.adjustSize()

        told = tr(
            "This removes the participant's recordings, labels, regions, answers and consent from the project, deletes "
            "the audio that Tussis recorded of them, and empties the cache of features. It cannot be undone."
        )
        self.speaker = named(tr("Participant's code"), QLineEdit(placeholderText=tr("Participant's code")))
        super().__init__(
            parent, tr("Withdraw a participant"), [label(told), self.speaker], tr("Withdraw"), act, final=True
        )
        self.speaker.setFocus()
        self.speaker.textChanged.connect(count)


class WithdrawnDialog(QDialog):
    def __init__(self, parent: QWidget, told: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Withdraw a participant"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = named(tr("Withdraw a participant"), QPlainTextEdit(readOnly=True))
        self.text.setPlainText(told)
        hint = label(tr("Tussis does not keep this list. Copy what you need of it."), "muted")
        layout = column(self.text, hint, row(STRETCH, button(tr("Close"), self.accept)))
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.resize(760, 440)
