"""Finds the files that a table names, even if it was written on another computer."""

import os
import re
from functools import cache
from pathlib import Path

from engine.audio.files import AUDIO_SUFFIXES
from engine.datasets.table import fold


class Locator:
    """Allows backslashes, other letter case, a missing extension, and a full path from where the data used to be."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._listing = cache(_listing)

    def __call__(self, name: str) -> Path:
        """A file that cannot be found keeps the path as written."""
        written = self._folder / name.replace("\\", "/")
        if is_there(written):
            return written
        parts = [part for part in re.split(r"[\\/]", name) if part not in ("", ".")]
        # Leading folders are dropped only from a full path. In a relative one they tell pos/a.wav from a.wav.
        starts = range(len(parts)) if re.match(r"[\\/]|[A-Za-z]:", name) else [0]
        return next(filter(None, (self._walk(parts[start:]) for start in starts)), written)

    def _walk(self, parts: list[str]) -> Path | None:
        place = self._folder
        for part in parts:
            names = self._listing(place)
            matches = [name for suffix in ("", *AUDIO_SUFFIXES) for name in names.get(fold(part) + suffix, [])]
            if len(matches) != 1:
                return None
            place /= matches[0]
        return place if place.is_file() else None


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, it takes any cell of a table, however long."""
    return os.path.exists(path)  # noqa: PTH110


def _listing(folder: Path) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for path in folder.glob("*"):
        names.setdefault(fold(path.name), []).append(path.name)
    return names
