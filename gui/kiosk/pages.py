"""What a visitor sees before and between the recordings. Each page is made afresh, in the visitor's language."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QByteArray
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLayout, QWidget

from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.kiosk.visit import MOST_TRIES
from tussis.engine.screening import wording
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import LANGUAGES, tr
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row
from tussis.gui.widgets.sound_plots import Waveform

_PICTURE_SIDE = 240
_LIVE_SECONDS = 30


class Page(QFrame):
    """A picture beside a title and its text, above a row of buttons."""

    def __init__(
        self, picture: str, title: str, body: Sequence[QWidget | QLayout], buttons: Sequence[QWidget | None] = ()
    ) -> None:
        super().__init__()
        self.title = label(title, "title")
        drawing = named(title, QSvgWidget())
        svg = (RESOURCES / "icons" / f"{picture}.svg").read_text(encoding="utf-8")
        drawing.load(QByteArray(svg.replace("currentColor", colours().accent).encode()))
        drawing.setFixedSize(_PICTURE_SIDE, _PICTURE_SIDE)
        middle = row(drawing, column(STRETCH, self.title, *body, STRETCH, spacing=16), spacing=40)
        layout = column(middle, row(*buttons, spacing=16), spacing=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)


class Welcome(Page):
    def __init__(self, chosen: Callable[[str], None]) -> None:
        self.buttons = {code: button(name, partial(chosen, code), "primary") for code, name in LANGUAGES.items()}
        # Nobody has chosen a language yet.
        lines = (
            "A cough check in under a minute",
            "Ein Hustencheck in weniger als einer Minute",
            "Una prueba de tos en menos de un minuto",
        )
        super().__init__("welcome", lines[0], [label(line, "large") for line in lines[1:]], list(self.buttons.values()))


class Consent(Page):
    def __init__(self, keep_days: int, agreed: Callable[[bool], None], declined: Callable[[], None]) -> None:
        self.keep_box = QCheckBox(tr("Keep my recordings for research"))
        self.agree_button = button(tr("I agree"), lambda: agreed(self.keep_box.isChecked()), "primary")
        self.decline_button = button(tr("No, thank you"), declined)
        body: list[QWidget] = [
            label(
                tr(
                    "This station listens to you and estimates how likely an illness is. It is not a medical device, "
                    "it is often wrong, and it cannot rule anything out."
                )
            ),
            label(
                tr(
                    "It stores the day and your scores under a random code, without your name. Staff delete them if "
                    "you give them the code."
                )
            ),
        ]
        if keep_days:
            choice = tr(
                "Your recordings are kept only if you tick this box, and then for {days} days. You get your result "
                "either way.",
                days=keep_days,
            )
            body += [label(choice), self.keep_box]
        else:
            body.append(label(tr("Your recordings are not kept.")))
        super().__init__("consent", tr("Before you start"), body, [self.decline_button, STRETCH, self.agree_button])


class Symptoms(Page):
    def __init__(self, answered: Callable[[Collection[str] | None], None]) -> None:
        self.notice, grid = Notice(), QGridLayout()
        self.buttons = {name: button(tr(question), self._show, "choice") for name, question in SYMPTOMS.items()}
        for index, each in enumerate(self.buttons.values()):
            each.setCheckable(True)
            grid.addWidget(each, index // 3, index % 3)
        self.skip_button = button(tr("Skip"), partial(answered, None))
        self.next_button = button("", lambda: answered(self._reported()), "primary")
        super().__init__(
            "symptoms",
            tr("Do you have any of these today?"),
            [grid, self.notice],
            [self.skip_button, STRETCH, self.next_button],
        )
        self._show()

    def _reported(self) -> frozenset[str]:
        return frozenset(name for name, each in self.buttons.items() if each.isChecked())

    def _show(self) -> None:
        reported = self._reported()
        for name, each in self.buttons.items():
            each.setText(("✓ " if name in reported else "") + tr(SYMPTOMS[name]))
        self.notice.warn(tr(wording.SEEK_CARE) if "breathing" in reported else "")
        self.next_button.setText(tr("Continue") if reported else tr("None of these"))


class RecordingPage(Page):
    def __init__(self, step: RecordingStep, tries: int, problem: str, rate: int, left: Callable[[], None]) -> None:
        self.waveform, self.notice, self.state = Waveform(), Notice(), label(role="large")
        self.waveform.hideAxis("left")
        self.waveform.setFixedHeight(130 if step.passage else 190)
        self._sketch = Sketch(rate, _LIVE_SECONDS)
        instructions = {
            "cough": tr("Turn a little to the side, and give three strong coughs. You need not touch anything."),
            "vowel": tr("Take a breath, and hold one steady “aah” for about five seconds."),
        }
        text = tr(step.passage) if step.passage else instructions.get(step.sound, "")
        body = [label(text), self.notice, frame(column(self.waveform), "card", 8), self.state]
        self.stop_button = button(tr("Stop"), left)
        super().__init__(
            step.sound if step.sound in instructions else "welcome", tr(step.title), body, [self.stop_button, STRETCH]
        )
        if problem:
            self.notice.warn(
                tr("{problem} This is try {number} of {most}.", problem=problem, number=tries + 1, most=MOST_TRIES)
            )
        self.state.setText(tr("Listening…"))

    def draw(self, samples: Floats, started: bool) -> None:
        self._sketch.extend(samples)
        picture = self._sketch.picture
        self.waveform.draw(picture)
        self.waveform.setXRange(max(picture.stop - 6, 0), max(picture.stop, 6), padding=0)
        self.state.setText(tr("● Recording…") if started else tr("Listening…"))


class OutOfService(Page):
    def __init__(self, problem: str) -> None:
        self.problem = label(problem, "muted")
        others = [label(text, "title") for text in ("Außer Betrieb", "Fuera de servicio")]
        super().__init__("out-of-service", "Out of service", [*others, self.problem])
