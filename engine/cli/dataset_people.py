"""The `tussis dataset` commands for the table and its participants."""

import time
from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.base.errors import TussisError
from tussis.engine.cli.dataset_options import Annotator, ProjectPath, Recording, chosen
from tussis.engine.cli.lines import say


def note(project: ProjectPath, recording: Recording, text: str) -> None:
    """Set a recording's note."""
    tussis.Project(project).set_note(chosen(project, recording), text)


def edit(project: ProjectPath, recording: Recording, column: str, value: str) -> None:
    """Correct a cell of the table. A column that the project lacks is added."""
    tussis.Project(project).set_cell(chosen(project, recording), column, value)


def exclude(
    project: ProjectPath,
    recording: Recording,
    reason: str,
    person: Annotated[bool, typer.Option("--person", help="All recordings of its speaker, later ones too.")] = False,
) -> None:
    """Leave recordings out of training, agreement and the export."""
    tussis.Project(project).exclude(chosen(project, recording), reason, person=person)


def include(project: ProjectPath, recording: Recording) -> None:
    """End the exclusion of recordings, and of their speakers."""
    tussis.Project(project).include(chosen(project, recording))


def protocol(project: ProjectPath, file: Annotated[Path, typer.Argument(help="A TOML file.")]) -> None:
    """Set the consent text, the form and the prompts for new recordings."""
    tussis.Project(project).set_protocol(file)


def consent(
    project: ProjectPath,
    speaker: str,
    answers: Annotated[list[str] | None, typer.Argument(help="To the form, each as NAME=VALUE.")] = None,
    annotator: Annotator = None,
) -> None:
    """Log that a participant has agreed to the protocol's text."""
    tussis.Project(project).consent(
        speaker, dict(each.partition("=")[::2] for each in answers or []), annotator=annotator
    )


def withdraw(
    project: ProjectPath, speaker: str, yes: Annotated[bool, typer.Option("--yes", help="It cannot be undone.")] = False
) -> None:
    """Remove what Tussis holds of a participant, and list what it cannot change."""
    from tussis.engine.cli.terminal import print_paragraphs
    from tussis.engine.projects.store import ProjectStore
    from tussis.engine.projects.withdrawal import preview

    if not yes:
        with ProjectStore(project) as opened:
            raise TussisError(f"{preview(opened, speaker)} To remove “{speaker}” for good, add --yes.")
    print_paragraphs(str(tussis.Project(project).withdraw(speaker)).split("\n"))


def record(
    project: ProjectPath,
    seconds: Annotated[float, typer.Option(min=0.5, max=600)] = 5,
    speaker: str = "",
    sound: str = "",
    trust: Annotated[bool, typer.Option("--trust", help="Keep it even if that sound is not heard.")] = False,
) -> None:
    """Record a new clip into a project, from the microphone that the window uses."""
    from tussis.engine.audio.devices import find_microphones
    from tussis.engine.audio.recorder import Recorder
    from tussis.engine.projects.new_clips import add_clip
    from tussis.engine.projects.protocol import consented_answers
    from tussis.engine.projects.store import ProjectStore
    from tussis.engine.storage.settings import load_settings

    with ProjectStore.create(project, exist_ok=True) as opened:
        # Before the microphone opens.
        consented_answers(opened, speaker)
        default = find_microphones().default
        recorder = Recorder(load_settings().microphone or default, seconds)
        say("Recording…", err=True)
        while not recorder.full and not recorder.failure():
            time.sleep(0.05)
            recorder.fresh_samples()
        # A frozen device would block in `close`.
        if not (failure := recorder.failure()):
            recorder.close()
        for trouble in filter(None, (failure, recorder.warning())):
            say(trouble, err=True)
        number, flaw = add_clip(opened, recorder.clip(), {"speaker": speaker, "sound": sound}, trust=trust)
        say(f"Added recording {number}. {flaw}".rstrip())


COMMANDS = (note, edit, exclude, include, protocol, consent, record, withdraw)
