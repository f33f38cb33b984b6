"""Listens for a diary while any place is shown, and while the window is hidden."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from tussis.engine.audio.devices import played_within
from tussis.engine.audio.source import current_source
from tussis.engine.base.arrays import Floats
from tussis.engine.diary.awake import Awake
from tussis.engine.diary.listening import Listening
from tussis.engine.words.language import tr
from tussis.gui.open_microphone import OpenMicrophone
from tussis.gui.state import AppState
from tussis.gui.worker import Request, Worker

# Seldom, since nobody watches: the recorder holds five seconds.
_FRAME_MILLISECONDS, _WATCH_MILLISECONDS = 500, 5000
_LAST_SAVE_SECONDS, _PLAYBACK_LINGERS_SECONDS = 5, 1.5


class DiaryListener(QObject):
    changed = Signal()
    stored = Signal()
    """The diary has more in it."""

    def __init__(self, state: AppState, parent: QObject) -> None:
        super().__init__(parent)
        self._audio, self._worker = state.audio, Worker("diary", self)
        self.microphone = OpenMicrophone(state.audio, self, _FRAME_MILLISECONDS, _WATCH_MILLISECONDS)
        self.path: Path | None = None
        self.name = self.trouble = ""
        """The trouble is that of the last write."""
        self._listening: Listening | None = None
        self._starting: Request | None = None
        self._lock: QLockFile | None = None
        self._awake: Awake | None = None
        self._recording = self._held = False
        state.recording_changed.connect(self._hold)
        self.microphone.heard.connect(self._hear)
        self.microphone.changed.connect(self._follow_microphone)

    @property
    def on(self) -> bool:
        return self.path is not None

    @property
    def keeps_awake(self) -> bool:
        return bool(self._awake and self._awake.held)

    @property
    def problem(self) -> str:
        """Why it is on, but not counting."""
        if self._held:
            return tr("Tussis is recording or playing a sound, which does not belong in the diary.")
        return tr(self.microphone.problem or "")

    def start(self, path: Path, name: str, microphone: str) -> bool:
        """False if another window is listening for this diary, which would count each cough twice."""
        self.stop()
        lock = QLockFile(f"{path}.lock")
        lock.setStaleLockTime(0)
        if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            return False
        self.path, self.name, self.trouble, self._lock = path, name, "", lock
        self._listening, self._awake = Listening(path), Awake()
        self._starting = self._audio.submit(
            lambda _: current_source(microphone), partial(self.microphone.start, microphone)
        )
        self.changed.emit()
        return True

    def stop(self) -> None:
        if not (self._starting and self._awake and self._lock):
            return
        self._starting.cancel()
        self.microphone.stop()
        self._pause()
        self._awake.release()
        self._lock.unlock()
        self.path = self._listening = self._awake = self._lock = None
        self.changed.emit()

    def dismiss_trouble(self) -> None:
        self.trouble = ""
        self.changed.emit()

    def when_stored(self, then: Callable[[], None]) -> None:
        """After all that was heard has been written."""
        self._worker.submit(lambda _: None, lambda _: then())

    def close(self) -> bool:
        """Whether the last of it was written in time."""
        self.stop()
        return self._worker.finish(_LAST_SAVE_SECONDS)

    def _hold(self, recording: bool) -> None:
        self._recording, held = recording, recording or played_within(_PLAYBACK_LINGERS_SECONDS)
        if held != self._held:
            self._held = held
            self._follow_microphone()

    def _hear(self, samples: Floats) -> None:
        self._hold(self._recording)
        if (listening := self._listening) and not self._held:
            rate, now = self.microphone.rate, time.time()
            self._worker.submit(lambda _: listening.hear(samples, rate, now), self._saved, self._failed)

    def _follow_microphone(self) -> None:
        if self.problem:
            self._pause()
        self.changed.emit()

    def _pause(self) -> None:
        if listening := self._listening:
            self._worker.submit(lambda _: listening.pause(), self._saved, self._failed)

    def _saved(self, changed: bool) -> None:
        if changed:
            self.trouble = ""
            self.stored.emit()
            self.changed.emit()

    def _failed(self, message: str) -> None:
        self.trouble = message
        if self.path and not self.path.exists():
            self.stop()
        self.changed.emit()
