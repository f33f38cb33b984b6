"""How a study collects: its consent text, its form and its prompts, and the log of who consented."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, ValidationError, model_validator

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record, explain
from tussis.engine.projects.names import loose_id
from tussis.engine.projects.schemes import RESERVED_NAMES, Scheme
from tussis.engine.projects.store import Consent, ProjectStore
from tussis.engine.tables.table import fold, key
from tussis.engine.training.recipe_files import read_toml
from tussis.engine.words.language import tr

type _Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
LONGEST_TAKE_SECONDS = 600


class Question(Record):
    name: _Filled
    """The column that takes the answer."""
    number: bool = False
    choices: list[_Filled] = []
    required: bool = False

    def read(self, answer: str) -> str:
        if self.required and not answer.strip():
            raise TussisError(tr("“{name}” needs an answer.", name=self.name))
        if not (self.number or self.choices):
            return answer.strip()
        try:
            return Scheme("", "number" if self.number else "classes").extended(self.choices).read(answer)
        except TussisError as error:
            raise TussisError(f"{self.name}: {error}") from error


class Prompt(Record):
    text: _Filled
    sound: _Filled
    seconds: float = Field(default=10, ge=1, le=LONGEST_TAKE_SECONDS)
    """After which the recording stops by itself."""


class Protocol(Record):
    version: Literal[1] = 1
    consent: _Filled
    form: list[Question] = []
    prompts: list[Prompt] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_free_columns(self) -> Self:
        names = [fold(each.name) for each in self.form]
        for name in (name for name in names if name in (*RESERVED_NAMES, "date", "prompt") or names.count(name) > 1):
            raise ValueError(tr("A question cannot be called “{name}”, because a column is.", name=name))
        return self


def usual_protocol() -> Protocol:
    return Protocol(
        consent=tr("I agree that these recordings and answers are kept for this study. I can withdraw at any time."),
        prompts=[
            Prompt(text=tr("Cough three times."), sound="cough"),
            Prompt(text=tr("Say “aah” for five seconds."), sound="vowel"),
        ],
    )


def protocol_from(source: Path | Mapping[str, object]) -> Protocol:
    """From a TOML file, or from its tables."""
    try:
        return Protocol.model_validate(read_toml(source) if isinstance(source, Path) else source)
    except ValidationError as error:
        raise TussisError(f"{source}: " * isinstance(source, Path) + explain(error)) from error


def stored_protocol(project: ProjectStore) -> Protocol | None:
    return Protocol.model_validate_json(content) if (content := project.protocol()) else None


def store_protocol(project: ProjectStore, protocol: Protocol) -> None:
    for name in project.tasks().keys() & {fold(each.name) for each in protocol.form}:
        raise TussisError(tr("A question cannot be called “{name}”, because a column is.", name=name))
    project.set_protocol(protocol.model_dump_json())


def enrol(project: ProjectStore, protocol: Protocol, speaker: str, answers: Mapping[str, str], taken_by: str) -> None:
    """Logs the consent with the very text that was agreed to."""
    if not key(speaker):
        raise TussisError(tr("Give the participant a code. It should not be their name."))
    given = {fold(name): answer for name, answer in answers.items()}
    form = {fold(each.name): each for each in protocol.form}
    for name in given.keys() - form.keys():
        raise TussisError(f"The form has no question “{name}”, only: {', '.join(form)}.")
    read = {name: each.read(given.get(name, "")) for name, each in form.items()}
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    project.add_consent(Consent(speaker.strip(), now, taken_by, protocol.consent, read))


def consented_answers(project: ProjectStore, speaker: str) -> dict[str, str]:
    """From the speaker's latest form. A project with a protocol takes no recording without a consent to its text."""
    own = [each for each in project.consents() if key(each.speaker) == key(speaker)]
    protocol = stored_protocol(project)
    if project.withdrawn([loose_id(speaker)]) or (protocol and not (own and own[-1].text == protocol.consent)):
        raise TussisError(tr("No consent of “{speaker}” to the present text is logged.", speaker=speaker))
    return own[-1].answers if own else {}
