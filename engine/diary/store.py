"""A diary on disk: one SQLite file that only its owner can read."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple

import numpy as np
from pydantic import TypeAdapter

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.diary.notes import Note
from tussis.engine.storage.database import Database
from tussis.engine.words.language import tr


class Period(NamedTuple):
    """A stretch of time that was listened to without a break, in seconds since 1970."""

    number: int
    start: float
    stop: float
    live: bool
    """From the microphone, and not from a recording."""
    coughs: int


@dataclass(frozen=True, eq=False)
class Contents:
    name: str
    cough_began: date | None
    periods: list[Period]
    coughs: Floats
    """Their times, in order."""
    notes: dict[int, Note]


class DiaryStore(Database):
    kind = "diary"
    application_id = int.from_bytes(b"Tusd")
    version = 1

    @property
    def name(self) -> str:
        return self._one("SELECT coalesce(max(name), '') FROM about")

    def describe(self, name: str, cough_began: date | None) -> None:
        with self.transaction():
            self._rows("DELETE FROM about")
            self._rows("INSERT INTO about VALUES (?, ?)", name, cough_began and cough_began.isoformat())

    def contents(self) -> Contents:
        with self.transaction():
            began = self._one("SELECT max(cough_began) FROM about")
            name, periods = self.name, self.periods()
            times, notes = self._rows("SELECT time FROM coughs ORDER BY time"), self._rows("SELECT * FROM notes")
        try:
            read = {number: _notes().validate_json(content) for number, content in notes}
            by_day = dict(sorted(read.items(), key=lambda each: each[1].day))
            return Contents(name, began and date.fromisoformat(began), periods, np.array(times, float).ravel(), by_day)
        except (ValueError, TypeError) as error:
            raise TussisError(
                tr("{path}: is damaged, and was left as it is. Use a backup of it.", path=self.path)
            ) from error

    def periods(self) -> list[Period]:
        count = "SELECT count() FROM coughs WHERE period = periods.id"
        return [Period(*row) for row in self._rows(f"SELECT *, ({count}) FROM periods ORDER BY start")]

    def add_period(self, start: float, stop: float, coughs: Sequence[float], *, live: bool) -> int:
        with self.transaction():
            number = self._one("INSERT INTO periods VALUES (NULL, ?, ?, ?) RETURNING id", start, stop, live)
            self.extend_period(number, stop, coughs)
        return number

    def extend_period(self, number: int, stop: float, coughs: Sequence[float]) -> bool:
        """False if it has been removed meanwhile."""
        with self.transaction():
            there = bool(self._rows("UPDATE periods SET stop = ? WHERE id = ? RETURNING 1", stop, number))
            self._database.executemany("INSERT INTO coughs VALUES (?, ?)", ((number, time) for time in coughs if there))
        return there

    def remove_period(self, number: int) -> None:
        if not self._rows("DELETE FROM periods WHERE id = ? RETURNING 1", number):
            raise TussisError(tr("The diary has no period with the number {number}.", number=str(number)))

    def add_notes(self, notes: Sequence[Note]) -> None:
        """One that is there already is not kept twice."""
        with self.transaction():
            for content in (note.model_dump_json() for note in notes):
                if not self._rows("SELECT 1 FROM notes WHERE content = ?", content):
                    self._rows("INSERT INTO notes VALUES (NULL, ?)", content)

    def remove_note(self, number: int) -> None:
        self._rows("DELETE FROM notes WHERE id = ?", number)


@cache
def _notes() -> TypeAdapter[Note]:
    return TypeAdapter(Note)
