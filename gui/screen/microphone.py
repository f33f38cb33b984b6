"""The device picker, and live capture from the chosen microphone."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tussis.engine.audio.devices import Microphones, find_microphones, listed_name
from tussis.engine.audio.recorder import Recorder
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Choice, button, label, named, row
from tussis.gui.worker import Request

_FRAME_MILLISECONDS = 16
_OPENING_MILLISECONDS = 5000


class Microphone(QWidget):
    changed = Signal()
    wanted = Signal()
    """Just before the devices are listed anew, which no open stream survives."""
    started = Signal(int)
    """With the sample rate."""
    heard = Signal(object)
    """With the samples since the last time."""
    finished = Signal(object, str)
    """With the clip, and what went wrong if anything did."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self._recorder: Recorder | None = None
        self._opening: Request | None = None
        self._opened: list[Recorder] = []
        self.problem = ""
        self.picker = named(tr("Microphone"), Choice(placeholderText=tr("Looking…"), minimumContentsLength=24))
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.picker.textActivated.connect(self._choose)
        self.look_button = button(tr("Look again"), self.look)
        self.setLayout(row(label(tr("Microphone"), wrap=False), self.picker, self.look_button))
        self._frames = QTimer(self, interval=_FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._poll)
        self._patience = QTimer(self, interval=_OPENING_MILLISECONDS, singleShot=True)
        self._patience.timeout.connect(
            lambda: self._fail(tr("The microphone does not answer. Check it, or open a file."))
        )

    @property
    def available(self) -> bool:
        return bool(self.picker.currentText())

    @property
    def recording(self) -> bool:
        return bool(self._recorder or self._opening)

    @property
    def warning(self) -> str | None:
        return self._recorder.warning() if self._recorder else None

    def look(self) -> None:
        self.wanted.emit()
        request = self._state.audio.submit(lambda _: find_microphones(), self._list, self._list_none)
        self.destroyed.connect(lambda: request.cancel())

    def start(self, longest_seconds: float) -> None:
        name = self.picker.currentText()

        def open_it(_: Job) -> Recorder:
            # Its index may have changed since the list was made.
            find_microphones()
            self._opened.append(Recorder(name, longest_seconds))
            return self._opened[-1]

        self.problem = ""
        self.wanted.emit()
        self._opening = self._state.audio.submit(open_it, self._begin, self._fail)
        self._patience.start()
        self._state.recording_changed.emit(True)
        self.setEnabled(False)
        self.changed.emit()

    def stop(self, failure: str = "") -> None:
        recorder = self._recorder
        self.release()
        if recorder:
            gaps = (
                tr("The computer was too busy, and the recording has gaps. Record again.") if recorder.overflows else ""
            )
            self.finished.emit(recorder.clip(), failure or gaps)
        self.changed.emit()

    def release(self) -> None:
        """Close the stream, even one that is still being opened."""

        def close(_: Job) -> None:
            while self._opened:
                self._opened.pop().close()

        if self.recording:
            self._state.audio.submit(close)
            self._state.recording_changed.emit(False)
        if self._opening:
            self._opening.cancel()
        self._recorder = self._opening = None
        self._frames.stop()
        self._patience.stop()
        self.setEnabled(True)

    def showEvent(self, event: QShowEvent) -> None:
        """Another place may have chosen one meanwhile."""
        if (index := self.picker.findText(self._state.settings.microphone or "")) >= 0 and not self.recording:
            self.picker.setCurrentIndex(index)

    def _list(self, found: Microphones) -> None:
        wanted = self._state.settings.microphone
        self.picker.clear()
        self.picker.setPlaceholderText(tr("Choose one"))
        self.picker.addItems(found.names)
        # A chosen microphone is never swapped for another without the user.
        self.picker.setCurrentIndex(self.picker.findText(listed_name(wanted or found.default, found.names)))
        self.problem = (
            ""
            if self.available
            else tr("“{wanted}” is not connected. Plug it in, or choose another microphone.", wanted=wanted)
        )
        self.changed.emit()

    def _list_none(self, problem: str) -> None:
        self.picker.clear()
        self.picker.setPlaceholderText(tr("None found"))
        self._fail(problem)

    def _choose(self, name: str) -> None:
        self.problem = ""
        self._state.remember(microphone=name)
        self.changed.emit()

    def _begin(self, recorder: Recorder) -> None:
        self._recorder, self._opening = recorder, None
        self._patience.stop()
        self._frames.start()
        self.started.emit(recorder.rate)

    def _fail(self, problem: str) -> None:
        self.release()
        self.problem = problem
        self.changed.emit()

    def _poll(self) -> None:
        if recorder := self._recorder:
            self.heard.emit(recorder.fresh_samples())
            if (failure := recorder.failure()) or recorder.full:
                self.stop(failure or "")
