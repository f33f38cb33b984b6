"""Leads one visitor after another through the station, and takes it out of service while it cannot work."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.kiosk.keeper import StationKeeper
from tussis.engine.kiosk.listener import Listener
from tussis.engine.kiosk.station import Station
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.screening.head_start import HeadStart
from tussis.engine.screening.screen import Screening, screen_clip
from tussis.engine.words.language import tr
from tussis.gui.kiosk import pages
from tussis.gui.kiosk.result_page import ResultPage
from tussis.gui.language import use_language
from tussis.gui.open_microphone import OpenMicrophone
from tussis.gui.state import AppState
from tussis.gui.worker import Request

SILENT_SECONDS = 15
"""With no sound for this long at a recording step, the visitor has gone."""
_CARE_MILLISECONDS = 2000
_STUCK_MILLISECONDS = 60_000


class VisitFlow(QObject):
    page_ready = Signal(QWidget)
    stuck = Signal()
    """The analysis hangs, which only a new start of the program mends."""

    def __init__(self, state: AppState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self.microphone = OpenMicrophone(state.audio, self)
        self.visitor: Visitor | None = None
        self._keeper = StationKeeper()
        self._page: QWidget | None = None
        self._listener: Listener | None = None
        self._head_start: HeadStart | None = None
        self._analysis: Request | None = None
        self._care, self._patience = QTimer(self, interval=_CARE_MILLISECONDS), QTimer(self, singleShot=True)
        self._care.timeout.connect(self.take_care)
        self._patience.timeout.connect(self.stuck)
        self.microphone.heard.connect(self._hear)
        self.microphone.changed.connect(self._show_service)

    @property
    def waits_for_touch(self) -> bool:
        return self.visitor is not None and not isinstance(self._page, pages.RecordingPage)

    def open(self, station: Station) -> None:
        self.close()
        self.microphone.start(station.microphone, station.source)
        self._keeper.open(station)
        self._care.start()
        self.reset()

    def close(self) -> None:
        self._keeper.close()
        self._care.stop()
        self._forget()
        self.microphone.stop()

    def reset(self) -> None:
        self._forget()
        problem = self._keeper.trouble or (self.microphone.problem and tr(self.microphone.problem))
        self._show(pages.OutOfService(problem) if problem else pages.Welcome(self._begin))

    def take_care(self) -> None:
        before = self._keeper.trouble
        self._keeper.take_care()
        if self._keeper.trouble != before:
            self._show_service()

    def _forget(self) -> None:
        if self._analysis:
            self._analysis.cancel()
        if self._head_start:
            self._head_start.drop()
        self.visitor = self._listener = self._head_start = self._analysis = self._page = None
        self._patience.stop()
        self.microphone.wipe()
        use_language("en")

    def _show_service(self) -> None:
        """A visitor who has a result may finish reading it."""
        if self._keeper.station and not isinstance(self._page, ResultPage):
            self.reset()

    def _show(self, page: QWidget) -> None:
        self._page = page
        self.page_ready.emit(page)

    def _begin(self, language: str) -> None:
        use_language(language)
        self.visitor = self._keeper.new_visitor(language)
        self._show(pages.Consent(self.visitor.station.keep_days, self._agreed, self.reset))

    def _agreed(self, may_keep: bool) -> None:
        assert self.visitor is not None
        self.visitor.may_keep = may_keep
        self._show(pages.Symptoms(self._answered))

    def _answered(self, symptoms: Collection[str] | None) -> None:
        assert self.visitor is not None
        self.visitor.symptoms = symptoms
        self._go_on("")

    def _go_on(self, problem: str) -> None:
        assert self.visitor is not None
        if step := self.visitor.step:
            self._listener = Listener(
                step.sound, self.microphone.rate, step.longest_seconds, self.microphone.room.level
            )
            self._show(pages.RecordingPage(step, self.visitor.tries, problem, self.microphone.rate, self.reset))
        else:
            self._finish(self.visitor)

    def _hear(self, samples: Floats) -> None:
        listener, page, visitor = self._listener, self._page, self.visitor
        if not (listener and visitor and visitor.step and isinstance(page, pages.RecordingPage)):
            return
        clip = listener.hear(samples)
        page.draw(samples, listener.started)
        if listener.started:
            step = visitor.step
            self._head_start = self._head_start or HeadStart(
                visitor.models, step.sound, self.microphone.rate, step.longest_seconds
            )
            self._head_start.hear(listener.taken_since(self._head_start.heard))
        if clip:
            head_start, self._listener, self._head_start = self._head_start, None, None
            assert head_start is not None
            head_start.finish(clip)
            page.state.setText(tr("Analysing…"))
            work = partial(screen_clip, clip, visitor.models, sound=visitor.step.sound, head_start=head_start)
            self._analysis = self._state.analysis.submit(
                work, partial(self._analysed, clip), partial(self._failed, clip)
            )
            self._patience.start(_STUCK_MILLISECONDS)
        elif listener.waited_seconds > SILENT_SECONDS:
            self.reset()

    def _failed(self, clip: Clip, _: str) -> None:
        self._analysed(clip, Screening("", "error", tr("The recording could not be analysed.")))

    def _analysed(self, clip: Clip, screening: Screening) -> None:
        assert self.visitor is not None
        self._analysis = None
        self._patience.stop()
        self.visitor.take(clip, screening)
        self._go_on(screening.reason if self.visitor.tries else "")

    def _finish(self, visitor: Visitor) -> None:
        """The visit is stored before its code is shown."""
        if code := self._keeper.store(visitor):
            self.microphone.wipe()
            self._show(ResultPage(visitor, code, self.reset))
        else:
            self.reset()
