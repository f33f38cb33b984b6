"""Arguments that the `tussis dataset` commands share."""

from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.base.errors import TussisError

ProjectPath = Annotated[Path, typer.Argument(help="A .tussis-project file.")]
Recording = Annotated[
    str, typer.Argument(help="A number or a file from `tussis dataset list`, or a filter as “age > 60”.")
]
Task = Annotated[str | None, typer.Option("--label", help="Which label, if the project has several.")]
Annotator = Annotated[str | None, typer.Option(help="Your name. By default, the one that the window uses.")]


def chosen(project: Path, recording: str, label: str | None = None) -> list[int]:
    """A file's name can look like a filter, so it comes first."""
    from tussis.engine.projects.filters import is_expression
    from tussis.engine.projects.store import ProjectStore

    with ProjectStore(project) as opened:
        if not is_expression(recording) or any(entry.path == recording for entry in opened.entries()):
            return opened.numbers_of([recording])
    if not (found := tussis.Project(project).where(recording, label=label)):
        raise TussisError(f"{project}: no recording fits “{recording}”.")
    return found
