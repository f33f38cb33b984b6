"""The errors that users are meant to read."""

from pathlib import Path
from typing import NamedTuple

from engine.language import tr


class TussisError(Exception):
    """Something the user can put right. The message names the file or setting, and the cause."""


def unreadable(path: Path, error: OSError) -> TussisError:
    return TussisError(tr("{path}: cannot be read: {cause}.", path=path, cause=error.strerror or error))


def too_large(path: Path, largest_bytes: int) -> TussisError:
    return TussisError(
        tr("{path}: is larger than the limit of {megabytes} MB.", path=path, megabytes=largest_bytes // 1024**2)
    )


def too_new(path: Path) -> TussisError:
    return TussisError(tr("{path}: was made by a newer version of Tussis. Update Tussis to open it.", path=path))


class Problem(NamedTuple):
    """Why one recording cannot be used."""

    kind: str
    """A word or two to group by, such as "silent"."""
    reason: str
