"""The diaries on this computer. There is no file and no folder until someone starts one."""

import os
import uuid
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.diary.store import DiaryStore
from tussis.engine.storage.files import private_folder, writing
from tussis.engine.storage.folders import data_folder
from tussis.engine.words.language import tr

_SUFFIX = ".tussis-diary"
LONGEST_NAME = 60


class Shelf(NamedTuple):
    diaries: dict[str, Path]
    """By name, the one that was changed last first."""
    problems: list[str]
    """A sentence for each file that cannot be read."""


def read_shelf() -> Shelf:
    shelf = Shelf({}, [])
    for path in sorted(_folder().glob(f"[!.]*{_SUFFIX}"), key=lambda path: -path.stat().st_mtime_ns):
        try:
            with DiaryStore(path) as store:
                # A copy from another computer can bring a name that is taken.
                name = store.name if store.name not in ("", *shelf.diaries) else f"{store.name} {path.stem[:6]}".strip()
            shelf.diaries[name] = path
        except TussisError as error:
            # So that it can still be erased.
            shelf.diaries[tr("Unreadable {code}", code=path.stem[:6])] = path
            shelf.problems.append(str(error))
    return shelf


def find_diary(name: str | None) -> Path | None:
    """Without a name, the only one. None if there is no such diary yet."""
    diaries, problems = read_shelf()
    found = [path for each, path in diaries.items() if name is None or each.casefold() == name.strip().casefold()]
    if len(found) > 1:
        raise TussisError(f"There are several diaries: {', '.join(sorted(diaries))}. Name one with --diary.")
    if problems and not found:
        # It may be the one that was meant.
        raise TussisError(f"{problems[0]} The diaries are: {', '.join(sorted(diaries))}.")
    return found[0] if found else None


def start_diary(name: str, cough_began: date | None = None) -> Path:
    """Its file's name does not say whose it is."""
    name, path = _checked_name(name, None), private_folder(_folder()) / f"{uuid.uuid4().hex}{_SUFFIX}"
    with DiaryStore.create(path) as store:
        store.describe(name, cough_began)
    return path


def describe_diary(path: Path, name: str, cough_began: date | None) -> None:
    name = _checked_name(name, path)
    with DiaryStore(path) as store:
        store.describe(name, cough_began)


def erase_diary(path: Path) -> None:
    """It is overwritten first, though a disk may keep old blocks of its own accord."""
    with writing(path):
        with path.open("r+b") as file:
            file.write(bytes(path.stat().st_size))
            file.flush()
            os.fsync(file.fileno())
        for each in (path.with_name(f"{path.name}-journal"), path):
            each.unlink(missing_ok=True)


def _checked_name(name: str, own: Path | None) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise TussisError(tr("Give the diary a name of up to {count} characters.", count=LONGEST_NAME))
    if any(each.casefold() == name.casefold() and path != own for each, path in read_shelf().diaries.items()):
        raise TussisError(tr("There is already a diary called “{name}”.", name=name))
    return name


def _folder() -> Path:
    return data_folder().absolute() / "diaries"
