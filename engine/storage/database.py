"""A versioned SQLite file in which every change is on disk when its method returns."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, Self

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.failures import too_new
from tussis.engine.storage.files import replacing, restrict_to_owner
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import tr

_WAIT_SECONDS = 20
# On macOS, only fullfsync reaches the disk.
_SETTINGS = ("synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON", "foreign_keys = ON", "temp_store = MEMORY")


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
        self._openings = 0
        self._open()

    @classmethod
    def create(cls, path: Path, *, exist_ok: bool = False) -> Self:
        """For its owner alone. Of two programs that make it at once, one does and the other opens it."""
        if path.exists() and not exist_ok:
            raise TussisError(tr("{path}: exists already.", path=path))
        if not path.exists():
            with closing(sqlite3.connect(":memory:")) as empty, replacing(path, keep_existing=True) as scratch:
                marks = f"PRAGMA application_id = {cls.application_id}; PRAGMA user_version = {cls.version};"
                empty.executescript(f"{cls.schema()}; {marks}")
                scratch.write_bytes(empty.serialize())
                restrict_to_owner(scratch)
        return cls(path)

    @classmethod
    def schema(cls) -> str:
        return (RESOURCES / f"{cls.kind}.sql").read_text(encoding="utf-8")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def foreign_changes(self) -> int:
        """A number that changes when another connection has written."""
        return hash((self._one("PRAGMA data_version"), self._openings))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. An inner one joins the outer."""
        if self._database.in_transaction:
            yield
            return
        self._follow_replacement()
        with self._explained(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def _open(self) -> None:
        self._inode, self._openings = self._inode_now(), self._openings + 1
        with self._explained():
            self._database = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            if self._one("PRAGMA application_id") != self.application_id:
                raise TussisError(tr("{path}: is not a Tussis {kind} file.", path=self.path, kind=self.kind))
            if self._one("PRAGMA user_version") > self.version:
                raise too_new(self.path)
            for setting in _SETTINGS:
                self._rows(f"PRAGMA {setting}")
            self._check()
        except TussisError:
            self.close()
            raise

    def _follow_replacement(self) -> None:
        """A sync client puts another file in its place, and the old connection would never notice."""
        if not self._database.in_transaction and self._inode_now() not in (None, self._inode):
            old = self._database, self._inode
            try:
                self._open()
            except TussisError:
                # It may be half written, so the next use tries again.
                self._database, self._inode = old
                raise
            old[0].close()

    def _inode_now(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _check(self) -> None:
        """Raise a TussisError if the file is damaged."""

    def _rows(self, query: str, *values: object) -> Sequence[Any]:
        with self._explained():
            self._follow_replacement()
            return self._database.execute(query, values).fetchall()

    def _many(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._database.executemany(query, rows)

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
