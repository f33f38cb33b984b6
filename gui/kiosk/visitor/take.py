"""One take: from the visitor's tap, through listening, to what the models make of it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from tussis.engine.base.arrays import Floats
from tussis.engine.kiosk.attempt import Attempt, judge
from tussis.engine.kiosk.listener import Listener
from tussis.engine.kiosk.own_sound import Levels, OwnSound
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.words.language import tr
from tussis.gui.kiosk.visitor.recording_pages import Listening
from tussis.gui.open_microphone import OpenMicrophone
from tussis.gui.worker import Request, Worker

_STUCK_MILLISECONDS = 60_000


class Take(QObject):
    ended = Signal(Attempt)
    stuck = Signal()
    """The analysis hangs, which only a new start of the program mends."""

    def __init__(self, microphone: OpenMicrophone, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._microphone, self._worker = microphone, worker
        self._listener: Listener | None = None
        self._page: Listening | None = None
        self._analysis: Request | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._notice_hang)
        microphone.heard.connect(self._hear)
        microphone.changed.connect(self._notice_fault)

    def start(self, visitor: Visitor, step: RecordingStep, page: Listening) -> None:
        levels = Levels(self._microphone.room.level, visitor.station.visitors_cough_db)
        self._listener = Listener(step, self._microphone.rate, levels)
        self._page, self._sound, self._models = page, step.sound, visitor.pinned.models
        self._notice_fault()

    def finish(self) -> None:
        if self._listener:
            self._analyse(self._listener.so_far())

    def drop(self) -> None:
        if self._analysis:
            self._analysis.cancel()
        self._listener = self._page = self._analysis = None

    def _hear(self, samples: Floats) -> None:
        if self._listener and self._page and not self._microphone.hears_speaker:
            found = self._listener.hear(samples)
            self._page.draw(samples, self._listener.coughs)
            if found:
                self._analyse(found)

    def _analyse(self, found: OwnSound) -> None:
        assert self._page is not None
        self._listener = None
        self._page.analyse()
        failed = Attempt(tr("The recording could not be analysed."))
        work = partial(judge, found, self._sound, self._models)
        self._analysis = self._worker.submit(work, self.ended.emit, lambda _: self.ended.emit(failed))
        self._patience.start(_STUCK_MILLISECONDS)

    def _notice_hang(self) -> None:
        if not self._worker.idle:
            self.stuck.emit()

    def _notice_fault(self) -> None:
        if self._listener and self._microphone.problem:
            self.ended.emit(Attempt(tr(self._microphone.problem)))
