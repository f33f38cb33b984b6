"""A recording step: before the visitor's tap, while the station listens, and what it heard."""

from PySide6.QtWidgets import QWidget

from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.kiosk.attempt import Attempt
from tussis.engine.kiosk.listener import PATIENCE_SECONDS
from tussis.engine.screening.enough import WANTED_COUGHS
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.words.language import tr, translatable
from tussis.gui.kiosk.visitor.page import Action, Page, back_button, skip_button
from tussis.gui.kiosk.visitor.tiles import Tile
from tussis.gui.widgets.basics import column, frame, label
from tussis.gui.widgets.sound_plots import Waveform

_SHOWN_SECONDS = 8
_INSTRUCTIONS = {
    "cough": translatable("Tap Start. Then turn a little to the side, and give three strong coughs."),
    "vowel": translatable("Tap Start. Then take a breath, and hold one steady “aah” for about five seconds."),
}


class Ready(Page):
    def __init__(self, step: RecordingStep, start: Action, skip: Action, back: Action) -> None:
        self.back_button, self.skip_button = back_button(back), skip_button(skip)
        self.start_button = Tile(tr("Start"), "record", start, "primary")
        body = [
            label(tr(_INSTRUCTIONS.get(step.sound, step.instruction)), "large"),
            label(tr("Nothing is recorded until you tap Start.")),
        ]
        super().__init__(_picture(step), tr(step.title), body, [self.back_button, self.skip_button, self.start_button])


class Listening(Page):
    def __init__(self, step: RecordingStep, rate: int, done: Action, skip: Action, back: Action) -> None:
        self._step, self._sketch = step, Sketch(rate, PATIENCE_SECONDS + step.longest_seconds)
        self.waveform = Waveform()
        self.waveform.hideAxis("left")
        self.waveform.hideAxis("bottom")
        self.waveform.setFixedHeight(90 if step.passage else 150)
        self.count = label(role="title")
        self.back_button, self.done_button = back_button(back), Tile(tr("Done"), "yes", done, "primary")
        body: list[QWidget] = [label(tr(step.passage))] if step.passage else []
        body += [self.count] * (step.sound == "cough")
        body += [frame(column(self.waveform), "card", 8)]
        super().__init__(_picture(step), tr(step.title), body, [self.back_button, skip_button(skip), self.done_button])
        self.tell(tr("● Recording…"))
        self._show_count(0)

    def draw(self, samples: Floats, coughs: int) -> None:
        self._sketch.extend(samples)
        picture = self._sketch.picture
        self.waveform.draw(picture)
        self.waveform.setXRange(max(picture.stop - _SHOWN_SECONDS, 0), max(picture.stop, _SHOWN_SECONDS), padding=0)
        self._show_count(coughs)

    def analyse(self) -> None:
        self.tell(tr("Analysing…"))

    def _show_count(self, coughs: int) -> None:
        marks = " ".join("●" if index < coughs else "○" for index in range(WANTED_COUGHS))
        self.count.setText(f"{marks}   {tr('Coughs: {count}', count=coughs)}")


class Heard(Page):
    """The visitor confirms the attempt, or is told what was wrong with it."""

    def __init__(
        self, step: RecordingStep, attempt: Attempt, confirm: Action, redo: Action, skip: Action, back: Action
    ) -> None:
        self.back_button, self.skip_button = back_button(back), skip_button(skip)
        self.redo_button = Tile(tr("Redo"), "redo", redo, "primary" if attempt.problem else "")
        buttons = [self.back_button, self.skip_button, self.redo_button]
        if attempt.problem:
            hint = label(tr("You can redo this step or skip it. You get your advice either way."))
            super().__init__(
                _picture(step), tr("That did not work"), [label(attempt.problem, "caution"), hint], buttons
            )
            return
        assert attempt.clip is not None
        self.next_button = Tile(tr("Yes, that was me"), "yes", confirm, "primary")
        heard = (
            tr("Coughs heard: {count}.", count=attempt.coughs)
            if step.sound == "cough"
            else tr("Seconds heard: {count}.", count=round(attempt.clip.seconds))
        )
        body = [label(heard, "large"), label(tr("If any of that was someone else, tap Redo."))]
        super().__init__(_picture(step), tr("Was that you?"), body, [*buttons, self.next_button])


def _picture(step: RecordingStep) -> str:
    return step.sound if step.sound in _INSTRUCTIONS else "welcome"
