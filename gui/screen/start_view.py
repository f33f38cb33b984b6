"""The first view: what Tussis does, and the questions that must come before any recording."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from tussis.engine.screening.self_report import COUGH_LENGTHS, DANGER_SIGNS
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, button, column, frame, label, named, row


class StartView(QWidget):
    danger_reported = Signal(str)
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.signs = {
            name: button(tr(text), partial(self.danger_reported.emit, name)) for name, text in DANGER_SIGNS.items()
        }
        self.lengths = {days: QRadioButton(tr(text)) for days, text in COUGH_LENGTHS.items()}
        self._group = QButtonGroup(self)
        self.next_button = button(tr("&None of these: begin"), self.done.emit, "primary")
        signs, lengths = QGridLayout(), QGridLayout()
        for index, each in enumerate(self.signs.values()):
            signs.addWidget(named(tr("I have: {sign}", sign=each.text()), each), index // 3, index % 3)
        for index, choice in enumerate(self.lengths.values()):
            self._group.addButton(choice)
            lengths.addWidget(choice, 0, index)
        welcome = (
            label(tr("A cough check in two minutes"), "title"),
            label(
                tr(
                    "You cough a few times, say “aah” and answer a few questions. Tussis then says what to do next, "
                    "and how likely COVID-19 and a cold are. It is often wrong, so it cannot replace a test or a "
                    "doctor. Nothing leaves this computer, and nothing is kept unless you ask."
                ),
                "large",
            ),
        )
        first = column(
            label(tr("First: do you have any of these right now? If so, choose it."), "heading"), signs, spacing=12
        )
        second = column(label(tr("How long have you been coughing?"), "heading"), lengths, spacing=12)
        self._hint = label(role="muted", wrap=False)
        self.setLayout(
            column(
                *welcome,
                frame(first, "card", 18),
                frame(second, "card", 18),
                STRETCH,
                row(STRETCH, self._hint, self.next_button),
                spacing=12,
            )
        )
        self._group.buttonToggled.connect(lambda *_: self._show())
        self._show()

    @property
    def answered(self) -> bool:
        return self._group.checkedButton() is not None

    @property
    def cough_days(self) -> int | None:
        return next((days for days, choice in self.lengths.items() if choice.isChecked()), None)

    def clear(self) -> None:
        self._group.setExclusive(False)
        for choice in self.lengths.values():
            choice.setChecked(False)
        self._group.setExclusive(True)
        self._show()

    def _show(self) -> None:
        self.next_button.setEnabled(self.answered)
        self._hint.setText("" if self.answered else tr("Say how long you have been coughing."))
