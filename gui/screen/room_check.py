"""Says, before a recording, whether the room is quiet enough for it. It keeps levels, and no sound."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tussis.engine.audio.recorder import Recorder
from tussis.engine.audio.room import SILENT_DB, Room
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice, button, row
from tussis.gui.worker import Request

_POLL_MILLISECONDS = 100
_HEARD_SECONDS = 1.5
# Long enough to switch a fan off and see the change. An idle window does not keep the microphone open.
_LISTENING_MILLISECONDS = 20_000


class RoomCheck(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._audio = state.audio
        self._microphone, self._loudest_db = "", 0.0
        self._opening: Request | None = None
        self._opened: list[Recorder] = []
        self._recorder: Recorder | None = None
        self._room = Room(_HEARD_SECONDS)
        self.verdict = Notice()
        self.again_button = button(tr("Check the roo&m"), self._listen)
        layout = row(self.verdict, self.again_button)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._polls = QTimer(self, interval=_POLL_MILLISECONDS)
        self._polls.timeout.connect(self._poll)
        self._patience = QTimer(self, interval=_LISTENING_MILLISECONDS, singleShot=True)
        self._patience.timeout.connect(self.stop)
        self.hide()

    @property
    def listening(self) -> bool:
        return bool(self._opening or self._recorder)

    def offer(self, microphone: str, loudest_db: float) -> None:
        """Listens by itself once for each microphone."""
        self._loudest_db = loudest_db
        self.show()
        if microphone != self._microphone:
            self._microphone = microphone
            self._listen()
        self._say()

    def withdraw(self) -> None:
        self.stop()
        self.hide()

    def forget(self) -> None:
        """The next offer listens again."""
        self.stop()
        self._microphone = ""

    def stop(self) -> None:
        def close(_: Job) -> None:
            while self._opened:
                self._opened.pop().close()

        if self.listening:
            self._audio.submit(close)
        if self._opening:
            self._opening.cancel()
        self._opening = self._recorder = None
        self._polls.stop()
        self._patience.stop()
        self._say()

    def _listen(self) -> None:
        name = self._microphone

        def open_it(_: Job) -> Recorder:
            self._opened.append(Recorder(name, 0))
            return self._opened[-1]

        self.stop()
        self._room = Room(_HEARD_SECONDS)
        # Recording meets the same failure, and names it.
        self._opening = self._audio.submit(open_it, self._begin, lambda _: self.stop())
        self._patience.start()
        self._say()

    def _begin(self, recorder: Recorder) -> None:
        self._recorder, self._opening = recorder, None
        self._polls.start()

    def _poll(self) -> None:
        if recorder := self._recorder:
            self._room.hear(recorder.fresh_samples(), recorder.rate)
            if recorder.failure():
                self._room = Room(_HEARD_SECONDS)
                self.stop()
            self._say()

    def _say(self) -> None:
        self.again_button.setEnabled(not self.listening)
        state = [tr("Listening to the room, and keeping nothing.")] * self.listening
        loud = self._room.heard_enough and self._room.level > self._loudest_db
        if not self._room.heard_enough:
            verdict = [] if self.listening else [tr("The room has not been checked.")]
        elif self._room.level <= SILENT_DB:
            verdict = [tr("The microphone hears nothing at all. The room is very quiet, or the microphone is muted.")]
        elif loud:
            verdict = [tr("The room seems too loud. Switch off fans and music, or find a quieter place.")]
        else:
            verdict = [tr("✓  The room seems quiet enough.")]
        self.verdict.say(" ".join(verdict + state), caution=loud)
