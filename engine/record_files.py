"""A record as a small JSON file."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from engine.errors import TussisError
from engine.language import tr
from engine.schema import Record, explain
from engine.storage import replacing

Stored = TypeVar("Stored", bound=Record)


def read_record(path: Path, kind: type[Stored]) -> Stored:
    try:
        return kind.model_validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error.strerror
        raise TussisError(tr("{path}: cannot be used ({cause}).", path=path, cause=cause)) from error


def write_record(path: Path, record: Record) -> None:
    with replacing(path) as scratch:
        scratch.write_text(record.model_dump_json(), encoding="utf-8")
