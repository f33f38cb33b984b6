"""Leads one visitor after another through the station, and takes it out of service while it cannot work."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from tussis.engine.kiosk import visit
from tussis.engine.kiosk.alarm import alarm_is_raised, set_alarm
from tussis.engine.kiosk.attempt import Attempt
from tussis.engine.kiosk.keeper import StationKeeper
from tussis.engine.kiosk.speech import can_speak
from tussis.engine.kiosk.station import Station
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.kiosk.visits import ABANDONED, DANGER_SIGN, DECLINED
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.words.language import tr
from tussis.gui.kiosk.printing import Printer
from tussis.gui.kiosk.speaker import Speaker
from tussis.gui.kiosk.visitor import question_pages, recording_pages, result_pages
from tussis.gui.kiosk.visitor.area import VisitorArea
from tussis.gui.kiosk.visitor.notice_pages import Alarm, Leaving, OutOfService, StillThere
from tussis.gui.kiosk.visitor.page import Action, Page
from tussis.gui.kiosk.visitor.take import Take
from tussis.gui.language import use_language
from tussis.gui.open_microphone import OpenMicrophone
from tussis.gui.state import AppState

_CARE_MILLISECONDS = 2000


class VisitFlow(QObject):
    page_changed = Signal()
    stuck = Signal()

    def __init__(self, state: AppState, area: VisitorArea) -> None:
        super().__init__(area)
        self._area, self.keeper = area, StationKeeper()
        self.microphone, self.speaker = OpenMicrophone(state.audio, self), Speaker(state.audio, self)
        self._take, self._printer = Take(self.microphone, state.analysis, self), Printer(state.viewer)
        self.visitor: Visitor | None = None
        self.code: str | None = None
        """None until the visit is stored, and empty if it could not be."""
        self.alarmed = False
        self._care = QTimer(self, interval=_CARE_MILLISECONDS)
        self._care.timeout.connect(self._take_care)
        self.microphone.changed.connect(self._show_service)
        self.speaker.alarm_problem.connect(self._show_alarm_problem)
        self._take.ended.connect(self._attempted)
        self._take.stuck.connect(self._give_up)
        area.help_asked.connect(self._offer_help)
        area.stop_asked.connect(lambda: self._offer_end(ABANDONED))
        area.speech_changed.connect(self._speak)
        if alarm_is_raised():
            self._sound_alarm("", "en")

    def open(self, station: Station) -> None:
        self.close()
        self.microphone.start(station.microphone, station.source)
        self.keeper.open(station)
        self._care.start()
        self.reset()

    def close(self) -> None:
        self.keeper.close()
        self._care.stop()
        self._forget()
        self.microphone.stop()

    def reset(self) -> None:
        self._forget()
        problem = self.keeper.trouble or (self.microphone.problem and tr(self.microphone.problem))
        self.show(OutOfService(problem) if problem else question_pages.Welcome(self._begin))

    def show(self, page: Page) -> None:
        self._take.drop()
        visitor, place = self.visitor, ""
        if visitor and self.code is None:
            place = tr("Step {number} of {count}", number=visitor.position + 1, count=len(visitor.steps))
        elif self.code:
            place = tr("Your code: {code}", code=self.code)
        self._area.show_page(page, place, speaks=can_speak())
        self._speak()
        self.page_changed.emit()

    def notice_absence(self) -> None:
        if isinstance(self._area.page, question_pages.Help):
            self._report_sign("")
        elif not isinstance(self._area.page, recording_pages.Listening | StillThere):
            self.show(StillThere(tr("Need more time?"), self._show_step, partial(self._end, ABANDONED)))

    def end_alarm(self) -> None:
        self.alarmed = False
        self.speaker.end_alarm()
        set_alarm(False)

    def _take_care(self) -> None:
        before = self.keeper.trouble
        self.keeper.take_care()
        if self.keeper.trouble != before:
            self._show_service()

    def _show_service(self) -> None:
        """A visitor may finish, and get their advice, whatever fails."""
        if self.keeper.station and not self.visitor:
            self.reset()

    def _forget(self) -> None:
        self._take.drop()
        self._printer.forget()
        self.microphone.wipe()
        self.visitor = self.code = None
        if not self.alarmed:
            self.speaker.hush()
            self._area.forget_wishes()
            use_language("en")

    def _speak(self) -> None:
        page = self._area.page
        if self.visitor and self._area.speech_button.isChecked() and not isinstance(page, recording_pages.Listening):
            self.speaker.say(page.words, self.visitor.language)
        elif not self.alarmed:
            self.speaker.hush()

    def _begin(self, language: str) -> None:
        use_language(language)
        self.visitor = self.keeper.new_visitor(language)
        self._area.speech_button.setChecked(self.visitor.station.speaks and can_speak())
        self._show_step()

    def _then(self, change: Callable[..., object], *fixed: object) -> Callable[..., None]:
        def act(*given: object) -> None:
            change(*fixed, *given)
            self._show_step()

        return act

    def _show_step(self) -> None:
        assert self.visitor is not None
        if self.visitor.step is None and self.code is None:
            # Stored before its code is shown.
            self.code = self.keeper.store(self.visitor.finished) or ""
            # The waiting room must not hear a result, unless the visitor asks for that.
            self._area.speech_button.setChecked(False)
        self.show(self._page_for(self.visitor))

    def _page_for(self, visitor: Visitor) -> Page:
        onward, back, skip = self._then(visitor.go, 1), self._then(visitor.go, -1), self._then(visitor.skip)
        match visitor.step:
            case visit.DANGER_SIGNS_STEP:
                return question_pages.DangerSigns(self._report_sign, onward, self.reset)
            case visit.CONSENT_STEP:
                decline = partial(self._offer_end, DECLINED)
                return question_pages.Consent(visitor, onward, decline, back)
            case visit.LENGTH_STEP:
                return question_pages.CoughLength(self._then(visitor.tell_length), skip, back)
            case visit.SYMPTOMS_STEP:
                return question_pages.Symptoms(visitor, self._then(visitor.tell_symptoms), skip, back)
            case RecordingStep() as step if visitor.attempt:
                confirm, redo = self._then(visitor.confirm), partial(self._listen, visitor, step)
                return recording_pages.Heard(step, visitor.attempt, confirm, redo, skip, back)
            case RecordingStep() as step:
                return recording_pages.Ready(step, partial(self._listen, visitor, step), skip, back)
        return self._result_page(visitor, onward, back)

    def _result_page(self, visitor: Visitor, onward: Action, back: Action) -> Page:
        number, conclusions = visitor.position - len(visitor.steps), visitor.conclusions
        if number == 0:
            return result_pages.Advice(visitor, onward)
        if number <= len(conclusions):
            return result_pages.Figure(visitor, conclusions[number - 1], onward, back)
        return result_pages.TakeHome(visitor, self.code or "", self._printer, self.reset, back)

    def _listen(self, visitor: Visitor, step: RecordingStep) -> None:
        skip = self._then(visitor.skip)
        page = recording_pages.Listening(step, self.microphone.rate, self._take.finish, skip, self._show_step)
        self.show(page)
        self._take.start(visitor, step, page)

    def _attempted(self, attempt: Attempt) -> None:
        assert self.visitor is not None
        self.visitor.attempted(attempt)
        self.microphone.wipe()
        self._show_step()

    def _offer_end(self, outcome: str) -> None:
        assert self.visitor is not None
        self.show(Leaving(self.visitor, self._show_step, partial(self._end, outcome)))

    def _offer_help(self) -> None:
        self.show(question_pages.Help(self._report_sign, self._show_step))

    def _report_sign(self, sign: str) -> None:
        """The alarm comes first, so that no fault of the records can hold it up."""
        assert self.visitor is not None
        visitor = self.visitor
        self._sound_alarm(sign, visitor.language)
        self.keeper.store(partial(visitor.ended, outcome=DANGER_SIGN))
        self.close()

    def _sound_alarm(self, sign: str, language: str) -> None:
        self.alarmed, self.visitor, self.code = True, None, None
        self.speaker.start_alarm()
        set_alarm(True)
        self.show(Alarm(sign, language))

    def _show_alarm_problem(self, problem: str) -> None:
        if isinstance(page := self._area.page, Alarm):
            page.tell(
                problem and tr("The speaker does not work, so nobody can hear this. Call out for help."), caution=True
            )

    def _end(self, outcome: str) -> None:
        if self.visitor and self.code is None:
            self.keeper.store(partial(self.visitor.ended, outcome=outcome))
        self.reset()

    def _give_up(self) -> None:
        self._end(ABANDONED)
        self.stuck.emit()
