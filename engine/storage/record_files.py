"""A record as a small JSON file."""

import json
from pathlib import Path

from pydantic import ValidationError

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record, explain
from tussis.engine.storage.failures import too_new, unreadable
from tussis.engine.storage.files import replacing
from tussis.engine.words.language import tr


def read_record[Stored: Record](path: Path, kind: type[Stored]) -> Stored:
    try:
        return kind.model_validate(json.loads(path.read_bytes()))
    except OSError as error:
        raise unreadable(path, error) from error
    except (ValueError, RecursionError) as error:
        mistakes = error.errors() if isinstance(error, ValidationError) else []
        if any(each["loc"] == ("version",) and isinstance(each["input"], int) for each in mistakes):
            raise too_new(path) from error
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise TussisError(
            tr("{path}: cannot be used ({cause}). Correct it, or delete it.", path=path, cause=cause)
        ) from error


def write_record(path: Path, record: Record) -> None:
    with replacing(path) as scratch:
        # Through json, which unlike pydantic can write and read a file name that is not valid Unicode.
        scratch.write_text(json.dumps(record.model_dump(mode="json")), encoding="utf-8")
