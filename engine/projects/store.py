"""A project on disk: one SQLite file. Every change is a transaction that is on disk when its method returns."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.database import Database
from tussis.engine.tables.table import fold
from tussis.engine.words.language import tr, translatable

PROJECT_SUFFIX = ".tussis-project"
IMPORTED = translatable("(imported)")
"""Stands as the annotator of labels that came with the data."""
_LATEST_SECONDS = 10**7

_UNUSABLE_RECORDINGS = """
    SELECT 1 FROM recordings WHERE NOT json_valid(details) OR details NOT LIKE '{%'
    OR NOT EXISTS (SELECT 1 FROM folders WHERE folders.id = folder)
"""
# The migration to version 2. It waits for the first import, so that a project on a read-only disk still opens.
_CONTENTS = "CREATE TABLE IF NOT EXISTS contents (recording INTEGER PRIMARY KEY, key TEXT NOT NULL)"
CHANGED = translatable(
    "The file is not the one that was imported. Look for the moved recordings or, if you edited it, import it again."
)
_checked: set[Path] = set()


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


class Region(NamedTuple):
    start: float
    stop: float
    label: str
    tier: str = ""

    @property
    def is_possible(self) -> bool:
        return 0 <= self.start <= self.stop <= _LATEST_SECONDS


class Score(NamedTuple):
    value: float
    seen: bool
    """The model was trained on this recording, so the score flatters it."""


def is_project(path: Path) -> bool:
    return path.suffix.lower() == PROJECT_SUFFIX


class ProjectStore(Database):
    kind = "project"
    application_id = int.from_bytes(b"Tuss")
    version = 2

    @classmethod
    def create(cls, path: Path, *, exist_ok: bool = False) -> Self:
        if not is_project(path) and not path.exists():
            raise TussisError(
                tr("{path}: a project's name must end in {project_suffix}.", path=path, project_suffix=PROJECT_SUFFIX)
            )
        return super().create(path, exist_ok=exist_ok)

    def _check(self) -> None:
        """Once in a program's life, because it reads the whole file."""
        if self.path in _checked:
            return
        if self._one("PRAGMA quick_check") != "ok" or self._rows(_UNUSABLE_RECORDINGS):
            raise TussisError(tr("{path}: is damaged, and was left as it is. Use a backup of it.", path=self.path))
        _checked.add(self.path)

    @property
    def name(self) -> str:
        return self.path.stem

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

    def entries(self) -> list[Entry]:
        query = "SELECT id, folder, path, note FROM recordings"
        if self._one("PRAGMA user_version") > 1:
            query = (
                "SELECT id, folder, path, note, coalesce(key, '') FROM recordings LEFT JOIN contents ON recording = id"
            )
        return [Entry(*row) for row in self._rows(f"{query} ORDER BY id")]

    def entry_named(self, name: str) -> Entry:
        """By its number or its file."""
        found = [entry for entry in self.entries() if name.replace("\\", "/") in (str(entry.id), entry.path)]
        if len(found) != 1:
            raise TussisError(f"{self.path}: has {len(found)} recordings called “{name}”. See `tussis dataset list`.")
        return found[0]

    def details(self, count: int) -> dict[str, list[str]]:
        """The other columns, such as the speaker, for the first `count` entries. Equal cells share their memory."""
        columns: dict[str, list[str]] = {}
        for index, (text,) in enumerate(self._rows("SELECT details FROM recordings ORDER BY id LIMIT ?", count)):
            for name, value in json.loads(text).items():
                if name not in columns:
                    columns[name] = [""] * count
                columns[name][index] = sys.intern(value)
        return columns

    def add_recording(self, folder: int, path: str, details: Mapping[str, str]) -> int:
        query = "INSERT INTO recordings (folder, path, details) VALUES (?, ?, ?) RETURNING id"
        return self._one(query, folder, path, json.dumps(details, ensure_ascii=False))

    def move_recording(self, recording: int, folder: int, path: str) -> None:
        self._rows("UPDATE recordings SET folder = ?, path = ? WHERE id = ?", folder, path, recording)

    def set_contents(self, keys: Mapping[int, str]) -> None:
        with self.transaction():
            self._rows(_CONTENTS)
            self._rows(f"PRAGMA user_version = {self.version}")
            self._database.executemany("REPLACE INTO contents VALUES (?, ?)", keys.items())

    def set_details(self, recording: int, details: Mapping[str, str]) -> None:
        """An empty one is removed."""
        patch = json.dumps({name: value or None for name, value in details.items()})
        self._rows("UPDATE recordings SET details = json_patch(details, ?) WHERE id = ?", patch, recording)

    def tasks(self) -> list[str]:
        """The names of the labels, such as covid and cold."""
        return [name for (name,) in self._rows("SELECT name FROM tasks ORDER BY rowid")]

    def task_named(self, name: str | None) -> str:
        """Without a name, the only one."""
        tasks = self.tasks()
        if name is None and len(tasks) == 1:
            return tasks[0]
        if fold(name or "") not in tasks:
            raise TussisError(f"{self.path}: say which label with --label. It has: {', '.join(tasks) or 'none yet'}.")
        return fold(name or "")

    def add_task(self, name: str) -> None:
        self._rows("INSERT OR IGNORE INTO tasks VALUES (?)", name)

    def labels(self, task: str) -> dict[str, dict[int, str]]:
        """By annotator, then by recording."""
        found: dict[str, dict[int, str]] = {}
        for annotator, recording, value in self._rows(
            "SELECT annotator, recording, value FROM labels WHERE task = ?", task
        ):
            found.setdefault(annotator, {})[recording] = sys.intern(value)
        return found

    def set_label(self, recording: int, task: str, annotator: str, value: str, *, only_if: str | None = None) -> str:
        """Returns the value that stood before. An empty value is no label. `only_if` lets undo spare a later edit."""
        key, where = (task, annotator, recording), "task = ? AND annotator = ? AND recording = ?"
        with self.transaction():
            before = self._one(f"SELECT coalesce(max(value), '') FROM labels WHERE {where}", *key)
            if only_if in (None, before):
                self._rows(f"DELETE FROM labels WHERE {where}", *key)
                if value:
                    self._rows("INSERT INTO labels VALUES (?, ?, ?, ?)", *key, value)
        return before

    def set_note(self, recording: int, text: str, replaces: str) -> str:
        """Returns what now stands. If someone else changed the note meanwhile, that is both texts."""
        with self.transaction():
            stored = self._one("SELECT note FROM recordings WHERE id = ?", recording)
            merged = text if stored in (replaces, text) else " | ".join(filter(None, (stored, text)))
            self._rows("UPDATE recordings SET note = ? WHERE id = ?", merged, recording)
        return merged

    def regions(self, recording: int) -> dict[int, Region]:
        query = "SELECT id, start, stop, label, tier FROM regions WHERE recording = ? ORDER BY start, id"
        return {number: Region(*rest) for number, *rest in self._rows(query, recording)}

    def region_annotators(self, recording: int) -> dict[int, str]:
        return dict(self._rows("SELECT id, annotator FROM regions WHERE recording = ?", recording))

    def all_regions(self) -> list[tuple[int, Region, str]]:
        """Each with its recording and its annotator."""
        query = "SELECT recording, annotator, start, stop, label, tier FROM regions ORDER BY recording, start, id"
        return [(recording, Region(*rest), annotator) for recording, annotator, *rest in self._rows(query)]

    def put_region(self, recording: int, region: Region, annotator: str, number: int | None = None) -> int:
        return self._one(
            "REPLACE INTO regions VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id", number, recording, *region, annotator
        )

    def delete_region(self, number: int) -> None:
        self._rows("DELETE FROM regions WHERE id = ?", number)

    def scored_models(self, task: str) -> list[str]:
        """The latest first."""
        return [name for (name,) in self._rows("SELECT name FROM models WHERE task = ? ORDER BY rowid DESC", task)]

    def scores(self, model: str) -> dict[int, Score]:
        rows = self._rows("SELECT recording, value, seen FROM suggestions WHERE model = ?", model)
        return {recording: Score(value, bool(seen)) for recording, value, seen in rows}

    def set_scores(self, model: str, identity: str, task: str, scores: Iterable[tuple[int, Score]]) -> None:
        """A held-out score is kept over the same model's later score of a recording that it was trained on."""
        with self.transaction():
            if not self._rows("SELECT 1 FROM models WHERE name = ? AND identity = ?", model, identity):
                self._rows("DELETE FROM suggestions WHERE model = ?", model)
            self._rows("REPLACE INTO models VALUES (?, ?, ?)", model, identity, task)
            self._database.executemany(
                "INSERT INTO suggestions VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET value = excluded.value, seen = excluded.seen WHERE seen OR NOT excluded.seen",
                ((model, recording, *score) for recording, score in scores),
            )
