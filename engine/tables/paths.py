"""Finds the files that a table names, even if it was written on another computer."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

from tussis.engine.audio.files import AUDIO_SUFFIXES, audio_below
from tussis.engine.base.errors import TussisError
from tussis.engine.storage.contents import content_key
from tussis.engine.tables.table import fold
from tussis.engine.words.language import tr

Parts = tuple[str, ...]

_FULL = re.compile(r"[\\/]|[A-Za-z]:")
_LABEL_STUDIO_ADDRESS = re.compile(r".*/data/(?:upload/\d+/|local-files/\?d=)")
_LABEL_STUDIO_PREFIX = re.compile(r"^[0-9a-f]{8}-")


def locate(folder: Path, names: Sequence[str]) -> list[Path]:
    """All names are judged together. One that cannot be found keeps the path as written."""
    # Windows' "Copy as path" adds them.
    names = [name.strip('"') for name in names]
    written = {name: folder / name.replace("\\", "/") for name in names}
    found = {name: path for name, path in written.items() if name and is_there(path)}
    walker, full, relative = _Walker(folder), dict[str, Parts](), dict[str, Parts]()
    for name in (name for name in written if name and name not in found):
        address = _LABEL_STUDIO_ADDRESS.match(name)
        plain = unquote(name[address.end() :]) if address else name
        if parts := tuple(part for part in re.split(r"[\\/]", plain) if part not in ("", ".")):
            (full if _FULL.match(plain) else relative)[name] = parts
    found |= {name: path for name, parts in relative.items() if (path := walker.file(parts))}
    found |= _from_elsewhere(walker, full, len(found))
    # Where most files are in their places, one that is not is missing, whatever lies in other folders.
    if 2 * len(found) < len(written):
        # The last folder stays, since it may be the class.
        shared = shared_depth(parts[:-2] for parts in full.values())
        tails = relative | {name: parts[shared:] for name, parts in full.items()}
        below = _in_subfolders(folder, {name: tail for name, tail in tails.items() if name not in found})
        found |= below if 2 * (len(found) + len(below)) > len(written) else {}
    return [found.get(name, written[name]) for name in names]


def shared_depth(paths: Iterable[Parts]) -> int:
    """How many leading parts they all have in common."""
    return len(list(takewhile(lambda level: len(set(level)) == 1, zip(*paths, strict=False))))


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, it takes any cell of a table, however long."""
    return os.path.exists(path)  # noqa: PTH110


def is_storable(path: Path) -> bool:
    """A name from an old archive can hold bytes that are no text."""
    return not re.search("[\ud800-\udfff]", str(path))


class _Walker:
    """Allows other letter case, a missing extension and Label Studio's names."""

    def __init__(self, folder: Path) -> None:
        self.root = folder
        self._listing = cache(lambda place: _Names(place.glob("*")))

    def folder(self, parts: Parts) -> Path | None:
        place = self.root
        for part in parts:
            matches = self._listing(place).exact(part)
            if len(matches) != 1:
                return None
            place = matches[0]
        return place if place.is_dir() else None

    def file(self, parts: Parts) -> Path | None:
        matches = self._listing(place).like(parts[-1]) if (place := self.folder(parts[:-1])) else []
        return matches[0] if len(matches) == 1 and matches[0].is_file() else None


class _Names:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths: dict[str, list[Path]] = {}
        self._uploads: dict[str, list[Path]] = {}
        for path in paths:
            self._paths.setdefault(fold(path.name), []).append(path)
            self._uploads.setdefault(_uploaded(fold(path.name)), []).append(path)

    def exact(self, name: str) -> list[Path]:
        return self._paths.get(fold(name), [])

    def like(self, name: str) -> list[Path]:
        found = [path for suffix in ("", *AUDIO_SUFFIXES) for path in self.exact(name + suffix)]
        if found or not _LABEL_STUDIO_PREFIX.match(fold(name)):
            return found
        return self._uploads.get(_uploaded(fold(name)[9:]), [])


def _uploaded(name: str) -> str:
    """What Label Studio leaves of a name."""
    return re.sub(r"[^-\w.]", "", name.replace(" ", "_"))


def _from_elsewhere(walker: _Walker, names: dict[str, Parts], others_found: int) -> dict[str, Path]:
    """Full paths lose the leading folders that lead to where the data used to be."""
    dropped = {
        folders: next((count for count in range(len(folders)) if walker.folder(folders[count:])), len(folders))
        for folders in {parts[:-1] for parts in names.values()}
    }
    found = {name: path for name, parts in names.items() if (path := walker.file(parts[dropped[parts[:-1]] :]))}
    roots = {name: names[name][: dropped[names[name][:-1]]] for name in found}
    claims = Counter(found.values())
    bare = {name for name, root in roots.items() if root == names[name][:-1]}
    others = Counter(root for name, root in roots.items() if name not in bare).most_common(2)
    # Only one place can have become this folder, and the files of several can only have been tipped into it.
    usual = others[0][0] if len(others) == 1 or (others and others[0][1] > others[1][1]) else None
    tipped_in = not others and len(bare) > 1 and 2 * len(bare) > len(names) + others_found

    def is_meant(name: str) -> bool:
        if name not in bare:
            return roots[name] == usual
        own_folder = [*map(fold, roots[name][-1:])] == [fold(walker.root.absolute().name)]
        return tipped_in or roots[name] == usual or own_folder

    return {name: path for name, path in found.items() if claims[path] == 1 and is_meant(name)}


def _in_subfolders(folder: Path, tails: dict[str, Parts]) -> dict[str, Path]:
    files, found = list(audio_below(folder)) if tails else [], dict[str, Path]()

    @cache
    def by_last_folders(count: int) -> dict[Parts, _Names]:
        groups: dict[Parts, list[Path]] = {}
        for path in files:
            groups.setdefault(tuple(map(fold, path.parts[-count - 1 : -1])), []).append(path)
        return {folders: _Names(paths) for folders, paths in groups.items()}

    for name, tail in tails.items():
        names = by_last_folders(len(tail) - 1).get(tuple(map(fold, tail[:-1])))
        matches = names.like(tail[-1]) if names else []
        if len(matches) > 1 and len(set(map(content_key, matches))) > 1:
            raise TussisError(
                tr(
                    "“{name}” could be {first} or {second}, which differ. Write its folder in the table.",
                    name=name,
                    first=matches[0],
                    second=matches[1],
                )
            )
        found |= {name: matches[0]} if matches else {}
    return found
