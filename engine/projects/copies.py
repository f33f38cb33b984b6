"""Notes the files that were made from a project, for a withdrawal to list."""

from contextlib import suppress
from os import PathLike
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store import ProjectStore, is_project


def note_copies(source: Path, *copies: str | PathLike[str]) -> None:
    """Does nothing for a plain table. A project that has gone meanwhile must not make the saving fail."""
    if is_project(source):
        with suppress(TussisError), ProjectStore(source) as project:
            project.note_copies(map(Path, copies))
