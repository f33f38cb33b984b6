"""The base of everything that is read from a recipe, a model or the settings."""

from collections.abc import Iterable
from typing import get_args

from pydantic import BaseModel, ConfigDict, ValidationError


class Record(BaseModel):
    """Immutable, and strict about unknown keys so that a typing mistake is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def explain(error: ValidationError) -> str:
    """Each mistake with its key, as in `members[2].learner.c: …`. Lists count from 1."""
    lines = []
    for mistake in error.errors():
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in mistake["loc"]).lstrip(".")
        cause = {"extra_forbidden": "unknown key", "missing": "this key is missing"}.get(mistake["type"])
        cause = cause or mistake["msg"].removeprefix("Value error, ")
        lines.append(f"{key}: {cause}" if key else cause)
    return "; ".join(lines)


def kinds_of(classes: Iterable[type[Record]]) -> dict[str, type[Record]]:
    return {kind: each for each in classes for kind in get_args(each.model_fields["kind"].annotation)}


def of_kind(classes: Iterable[type[Record]], table: object) -> Record:
    """Validate a table as the class whose `kind` it names."""
    kinds = kinds_of(classes)
    kind = table.get("kind") if isinstance(table, dict) else None
    if not isinstance(kind, str) or kind not in kinds:
        raise ValueError(f"needs a table whose kind is one of {', '.join(sorted(kinds))}")
    return kinds[kind].model_validate(table)
