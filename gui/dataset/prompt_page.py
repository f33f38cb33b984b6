"""Takes one participant through the prompts: record, check, and keep or record again."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tussis.engine.audio import devices
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.projects.new_clips import MAY_BE_KEPT, add_clip, take_problem
from tussis.engine.projects.protocol import Prompt
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.screen.microphone import Microphone
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row, set_role
from tussis.gui.widgets.progress import JobBar
from tussis.gui.widgets.sound_plots import Waveform


class PromptPage(QWidget):
    finished = Signal(str)

    def __init__(self, session: Session, state: AppState, prompts: Sequence[Prompt]) -> None:
        super().__init__()
        self._session, self._audio, self._prompts = session, state.audio, prompts
        self._speaker, self.position, self._kept, self._sketch = "", 0, 0, Sketch(16000, 0)
        self._take: Clip | None = None
        """Not stored until it is kept, so that a retake leaves nothing behind."""
        self._flawed = False
        self.microphone, self.waveform, self.notice = Microphone(state), Waveform(), Notice()
        self._place, self.prompt, self._checking = (
            label(role="muted"),
            label(role="title"),
            JobBar(state.analysis, patient=True),
        )
        self.record_button = button(tr("Record"), self._toggle, toggles=True)
        self.play_button, self.skip_button = (
            button(tr("Play"), self._play),
            button(tr("Skip"), self._next, toggles=True),
        )
        self.keep_button = button(tr("Keep it"), self._keep, toggles=True)
        buttons = row(self.record_button, self.play_button, STRETCH, self.skip_button, self.keep_button)
        sound = frame(column(self.waveform, self.microphone), "card", 10)
        self.setLayout(column(self._place, self.prompt, sound, self._checking, self.notice, buttons))
        self.microphone.changed.connect(self._show)
        self.microphone.started.connect(self._begin_take)
        self.microphone.heard.connect(self._draw)
        self.microphone.finished.connect(self._check)
        self.microphone.look()

    def begin(self, speaker: str) -> None:
        self._speaker, self.position, self._kept = speaker, 0, 0
        self._clear()

    def leave(self) -> bool:
        """A take that passes the checks is kept. False if it could not be stored, and would be lost."""
        self.microphone.stop()
        if self._checking.busy and self._take:
            self._checking.drop()
            self._checked("", take_problem(self._take, self._prompts[self.position].sound))
        return self._take is None or self._flawed or self._store()

    def _toggle(self) -> None:
        if self.microphone.recording:
            self.microphone.stop()
        else:
            self._clear()
            self.microphone.start(self._prompts[self.position].seconds)

    def _play(self) -> None:
        if take := self._take:
            self._audio.submit(lambda _: devices.play(take), on_error=self.notice.warn)

    def _begin_take(self, rate: int) -> None:
        self._sketch = Sketch(rate, self._prompts[self.position].seconds)
        self.waveform.setXRange(0, self._prompts[self.position].seconds)

    def _draw(self, samples: Floats) -> None:
        self._sketch.extend(samples)
        self.waveform.grow(self._sketch.picture)
        self.notice.warn(self.microphone.warning or "")

    def _check(self, clip: Clip, trouble: str) -> None:
        self._take, self._flawed, sound = clip, True, self._prompts[self.position].sound
        self._checking.run(
            tr("Checking"),
            lambda _: take_problem(clip, sound),
            lambda found: self._checked(trouble, found),
            self.notice.warn,
        )

    def _checked(self, trouble: str, problem: Problem | None) -> None:
        flaws = " ".join(filter(None, [trouble, problem and problem.reason]))
        self._flawed = bool(flaws)
        if problem and problem.kind not in MAY_BE_KEPT:
            self._take = None
        self.notice.say(flaws or tr("The recording passes the checks."), caution=self._flawed)
        self._show()
        (self.record_button if self._flawed else self.keep_button).setFocus()

    def _keep(self) -> None:
        if self._take and self._store():
            self._next()

    def _store(self) -> bool:
        assert self._take is not None
        prompt = self._prompts[self.position]
        details = {"speaker": self._speaker, "sound": prompt.sound, "prompt": str(self.position + 1)}
        try:
            number, flaw = add_clip(self._session.project, self._take, details, trust=True)
            self._session.project.set_note(number, flaw, "")
        except TussisError as error:
            self.notice.warn(str(error))
            # A second try to close then goes through.
            self._flawed = True
            return False
        self._take, self._kept = None, self._kept + 1
        self._session.change()
        return True

    def _next(self) -> None:
        is_last = self.position + 1 == len(self._prompts)
        self.position += not is_last
        self._clear()
        if is_last:
            self.finished.emit(tr("Recordings kept of {speaker}: {count}.", speaker=self._speaker, count=self._kept))

    def _clear(self) -> None:
        self._checking.drop()
        self._take = None
        self.notice.say("")
        self.waveform.draw(None)
        self._show()
        self.record_button.setFocus()

    def _show(self) -> None:
        recording, has_take = self.microphone.recording, self._take is not None and not self._checking.busy
        step = tr("Step {number} of {count}", number=self.position + 1, count=len(self._prompts))
        self._place.setText(f"{self._speaker} · {step}")
        self.prompt.setText(self._prompts[self.position].text)
        self.record_button.setText(tr("Stop") if recording else tr("Record again") if self._take else tr("Record"))
        self.record_button.setEnabled(recording or self.microphone.available)
        self.keep_button.setText(tr("Keep it anyway") if has_take and self._flawed else tr("Keep it"))
        for each in (self.keep_button, self.play_button):
            each.setEnabled(has_take)
        self.skip_button.setEnabled(not recording)
        is_good = has_take and not self._flawed
        set_role(self.keep_button, "primary" * is_good)
        set_role(self.record_button, "primary" * (not is_good))
        if self.microphone.problem:
            self.notice.warn(self.microphone.problem)
