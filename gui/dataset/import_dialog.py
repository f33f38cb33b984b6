"""A preview of a table or a folder, in which the user says what its columns and its unclear labels mean."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.columns import ROLES
from tussis.engine.projects.importing import ImportPlan
from tussis.engine.projects.joining import JoinPlan
from tussis.engine.projects.redefining import check_kind
from tussis.engine.projects.schemes import KINDS
from tussis.engine.projects.store import ProjectStore
from tussis.engine.tables.labels import NEGATIVE, POSITIVE
from tussis.engine.tables.paths import is_there
from tussis.engine.words.language import tr, translatable
from tussis.gui.dataset.scheme_dialog import kind_box
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Notice,
    button,
    check_box,
    column,
    fill,
    frame,
    label,
    named,
    row,
    scrolling,
)
from tussis.gui.widgets.file_dialogs import ask_folder

_PREVIEW_ROWS, _FILES_TRIED, _MOST_QUESTIONS = 8, 50, 30
_MEANINGS = {translatable("Positive"): POSITIVE, translatable("Negative"): NEGATIVE, translatable("Neither"): ""}
_NO_VALUE = translatable("No value")
type Plan = ImportPlan | JoinPlan


class ImportDialog(QDialog):
    def __init__(self, plan: Plan, project: ProjectStore | None, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import"))
        self.plan, self._project, self._state = plan, project, state
        self._held, joins = project.tasks() if project else {}, isinstance(plan, JoinPlan)
        self._roles = [role for role in ROLES if not (joins and role in ("file", "start", "end", "annotator"))]
        self.name_fields: dict[str, QLineEdit] = {}
        self.kind_boxes: dict[str, QComboBox] = {}
        self.lock_boxes: dict[str, QCheckBox] = {}
        self.role_boxes: dict[str, QComboBox] = {}
        self.meaning_boxes: dict[tuple[str, str], QComboBox] = {}
        self.notice, self._found, self._questions = Notice(), label(), scrolling(tr("Labels"))
        self.import_button = button(tr("Import"), self.accept, "primary")
        title = label(tr("{name}: {count:,} rows", name=plan.table.path.name, count=len(plan.table.rows)), "heading")
        found = row(self._found, *([] if joins else [button(tr("The audio is elsewhere…"), self._ask_audio)]))
        found.setStretch(0, 1)
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.import_button)
        layout = column(
            title,
            label(
                tr("Say what each column holds.")
                + (" " + tr("Each recording gets the row of its speaker, whose id may stand in its file's name."))
                * joins
            ),
            self._preview(),
            found,
            self._questions,
            self.notice,
            buttons,
        )
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setStretch(2, 1)
        layout.setStretch(4, 1)
        self.setLayout(layout)
        self.resize(parent.window().size() * 0.9)
        for heading in plan.columns("label"):
            self._suggest_kind(heading)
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
            fill(box, self._roles, self._roles.index(self.plan.roles[heading]), own=ROLES)
            box.currentIndexChanged.connect(partial(self._set_role, heading))
            preview.setCellWidget(0, position, box)
            for line, each in enumerate(table.rows[:_PREVIEW_ROWS], start=1):
                preview.setItem(line, position, QTableWidgetItem(each.cells[table.header.index(heading)]))
        return preview

    def _set_role(self, heading: str, position: int) -> None:
        self.plan.roles[heading] = self._roles[position]
        self.plan.names.pop(heading, None)
        self.plan.annotators.pop(heading, None)
        self._suggest_kind(heading)
        self._show_questions()

    def _suggest_kind(self, heading: str) -> None:
        self.plan.references.discard(heading)
        if self.plan.roles[heading] == "label":
            held = self._held.get(self.plan.stored_name(heading))
            self.plan.kinds[heading] = held.kind if held else self.plan.likely_kind(heading)

    def _label_row(self, heading: str) -> QHBoxLayout:
        plan = self.plan
        name = named(tr("Name for {heading}", heading=heading), QLineEdit(plan.names.get(heading, heading)))
        kind, lock = (
            kind_box(plan.kind(heading)),
            check_box(tr("Lock as the reference"), heading in plan.references),
        )
        lock.setToolTip(tr("For test results. Nobody's label then overrules them."))
        self.name_fields[heading], self.kind_boxes[heading], self.lock_boxes[heading] = name, kind, lock
        name.textChanged.connect(partial(self._rename, heading))
        # Queued, because the box is replaced.
        kind.currentIndexChanged.connect(partial(self._set_kind, heading), Qt.ConnectionType.QueuedConnection)
        lock.toggled.connect(partial(self._set_lock, heading))
        return row(name, kind, lock)

    def _set_kind(self, heading: str, position: int) -> None:
        self.plan.kinds[heading] = KINDS[position]
        self.plan.meanings = {key: meaning for key, meaning in self.plan.meanings.items() if key[0] != heading}
        self._show_questions()

    def _set_lock(self, heading: str, locked: bool) -> None:
        (self.plan.references.add if locked else self.plan.references.discard)(heading)
        self._check()

    def _show_questions(self) -> None:
        form, self.meaning_boxes = QFormLayout(), {}
        questions = list(self.plan.questions().items())
        for heading in self.plan.columns("label"):
            form.addRow(
                label(tr("The label in “{heading}” is called", heading=heading), wrap=False), self._label_row(heading)
            )
        if len(self.plan.columns("label")) > 1:
            form.addRow(
                label(tr("Give columns the same name if each holds one annotator's opinions of one label."), "muted")
            )
        for (heading, word), count in questions[:_MOST_QUESTIONS]:
            box = self.meaning_boxes[heading, word] = named(
                tr("Meaning of {word}", word=word), QComboBox(placeholderText=tr("Choose"))
            )
            for title, meaning in _MEANINGS.items() if self.plan.kind(heading) == "yes-no" else [(_NO_VALUE, "")]:
                box.addItem(tr(title), meaning)
            answer = self.plan.meanings.get((heading, word))
            box.setCurrentIndex(-1 if answer is None else box.findData(answer))
            box.currentIndexChanged.connect(partial(self._answer, (heading, word)))
            form.addRow(
                label(
                    tr("“{word}” under “{heading}” ({count:,} rows) means", word=word, heading=heading, count=count),
                    wrap=False,
                ),
                box,
            )
        self._questions.setWidget(frame(form))
        for box in [box for box in self.meaning_boxes.values() if box.currentIndex() < 0][:1]:
            QTimer.singleShot(0, box, partial(self._questions.ensureWidgetVisible, box))
        self._check()

    def _rename(self, heading: str, name: str) -> None:
        self.plan.names[heading] = name
        self._check()

    def _answer(self, key: tuple[str, str], position: int) -> None:
        self.plan.meanings[key] = self.meaning_boxes[key].itemData(position)
        self._check()

    def _ask_audio(self) -> None:
        title = tr("Choose the folder that the file names start from")
        if isinstance(self.plan, ImportPlan) and (folder := ask_folder(self, self._state, title)):
            self.plan.audio = folder.resolve()
            self._check()

    def _check(self) -> None:
        plan, problem = self.plan, ""
        try:
            self._found.setText("")
            self._found.setText(self._what_is_found())
            questions = plan.questions()
            if len(questions) > _MOST_QUESTIONS:
                problem = tr(
                    "A label column has too many different values. Is it the right one, and of the right kind?"
                )
            elif questions.keys() - plan.meanings.keys():
                problem = tr("Say what each label means.")
            else:
                plan.check()
                for heading in plan.columns("label"):
                    if held := self._held.get(plan.stored_name(heading)):
                        check_kind(held, plan.kind(heading))
        except TussisError as error:
            problem = str(error)
        self.notice.warn(problem)
        self.import_button.setEnabled(not problem)

    def _what_is_found(self) -> str:
        plan = self.plan
        if isinstance(plan, JoinPlan):
            return plan.preview(self._project) if self._project else ""
        names = list(filter(None, plan.files()))[:_FILES_TRIED] if plan.columns("file") else []
        counts = {"found": sum(map(is_there, names)), "count": len(names)}
        return tr("{found} of the first {count} files are in {audio}.", audio=plan.audio, **counts)
