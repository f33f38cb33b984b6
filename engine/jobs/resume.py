"""Keeps a batch's finished rows beside its output, so that after an interruption only the rest is done."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.cache import digest
from tussis.engine.storage.files import restrict_to_owner, writing

# Fewer short ones are done again in moments.
_FEWEST_FILES = 50
_SAVE_EVERY_SECONDS = 2


class Journal:
    def __init__(self, database: sqlite3.Connection, settings: str, fewest_files: int) -> None:
        self._database, self._settings, self._fewest_files = database, settings, fewest_files

    def outcomes(
        self, files: Sequence[Path], work: Callable[[list[Path]], Iterable[bytes]], final: Callable[[bytes], bool]
    ) -> Iterator[bytes]:
        """One for each file. `work` gets those that are new or changed. What is not `final` is tried again."""
        keys = [self._key(path) for path in files]
        known = {key for (key,) in self._database.execute("SELECT key FROM done")}
        fresh = iter(work([path for path, key in zip(files, keys, strict=True) if key not in known]))
        saved = time.monotonic()
        for key in keys:
            if key in known:
                yield self._database.execute("SELECT outcome FROM done WHERE key = ?", (key,)).fetchone()[0]
                continue
            outcome = next(fresh)
            if len(files) >= self._fewest_files and final(outcome):
                self._database.execute("REPLACE INTO done VALUES (?, ?)", (key, outcome))
            if time.monotonic() - saved > _SAVE_EVERY_SECONDS:
                self._database.commit()
                saved = time.monotonic()
            yield outcome
        # Lets the job see that its work has ended.
        next(fresh, None)

    def _key(self, path: Path) -> str:
        stamp = None
        with suppress(OSError):
            status = path.stat()
            stamp = status.st_size, status.st_mtime_ns, status.st_ino
        return digest(self._settings, os.fsencode(path), stamp)


@contextmanager
def journal(out: Path, *settings: object, fewest_files: int = _FEWEST_FILES) -> Iterator[Journal]:
    """Its file goes once the block has succeeded. Rows made with other `settings` are never used."""
    path = out.with_name(f"{out.name}.unfinished")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(_opened(path)) as database:
            try:
                yield Journal(database, digest(version("tussis"), *settings), fewest_files)
            except BaseException:
                with suppress(sqlite3.DatabaseError):
                    database.commit()
                    if not database.execute("SELECT count() FROM done").fetchone()[0]:
                        database.close()
                        path.unlink()
                raise
    except sqlite3.DatabaseError as error:
        raise TussisError(f"{path}: cannot be used ({error}). If it is damaged, delete it.") from error
    for each in (path, path.with_name(f"{path.name}-journal")):
        each.unlink(missing_ok=True)


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path)
    if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name != 'done'").fetchone():
        database.close()
        raise sqlite3.DatabaseError("it is another program's database")
    database.execute("CREATE TABLE IF NOT EXISTS done (key TEXT PRIMARY KEY, outcome BLOB)")
    restrict_to_owner(path)
    return database
