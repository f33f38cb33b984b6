"""Notes which rows an edit changes, so that any edit can be taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store.recordings import Recordings
from tussis.engine.words.language import tr

type _Row = tuple[Any, ...]
_LABELS_WITHOUT_A_SCHEME = """
    SELECT task FROM labels UNION SELECT task FROM decisions EXCEPT SELECT name FROM schemes WHERE NOT of_regions
"""


class _Shape(NamedTuple):
    columns: list[str]
    key: list[str]


@dataclass
class Change:
    rows: dict[tuple[str, _Row], tuple[_Row | None, _Row | None]] = field(default_factory=dict)
    """By table and key, each as it was and as it is."""
    recordings: set[int] = field(default_factory=set)

    @property
    def tables(self) -> set[str]:
        return {table for table, _ in self.rows}

    def __bool__(self) -> bool:
        return any(before != after for before, after in self.rows.values())


class Undo(Recordings):
    _noted_opening = 0
    _change: Change | None = None

    @contextmanager
    def undoable(self) -> Iterator[Change]:
        """A transaction, whose change is whole once it has ended."""
        self._follow_replacement()
        if self._noted_opening != self._openings:
            self._watch_tables()
        try:
            with self.transaction():
                self._change = Change()
                yield self._change
        finally:
            self._change = None

    def revert(self, change: Change) -> int:
        """Spares what has been changed again or withdrawn since, and returns how many rows that is."""
        spared = 0
        with self.transaction():
            # Backwards, so that a name is free again before the row that had it comes back.
            for (table, key), (before, after) in reversed(change.rows.items()):
                columns, key_columns = self._shapes[table]
                where = " AND ".join(f"{name} = ?" for name in key_columns)
                if [*self._rows(f"SELECT * FROM {table} WHERE {where}", *key), None][0] != after:
                    spared += 1
                elif before is None:
                    self._rows(f"DELETE FROM {table} WHERE {where}", *key)
                elif "recording" not in columns or self.holds(before[columns.index("recording")]):
                    self._rows(f"REPLACE INTO {table} VALUES ({','.join('?' * len(before))})", *before)
            if "schemes" in change.tables and self._rows(_LABELS_WITHOUT_A_SCHEME):
                raise TussisError(tr("That cannot be undone, because someone has used the label since."))
            self._follow_names(change)
        return spared

    def _follow_names(self, change: Change) -> None:
        """Runs and scores that came after a renaming are no part of its change, but must go back with their label."""
        query = """
            UPDATE {} SET task = (SELECT name FROM schemes WHERE id = ?1) WHERE task = ?2
            AND EXISTS (SELECT 1 FROM schemes WHERE id = ?1 AND NOT of_regions)
            AND task NOT IN (SELECT name FROM schemes WHERE NOT of_regions)
        """
        for (table, key), (_, after) in change.rows.items():
            if table == "schemes" and after:
                for each in ("runs", "models"):
                    self._rows(query.format(each), *key, after[self._shapes[table].columns.index("name")])

    def _watch_tables(self) -> None:
        self._shapes: dict[str, _Shape] = {}
        self._database.create_function("note_row", -1, self._note_row)
        # Or the rows that REPLACE deletes would go unnoticed.
        self._rows("PRAGMA recursive_triggers = ON")
        for (table,) in self._rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"):
            described = self._rows("SELECT name, pk FROM pragma_table_info(?)", table)
            shape = self._shapes[table] = _Shape(
                [name for name, _ in described], [name for name, pk in described if pk]
            )
            gone, come = (
                f"SELECT note_row('{table}', {side == 'new'}, {', '.join(f'{side}.{each}' for each in shape.columns)});"
                for side in ("old", "new")
            )
            for event, calls in {"DELETE": gone, "INSERT": come, "UPDATE": gone + come}.items():
                self._rows(
                    f"CREATE TEMP TRIGGER IF NOT EXISTS {table}_{event} AFTER {event} ON {table} BEGIN {calls} END"
                )
        self._noted_opening = self._openings

    def _note_row(self, table: str, is_new: bool, *row: Any) -> None:
        if self._change is None:
            return
        shape = self._shapes[table]
        cells = dict(zip(shape.columns, row, strict=True))
        place = table, tuple(cells[name] for name in shape.key)
        before, _ = self._change.rows.get(place, (None if is_new else row, None))
        self._change.rows[place] = before, row if is_new else None
        if recording := cells.get("id" if table == "recordings" else "recording"):
            self._change.recordings.add(recording)
