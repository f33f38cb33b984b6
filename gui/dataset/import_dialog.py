"""A preview of a table or a folder, in which the user says what its columns and its unclear labels mean."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from engine.datasets.paths import Locator
from engine.datasets.project import NEGATIVE, POSITIVE
from engine.errors import TussisError
from engine.workspace.importing import ROLES, ImportPlan, Role
from gui.state import AppState
from gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row, scrolling
from gui.widgets.file_dialogs import ask_folder

_PREVIEW_ROWS, _FILES_TRIED, _MOST_QUESTIONS = 8, 50, 30
_MEANINGS = {"Positive": POSITIVE, "Negative": NEGATIVE, "Neither": ""}


class ImportDialog(QDialog):
    def __init__(self, plan: ImportPlan, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import")
        self.plan, self._state = plan, state
        self.role_boxes: dict[str, QComboBox] = {}
        self.meaning_boxes: dict[tuple[str, str], QComboBox] = {}
        self.notice, self._found, self._questions = Notice(), label(), scrolling("Labels")
        self.import_button = button("Import", self.accept, "primary")
        heading = label(f"{plan.table.path.name}: {len(plan.table.rows):,} rows", "heading")
        found = row(self._found, button("The audio is elsewhere…", self._ask_audio))
        found.setStretch(0, 1)
        buttons = row(STRETCH, button("Cancel", self.reject), self.import_button)
        layout = column(
            heading, label("Say what each column holds."), self._preview(), found, self._questions, self.notice, buttons
        )
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setStretch(2, 3)
        layout.setStretch(4, 2)
        self.setLayout(layout)
        self.resize(parent.window().size() * 0.9)
        self._show_questions()

    def _preview(self) -> QTableWidget:
        table, headings = self.plan.table, list(self.plan.roles)
        preview = named("Preview", QTableWidget(min(len(table.rows), _PREVIEW_ROWS) + 1, len(headings)))
        preview.setHorizontalHeaderLabels(headings)
        preview.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        preview.horizontalHeader().setDefaultSectionSize(160)
        preview.verticalHeader().hide()
        preview.setWordWrap(False)
        for position, heading in enumerate(headings):
            box = self.role_boxes[heading] = named(f"What {heading} holds", QComboBox())
            box.addItems(ROLES)
            box.setCurrentText(self.plan.roles[heading])
            box.currentTextChanged.connect(partial(self._set_role, heading))
            preview.setCellWidget(0, position, box)
            for line, each in enumerate(table.rows[:_PREVIEW_ROWS], start=1):
                preview.setItem(line, position, QTableWidgetItem(each.cells[table.header.index(heading)]))
        return preview

    def _set_role(self, heading: str, role: str) -> None:
        self.plan.roles[heading] = cast(Role, role)
        self.plan.names.pop(heading, None)
        self._show_questions()

    def _show_questions(self) -> None:
        form, self.meaning_boxes = QFormLayout(), {}
        questions = list(self.plan.questions().items())
        for heading in self.plan.columns("label"):
            name = named(f"Name for {heading}", QLineEdit(self.plan.names.get(heading, heading)))
            name.textChanged.connect(partial(self._rename, heading))
            form.addRow(label(f"The condition that “{heading}” labels is called", wrap=False), name)
        for (heading, word), count in questions[:_MOST_QUESTIONS]:
            box = self.meaning_boxes[heading, word] = named(f"Meaning of {word}", QComboBox(placeholderText="Choose"))
            box.addItems(list(_MEANINGS))
            answer = self.plan.meanings.get((heading, word))
            box.setCurrentIndex(-1 if answer is None else list(_MEANINGS.values()).index(answer))
            box.currentTextChanged.connect(partial(self._answer, (heading, word)))
            form.addRow(label(f"“{word}” under “{heading}” ({count:,} rows) means", wrap=False), box)
        self._questions.setWidget(frame(form))
        self._check()

    def _rename(self, heading: str, name: str) -> None:
        self.plan.names[heading] = name
        self._check()

    def _answer(self, key: tuple[str, str], meaning: str) -> None:
        self.plan.meanings[key] = _MEANINGS[meaning]
        self._check()

    def _ask_audio(self) -> None:
        if folder := ask_folder(self, self._state, "Choose the folder that the file names start from"):
            self.plan.audio = folder.resolve()
            self._check()

    def _check(self) -> None:
        plan, problem = self.plan, ""
        try:
            names = [name for heading in plan.columns("file")[:1] for name in plan.table.column(heading)[:_FILES_TRIED]]
            found = sum(path.is_file() for path in map(Locator(plan.audio), names))
            self._found.setText(f"{found} of the first {len(names)} files are in {plan.audio}.")
            if len(plan.questions()) > _MOST_QUESTIONS:
                problem = "A label column has too many different values. Is it the right one?"
            elif plan.questions().keys() - plan.meanings.keys():
                problem = "Say what each label means."
            else:
                plan.check()
        except TussisError as error:
            problem = str(error)
        self.notice.warn(problem)
        self.import_button.setEnabled(not problem)
