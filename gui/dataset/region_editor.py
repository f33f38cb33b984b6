"""The chosen recording's regions: stored ones, and proposals that wait for a person."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.region_files import read_regions, write_regions
from tussis.engine.projects.regions import new_regions, propose_coughs
from tussis.engine.projects.store import Region
from tussis.engine.words.language import number as number_text
from tussis.engine.words.language import tr, translatable
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.track_view import TrackView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice, button, column, menu_button, named, row
from tussis.gui.widgets.file_dialogs import ask_open, ask_save
from tussis.gui.widgets.progress import JobBar

_FORMATS = {
    translatable("Export as Audacity labels…"): ".txt",
    translatable("Export as Praat TextGrid…"): ".TextGrid",
    translatable("Export as ELAN file…"): ".eaf",
}


class RegionEditor(QWidget):
    def __init__(self, session: Session, state: AppState, view: TrackView, notice: Notice) -> None:
        super().__init__()
        self._session, self._state, self._view, self._notice = session, state, view, notice
        self._index: int | None = None
        self._proposals: dict[int, Region] = {}
        self.regions: dict[int, Region] = {}
        self.picker = named(
            tr("Region"), QComboBox(placeholderText=tr("Drag to draw a region"), minimumContentsLength=16)
        )
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.text = named(tr("The region's label"), QLineEdit(placeholderText=tr("Its label")))
        self.delete_button = button(tr("Delete"), self._delete)
        self.propose_button = button(tr("Find coughs"), self._propose)
        self.accept_button = button(tr("Accept all"), self._accept_all, "primary")
        exports = {tr(title): partial(self._export, suffix) for title, suffix in _FORMATS.items()}
        more = menu_button(
            tr("More"),
            {
                tr("Add a region for all in view"): lambda: self._add(*view.span),
                tr("Import regions…"): self._import,
                **exports,
            },
        )
        self.job_bar = JobBar(state.analysis)
        controls = row(
            self.picker, self.text, self.delete_button, self.propose_button, self.accept_button, more, spacing=6
        )
        self.setLayout(column(controls, self.job_bar))
        self.picker.activated.connect(self._picked)
        self.text.editingFinished.connect(self._relabel)
        view.region_drawn.connect(self._add)
        # Queued, because the item that is being dragged is replaced.
        view.region_moved.connect(self._move, Qt.ConnectionType.QueuedConnection)
        view.region_clicked.connect(self.select, Qt.ConnectionType.QueuedConnection)
        view.cursor_set.connect(lambda _: self.select(None))
        session.edited.connect(self._refresh)
        session.reloaded.connect(self._refresh)

    @property
    def selected(self) -> int | None:
        return self.picker.currentData()

    def show_recording(self, index: int | None) -> None:
        self._relabel()
        self.job_bar.drop()
        self._index, self._proposals = index, {}
        self.select(None)

    def select(self, number: int | None) -> None:
        stored = {} if self._index is None else self._session.project.regions(self._recording)
        self.regions = stored | ({} if self._session.blind else self._proposals)
        self.picker.clear()
        for each, region in self.regions.items():
            title = f"{number_text(region.start, '.2f')} s  {region.label[:30]}"
            self.picker.addItem(tr("{region} (proposed)", region=title) if each < 0 else title, each)
        self.picker.setPlaceholderText(
            tr("{count} regions", count=len(self.regions)) if self.regions else tr("Drag to draw a region")
        )
        self.picker.setCurrentIndex(self.picker.findData(number) if number in self.regions else -1)
        self.text.setText("" if self.selected is None else self.regions[self.selected].label)
        self.text.setEnabled(self.selected is not None)
        self.delete_button.setEnabled(self.selected is not None)
        self.accept_button.setVisible(len(self.regions) > len(stored))
        self.propose_button.setVisible(len(self.regions) == len(stored) and not self._session.blind)
        self.setEnabled(self._index is not None)
        self._view.show_regions(self.regions, self.selected)

    @property
    def _recording(self) -> int:
        assert self._index is not None
        return self._session.listing.entries[self._index].id

    def _refresh(self) -> None:
        # Another window's edit must not wipe a label that is being typed.
        if not self.text.isModified():
            self.select(self.selected)

    def _store(self, changes: list[tuple[int | None, Region | None]]) -> None:
        if self._index is not None:
            self._session.change_regions(self._index, changes)

    def _put(self, number: int | None, region: Region) -> None:
        """Correcting a proposal accepts it."""
        self._proposals.pop(number or 0, None)
        self._store([(number if number and number > 0 else None, region)])
        self.select(next((each for each, held in self.regions.items() if held == region), None))

    def _picked(self) -> None:
        self.select(self.selected)
        region, (start, stop) = self.regions[self.picker.currentData()], self._view.span
        if not start <= region.start <= stop:
            self._view.look_at(region.start - (stop - start) / 4, stop - start)

    def _add(self, start: float, stop: float) -> None:
        latest = self.regions.get(max(self.regions, default=0))
        self._put(None, Region(round(start, 3), round(stop, 3), latest.label if latest else "cough"))

    def _move(self, number: int, start: float, stop: float) -> None:
        if number in self.regions:
            self._put(number, self.regions[number]._replace(start=round(start, 3), stop=round(stop, 3)))

    def _relabel(self) -> None:
        if self.text.isModified() and self.selected is not None:
            self.text.setModified(False)
            self._put(self.selected, self.regions[self.selected]._replace(label=self.text.text()))

    def _delete(self) -> None:
        if self._proposals.pop(self.selected or 0, None) is None:
            self._store([(self.selected, None)])
        self.select(None)

    def _propose(self) -> None:
        def show(found: list[Region]) -> None:
            fresh = new_regions(self._session.project, self._recording, found)
            self._proposals = {-number: region for number, region in enumerate(fresh, start=1)}
            self._notice.say("" if fresh else tr("No further cough was heard."))
            self.select(None)

        if (track := self._view.track) and self._index is not None:
            work = partial(propose_coughs, track, self._session.listing.span(self._index))
            self.job_bar.run(tr("Finding coughs"), work, show, self._notice.warn)

    def _accept_all(self) -> None:
        accepted, self._proposals = self._proposals, {}
        self._store([(None, region) for region in accepted.values()])

    def _import(self) -> None:
        if path := ask_open(self, self._state, tr("Import regions"), tr("Regions (*.txt *.TextGrid *.eaf)")):
            try:
                self._store(
                    [(None, each) for each in new_regions(self._session.project, self._recording, read_regions(path))]
                )
            except TussisError as error:
                self._notice.warn(str(error))

    def _export(self, suffix: str) -> None:
        assert self._index is not None
        audio, track = self._session.listing.file(self._index), self._view.track
        if path := ask_save(self, self._state, tr("Export regions"), f"{audio.stem}{suffix}"):
            try:
                write_regions(
                    path,
                    list(self._session.project.regions(self._recording).values()),
                    audio,
                    track.seconds if track else 1,
                )
                self._notice.say(tr("Wrote {path}.", path=path))
            except TussisError as error:
                self._notice.warn(str(error))
