"""The diary's short forms."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QDate, QDateTime
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateTimeEdit, QGridLayout, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.diary.notes import TESTS, Note, ResultNote, SymptomNote
from tussis.engine.screening.self_report import DANGER_SIGNS
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.screening.wording import WHEN_TO_SEEK_CARE
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, label, named, row
from tussis.gui.widgets.diary_about import day_field, day_in
from tussis.gui.widgets.form_dialog import Body, FormDialog


class NoteDialog(FormDialog):
    def __init__(self, parent: QWidget, day: date, save: Callable[[list[Note]], None]) -> None:
        self.day, grid = day_field(tr("Day"), min(day, date.today())), QGridLayout()
        self.boxes = {name: QCheckBox(tr(question)) for name, question in (SYMPTOMS | DANGER_SIGNS).items()}
        self.none_box = QCheckBox(tr("No symptoms"))
        for index, box in enumerate([*self.boxes.values(), self.none_box]):
            grid.addWidget(box, index // 3, index % 3)
            box.clicked.connect(lambda _, box=box: self._ticked(box))
        self.illness, self.outcome = named(tr("Test"), QComboBox()), named(tr("Result"), QComboBox())
        for key, title in TESTS.items():
            self.illness.addItem(tr(title), key)
        for title, positive in ((tr("No test"), None), (tr("Tested positive"), True), (tr("Tested negative"), False)):
            self.outcome.addItem(title, positive)
        body: Body = [
            row(label(tr("Day"), "strong", wrap=False), self.day, STRETCH),
            label(tr("Symptoms"), "strong"),
            grid,
            label(tr("Test"), "strong"),
            row(self.illness, self.outcome, STRETCH),
        ]
        super().__init__(parent, tr("Symptoms or a test"), body, tr("Save"), lambda: save(self._notes()))

    def _ticked(self, box: QCheckBox) -> None:
        for other in self.boxes.values() if box is self.none_box else [self.none_box]:
            other.setChecked(False)
        self.notice.warn(tr(WHEN_TO_SEEK_CARE) * any(self.boxes[name].isChecked() for name in DANGER_SIGNS))
        self.adjustSize()

    def _notes(self) -> list[Note]:
        day, ticked = day_in(self.day), [name for name, box in self.boxes.items() if box.isChecked()]
        notes: list[Note] = [SymptomNote(day=day, symptoms=ticked)] if ticked or self.none_box.isChecked() else []
        if self.outcome.currentData() is not None:
            notes.append(ResultNote(day=day, illness=self.illness.currentData(), positive=self.outcome.currentData()))
        if not notes:
            raise TussisError(tr("Tick a symptom, or choose a test's result."))
        return notes


class StartedDialog(FormDialog):
    def __init__(self, parent: QWidget, file: Path, add: Callable[[datetime], None]) -> None:
        question = tr("When did “{name}” begin? The recorder's app usually shows that.", name=file.name)
        self.started = named(question, QDateTimeEdit(calendarPopup=True, displayFormat="yyyy-MM-dd  HH:mm"))
        # Not the file's own time, which is that of its end or of its copying.
        self.started.setDateTime(QDateTime(QDate.currentDate().addDays(-1), self.started.time().addSecs(22 * 3600)))
        self.started.setKeyboardTracking(False)

        def accept() -> None:
            self.started.interpretText()
            chosen = datetime.fromisoformat(self.started.dateTime().toString("yyyy-MM-ddTHH:mm"))
            if chosen > datetime.now():
                raise TussisError(tr("That time has not come yet."))
            add(chosen)

        super().__init__(
            parent, tr("Add a recording"), [label(question), row(self.started, STRETCH)], tr("Count its coughs"), accept
        )
