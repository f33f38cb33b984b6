"""A microphone that stays open: it is watched for every way to fail, and opened again by itself."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from tussis.engine.audio.devices import played_within
from tussis.engine.audio.recorder import Recorder
from tussis.engine.audio.room import Room
from tussis.engine.audio.source import check_source, open_microphone
from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import translatable
from tussis.gui.worker import Worker

_SOON_MILLISECONDS = 100
_ECHO_SECONDS = 0.3
# A real room is never digitally silent, but a noise gate can be for a moment.
_MUTED_SECONDS = 4
_STARTING = translatable("The microphone is starting.")
_LOST = translatable("The microphone does not answer.")
_MUTED = translatable("The microphone is muted, or may not be used.")


class OpenMicrophone(QObject):
    heard = Signal(object)
    changed = Signal()

    def __init__(
        self, audio: Worker, parent: QObject, frame_milliseconds: int = 40, watch_milliseconds: int = 1000
    ) -> None:
        super().__init__(parent)
        self._audio, self._watch_milliseconds = audio, watch_milliseconds
        self._recorder: Recorder | None = None
        self._opened: list[Recorder] = []
        self._turn = 0
        """Counts the starts and stops, so that a late answer for an earlier one is ignored."""
        self.problem: str | None = _STARTING
        self.rate, self.room = 48000, Room()
        self._frames, self._watch = (
            QTimer(self, interval=frame_milliseconds),
            QTimer(self, interval=watch_milliseconds),
        )
        self._frames.timeout.connect(self._poll)
        self._watch.timeout.connect(self._look)

    @property
    def hears_speaker(self) -> bool:
        return played_within(_ECHO_SECONDS)

    def start(self, microphone: str, source: str) -> None:
        self.stop()
        self._microphone, self._source = microphone, source
        self._watch.start()
        self._look()

    def stop(self) -> None:
        self._watch.stop()
        self._lose(_STARTING)

    def wipe(self) -> None:
        if self._recorder:
            self._recorder.wipe()

    def hear(self, samples: Floats) -> None:
        if not self.hears_speaker:
            self.room.hear(samples, self.rate)
        self.heard.emit(samples)

    def _look(self) -> None:
        turn, microphone, source = self._turn, self._microphone, self._source

        def open_it(_: Job) -> Recorder:
            self._opened.append(open_microphone(microphone, source))
            return self._opened[-1]

        def opened(recorder: Recorder) -> None:
            if turn == self._turn:
                self._recorder, self.rate, self._last_sound = recorder, recorder.rate, time.monotonic()
                self._frames.start()

        def failed(problem: str) -> None:
            if turn == self._turn:
                self._lose(problem)

        self._watch.setInterval(self._watch_milliseconds if self._audio.idle or self._recorder else _SOON_MILLISECONDS)
        # While a frozen sound server holds the worker, nothing more is queued for it.
        if self._audio.idle and self._recorder:
            self._audio.submit(lambda _: check_source(microphone, source), on_error=failed)
        elif self._audio.idle:
            self._audio.submit(open_it, opened, failed)

    def _poll(self) -> None:
        if recorder := self._recorder:
            samples = recorder.fresh_samples()
            if samples.any():
                self._last_sound = time.monotonic()
                self._report(None)
            if recorder.failure():
                self._lose(_LOST)
            elif time.monotonic() - self._last_sound > _MUTED_SECONDS:
                self._report(_MUTED)
            elif len(samples):
                self.hear(samples)

    def _lose(self, problem: str) -> None:
        def close(_: Job) -> None:
            while self._opened:
                self._opened.pop().close()

        self.wipe()
        if self._opened or not self._audio.idle:
            self._audio.submit(close)
        self._recorder = None
        self._turn += 1
        self._frames.stop()
        self._report(problem)

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            self.changed.emit()
