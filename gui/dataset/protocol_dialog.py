"""Writes a study's protocol: the consent text, the participant's form and the prompts."""

import csv
from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects import protocol
from tussis.engine.projects.filters import quoted
from tussis.engine.projects.protocol import Prompt, Question
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import (
    STRETCH,
    button,
    check_box,
    column,
    fill,
    frame,
    label,
    named,
    row,
    scrolling,
    value_of,
)
from tussis.gui.widgets.form_dialog import FormDialog


class _QuestionRow(QWidget):
    def __init__(self, question: Question | None = None) -> None:
        super().__init__()
        self.text = named(tr("Name"), QLineEdit(question.name if question else "", placeholderText=tr("Name")))
        hint, choices = (
            tr("Choices, with commas between them"),
            ", ".join(
                quoted(each) if {",", '"'} & set(each) else each for each in (question.choices if question else ())
            ),
        )
        self.choices = named(hint, QLineEdit(choices, placeholderText=hint))
        self.number = check_box(tr("A number"), bool(question and question.number))
        self.required = check_box(tr("Required"), bool(question and question.required))
        self.setLayout(row(self.text, self.choices, self.number, self.required, spacing=6))

    def table(self) -> dict[str, object]:
        choices = [each for each in next(csv.reader([self.choices.text()], skipinitialspace=True)) if each.strip()]
        flags = {"number": self.number.isChecked(), "required": self.required.isChecked()}
        return {"name": self.text.text(), "choices": choices, **flags}


class _PromptRow(QWidget):
    def __init__(self, prompt: Prompt | None = None) -> None:
        super().__init__()
        hint = tr("What the participant is asked to do")
        self.text = named(hint, QLineEdit(prompt.text if prompt else "", placeholderText=hint))
        self.sound = named(tr("Sound"), QComboBox(editable=True, minimumContentsLength=10))
        sounds = list(dict.fromkeys([*SOUNDS, prompt.sound if prompt else SOUNDS[0]]))
        fill(self.sound, sounds, sounds.index(prompt.sound) if prompt else 0, own=SOUNDS)
        self.seconds = named(tr("Seconds"), QSpinBox(suffix=" s", minimum=1, maximum=protocol.LONGEST_TAKE_SECONDS))
        self.seconds.setValue(round(prompt.seconds) if prompt else 10)
        self.setLayout(row(self.text, self.sound, self.seconds, spacing=6))

    def table(self) -> dict[str, object]:
        return {"text": self.text.text(), "sound": value_of(self.sound), "seconds": self.seconds.value()}


class ProtocolDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session, present = session, protocol.stored_protocol(session.project) or protocol.usual_protocol()
        self.consent = named(tr("Consent text"), QPlainTextEdit(tabChangesFocus=True))
        self.consent.setPlainText(present.consent)
        self.consent.setFixedHeight(110)
        self.questions = [*map(_QuestionRow, present.form), _QuestionRow()]
        self.prompts = [*map(_PromptRow, present.prompts), _PromptRow()]
        parts = column(
            label(tr("Consent text"), "strong"),
            self.consent,
            *_growing(tr("The participant's form"), self.questions, _QuestionRow),
            *_growing(tr("Prompts"), self.prompts, _PromptRow),
            STRETCH,
            spacing=6,
        )
        area = scrolling(tr("Protocol"))
        area.setWidget(frame(parts))
        hint = label(tr("A row whose first field is empty is left out."), "muted")
        super().__init__(parent, tr("Protocol"), [area, hint], tr("Save"), self._save)
        self.resize(800, 600)

    def _save(self) -> None:
        tables = {
            "consent": self.consent.toPlainText().strip(),
            "form": [each.table() for each in self.questions if each.text.text().strip()],
            "prompts": [each.table() for each in self.prompts if each.text.text().strip()],
        }
        if not (tables["consent"] and tables["prompts"]):
            raise TussisError(tr("A protocol needs a consent text and a prompt."))
        self._session.edit(lambda project: protocol.store_protocol(project, protocol.protocol_from(tables)))


def _growing[Row: QWidget](title: str, rows: list[Row], make: Callable[[], Row]) -> list[QBoxLayout]:
    def add() -> None:
        rows.append(make())
        listed.addWidget(rows[-1])

    listed = column(*rows, spacing=4)
    heading = row(label(title, "strong"), button(tr("Add one"), add))
    heading.setStretch(0, 1)
    return [heading, listed]
