"""Brings in a recording's regions from the detector or from a file, and writes them to one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tussis.engine.jobs.job import Job
from tussis.engine.projects.counts import find_coughs
from tussis.engine.projects.region_exchange import export_regions, import_regions
from tussis.engine.projects.region_files import read_regions
from tussis.engine.projects.store import ProjectStore
from tussis.engine.words.language import tr, translatable
from tussis.gui.dataset.region_editor import RegionEditor
from tussis.gui.dataset.scheme_dialog import SchemeDialog
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.track_view import TrackView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice, button, menu_button, row
from tussis.gui.widgets.file_dialogs import ask_open, ask_save
from tussis.gui.widgets.progress import JobBar

_FORMATS = {
    translatable("Export as Audacity labels…"): ".txt",
    translatable("Export as Praat TextGrid…"): ".TextGrid",
    translatable("Export as ELAN file…"): ".eaf",
}


class RegionMenu(QWidget):
    def __init__(
        self, session: Session, state: AppState, editor: RegionEditor, view: TrackView, notice: Notice
    ) -> None:
        super().__init__()
        self._session, self._state, self._editor, self._view, self._notice = session, state, editor, view, notice
        self.job_bar = JobBar(state.analysis)
        self.propose_button, self.accept_button = (
            button(tr("Find coughs"), self._propose),
            button(tr("Accept all"), editor.accept_all),
        )
        self.more = menu_button(
            tr("Regions"),
            {
                tr("Add a region for all in view"): lambda: editor.add(*view.span),
                tr("Edit this tier…"): lambda: SchemeDialog(self, session, editor.scheme).open(),
                tr("New tier…"): self._add_tier,
                tr("Import regions…"): self._import,
                **{tr(title): partial(self._export, suffix) for title, suffix in _FORMATS.items()},
            },
        )
        self.setLayout(row(self.propose_button, self.accept_button, self.more, spacing=6))
        editor.changed.connect(self._show)

    def _show(self) -> None:
        proposed = min(self._editor.regions, default=0) < 0
        adjudicating = self._session.adjudicating
        self.accept_button.setText(tr("Accept what all agree on") if adjudicating else tr("Accept all"))
        self.accept_button.setVisible(proposed or (adjudicating and bool(self._editor.regions)))
        self.propose_button.setVisible(not (proposed or adjudicating or self._session.blind))
        self.setEnabled(self._editor.recording is not None)

    def _add_tier(self) -> None:
        dialog = SchemeDialog(self, self._session, of_regions=True)
        dialog.saved.connect(self._editor.choose_tier)
        dialog.open()

    def _propose(self) -> None:
        path, recording = self._session.project.path, self._editor.recording or 0

        def work(job: Job) -> str:
            with ProjectStore(path) as project:
                return find_coughs(project, job, [recording])

        def show(told: str) -> None:
            self._session.change()
            if recording == self._editor.recording and (proposed := [n for n in self._editor.regions if n < 0]):
                self._editor.reach(proposed[0])
                told = tr("Proposed coughs: {count:,}. Press A to accept one, or X to reject it.", count=len(proposed))
            self._notice.say(told, seconds=15)

        self.job_bar.run(tr("Finding coughs"), work, show, self._notice.warn)

    def _import(self) -> None:
        session, recording = self._session, self._editor.recording or 0
        if path := ask_open(self, self._state, tr("Import regions"), tr("Regions (*.txt *.TextGrid *.eaf)")):
            session.try_edit(lambda project: import_regions(project, recording, read_regions(path), session.lane))
            session.change()

    def _export(self, suffix: str) -> None:
        session, stored = self._session, [each for number, each in self._editor.regions.items() if number > 0]
        audio = session.listing.file(session.listing.indices[self._editor.recording or 0])
        name = tr("Regions") if session.blind else audio.stem
        if (path := ask_save(self, self._state, tr("Export regions"), f"{name}{suffix}")) and session.guarded(
            lambda: export_regions(session.project, path, stored, audio, self._view.overview.seconds)
        ):
            self._notice.say(tr("Wrote {path}.", path=path))
