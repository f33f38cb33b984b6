"""Plays a stretch of a track, and says where it has got to."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from tussis.engine.audio import devices
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.track import Track
from tussis.gui.worker import Request, Worker

# Playback is prepared whole, so a long recording is played this much at a time.
_LONGEST_SECONDS = 120


class Player(QObject):
    moved = Signal(float)
    playing_changed = Signal(bool)
    troubled = Signal(str)

    def __init__(self, audio: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._audio = audio
        self._request: Request | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._request is not None

    def play(self, track: Track, start: float, stop: float, speed: float, *, loop: bool) -> None:
        self.stop()
        self._start, self._length = start, min(stop - start, _LONGEST_SECONDS * speed)
        self._speed, self._loop = speed, loop
        if self._length > 0:
            # As a slowed tape, which lowers the pitch but smears no onset.
            clip = Clip(track.clip(start, start + self._length).samples, round(track.rate * speed))
            self._request = self._audio.submit(lambda _: devices.play(clip, loop=loop), self._begun, self._failed)
            self.playing_changed.emit(True)

    def stop(self) -> None:
        if self._request:
            self._request.cancel()
            self._audio.submit(lambda _: devices.stop_playing())
        self._rest()

    def _rest(self) -> None:
        self._request = None
        self._timer.stop()
        self.playing_changed.emit(False)

    def _begun(self, _: None) -> None:
        self._began = time.monotonic()
        self._timer.start()

    def _failed(self, message: str) -> None:
        self._rest()
        self.troubled.emit(message)

    def _tick(self) -> None:
        elapsed = (time.monotonic() - self._began) * self._speed
        self.moved.emit(self._start + (elapsed % self._length if self._loop else min(elapsed, self._length)))
        if elapsed > self._length and not self._loop:
            self._rest()
