"""Records one participant after another by the project's protocol, starting with their consent."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QLineEdit, QStackedWidget, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.protocol import Question, enrol, stored_protocol, usual_protocol
from tussis.engine.tables.table import key
from tussis.engine.words.language import tr
from tussis.gui.dataset.prompt_page import PromptPage
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row, scrolling


class CollectDialog(QDialog):
    def __init__(self, session: Session, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Record participants"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._protocol = session, stored_protocol(session.project) or usual_protocol()
        self.notice, self._known = Notice(), label(role="muted")
        self.speaker = named(tr("Participant's code"), QLineEdit())
        self.answers = {each.name: _field(each) for each in self._protocol.form}
        self.agrees = QCheckBox(tr("The participant has read this, and agrees"))
        self.start_button = button(tr("Log the consent, and record"), self._start, "primary")
        form = QFormLayout()
        form.addRow(tr("Participant's code"), self.speaker)
        for name, field in self.answers.items():
            form.addRow(label(name, wrap=False), field)
        area = scrolling(tr("Consent text"))
        area.setWidget(
            frame(
                column(
                    frame(column(label(self._protocol.consent)), "card", 12), self.agrees, form, self._known, STRETCH
                )
            )
        )
        self.prompts = PromptPage(session, state, self._protocol.prompts)
        self.pages = QStackedWidget()
        self.pages.addWidget(
            frame(column(area, self.notice, row(STRETCH, button(tr("Close"), self.reject), self.start_button)))
        )
        self.pages.addWidget(self.prompts)
        layout = column(self.pages)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.resize(760, 480)
        self.start_button.setDefault(True)
        self.speaker.textChanged.connect(self._show_known)
        self.agrees.toggled.connect(self.start_button.setEnabled)
        self.prompts.finished.connect(self._next_participant)
        self._next_participant("")

    def done(self, result: int) -> None:
        if self.prompts.leave():
            super().done(result)

    def _show_known(self, speaker: str) -> None:
        """A mistyped code would put one person's recordings under another."""
        known = key(speaker) and key(speaker) in map(key, set(self._session.listing.details.get("speaker", ())))
        self._known.setText(tr("The project has recordings under this code already.") * bool(known))

    def _start(self) -> None:
        answers = {
            name: each.currentText() if isinstance(each, QComboBox) else each.text()
            for name, each in self.answers.items()
        }
        try:
            enrol(self._session.project, self._protocol, self.speaker.text(), answers, self._session.annotator)
        except TussisError as error:
            self.notice.warn(str(error))
            return
        self.prompts.begin(self.speaker.text().strip())
        self.pages.setCurrentWidget(self.prompts)

    def _next_participant(self, told: str) -> None:
        for each in (self.speaker, *self.answers.values()):
            each.setCurrentIndex(0) if isinstance(each, QComboBox) else each.clear()
        self.agrees.setChecked(False)
        self.start_button.setEnabled(False)
        self.notice.say(told)
        self.pages.setCurrentIndex(0)


def _field(question: Question) -> QLineEdit | QComboBox:
    if not question.choices:
        return named(question.name, QLineEdit(placeholderText=tr("Required") * question.required))
    box = named(question.name, QComboBox())
    box.addItems(["", *question.choices])
    return box
