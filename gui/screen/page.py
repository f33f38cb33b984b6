"""Leads through the steps to the result, and holds the recordings meanwhile, in memory only."""

import time
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tussis.engine.audio import devices
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip, save_clip
from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.jobs.job import Job
from tussis.engine.screening.enough import Enough
from tussis.engine.screening.head_start import HeadStart
from tussis.engine.screening.joined import questions_of
from tussis.engine.screening.screen import Screening, screen_clip, warm_up
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.screening.steps import RecordingStep, loudest_room, steps_for
from tussis.engine.storage.files import check_output
from tussis.engine.words.language import tr
from tussis.gui.screen.danger_view import DangerView
from tussis.gui.screen.microphone import Microphone
from tussis.gui.screen.result_view import ResultView
from tussis.gui.screen.room_check import RoomCheck
from tussis.gui.screen.start_view import StartView
from tussis.gui.screen.step_tabs import StepTabs
from tussis.gui.screen.step_view import StepView
from tussis.gui.screen.symptoms_view import SymptomsView
from tussis.gui.screen.take import Take
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import column
from tussis.gui.widgets.file_dialogs import ask_recording, ask_save
from tussis.gui.widgets.progress import JobBar
from tussis.gui.worker import Request

_START = -1
# A press of Stop that comes just after the recording has stopped by itself must not record over it.
_LATE_STOP_SECONDS = 1.0


class ScreenPage(QWidget):
    def __init__(self, state: AppState, earlier: ScreenPage | None = None) -> None:
        """It goes on where the `earlier` one, in another language, had got to."""
        super().__init__(acceptDrops=True)
        self._state = state
        self._steps = steps_for(state.listeners)
        self._position, self._begun = _START, False
        """A step's index. After the last come the symptoms, and then the result."""
        self.takes: dict[str, Take] = {}
        self.danger_sign = ""
        self._enough: Enough | None = None
        self._stopped_itself_at = -_LATE_STOP_SECONDS
        self._head_start: HeadStart | None = None
        self._reading: Request | None = None
        self.microphone = Microphone(state)
        self.room = RoomCheck(state)
        self.tabs, self.job_bar = StepTabs(), JobBar(state.analysis)
        self.step_view, self.result_view = StepView(self.microphone, self.room), ResultView(state)
        self.start_view, self.symptoms_view, self.danger_view = StartView(), SymptomsView(), DangerView(self._restart)
        self._stack = QStackedWidget()
        for view in (self.start_view, self.step_view, self.symptoms_view, self.result_view, self.danger_view):
            self._stack.addWidget(view)
        layout = column(self.tabs, self._stack)
        layout.setContentsMargins(24, 4, 24, 16)
        self.tabs.add_beside(self.job_bar)
        self.setLayout(layout)
        self._connect()
        self.symptoms_view.ask(
            questions_of(state.listeners), earlier.symptoms_view.questions.answers() if earlier else {}
        )
        if earlier:
            self._take_over(earlier)
        self._analyse_next()
        # After the first paint.
        QTimer.singleShot(50, self, self._get_ready)

    def go_to(self, position: int) -> None:
        """Nothing leads past the first questions until they are answered, and nothing away from a danger sign."""
        if self._begun and not self.danger_sign:
            self._position, self._stopped_itself_at = position, -_LATE_STOP_SECONDS
        self._show()

    def show_danger(self, sign: str) -> None:
        self.danger_sign = sign
        self._show()

    def open_file(self, path: Path) -> None:
        def read(_: Job) -> Take:
            clip = read_clip(path)
            return Take(clip, Sketch.of(clip), path)

        def failed(message: str) -> None:
            self._analyse_next()
            self.step_view.notice.warn(message)

        accept = partial(self._accept, self._step.sound)
        self._reading = self.job_bar.run(tr("Reading {name}", name=path.name), read, accept, failed)
        self._show()

    def release_devices(self) -> None:
        self.room.stop()
        self.microphone.release()
        if self._head_start:
            self._head_start.drop()
        self._stop_playing()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.microphone.recording:
            self.microphone.stop()
        self.release_devices()
        self.job_bar.drop()

    def showEvent(self, event: QShowEvent) -> None:
        self._offer_room_check()

    def hideEvent(self, event: QHideEvent) -> None:
        # Never record where the person cannot see it.
        self.room.stop()
        if self.microphone.recording:
            self.microphone.stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile() and self.step_view.isVisible() and not self.microphone.recording:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(Path(event.mimeData().urls()[0].toLocalFile()))

    @property
    def _step(self) -> RecordingStep:
        return self._steps[self._position]

    @property
    def _at_step(self) -> bool:
        return 0 <= self._position < len(self._steps)

    @property
    def _report(self) -> SelfReport:
        ticked, days = self.symptoms_view.reported, self.start_view.cough_days
        return SelfReport(ticked if ticked is None or days is None else ticked | {"cough"}, days)

    def _take_over(self, earlier: ScreenPage) -> None:
        self._position, self._begun, self.danger_sign = earlier._position, earlier._begun, earlier.danger_sign
        if earlier.start_view.answered:
            self.start_view.lengths[earlier.start_view.cough_days].setChecked(True)
        self.symptoms_view.show_reported(earlier.symptoms_view.reported)
        # A refusal's reason is in the old language, so that take is analysed again.
        self.takes = {
            sound: replace(take, screening=None, failure="") if take.problem else take
            for sound, take in earlier.takes.items()
        }

    def _begin(self) -> None:
        self._begun = True
        self.go_to(0)

    def _connect(self) -> None:
        self.start_view.done.connect(self._begin)
        self.start_view.danger_reported.connect(self.show_danger)
        self._state.prevalences_changed.connect(self._show)
        view = self.step_view
        view.record_toggled.connect(self._toggle_recording)
        view.open_asked.connect(self._ask_file)
        view.play_asked.connect(self._play)
        view.save_asked.connect(self._save_recording)
        view.analysis_asked.connect(self._analyse_again)
        view.next_asked.connect(lambda: self.go_to(self._position + 1))
        view.skip_asked.connect(self._skip)
        self.symptoms_view.done.connect(lambda: self.go_to(self._position + 1))
        self.tabs.chosen.connect(lambda index: self.go_to(index + _START))
        self.result_view.step_asked.connect(self.go_to)
        self.result_view.restart_asked.connect(self._restart)
        self.microphone.changed.connect(self._show)
        self.microphone.wanted.connect(self.room.stop)
        self.microphone.started.connect(self._began)
        self.microphone.heard.connect(self._heard)
        self.microphone.finished.connect(self._recorded)
        self.job_bar.cancelled.connect(self._cancelled)
        self._state.models_changed.connect(self._use_new_models)

    def _get_ready(self) -> None:
        self.microphone.look()
        self._state.analysis.submit(partial(warm_up, self._state.listeners))

    def _show(self) -> None:
        takes = [self.takes.get(step.sound) for step in self._steps]
        done = [(tr("Start"), self._begun)]
        done += [(tr(step.name), bool(take and take.usable)) for step, take in zip(self._steps, takes, strict=True)]
        done += [(tr("Symptoms"), self._report.symptoms is not None), (tr("Result"), False)]
        self.tabs.show_steps(done, self._position - _START, enabled=self._begun and not self.microphone.recording)
        self.tabs.setVisible(not self.danger_sign)
        if self.danger_sign:
            self._stack.setCurrentWidget(self.danger_view)
            self.danger_view.show_sign(self.danger_sign)
        elif self._position == _START:
            self._stack.setCurrentWidget(self.start_view)
        elif self._at_step:
            self._stack.setCurrentWidget(self.step_view)
            self.step_view.show_step(self._step, takes[self._position], busy=self.job_bar.busy)
        elif self._position == len(self._steps):
            self._stack.setCurrentWidget(self.symptoms_view)
        else:
            self._stack.setCurrentWidget(self.result_view)
            answers = self.symptoms_view.questions.answers(self._report.symptoms)
            self.result_view.show_results(self._steps, takes, self._report, answers)
        self._offer_room_check()

    def _offer_room_check(self) -> None:
        at_step = self._at_step and self.isVisible() and not self.window().isMinimized()
        take = self.takes.get(self._step.sound) if at_step else None
        to_record = take is None or bool(take.problem and not take.file)
        if at_step and to_record and self.microphone.available and not self.microphone.recording:
            self.room.offer(self.microphone.picker.currentText(), loudest_room(self._state.listeners, self._step.sound))
        else:
            self.room.withdraw()

    def _toggle_recording(self) -> None:
        if self.microphone.recording:
            self.microphone.stop()
        elif time.monotonic() > self._stopped_itself_at + _LATE_STOP_SECONDS:
            self.microphone.start(self._step.longest_seconds)

    def _began(self, rate: int) -> None:
        self._enough = Enough(self._step.sound, rate)
        self._head_start = HeadStart(self._state.listeners, self._step.sound, rate, self._step.longest_seconds)

    def _heard(self, samples: Floats) -> None:
        if self._head_start:
            self._head_start.hear(samples)
        if self._enough and self._enough.hear(samples):
            self._stopped_itself_at = time.monotonic()
            self.microphone.stop()

    def _recorded(self, clip: Clip, trouble: str) -> None:
        self.room.forget()
        head_start, self._head_start, self._enough = self._head_start, None, None
        if head_start:
            head_start.finish(clip)
        sketch = self.step_view.live or Sketch.of(clip)
        self._accept(self._step.sound, Take(clip, sketch, trouble=trouble, head_start=head_start))

    def _ask_file(self) -> None:
        if path := ask_recording(self, self._state):
            self.open_file(path)

    def _accept(self, sound: str, take: Take) -> None:
        self.takes[sound] = take
        self._analyse_next()

    def _analyse_next(self) -> None:
        """Each take is analysed as soon as it exists, so that a refusal comes while it is easy to try again."""
        self.job_bar.drop()
        waiting = [(sound, take) for sound, take in self.takes.items() if not take.screening and not take.failure]
        for sound, take in waiting[:1]:
            work = partial(screen_clip, take.clip, self._state.listeners, sound=sound, head_start=take.head_start)
            self.job_bar.run(tr("Analysing"), work, partial(self._analysed, take), partial(self._analysed, take))
        self._show()

    def _analysed(self, take: Take, outcome: Screening | str) -> None:
        take.screening, take.failure = (None, outcome) if isinstance(outcome, str) else (outcome, "")
        self._analyse_next()

    def _analyse_again(self) -> None:
        self.takes[self._step.sound].failure = ""
        self._analyse_next()

    def _cancelled(self) -> None:
        for take in self.takes.values():
            if not take.screening:
                take.failure = tr("The analysis was cancelled.")
        self._show()

    def _use_new_models(self) -> None:
        """The person stays where they are, and a recording goes on."""
        before, self._steps = [step.sound for step in self._steps], steps_for(self._state.listeners)
        sounds = [step.sound for step in self._steps]
        self.symptoms_view.ask(questions_of(self._state.listeners), self.symptoms_view.questions.answers())
        if self._position >= len(before):
            self._position += len(sounds) - len(before)
        elif self._position == _START:
            pass
        elif before[self._position] in sounds:
            self._position = sounds.index(before[self._position])
        else:
            self._position = 0
            self.release_devices()
        self.takes = {step.sound: self.takes[step.sound] for step in self._steps if step.sound in self.takes}
        for take in self.takes.values():
            take.screening, take.failure = None, ""
        # A file that is being read starts the analysis once it is there.
        self._show() if self._reading and self._reading.wanted else self._analyse_next()

    def _skip(self) -> None:
        self.takes.pop(self._step.sound, None)
        self.go_to(self._position + 1)
        self._analyse_next()

    def _restart(self) -> None:
        self.takes.clear()
        self.room.forget()
        self._position, self._begun, self.danger_sign = _START, False, ""
        self._stop_playing()
        self.start_view.clear()
        # Not on its first button, which a second Enter would press.
        self.tabs.setFocus()
        self.symptoms_view.questions.clear()
        self.symptoms_view.show_reported(None)
        self.step_view.show_step(self._steps[0], None, busy=False)
        self.result_view.show_results([], [], SelfReport(), {})
        self._analyse_next()

    def _play(self) -> None:
        clip = self.takes[self._step.sound].clip
        self._state.audio.submit(lambda _: devices.play(clip), on_error=self.step_view.notice.warn)

    def _stop_playing(self) -> None:
        self._state.audio.submit(lambda _: devices.stop_playing())

    def _save_recording(self) -> None:
        take, notice = self.takes[self._step.sound], self.step_view.notice
        suggested = f"{tr(self._step.name).lower()}-{datetime.now():%Y-%m-%d-%H%M}.wav"
        if path := ask_save(self, self._state, tr("Save the recording"), suggested):
            saved = tr("Saved as {path}.", path=path)

            def save(_: Job) -> None:
                check_output(path, [take.file] if take.file else [])
                save_clip(take.clip, path)

            self._state.analysis.submit(save, lambda _: notice.say(saved), notice.warn)
