"""Finds recipes and budgets, by a bundled one's name or as a file."""

import tomllib
from pathlib import Path
from typing import Any

from engine.datasets.text_file import read_text
from engine.errors import TussisError
from engine.language import tr
from engine.storage import RESOURCES


def recipe_descriptions() -> dict[str, str]:
    return {name: read_toml(path)["description"] for name, path in _bundled("recipe").items()}


def recipe_path(name_or_file: str) -> Path:
    return bundled_or_file("recipe", name_or_file)


def bundled_or_file(kind: str, name_or_file: str) -> Path:
    path = _bundled(kind).get(name_or_file, Path(name_or_file))
    if not path.is_file():
        raise TussisError(f"{name_or_file}: is neither a {kind} file nor one of {', '.join(_bundled(kind))}.")
    return path


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise TussisError(tr("{path}: is not valid TOML: {error}.", path=path, error=error)) from error


def _bundled(kind: str) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in (RESOURCES / f"{kind}s").glob("*.toml")))
