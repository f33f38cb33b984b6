"""The labels of a project's recordings: what each can say, who said what, and what was settled."""

import json
import sys
from collections.abc import Mapping
from typing import NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.schemes import Choice, Scheme
from tussis.engine.projects.store.recordings import Among, among
from tussis.engine.storage.database import Database
from tussis.engine.tables.table import fold
from tussis.engine.words.language import translatable

IMPORTED = translatable("(imported)")
"""Stands as the annotator of labels that came with the data."""


class Decision(NamedTuple):
    value: str
    adjudicator: str


class HeldTask(NamedTuple):
    """A label, for work that may outlast its name."""

    name: str
    id: int | None
    """None for a plain column."""


class Schemes(Database):
    def put_scheme(self, scheme: Scheme) -> None:
        scheme.check()
        self._rows(
            "INSERT INTO schemes VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE "
            "SET kind = ?3, locked = ?4, choices = ?5, earlier = ?6, headings = ?7",
            *(scheme.name, scheme.of_regions, scheme.kind, scheme.locked),
            *map(json.dumps, (scheme.choices, scheme.earlier, scheme.headings)),
        )

    def _schemes(self, *, of_regions: bool) -> dict[str, Scheme]:
        found = {}
        query = "SELECT name, kind, choices, locked, earlier, headings FROM schemes WHERE of_regions = ? ORDER BY id"
        for name, kind, choices, locked, *names in self._rows(query, of_regions):
            read = tuple(Choice._make((*rest, tuple(before))) for *rest, before in json.loads(choices))
            found[name] = Scheme(
                name, kind, read, bool(locked), of_regions, *(tuple(json.loads(each)) for each in names)
            )
        return found

    def _rename_scheme(self, old: str, new: str, *, of_regions: bool) -> None:
        """One that has the new name already stays."""
        self._rows("UPDATE OR IGNORE schemes SET name = ? WHERE name = ? AND of_regions = ?", new, old, of_regions)
        self._rows("DELETE FROM schemes WHERE name = ? AND of_regions = ?", old, of_regions)


class Labels(Schemes):
    def tasks(self) -> dict[str, Scheme]:
        """By the names of the labels, such as covid and cold."""
        return self._schemes(of_regions=False)

    def task_named(self, name: str | None) -> Scheme:
        """Without a name, the only one."""
        tasks = self.tasks()
        if name is None and len(tasks) == 1:
            return next(iter(tasks.values()))
        if fold(name or "") not in tasks:
            raise TussisError(f"{self.path}: say which label with --label. It has: {', '.join(tasks) or 'none yet'}.")
        return tasks[fold(name or "")]

    def hold_task(self, name: str) -> HeldTask:
        return HeldTask(name, self._one("SELECT max(id) FROM schemes WHERE name = ? AND NOT of_regions", name))

    def task_now(self, held: HeldTask) -> str:
        """Its name after any renaming or merge."""
        for (name,) in self._rows("SELECT name FROM schemes WHERE id = ?", held.id):
            return name
        merged_into = (name for name, scheme in self.tasks().items() if held.id and held.name in scheme.earlier)
        return next(merged_into, held.name)

    def rename_task(self, old: str, new: str) -> None:
        """Where someone gave both, the new one's value stays."""
        with self.transaction():
            self._rename_scheme(old, new, of_regions=False)
            for table in ("labels", "imported_opinions", "decisions", "models", "runs"):
                self._rows(f"UPDATE OR IGNORE {table} SET task = ? WHERE task = ?", new, old)
                self._rows(f"DELETE FROM {table} WHERE task = ?", old)

    def labels(self, task: str, only: Among = None) -> dict[str, dict[int, str]]:
        """By annotator, then by recording."""
        found: dict[str, dict[int, str]] = {}
        query = f"SELECT annotator, recording, value FROM labels WHERE task = ? AND {among(only)}"
        for annotator, recording, value in self._rows(query, task):
            found.setdefault(annotator, {})[recording] = sys.intern(value)
        return found

    def set_labels(self, task: str, annotator: str, values: Mapping[int, str]) -> None:
        """An empty value is no label."""
        with self.transaction():
            cleared = [recording for recording, value in values.items() if not value]
            self._rows(f"DELETE FROM labels WHERE task = ? AND annotator = ? AND {among(cleared)}", task, annotator)
            rows = ((task, annotator, *each) for each in values.items() if each[1])
            self._many("REPLACE INTO labels VALUES (?, ?, ?, ?)", rows)

    def import_labels(self, task: str, annotator: str, values: Mapping[int, str]) -> int:
        """What an annotator has changed since stays until the table changes too. Says how many were taken back."""
        with self.transaction():
            if annotator != IMPORTED:
                query = "SELECT recording, value FROM imported_opinions WHERE task = ? AND annotator = ?"
                before = dict(self._rows(query, task, annotator))
                values = {recording: value for recording, value in values.items() if value != before.get(recording, "")}
                rows = ((task, annotator, *each) for each in values.items())
                self._many("REPLACE INTO imported_opinions VALUES (?, ?, ?, ?)", rows)
            cleared = self.labels(task, [recording for recording, value in values.items() if not value])
            self.set_labels(task, annotator, values)
        return len(cleared.get(annotator, {}))

    def opinion_columns(self) -> list[tuple[str, str]]:
        """Each annotator whose opinions came from a table, with the label."""
        return list(self._rows("SELECT DISTINCT annotator, task FROM imported_opinions"))

    def decisions(self, task: str, only: Among = None) -> dict[int, Decision]:
        query = f"SELECT recording, value, adjudicator FROM decisions WHERE task = ? AND {among(only)}"
        return {recording: Decision(*rest) for recording, *rest in self._rows(query, task)}

    def set_decisions(self, task: str, adjudicator: str, values: Mapping[int, str]) -> None:
        """An empty value takes a decision back."""
        with self.transaction():
            self._rows(f"DELETE FROM decisions WHERE task = ? AND {among(values)}", task)
            rows = ((task, *each, adjudicator) for each in values.items() if each[1])
            self._many("INSERT INTO decisions VALUES (?, ?, ?, ?)", rows)

    def task_values(self, task: str) -> list[str]:
        query = "SELECT value FROM labels WHERE task = ?1 UNION SELECT value FROM decisions WHERE task = ?1"
        return [value for (value,) in self._rows(query, task)]

    def replace_task_values(self, task: str, replacements: Mapping[str, str]) -> None:
        """All at once, so that two can swap."""
        for table in ("labels", "imported_opinions", "decisions"):
            self._rows(
                f"UPDATE {table} SET value = new.value FROM json_each(?) AS new "
                f"WHERE task = ? AND {table}.value = new.key",
                *(json.dumps(replacements), task),
            )
