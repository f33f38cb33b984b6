"""Opens, makes, fills and exports projects."""

import itertools
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QStackedWidget, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.counts import find_coughs
from tussis.engine.projects.exporting import export_project
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.joining import JoinPlan, plan_join
from tussis.engine.projects.region_exchange import import_region_table
from tussis.engine.projects.relinking import relink
from tussis.engine.projects.store import PROJECT_SUFFIX, ProjectStore
from tussis.engine.storage.files import private_folder
from tussis.engine.storage.folders import data_folder
from tussis.engine.tables.table import SeveralSheets, read_table
from tussis.engine.words.language import tr
from tussis.gui.dataset.annotator_dialog import AnnotatorDialog
from tussis.gui.dataset.collect_dialog import CollectDialog
from tussis.gui.dataset.import_dialog import ImportDialog, Plan
from tussis.gui.dataset.project_jobs import ProjectJobs
from tussis.gui.dataset.protocol_dialog import ProtocolDialog
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.withdraw_dialog import WithdrawDialog
from tussis.gui.dataset.workspace import Workspace
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, menu_button, row
from tussis.gui.widgets.file_dialogs import ask_folder, ask_open, ask_save
from tussis.gui.widgets.progress import JobBar


class DatasetPage(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.notice, self._stack = Notice(), QStackedWidget()
        self._jobs = ProjectJobs(self, state.training, self.notice)
        self.job_bar = self._jobs.bar
        self.folder_button = button(tr("Import a &folder…"), self._import_folder, "primary")
        self.table_button = button(tr("Import a &table…"), self._import_table, "primary")
        others = (button(tr("&Record participants…"), self.record), button(tr("&Open a project…"), self._ask_project))
        invitation = column(
            label(tr("Make a model from your own recordings"), "title"),
            label(
                tr(
                    "Start from a folder of recordings, with a subfolder for each class or without, or from a CSV, "
                    "TSV or xlsx table that lists them. Then audit, label and train. Your files are never changed or "
                    "moved."
                )
            ),
            row(self.folder_button, self.table_button, *others, STRETCH),
            spacing=14,
        )
        self._stack.addWidget(frame(column(frame(invitation, "card", 28), STRETCH), margin=8))
        layout = column(self._stack, self.notice, self.job_bar, spacing=6)
        layout.setContentsMargins(16, 8, 16, 12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        if state.settings.project:
            self.open_project(Path(state.settings.project))

    @property
    def workspace(self) -> Workspace | None:
        return self._jobs.workspace

    def open_project(self, path: Path) -> None:
        try:
            session = Session(path, self._state, self)
        except TussisError as error:
            self.notice.warn(str(error))
            return
        self.close_project()
        session.troubled.connect(lambda told: self.notice.say(told, caution=True, seconds=20))
        self._jobs.workspace = workspace = Workspace(session, self._state, self._menu(session))
        clips = workspace.annotate.list.table
        session.is_busy = lambda: self.job_bar.busy or clips.state() == clips.State.EditingState
        workspace.blind.clicked.connect(lambda: self.notice.say(""))
        workspace.audit.relink_asked.connect(self._relink)
        session.setParent(workspace)
        self._stack.setCurrentIndex(self._stack.addWidget(workspace))
        workspace.annotate.list.table.setFocus()
        self._state.remember(project=str(session.project.path))
        self.notice.say("")

    def close_project(self) -> None:
        if workspace := self.workspace:
            workspace.hide()
            self._state.viewer.cancel_all()
            workspace.train.stop_estimating()
            for bar in (self.job_bar, *workspace.findChildren(JobBar)):
                bar.drop()
            workspace.session.close()
            self._stack.removeWidget(workspace)
            workspace.deleteLater()
        self._jobs.workspace = None

    def closeEvent(self, _: object) -> None:
        self.close_project()

    def import_from(self, source: Path, sheet: str | None = None, *, join: bool = False) -> None:
        """In an open project, a table that names no files is joined to the recordings."""
        project = self.workspace.session.project.path if self.workspace else None

        def read(_: Job) -> Plan | list[str]:
            try:
                plan = plan_import(source, sheet)
            except SeveralSheets as several:
                return several.names
            if project:
                with ProjectStore(project) as opened:
                    if join or not plan.columns("file"):
                        (sheet_plan := plan_join(plan.table)).adopt(opened, previewed=True)
                        with suppress(TussisError):
                            sheet_plan.preview(opened)
                        return sheet_plan
                    plan.adopt(opened, previewed=True)
            plan.suggest_date()
            # The search for the files is remembered, so the preview need not wait for it.
            with suppress(TussisError):
                if plan.columns("file"):
                    plan.files()
            return plan

        def show(found: Plan | list[str]) -> None:
            self._ask_sheet(source, found, join) if isinstance(found, list) else self._preview(found)

        self.job_bar.run(tr("Reading {name}", name=source.name), read, show, self.notice.warn)

    def record(self) -> None:
        if session := self._session_or_new("recordings"):
            CollectDialog(session, self._state, self).open()

    def _menu(self, session: Session) -> QWidget:
        return menu_button(
            tr("Project"),
            {
                tr("Import a folder…"): self._import_folder,
                tr("Import a table…"): self._import_table,
                tr("Join a sheet of participants or visits…"): partial(self._import_table, join=True),
                tr("Import a table of regions…"): self._import_regions,
                tr("Find moved recordings…"): self._relink,
                tr("Find coughs in all recordings"): partial(self._jobs.run, tr("Finding coughs"), find_coughs),
                tr("Rename an annotator") + "…": lambda: AnnotatorDialog(self, session).open(),
                tr("Edit the protocol…"): lambda: ProtocolDialog(self, session).open(),
                tr("Record participants…"): self.record,
                tr("Withdraw a participant…"): lambda: WithdrawDialog(self, session, self._jobs.withdraw).open(),
                tr("Export as CSV…"): partial(self._export, ".csv"),
                tr("Export as xlsx…"): partial(self._export, ".xlsx"),
                tr("Export as audformat…"): partial(self._export, ""),
                tr("Open another project…"): self._ask_project,
                tr("Close the project"): self._leave,
            },
        )

    def _leave(self) -> None:
        self.close_project()
        self._state.remember(project="")
        self.notice.say("")

    def _ask_project(self) -> None:
        if path := ask_open(
            self,
            self._state,
            tr("Open a project"),
            tr("Projects (*{project_suffix})", project_suffix=PROJECT_SUFFIX),
            data_folder() / "projects",
        ):
            self.open_project(path)

    def _import_folder(self) -> None:
        if folder := ask_folder(self, self._state, tr("Import a folder of recordings")):
            self.import_from(folder)

    def _ask_table(self) -> Path | None:
        return ask_open(self, self._state, tr("Import a table"), tr("Tables (*.csv *.tsv *.txt *.xlsx)"))

    def _import_table(self, *, join: bool = False) -> None:
        if path := self._ask_table():
            self.import_from(path, join=join)

    def _import_regions(self) -> None:
        name = self._state.settings.annotator_name
        if path := self._ask_table():
            self._jobs.edit(tr("Importing"), lambda project: import_region_table(project, read_table(path), name))

    def _ask_sheet(self, source: Path, names: list[str], join: bool) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle(tr("Import"))
        dialog.setLabelText(tr("Several sheets could be the table. Which one is it?"))
        dialog.setComboBoxItems(names)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.textValueSelected.connect(partial(self.import_from, source, join=join))
        dialog.open()

    def _preview(self, plan: Plan) -> None:
        def run() -> None:
            if isinstance(plan, JoinPlan):
                self._jobs.edit(tr("Importing"), plan.run)
            elif self._session_or_new(plan.audio.name):
                self._jobs.run(tr("Importing"), plan.run)

        dialog = ImportDialog(plan, self.workspace.session.project if self.workspace else None, self._state, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(run)
        dialog.open()

    def _session_or_new(self, name: str) -> Session | None:
        if self.workspace is None:
            names = itertools.chain([name or "project"], (f"{name} {number}" for number in itertools.count(2)))
            try:
                folder = private_folder(data_folder() / "projects")
                paths = (folder / f"{each}{PROJECT_SUFFIX}" for each in names)
                with ProjectStore.create(next(path for path in paths if not path.exists())) as project:
                    self.open_project(project.path)
            except TussisError as error:
                self.notice.warn(str(error))
        return self.workspace.session if self.workspace else None

    def _relink(self) -> None:
        if folder := ask_folder(self, self._state, tr("Choose where the recordings are now")):
            self._jobs.run(tr("Looking"), lambda project, job: relink(project, folder, job))

    def _export(self, suffix: str) -> None:
        name = self.workspace.session.project.name if self.workspace else ""
        chosen = (
            ask_save(self, self._state, tr("Export"), name + suffix)
            if suffix
            else ask_folder(self, self._state, tr("Export into"))
        )
        if chosen:
            target = chosen if suffix else chosen / f"{name.replace('.', '-')}-audformat"
            self._jobs.run(tr("Exporting"), lambda project, _: export_project(project, target))
