"""The list beside the sound, with one key for each label and for each step of a review."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, Qt
from PySide6.QtWidgets import QCheckBox, QSplitter, QTabWidget, QWidget

from tussis.engine.audio.excerpts import WHOLE, Span
from tussis.engine.audio.track import Track
from tussis.engine.projects.store import CHANGED
from tussis.engine.words.language import number, tr
from tussis.gui.dataset.clip_list import ClipList
from tussis.gui.dataset.clock import time_of_day
from tussis.gui.dataset.label_panel import LabelPanel
from tussis.gui.dataset.player import Player
from tussis.gui.dataset.region_editor import RegionEditor
from tussis.gui.dataset.region_menu import RegionMenu
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.track_view import TrackView
from tussis.gui.dataset.view_menu import view_menu
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Choice, Notice, button, column, frame, named, row
from tussis.gui.widgets.progress import JobBar

_SPEEDS = (1, 0.75, 0.5, 0.25)


class AnnotateView(QWidget):
    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self._play_when_loaded = False
        self._shortcuts: dict[str, QShortcut] = {}
        self.notice, self.track_view, self.player = Notice(), TrackView(), Player(state.audio, self)
        self.list, self.regions = ClipList(session), RegionEditor(session, self.track_view, self.notice)
        self.labels, self._loading = LabelPanel(session, self.list, self.notice), JobBar(state.viewer, patient=True)
        self.region_menu = RegionMenu(session, state, self.regions, self.track_view, self.notice)
        self.play_button, self.loop_box = button(tr("Play"), self._toggle_playing), QCheckBox(tr("Loop"))
        self.speed = named(tr("Speed"), Choice())
        self.speed.addItems([f"{number(each, 'g')}×" for each in _SPEEDS])
        self.fold_button = named(tr("Hide or show the list"), button("«", self._fold, toggles=True))
        self.undo_button = button(tr("Undo"), session.undo_stack.undo)
        self.redo_button = button(tr("Redo"), session.undo_stack.redo)
        self.panels = named(tr("Labels"), QTabWidget(documentMode=True))
        self._lay_out()
        self._connect()
        self.reopen()

    def play(self) -> None:
        """The chosen region or stretch, or else from the cursor to the end of the recording."""
        track, cursor = self.track_view.track, self.track_view.cursor_seconds
        self._play_when_loaded = track is None
        if track:
            cursor = cursor if cursor < track.seconds else self._span[0]
            end = self._span[1] if cursor < self._span[1] else track.seconds
            start, stop = self.track_view.stretch or (cursor, min(end, track.seconds))
            speed = _SPEEDS[self.speed.currentIndex()]
            self.player.play(track, start, stop, speed, loop=self.loop_box.isChecked())

    def reopen(self) -> None:
        self._open(self.list.current)

    def hideEvent(self, event: QHideEvent) -> None:
        self.labels.save_note()
        self.player.stop()

    @property
    def _span(self) -> Span:
        return WHOLE if self.list.current is None else self._session.listing.span(self.list.current)

    def _lay_out(self) -> None:
        view = self.track_view
        zooms = [
            named(name, button(sign, partial(view.zoom, factor)))
            for name, sign, factor in ((tr("Zoom in"), "+", 0.5), (tr("Zoom out"), "−", 2))
        ]
        playing = (self.fold_button, self.play_button, self.loop_box, self.speed)
        looking = (view_menu(view.settings, view.apply_settings), *zooms)
        sound = column(
            view,
            self._loading,
            row(*playing, STRETCH, *looking, self.undo_button, self.redo_button, spacing=6),
            spacing=6,
        )
        sound.setStretch(0, 1)
        self.panels.tabBar().setDrawBase(False)
        self.panels.setCornerWidget(self.region_menu)
        for panel, title in ((self.labels, tr("Recording")), (self.regions, "")):
            panel.setContentsMargins(0, 6, 0, 0)
            self.panels.addTab(panel, title)
        right = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=6)
        right.addWidget(frame(sound, "card", 8))
        right.addWidget(frame(column(self.panels, self.region_menu.job_bar, self.notice, spacing=4)))
        right.setSizes([370, 270])
        splitter = QSplitter(childrenCollapsible=False, handleWidth=12)
        splitter.addWidget(self.list)
        splitter.addWidget(right)
        splitter.setSizes([480, 760])
        self.setLayout(column(splitter))

    def _connect(self) -> None:
        view, stack = self.track_view, self._session.undo_stack
        keys: dict[str | QKeySequence.StandardKey, Callable[[], object]] = {
            **{"Space": self._toggle_playing, "L": self.loop_box.click, "F9": self._fold},
            **{"+": partial(view.zoom, 0.5), "-": partial(view.zoom, 2), "Escape": partial(self.regions.select, None)},
            **{"Shift+Left": partial(view.pan, -0.5), "Shift+Right": partial(view.pan, 0.5)},
            QKeySequence.StandardKey.Undo: stack.undo,
            QKeySequence.StandardKey.Redo: stack.redo,
        }
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self, action).setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.list.chosen.connect(self._open)
        self.labels.finished.connect(self._go_on)
        self.regions.reached.connect(self.play)
        self.regions.changed.connect(self._show_regions)
        for signal in (self.loop_box.toggled, self.speed.activated, view.clicked):
            signal.connect(self._play_on)
        for signal in (self.regions.reached, view.region_drawn):
            signal.connect(lambda *_: self.panels.setCurrentWidget(self.regions))
        self.player.moved.connect(view.show_cursor)
        self.player.playing_changed.connect(
            lambda playing: self.play_button.setText(tr("Stop") if playing else tr("Play"))
        )
        self.player.troubled.connect(self.notice.warn)
        for signal, each in ((stack.canUndoChanged, self.undo_button), (stack.canRedoChanged, self.redo_button)):
            signal.connect(each.setEnabled)
            each.setEnabled(False)

    def _show_regions(self) -> None:
        self.panels.setTabText(1, tr("Regions ({count:,})", count=len(self.regions.regions)))
        of_tiers = (each.key for tier in self._session.tiers.values() for each in tier.offered)
        for key in {*self.labels.choices.keys, *self.regions.keys, *of_tiers, *"0123456789?."} - {"", *self._shortcuts}:
            shortcut = self._shortcuts[key] = QShortcut(QKeySequence(key), self, partial(self._press, key))
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            # A key that is held down must not label one thing after another.
            shortcut.setAutoRepeat(key in "NB")

    def _press(self, key: str) -> None:
        """Where a tier and the label share a key, it is for the chosen region."""
        for panel, keys in (
            (self.regions, self.regions.keys | (self.regions.choices.keys if self.regions.chosen else {})),
            (self.labels, self.labels.choices.keys),
        ):
            if key in keys:
                self.panels.setCurrentWidget(panel)
                keys[key]()
                return

    def _fold(self) -> None:
        self.list.setVisible(self.list.isHidden())
        self.fold_button.setText("»" if self.list.isHidden() else "«")

    def _go_on(self) -> None:
        self._play_when_loaded = self.list.step(1)

    def _open(self, index: int | None) -> None:
        listing = self._session.listing
        self.player.stop()
        self._loading.drop()
        self._play_when_loaded = False
        self.track_view.show_track(None)
        self.regions.show_recording(None if index is None else listing.entries[index].id)
        self.notice.say(tr("No recording is shown. Change the filter, or add some.") * (index is None))
        if index is not None:
            self._loading.run(tr("Reading"), partial(Track.read, listing.file(index)), self._loaded, self._unreadable)

    def _loaded(self, track: Track) -> None:
        listing, index = self._session.listing, self.list.current or 0
        started = listing.details.get("started")
        self.regions.rows.began = time_of_day(started[index]) if started else None
        self.track_view.show_track(track, self.regions.rows.began)
        self.regions.refresh()
        if listing.is_another(index):
            self.notice.warn(tr(CHANGED))
        if (span := self._span) != WHOLE:
            self.track_view.look_at(span[0], min(span[1], track.seconds) - span[0])
            self.track_view.set_cursor(span[0])
        if self._play_when_loaded:
            self.play()

    def _unreadable(self, message: str) -> None:
        # The message names the file.
        told = tr("This recording cannot be read.") if self._session.blind else message
        self.notice.warn(tr("{message} If it was moved, choose “Find moved recordings…” under Project.", message=told))

    def _toggle_playing(self) -> None:
        if self.player.playing:
            self.player.stop()
        else:
            self.play()

    def _play_on(self) -> None:
        if self.player.playing:
            self.play()
