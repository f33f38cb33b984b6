"""Reads a recording of the project and plays it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.excerpts import Span
from tussis.engine.audio.track import Track
from tussis.engine.words.language import tr
from tussis.gui.dataset.player import Player
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice
from tussis.gui.widgets.progress import JobBar


class Listener:
    def __init__(self, session: Session, state: AppState, notice: Notice, parent: QWidget) -> None:
        self._session, self._notice = session, notice
        self.player, self.job_bar = Player(state.audio, parent), JobBar(state.viewer, patient=True)
        self.player.troubled.connect(self._warn)

    def play(self, index: int | None) -> None:
        self.stop()
        if index is not None:
            listing = self._session.listing
            read, begin = partial(Track.read, listing.file(index)), partial(self._begin, listing.span(index))
            self.job_bar.run(tr("Reading"), read, begin, self._warn)

    def play_clip(self, clip: Clip, span: Span) -> None:
        self.stop()
        self.job_bar.run(tr("Reading"), partial(Track, [clip]), partial(self._begin, span), self._warn)

    def toggle(self, index: int | None) -> None:
        self.stop() if self.player.playing else self.play(index)

    def stop(self) -> None:
        self.job_bar.drop()
        self.player.stop()

    def _begin(self, span: Span, track: Track) -> None:
        self.player.play(track, span[0], min(span[1], track.seconds), 1, loop=False)

    def _warn(self, message: str) -> None:
        self._notice.say(message, caution=True, seconds=15)
