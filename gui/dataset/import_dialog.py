"""A preview of a table or a folder, in which the user says what its columns and its unclear labels mean."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.importing import ROLES, ImportPlan
from tussis.engine.tables.labels import NEGATIVE, POSITIVE
from tussis.engine.tables.paths import is_there
from tussis.engine.words.language import tr, translatable
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, fill, frame, label, named, row, scrolling
from tussis.gui.widgets.file_dialogs import ask_folder

_PREVIEW_ROWS, _FILES_TRIED, _MOST_QUESTIONS = 8, 50, 30
_MEANINGS = {translatable("Positive"): POSITIVE, translatable("Negative"): NEGATIVE, translatable("Neither"): ""}


class ImportDialog(QDialog):
    def __init__(self, plan: ImportPlan, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import"))
        self.plan, self._state = plan, state
        self.role_boxes: dict[str, QComboBox] = {}
        self.meaning_boxes: dict[tuple[str, str], QComboBox] = {}
        self.notice, self._found, self._questions = Notice(), label(), scrolling(tr("Labels"))
        self.import_button = button(tr("Import"), self.accept, "primary")
        heading = label(tr("{name}: {count:,} rows", name=plan.table.path.name, count=len(plan.table.rows)), "heading")
        found = row(self._found, button(tr("The audio is elsewhere…"), self._ask_audio))
        found.setStretch(0, 1)
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.import_button)
        layout = column(
            heading,
            label(tr("Say what each column holds.")),
            self._preview(),
            found,
            self._questions,
            self.notice,
            buttons,
        )
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setStretch(2, 3)
        layout.setStretch(4, 2)
        self.setLayout(layout)
        self.resize(parent.window().size() * 0.9)
        self._show_questions()

    def _preview(self) -> QTableWidget:
        table, headings = self.plan.table, list(self.plan.roles)
        preview = named(tr("Preview"), QTableWidget(min(len(table.rows), _PREVIEW_ROWS) + 1, len(headings)))
        preview.setHorizontalHeaderLabels(headings)
        preview.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        preview.horizontalHeader().setDefaultSectionSize(160)
        preview.verticalHeader().hide()
        preview.setWordWrap(False)
        for position, heading in enumerate(headings):
            box = self.role_boxes[heading] = named(tr("What {heading} holds", heading=heading), QComboBox())
            fill(box, list(ROLES), list(ROLES).index(self.plan.roles[heading]), own=ROLES)
            box.currentIndexChanged.connect(partial(self._set_role, heading))
            preview.setCellWidget(0, position, box)
            for line, each in enumerate(table.rows[:_PREVIEW_ROWS], start=1):
                preview.setItem(line, position, QTableWidgetItem(each.cells[table.header.index(heading)]))
        return preview

    def _set_role(self, heading: str, position: int) -> None:
        self.plan.roles[heading] = list(ROLES)[position]
        self.plan.names.pop(heading, None)
        self._show_questions()

    def _show_questions(self) -> None:
        form, self.meaning_boxes = QFormLayout(), {}
        questions = list(self.plan.questions().items())
        for heading in self.plan.columns("label"):
            name = named(tr("Name for {heading}", heading=heading), QLineEdit(self.plan.names.get(heading, heading)))
            name.textChanged.connect(partial(self._rename, heading))
            form.addRow(label(tr("The condition that “{heading}” labels is called", heading=heading), wrap=False), name)
        for (heading, word), count in questions[:_MOST_QUESTIONS]:
            box = self.meaning_boxes[heading, word] = named(
                tr("Meaning of {word}", word=word), QComboBox(placeholderText=tr("Choose"))
            )
            box.addItems([tr(meaning) for meaning in _MEANINGS])
            answer = self.plan.meanings.get((heading, word))
            box.setCurrentIndex(-1 if answer is None else list(_MEANINGS.values()).index(answer))
            box.currentIndexChanged.connect(partial(self._answer, (heading, word)))
            form.addRow(
                label(
                    tr("“{word}” under “{heading}” ({count:,} rows) means", word=word, heading=heading, count=count),
                    wrap=False,
                ),
                box,
            )
        self._questions.setWidget(frame(form))
        self._check()

    def _rename(self, heading: str, name: str) -> None:
        self.plan.names[heading] = name
        self._check()

    def _answer(self, key: tuple[str, str], position: int) -> None:
        self.plan.meanings[key] = list(_MEANINGS.values())[position]
        self._check()

    def _ask_audio(self) -> None:
        if folder := ask_folder(self, self._state, tr("Choose the folder that the file names start from")):
            self.plan.audio = folder.resolve()
            self._check()

    def _check(self) -> None:
        plan, problem = self.plan, ""
        try:
            names = list(filter(None, plan.files()))[:_FILES_TRIED] if plan.columns("file") else []
            found = sum(map(is_there, names))
            self._found.setText(
                tr(
                    "{found} of the first {count} files are in {audio}.",
                    found=found,
                    count=len(names),
                    audio=plan.audio,
                )
            )
            if len(plan.questions()) > _MOST_QUESTIONS:
                problem = tr("A label column has too many different values. Is it the right one?")
            elif plan.questions().keys() - plan.meanings.keys():
                problem = tr("Say what each label means.")
            else:
                plan.check()
        except TussisError as error:
            problem = str(error)
        self.notice.warn(problem)
        self.import_button.setEnabled(not problem)
