"""What the models in use ask beyond the usual symptoms."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from tussis.engine.models.answers import NO, YES, Question
from tussis.engine.screening.symptoms import symptom_of
from tussis.engine.words.language import capital, tr
from tussis.gui.widgets.basics import Choice, label, named


class QuestionsForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._questions: list[Question] = []
        self.fields: dict[str, QComboBox | QLineEdit] = {}
        self._form = QFormLayout(self, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)

    def ask(self, questions: Sequence[Question], earlier: dict[str, str]) -> None:
        self._questions, self.fields = list(questions), {}
        while self._form.rowCount():
            self._form.removeRow(0)
        for question in (each for each in questions if not symptom_of(each)):
            field = self.fields[question.name] = named(question.name, self._field(question, earlier.get(question.name)))
            self._form.addRow(label(capital(question.name), wrap=False), field)

    def clear(self) -> None:
        self.ask(self._questions, {})

    def answers(self, symptoms: Collection[str] | None = None) -> dict[str, str]:
        found = {name: _answer(field) for name, field in self.fields.items()}
        for question in self._questions if symptoms is not None else ():
            if symptom := symptom_of(question):
                found[question.name] = YES if symptom in (symptoms or ()) else NO
        return found

    def _field(self, question: Question, answer: str | None) -> QComboBox | QLineEdit:
        if question.kind == "number":
            line = QLineEdit(
                placeholderText=tr("a number near {low:g} to {high:g}", low=question.bounds[0], high=question.bounds[1])
            )
            line.setMinimumWidth(260)
            line.setValidator(QRegularExpressionValidator(r"-?\d{0,12}([.,]\d{0,12})?", line))
            line.setText(answer or "")
            line.textChanged.connect(self.changed)
            return line
        box = Choice()
        offered = {each: each for each in question.choices} or {YES: tr("Yes"), NO: tr("No")}
        for value, text in {"": tr("No answer"), **offered}.items():
            box.addItem(text, value)
        box.setCurrentIndex(max(box.findData(answer), 0))
        box.activated.connect(self.changed)
        return box


def _answer(field: QComboBox | QLineEdit) -> str:
    if isinstance(field, QComboBox):
        return field.currentData()
    return field.text().replace(",", ".") if any(map(str.isdigit, field.text())) else ""
