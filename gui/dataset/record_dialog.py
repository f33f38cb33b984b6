"""Records new clips straight into a project."""

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.audio.quality import quality_problem
from engine.audio.sketch import Sketch
from engine.errors import TussisError
from engine.workspace.importing import add_clip
from gui.dataset.session import Session
from gui.screen.microphone import Microphone
from gui.state import AppState
from gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row
from gui.widgets.sound_plots import Waveform

_LONGEST_SECONDS = 60


class RecordDialog(QDialog):
    def __init__(self, session: Session, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Record into the project")
        self._session = session
        self._sketch = Sketch(16000, 0)
        self.microphone, self.waveform, self.notice = Microphone(state), Waveform(), Notice()
        self.speaker = named("Speaker", QLineEdit(placeholderText="A code for the speaker"))
        self.sound = named("Sound", QLineEdit(placeholderText="cough, vowel or speech"))
        self.record_button = button("Record", self._toggle, "primary")
        layout = column(
            label("Each recording is saved at once, beside the project. Record only people who have agreed to that."),
            row(self.speaker, self.sound),
            frame(column(self.waveform, self.microphone), "card", 10),
            self.notice,
            row(self.record_button, STRETCH, button("Close", self.accept)),
        )
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.resize(760, 420)
        self.microphone.changed.connect(self._show)
        self.microphone.started.connect(self._begin)
        self.microphone.heard.connect(self._draw)
        self.microphone.finished.connect(self._save)
        self.finished.connect(lambda _: self.microphone.stop())
        self.microphone.look()
        self._show()

    def _toggle(self) -> None:
        if self.microphone.recording:
            self.microphone.stop()
        else:
            self.microphone.start(_LONGEST_SECONDS)

    def _show(self) -> None:
        self.record_button.setText("Stop" if self.microphone.recording else "Record")
        self.record_button.setEnabled(self.microphone.recording or self.microphone.available)
        if self.microphone.problem:
            self.notice.warn(self.microphone.problem)

    def _begin(self, rate: int) -> None:
        self._sketch = Sketch(rate, _LONGEST_SECONDS)

    def _draw(self, samples: Floats) -> None:
        self._sketch.extend(samples)
        self.waveform.draw(picture := self._sketch.picture)
        self.waveform.setXRange(0, max(picture.stop, 10))
        self.notice.warn(self.microphone.warning or "")

    def _save(self, clip: Clip, trouble: str) -> None:
        problem = quality_problem(clip, "")
        if problem and problem.kind != "clipped":
            self.notice.warn(f"Not saved. {problem.reason}")
            return
        try:
            number = add_clip(self._session.project, clip, {"speaker": self.speaker.text(), "sound": self.sound.text()})
        except TussisError as error:
            self.notice.warn(str(error))
            return
        flaws = " ".join(filter(None, [trouble, problem and problem.reason]))
        self.notice.say(f"Saved as recording {number}. {flaws}", caution=bool(flaws))
        self._session.change()
