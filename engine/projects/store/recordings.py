"""The recordings of a project: where their files are, their notes and their other columns."""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tussis.engine.audio.excerpts import WHOLE, Span
from tussis.engine.base.errors import TussisError
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.database import Database
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.words.language import tr, translatable

CHANGED = translatable(
    "The file is not the one that was imported. Look for the moved recordings or, if you edited it, import it again."
)
type Among = Collection[int] | None
"""The numbers of some recordings, or None for all."""


class Entry(NamedTuple):
    id: int
    folder: int
    path: str
    """From its folder."""
    note: str
    content: str = ""
    """Its file's `content_key`, where the project has seen the file."""

    def is_another(self, file: Path) -> bool:
        """Whether a different file has taken its name, or it was edited since its import."""
        return bool(self.content) and content_key(file) not in ("", self.content)


class Folder(NamedTuple):
    near: Path
    """Where it is if it was moved or copied together with the project."""
    far: Path
    """Where it was imported from."""

    def file(self, entry: Entry) -> Path:
        """The one beside the project only if it is the same recording, as far as that can be told."""
        near, far = self.near / entry.path, self.far / entry.path
        found = content_key(near) if near != far else ""
        return near if found and (entry.content or content_key(far)) in ("", found) else far


def span_of(start: str, end: str) -> Span:
    return float(start or 0), float(end or "inf")


def among(recordings: Among, column: str = "recording") -> str:
    """A condition for a query."""
    return "TRUE" if recordings is None else f"{column} IN ({','.join(f'{each:d}' for each in recordings)})"


class Recordings(Database):
    def folders(self) -> dict[int, Folder]:
        rows = self._rows("SELECT id, relative, absolute FROM folders")
        return {
            number: Folder(Path(os.path.normpath(self.path.parent / near)), Path(far)) for number, near, far in rows
        }

    def files(self, entries: Iterable[Entry]) -> list[Path]:
        folders = self.folders()
        return [folders[entry.folder].file(entry) for entry in entries]

    def set_folder(self, folder: Path) -> int:
        """Finds or adds it."""
        folder = Path(os.path.abspath(folder))  # noqa: PTH100
        relative = Path(os.path.relpath(folder, self.path.parent)) if folder.drive == self.path.drive else folder
        with self.transaction():
            number = next((each for each, places in self.folders().items() if places == (folder, folder)), None)
            return number or self._one(
                "INSERT INTO folders VALUES (NULL, ?, ?) RETURNING id", relative.as_posix(), str(folder)
            )

    def entries(self, only: Among = None) -> list[Entry]:
        query = "SELECT id, folder, path, note, coalesce(key, '') FROM recordings LEFT JOIN contents ON recording = id"
        return list(map(Entry._make, self._rows(f"{query} WHERE {among(only, 'id')} ORDER BY id")))

    def numbers_of(self, names: Iterable[str]) -> list[int]:
        """Each name is a recording's number or its file."""
        called: dict[str, set[int]] = {}
        for number, path in self._rows("SELECT id, path FROM recordings"):
            for name in (str(number), path):
                called.setdefault(name, set()).add(number)
        found = {name: called.get(name.replace("\\", "/"), set()) for name in names}
        for name, numbers in found.items():
            if len(numbers) != 1:
                raise TussisError(
                    f"{self.path}: has {len(numbers)} recordings called “{name}”. See `tussis dataset list`."
                )
        return list(map(min, found.values()))

    def details(self, count: int, only: Among = None) -> dict[str, list[str]]:
        """The other columns, such as the speaker, for the first `count` entries. Equal cells share their memory."""
        columns: dict[str, list[str]] = {}
        query = f"SELECT details FROM recordings WHERE {among(only, 'id')} ORDER BY id LIMIT ?"
        for index, (text,) in enumerate(self._rows(query, count)):
            for name, value in json.loads(text).items():
                if name not in columns:
                    columns[name] = [""] * count
                columns[name][index] = sys.intern(value)
        return columns

    def cells(self, name: str, only: Among = None) -> dict[int, str]:
        """The filled ones of one column."""
        query = "SELECT recordings.id, value FROM recordings, json_each(details) WHERE key = ?"
        return dict(self._rows(f"{query} AND {among(only, 'recordings.id')}", name))

    def spans(self, only: Among = None) -> defaultdict[int, Span]:
        """The stretch of its file that each recording is."""
        starts, ends = (self.cells(name, only) for name in (SPAN_START, SPAN_END))
        found = {each: span_of(starts.get(each, ""), ends.get(each, "")) for each in starts | ends}
        return defaultdict(lambda: WHOLE, found)

    def holds(self, recording: int) -> bool:
        return bool(self._rows("SELECT 1 FROM recordings WHERE id = ?", recording))

    def check_held(self, *recordings: int) -> None:
        """Another window may have withdrawn one a moment ago."""
        if self._one(f"SELECT count(*) FROM recordings WHERE {among(recordings, 'id')}") < len(set(recordings)):
            raise TussisError(tr("The recording is no longer in the project."))

    def add_recording(self, folder: int, path: str, details: Mapping[str, str]) -> int:
        query = "INSERT INTO recordings (folder, path, details) VALUES (?, ?, ?) RETURNING id"
        return self._one(query, folder, path, json.dumps(details, ensure_ascii=False))

    def move_recording(self, recording: int, folder: int, path: str) -> None:
        self._rows("UPDATE recordings SET folder = ?, path = ? WHERE id = ?", folder, path, recording)

    def set_contents(self, keys: Mapping[int, str]) -> None:
        self._many("REPLACE INTO contents VALUES (?, ?)", keys.items())

    def import_details(self, recording: int, details: Mapping[str, str]) -> None:
        """An empty one is removed. A correction stays for as long as the table gives what was corrected."""
        fresh = dict(details)
        for name, imported in self._rows("SELECT name, imported FROM corrections WHERE recording = ?", recording):
            if fresh.get(name, imported) == imported:
                fresh.pop(name, None)
            else:
                self._rows("DELETE FROM corrections WHERE recording = ? AND name = ?", recording, name)
        self._patch(recording, fresh)

    def correct(self, recordings: Collection[int], name: str, text: str) -> None:
        with self.transaction():
            before = self.cells(name, recordings)
            rows = ((each, name, before.get(each, "")) for each in recordings)
            self._many("INSERT OR IGNORE INTO corrections VALUES (?, ?, ?)", rows)
            for recording in recordings:
                self._patch(recording, {name: text})

    def set_note(self, recording: int, text: str, replaces: str) -> str:
        """Returns what now stands. If someone else changed the note meanwhile, that is both texts."""
        with self.transaction():
            self.check_held(recording)
            stored = self._one("SELECT note FROM recordings WHERE id = ?", recording)
            merged = text if stored in (replaces, text) else " | ".join(filter(None, (stored, text)))
            self._rows("UPDATE recordings SET note = ? WHERE id = ?", merged, recording)
        return merged

    def _patch(self, recording: int, details: Mapping[str, str]) -> None:
        patch = json.dumps({name: value or None for name, value in details.items()}, ensure_ascii=False)
        self._rows("UPDATE recordings SET details = json_patch(details, ?) WHERE id = ?", patch, recording)
