"""The optional symptom questions."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tussis.engine.models.answers import Question
from tussis.engine.screening.self_report import DANGER_SIGNS
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.words.language import tr
from tussis.gui.screen.questions import QuestionsForm
from tussis.gui.widgets.basics import STRETCH, button, column, frame, label, row, scrolling


class SymptomsView(QWidget):
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        asked_at_start = {*DANGER_SIGNS, "cough"}
        self.boxes = {
            name: QCheckBox(tr(question)) for name, question in SYMPTOMS.items() if name not in asked_at_start
        }
        self.none_box = QCheckBox(tr("None of these"))
        self.skip_button = button(tr("S&kip"), self._skip)
        self.next_button = button(tr("See the result"), self.done.emit, "primary")
        self.questions, self._questions_area = QuestionsForm(), scrolling(tr("Further questions"))
        self._questions_area.setWidget(self.questions)
        self._questions_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.questions.changed.connect(self._show)
        grid = QGridLayout()
        grid.setVerticalSpacing(18)
        for index, box in enumerate([*self.boxes.values(), self.none_box]):
            grid.addWidget(box, index // 3, index % 3)
            box.clicked.connect(lambda _, box=box: self._ticked(box))
        explanation = tr("You can skip this, but your answers say more about COVID-19 than a recording can.")
        self.setLayout(
            column(
                label(tr("Do you have any of these today?"), "title"),
                label(explanation),
                frame(grid, "card", 24),
                self._questions_area,
                row(STRETCH, self.skip_button, self.next_button),
            )
        )
        self._show()

    @property
    def reported(self) -> frozenset[str] | None:
        """None while the questions are unanswered, which is not the same as having no symptom."""
        ticked = frozenset(name for name, box in self.boxes.items() if box.isChecked())
        return ticked if ticked or self.none_box.isChecked() else None

    def show_reported(self, reported: frozenset[str] | None) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name in (reported or ()))
        self.none_box.setChecked(reported == frozenset())
        self._show()

    def ask(self, questions: Sequence[Question], earlier: dict[str, str]) -> None:
        self.questions.ask(questions, earlier)
        self._show()

    def _ticked(self, box: QCheckBox) -> None:
        for other in self.boxes.values() if box is self.none_box else [self.none_box]:
            other.setChecked(False)
        self._show()

    def _show(self) -> None:
        self.next_button.setEnabled(self.reported is not None or any(self.questions.answers().values()))

    def _skip(self) -> None:
        self.questions.clear()
        self.show_reported(None)
        self.done.emit()
