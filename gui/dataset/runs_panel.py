"""The runs of a project, and the report of the chosen one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from tussis.engine.api.projects import Project
from tussis.engine.base.errors import TussisError
from tussis.engine.models.kinds import ClassCard
from tussis.engine.models.library import install_model
from tussis.engine.projects.runs.record import WITHDRAWN, run_table
from tussis.engine.projects.runs.shown import ShownRun
from tussis.engine.projects.store.runs import Run
from tussis.engine.words.language import in_english, tr, translatable
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.tables import row_table
from tussis.gui.models.card_view import CardView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, menu_button, row, scrolling
from tussis.gui.widgets.file_dialogs import ask_save
from tussis.gui.widgets.form_dialog import FormDialog
from tussis.gui.widgets.progress import JobBar

_CELLS = {
    (1, 1): translatable("Positive, scored high"),
    (1, 0): translatable("Positive, scored low"),
    (0, 1): translatable("Negative, scored high"),
    (0, 0): translatable("Negative, scored low"),
}
_ROWS_IN_SIGHT, _WIDEST_COLUMN_PIXELS = 4, 220


class RunsPanel(QWidget):
    listen_asked = Signal(object, str)
    work_begun = Signal()

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self._runs: list[Run] = []
        self._asked: Run | None = None
        """The run that is shown or being read. A withdrawal that touches its report changes it too."""
        self.shown: ShownRun | None = None
        self.notice, self.job_bar, self.report_area = Notice(), JobBar(state.training), scrolling(tr("Report"))
        self._reading, self._saving = (
            JobBar(state.viewer, patient=True),
            JobBar(state.viewer, queues=True, patient=True),
        )
        self.rows = QStandardItemModel(self)
        self.table = row_table(tr("Runs"), self.rows)  # type: ignore[arg-type]
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN_PIXELS)
        self.use_button, self.repeat_button = (
            button(tr("Use it in Screen"), self._use),
            button(tr("Repeat"), self._repeat),
        )
        self.repeat_button.setToolTip(tr("Trains again with the recipe and the data as they were, and compares."))
        saves = {tr("The report…"): partial(self._save, ".html"), tr("The model…"): partial(self._save, ".tussis")}
        self.save_button, self.delete_button = menu_button(tr("Save"), saves), button(tr("Delete…"), self._ask_delete)
        self._actions = frame(row(self.use_button, self.repeat_button, self.save_button, self.delete_button, STRETCH))
        self.setLayout(
            column(
                self.table,
                self._actions,
                self.notice,
                self.job_bar,
                self._reading,
                self._saving,
                self.report_area,
                spacing=6,
            )
        )
        self.table.selectionModel().selectionChanged.connect(self._choose)
        session.reloaded.connect(self.refresh)
        state.models_changed.connect(self._offer)
        self._show(None)

    def showEvent(self, _: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._session.guarded(self._list)

    def show_new(self, shown: ShownRun) -> None:
        """A training that has just ended, which need not be read back."""
        self._reading.drop()
        self._show(shown)
        runs = self._session.project.runs()
        # After a withdrawal during the training, what is in memory still holds the person.
        self._asked = next((run for run in runs if run.number == shown.number and not run.withdrawn), None)
        self._list()

    @property
    def _chosen(self) -> Run | None:
        return next((self._runs[index.row()] for index in self.table.selectionModel().selectedRows()), None)

    def _list(self) -> None:
        header, *lines = run_table(self._session.project)
        known, selection = {run.number: run for run in self._session.project.runs()}, self.table.selectionModel()
        lines = [line for line in lines if int(line[0]) in known]
        selection.blockSignals(True)
        self._runs = [known[int(line[0])] for line in lines]
        self.rows.clear()
        self.rows.setHorizontalHeaderLabels(header)
        for line in lines:
            self.rows.appendRow(list(map(QStandardItem, line)))
        # A model that could not be kept stays in sight, since nothing here would bring it back.
        if self._runs and not (self.shown and self.shown.number is None):
            wanted = self._asked.number if self._asked else None
            self.table.selectRow(next((at for at, run in enumerate(self._runs) if run.number == wanted), 0))
        selection.blockSignals(False)
        self._fit(has_notes=any(line[-1] for line in lines))
        if self._chosen or not (self.shown and self.shown.number is None):
            self._read()

    def _fit(self, *, has_notes: bool) -> None:
        table = self.table
        table.setVisible(bool(self._runs))
        table.setColumnHidden(self.rows.columnCount() - 1, not has_notes)
        edges = table.horizontalHeader().sizeHint().height() + table.horizontalScrollBar().sizeHint().height() + 4
        table.setFixedHeight(edges + min(len(self._runs), _ROWS_IN_SIGHT) * table.verticalHeader().defaultSectionSize())

    def _choose(self) -> None:
        self.notice.say("")
        self._session.guarded(self._read)

    def _read(self) -> None:
        if (run := self._chosen) and run == self._asked:
            self._offer()
            return
        self._asked = run
        self._reading.drop()
        self._show(None)
        if run:
            work = partial(ShownRun.read, self._session.project.path, run.number)
            self._reading.run(tr("Opening"), lambda _: work(), self._show, self.notice.warn)
            if run.withdrawn:
                self.notice.warn(tr(WITHDRAWN))

    def _show(self, shown: ShownRun | None) -> None:
        self.shown = shown
        if shown:
            self.report_area.setWidget(CardView(shown.model.card, last=shown.details, on_cell=self._listen))
        else:
            told = tr("Each training is kept in the project as a run, and its report appears here.")
            self.report_area.setWidget(empty := label("" if self._chosen else told, "muted"))
            empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._offer()

    def _offer(self) -> None:
        run, shown = self._chosen, self.shown
        in_use = [model.card for model in self._state.models_in_use]
        self._actions.setVisible(bool(run or shown))
        self.use_button.setEnabled(shown is not None and shown.model.card not in in_use)
        self.repeat_button.setEnabled(run is not None and not run.withdrawn)
        for each in (self.save_button, self.delete_button):
            each.setEnabled(run is not None)

    def _listen(self, labelled: int, taken_for: int) -> None:
        if not self.shown:
            return
        if isinstance(card := self.shown.model.card, ClassCard):
            title = tr("{labelled}, taken for {named}", labelled=card.classes[labelled], named=card.classes[taken_for])
        else:
            title = tr(_CELLS[labelled, taken_for])
        self.listen_asked.emit(self.shown.cells[labelled, taken_for], title)

    def _use(self) -> None:
        if not self.shown:
            return
        card = self.shown.model.card
        try:
            if card not in [model.card for model in self._state.library.installed]:
                install_model(self.shown.model)
        except TussisError as error:
            self.notice.warn(str(error))
            return
        self._state.prefer(card.name)
        self.notice.say(tr("Screen now uses {name}.", name=card.name))

    def _repeat(self) -> None:
        if (run := self._chosen) and not self.job_bar.busy:
            project = Project(self._session.project.path)
            self.work_begun.emit()
            self.notice.say("")
            self.job_bar.run(
                tr("Repeating"), lambda job: project.repeat(run.number, job=job), self._repeated, self.notice.warn
            )

    def _repeated(self, found: object) -> None:
        self.notice.say(str(found), caution=not found)
        self.refresh()

    def _save(self, suffix: str) -> None:
        def write(number: int, path: Path) -> str:
            kept = project.run(number)
            with in_english():
                kept.save_report(path) if suffix == ".html" else kept.save(path)
            return tr("Saved as {path}.", path=path)

        project = Project(self._session.project.path)
        if (run := self._chosen) and (path := ask_save(self, self._state, tr("Save"), f"run-{run.number}{suffix}")):
            self._saving.run(tr("Saving"), lambda _: write(run.number, path), self.notice.say, self.notice.warn)

    def _ask_delete(self) -> None:
        def delete(run: Run) -> None:
            self._session.project.delete_run(run)
            self._session.change()
            self.notice.say(tr("Deleted {run}.", run=run.title))

        if (run := self._chosen) and not any(each.isVisible() for each in self.findChildren(FormDialog)):
            told = tr(
                "This deletes {run} from the project, with its report and its suggestions. A model that was saved or "
                "installed stays. It cannot be undone.",
                run=run.title,
            )
            FormDialog(self, tr("Delete a run"), [label(told)], tr("Delete"), partial(delete, run), final=True).open()
