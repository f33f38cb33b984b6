"""The errors that every reader of files shares."""

from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr


def unreadable(path: Path, error: OSError) -> TussisError:
    return TussisError(tr("{path}: cannot be read: {cause}.", path=path, cause=error.strerror or error))


def too_large(path: Path, largest_bytes: int) -> TussisError:
    return TussisError(
        tr("{path}: is larger than the limit of {megabytes} MB.", path=path, megabytes=largest_bytes // 1024**2)
    )


def too_new(path: Path) -> TussisError:
    return TussisError(tr("{path}: was made by a newer version of Tussis. Update Tussis to open it.", path=path))
