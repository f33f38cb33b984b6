"""Finds recipes and budgets, by a bundled one's name or as a file."""

import os
import tomllib
from pathlib import Path
from typing import Any

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.tables.text_file import read_text
from tussis.engine.words.language import tr

DEFAULT_RECIPE = "compare-svm"


def bundled_recipes() -> dict[str, str]:
    """The bundled recipes' descriptions, by name."""
    return {name: read_toml(path)["description"] for name, path in _bundled("recipe").items()}


def recipe_path(name_or_file: str | os.PathLike[str]) -> Path:
    return bundled_or_file("recipe", name_or_file)


def bundled_or_file(kind: str, name_or_file: str | os.PathLike[str]) -> Path:
    path = _bundled(kind).get(os.fspath(name_or_file), Path(name_or_file))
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
