"""The list beside the sound, with one key for each label."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSplitter, QWidget

from tussis.engine.audio.excerpts import WHOLE, Span
from tussis.engine.audio.track import Track
from tussis.engine.projects.store import CHANGED
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE
from tussis.engine.words.language import capital, tr
from tussis.gui.dataset.clip_list import ClipList
from tussis.gui.dataset.player import Player
from tussis.gui.dataset.region_editor import RegionEditor
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.track_view import TrackView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, named, row, set_role
from tussis.gui.worker import Request

_KEYS = {POSITIVE: "1", NEGATIVE: "2", UNSURE: "3", "": "0"}


class AnnotateView(QWidget):
    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self._loading: Request | None = None
        self._play_when_loaded = False
        self._cursor = 0.0
        self._noted: tuple[int, str] | None = None
        """The recording whose note is shown, and that note as it was then."""
        self.notice, self.track_view, self.player = Notice(), TrackView(), Player(state.audio, self)
        self.list, self.regions = ClipList(session), RegionEditor(session, state, self.track_view, self.notice)
        self.play_button, self.loop_box = button(tr("Play"), self._toggle_playing), QCheckBox(tr("Loop"))
        self.label_buttons = {
            v: button(f"{key}  " + (capital(tr(v)) if v else tr("Clear")), partial(self.label, v))
            for v, key in _KEYS.items()
        }
        self.note = named(tr("Note"), QLineEdit(placeholderText=tr("A note on this recording")))
        self.undo_button, self.redo_button = (
            button(tr("Undo"), session.undo_stack.undo),
            button(tr("Redo"), session.undo_stack.redo),
        )
        zoom_in, zoom_out = partial(self.track_view.zoom, 0.5), partial(self.track_view.zoom, 2)
        zooms = (named(tr("Zoom in"), button("+", zoom_in)), named(tr("Zoom out"), button("−", zoom_out)))
        sound = column(
            self.track_view, row(self.play_button, self.loop_box, STRETCH, *zooms, spacing=6), self.regions, spacing=6
        )
        sound.setStretch(0, 1)
        labels = row(*self.label_buttons.values(), STRETCH, self.undo_button, self.redo_button, spacing=6)
        right = column(frame(sound, "card", 8), self.notice, labels, self.note, spacing=6)
        right.setStretch(0, 1)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=12)
        splitter.addWidget(self.list)
        splitter.addWidget(frame(right))
        splitter.setSizes([400, 700])
        self.setLayout(column(splitter))
        keys: dict[str | QKeySequence.StandardKey, Callable[[], object]] = {
            **{key: partial(self.label, value) for value, key in _KEYS.items()},
            **{"Space": self._toggle_playing, "L": self.loop_box.click, "+": zoom_in, "-": zoom_out},
            "Delete": self.regions.delete_button.click,
            QKeySequence.StandardKey.Undo: session.undo_stack.undo,
            QKeySequence.StandardKey.Redo: session.undo_stack.redo,
        }
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self, action).setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._connect()
        self.reopen()

    def label(self, value: str) -> None:
        """Labels the recording, moves on and plays the next."""
        if not self._session.task:
            self.notice.warn(tr("First name what you are labelling: choose “New label…” above."))
        elif self.list.current is not None and self._session.set_label(self.list.current, value) and value:
            self._play_when_loaded = self.list.step(1)
        self.list.table.setFocus()

    def play(self) -> None:
        """The chosen region, or else from the cursor to the end of the recording."""
        track, region = self.track_view.track, self.regions.regions.get(self.regions.selected or 0)
        self._play_when_loaded = track is None
        if track:
            end = self._span[1] if self._cursor < self._span[1] else track.seconds
            start, stop = region[:2] if region else (self._cursor, min(end, track.seconds))
            self.player.play(track, start, stop, loop=self.loop_box.isChecked())

    def reopen(self) -> None:
        self._open(self.list.current)

    def hideEvent(self, event: QHideEvent) -> None:
        self._save_note()
        self.player.stop()

    @property
    def _span(self) -> Span:
        return WHOLE if self.list.current is None else self._session.listing.span(self.list.current)

    def _connect(self) -> None:
        self.list.chosen.connect(self._open)
        self.note.editingFinished.connect(self._save_note)
        self.note.returnPressed.connect(self.list.table.setFocus)
        self.loop_box.toggled.connect(self._play_on)
        self.track_view.cursor_set.connect(self._set_cursor)
        self.player.moved.connect(self.track_view.show_cursor)
        self.player.playing_changed.connect(
            lambda playing: self.play_button.setText(tr("Stop") if playing else tr("Play"))
        )
        self.player.troubled.connect(self.notice.warn)
        self._session.edited.connect(self._show_edit)
        self._session.reloaded.connect(self._show_state)
        self._session.undo_stack.indexChanged.connect(self._show_state)

    def _open(self, index: int | None) -> None:
        self._save_note()
        self.player.stop()
        if self._loading:
            self._loading.cancel()
        self._cursor, self._play_when_loaded = 0.0, False
        self.track_view.show_track(None)
        self.regions.show_recording(index)
        self.notice.say(tr("No recording is shown. Change the filter, or add some.") * (index is None))
        self._show_state()
        if index is not None:
            read = partial(Track.read, self._session.listing.file(index))
            self._loading = self._state.viewer.submit(read, self._loaded, self._unreadable)

    def _loaded(self, track: Track) -> None:
        self.track_view.show_track(track)
        if self.list.current is not None and self._session.listing.is_another(self.list.current):
            self.notice.warn(tr(CHANGED))
        if (span := self._span) != WHOLE:
            self.track_view.look_at(span[0], min(span[1], track.seconds) - span[0])
            self._set_cursor(span[0])
        if self._play_when_loaded:
            self.play()

    def _unreadable(self, message: str) -> None:
        self.notice.warn(
            tr("{message} If it was moved, choose “Find moved recordings…” under Project.", message=message)
        )

    def _toggle_playing(self) -> None:
        if self.player.playing:
            self.player.stop()
        else:
            self.play()

    def _set_cursor(self, seconds: float) -> None:
        self._cursor = seconds
        self.track_view.show_cursor(seconds)
        self._play_on()

    def _play_on(self) -> None:
        if self.player.playing:
            self.play()

    def _save_note(self) -> None:
        if self._noted and self.note.isModified():
            self.note.setModified(False)
            self._session.set_note(self._noted[0], self.note.text(), self._noted[1])

    def _show_edit(self, index: int) -> None:
        # Undo may change another recording than the one in view, which the annotator should see.
        if (
            index != self.list.current
            and index in self.list.rows.shown
            and self._noted
            and self._noted[0] == self.list.current
        ):
            self.list.table.selectRow(self.list.rows.shown.index(index))
        self._show_state()

    def _show_state(self) -> None:
        index, listing, stack = self.list.current, self._session.listing, self._session.undo_stack
        mine = None if index is None else listing.mine.get(listing.entries[index].id)
        for value, each in self.label_buttons.items():
            each.setEnabled(index is not None)
            set_role(each, "primary" if value == mine else "")
        self.undo_button.setEnabled(stack.canUndo())
        self.redo_button.setEnabled(stack.canRedo())
        self.note.setEnabled(index is not None)
        if not self.note.isModified():
            self._noted = None if index is None else (index, listing.entries[index].note)
            self.note.setText(self._noted[1] if self._noted else "")
