"""Records new clips straight into a project."""

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.new_clips import add_clip
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.screen.microphone import Microphone
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row
from tussis.gui.widgets.sound_plots import Waveform

_LONGEST_SECONDS = 60


class RecordDialog(QDialog):
    def __init__(self, session: Session, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Record into the project"))
        self._session = session
        self._sketch = Sketch(16000, 0)
        self.microphone, self.waveform, self.notice = Microphone(state), Waveform(), Notice()
        self.speaker = named(tr("Speaker"), QLineEdit(placeholderText=tr("A code for the speaker")))
        self.sound = named(tr("Sound"), QLineEdit(placeholderText=tr("cough, vowel or speech")))
        self.record_button = button(tr("Record"), self._toggle, "primary")
        layout = column(
            label(
                tr("Each recording is saved at once, beside the project. Record only people who have agreed to that.")
            ),
            row(self.speaker, self.sound),
            frame(column(self.waveform, self.microphone), "card", 10),
            self.notice,
            row(self.record_button, STRETCH, button(tr("Close"), self.accept)),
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
        self.record_button.setText(tr("Stop") if self.microphone.recording else tr("Record"))
        self.record_button.setEnabled(self.microphone.recording or self.microphone.available)
        if self.microphone.problem:
            self.notice.warn(self.microphone.problem)

    def _begin(self, rate: int) -> None:
        self._sketch = Sketch(rate, _LONGEST_SECONDS)
        self.waveform.draw(None)

    def _draw(self, samples: Floats) -> None:
        self._sketch.extend(samples)
        self.waveform.grow(picture := self._sketch.picture)
        self.waveform.setXRange(0, max(picture.stop, 10))
        self.notice.warn(self.microphone.warning or "")

    def _save(self, clip: Clip, trouble: str) -> None:
        # The hint names the sounds in the user's language, and the project holds them in English.
        sound = {tr(each).casefold(): each for each in SOUNDS}.get(self.sound.text().casefold(), self.sound.text())
        try:
            number, flaw = add_clip(self._session.project, clip, {"speaker": self.speaker.text(), "sound": sound})
        except TussisError as error:
            self.notice.warn(str(error))
            return
        flaws = " ".join(filter(None, [trouble, flaw]))
        self.notice.say(tr("Saved as recording {number}. {flaws}", number=number, flaws=flaws), caution=bool(flaws))
        self._session.change()
