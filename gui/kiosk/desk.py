"""Leads one visitor after another through the station, and takes it out of service while it cannot work."""

from collections.abc import Collection
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.errors import TussisError
from engine.kiosk.folder import space_problem
from engine.kiosk.listener import Listener
from engine.kiosk.station import Pinned, Station, load_pinned
from engine.kiosk.visit import Visitor
from engine.kiosk.visits import Visit, Visits
from engine.language import tr
from engine.screening.head_start import HeadStart
from engine.screening.screen import Screening, screen_clip
from gui.kiosk import pages
from gui.kiosk.ear import Ear
from gui.kiosk.result_page import ResultPage
from gui.language import use_language
from gui.state import AppState
from gui.worker import Request

SILENT_SECONDS = 15
"""With no sound for this long at a recording step, the visitor has gone."""
_CARE_MILLISECONDS = 2000
_STUCK_MILLISECONDS = 60_000


class Desk(QObject):
    page_ready = Signal(QWidget)
    stuck = Signal()
    """The analysis hangs, which only a new start of the program mends."""

    def __init__(self, state: AppState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self.ear = Ear(state.audio, self)
        self.visitor: Visitor | None = None
        self._station: Station | None = None
        self._pinned: Pinned | None = None
        self._page: QWidget | None = None
        self._listener: Listener | None = None
        self._head_start: HeadStart | None = None
        self._analysis: Request | None = None
        self._unsaved: list[Visit] = []
        self._trouble: str | None = None
        self._tidied_on: date | None = None
        self._care, self._patience = QTimer(self, interval=_CARE_MILLISECONDS), QTimer(self, singleShot=True)
        self._care.timeout.connect(self.take_care)
        self._patience.timeout.connect(self.stuck)
        self.ear.heard.connect(self._hear)
        self.ear.changed.connect(self._show_service)

    @property
    def waits_for_touch(self) -> bool:
        return self.visitor is not None and not isinstance(self._page, pages.Recording)

    def open(self, station: Station) -> None:
        self.close()
        self._station = station
        self.ear.start(station.microphone, station.source)
        self.take_care()
        self._care.start()
        self.reset()

    def close(self) -> None:
        self._station = self._pinned = self._tidied_on = None
        self._care.stop()
        self._forget()
        self.ear.stop()

    def reset(self) -> None:
        self._forget()
        problem = self._trouble or (self.ear.problem and tr(self.ear.problem))
        self._show(pages.OutOfService(problem) if problem else pages.Welcome(self._begin))

    def take_care(self) -> None:
        """Stores what a full disk held up, enforces the retention period, and finds out what stands in the way."""
        assert self._station is not None
        try:
            if self._unsaved or self._tidied_on != date.today():
                with Visits.open() as visits:
                    while self._unsaved:
                        visits.add(self._unsaved[0])
                        self._unsaved.pop(0)
                    visits.enforce_retention(self._station.keep_days, date.today())
                self._tidied_on = date.today()
            self._pinned = self._pinned or load_pinned(self._station)
            trouble = space_problem()
        except TussisError as error:
            trouble = str(error)
        if trouble != self._trouble:
            self._trouble = trouble
            self._show_service()

    def _forget(self) -> None:
        if self._analysis:
            self._analysis.cancel()
        if self._head_start:
            self._head_start.drop()
        self.visitor = self._listener = self._head_start = self._analysis = self._page = None
        self._patience.stop()
        self.ear.wipe()
        use_language("en")

    def _show_service(self) -> None:
        """A visitor who has a result may finish reading it."""
        if self._station and not isinstance(self._page, ResultPage):
            self.reset()

    def _show(self, page: QWidget) -> None:
        self._page = page
        self.page_ready.emit(page)

    def _begin(self, language: str) -> None:
        assert self._station is not None
        assert self._pinned is not None
        use_language(language)
        self.visitor = Visitor(self._station, self._pinned, language)
        self._show(pages.Consent(self._station.keep_days, self._agreed, self.reset))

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
            self._listener = Listener(step.sound, self.ear.rate, step.longest_seconds, self.ear.room.level)
            self._show(pages.Recording(step, self.visitor.tries, problem, self.ear.rate, self.reset))
        else:
            self._finish(self.visitor)

    def _hear(self, samples: Floats) -> None:
        listener, page, visitor = self._listener, self._page, self.visitor
        if not (listener and visitor and visitor.step and self._pinned and isinstance(page, pages.Recording)):
            return
        clip = listener.hear(samples)
        page.draw(samples, listener.started)
        if listener.started:
            step = visitor.step
            self._head_start = self._head_start or HeadStart(
                self._pinned.models, step.sound, self.ear.rate, step.longest_seconds
            )
            self._head_start.hear(listener.taken_since(self._head_start.heard))
        if clip:
            head_start, self._listener, self._head_start = self._head_start, None, None
            assert head_start is not None
            head_start.finish(clip)
            page.state.setText(tr("Analysing…"))
            work = partial(screen_clip, clip, self._pinned.models, sound=visitor.step.sound, head_start=head_start)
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
        """The visit is on disk before its code is shown. If the disk refuses, it waits in memory."""
        try:
            with Visits.open() as visits:
                code = visits.new_code()
        except TussisError as error:
            self._trouble, self._tidied_on = str(error), None
            self.reset()
            return
        self._unsaved.append(visitor.finished(code))
        self.ear.wipe()
        self._page = ResultPage(visitor, code, self.reset)
        self.take_care()
        self._show(self._page)
