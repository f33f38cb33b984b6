"""A versioned SQLite file in which every change is on disk when its method returns."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, ClassVar, Self

from engine.errors import TussisError, too_new
from engine.language import tr
from engine.storage import RESOURCES, replacing

_WAIT_SECONDS = 20


class Database:
    """Use each instance on one thread. Any number of them, in any number of programs, may share a file."""

    kind: ClassVar[str]
    """Its schema is resources/KIND.sql."""
    application_id: ClassVar[int]
    version: ClassVar[int]

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        if not path.is_file():
            raise TussisError(tr("{path}: there is no such file.", path=path))
        with self._explained():
            self._database = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            if self._one("PRAGMA application_id") != self.application_id:
                raise TussisError(tr("{path}: is not a Tussis {kind} file.", path=path, kind=self.kind))
            if self._one("PRAGMA user_version") > self.version:
                raise too_new(path)
            for setting in ("synchronous = EXTRA", "secure_delete = ON", "foreign_keys = ON", "temp_store = MEMORY"):
                self._rows(f"PRAGMA {setting}")
            self._check()
        except TussisError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path) -> Self:
        if path.exists():
            raise TussisError(tr("{path}: exists already.", path=path))
        with closing(sqlite3.connect(":memory:")) as empty, replacing(path) as scratch:
            empty.executescript((RESOURCES / f"{cls.kind}.sql").read_text(encoding="utf-8"))
            empty.executescript(f"PRAGMA application_id = {cls.application_id}; PRAGMA user_version = {cls.version};")
            scratch.write_bytes(empty.serialize())
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def foreign_changes(self) -> int:
        """A number that changes when another connection has written."""
        return self._one("PRAGMA data_version")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. An inner one joins the outer."""
        if self._database.in_transaction:
            yield
            return
        with self._explained(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def _check(self) -> None:
        """Raise a TussisError if the file is damaged."""

    def _rows(self, query: str, *values: object) -> Sequence[Any]:
        with self._explained():
            return self._database.execute(query, values).fetchall()

    def _one(self, query: str, *values: object) -> Any:
        return self._rows(query, *values)[0][0]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeError) as error:
            raise TussisError(
                tr("{path}: cannot be read or changed ({error}).", path=self.path, error=error)
            ) from error
