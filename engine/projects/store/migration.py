"""Brings a project of an earlier version to the present one."""

import sqlite3

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.database import Database

_READ_ONLY = ("SQLITE_READONLY", "SQLITE_CANTOPEN")


class Migration(Database):
    def _migrate(self) -> None:
        """One on a read-only disk is brought up to date in memory, where it cannot be changed either."""
        if self._one("PRAGMA user_version") == self.version:
            return
        try:
            self._upgrade()
        except TussisError as error:
            if not getattr(error.__cause__, "sqlite_errorname", "").startswith(_READ_ONLY):
                raise
            on_disk, self._database = self._database, sqlite3.connect(":memory:", isolation_level=None)
            on_disk.backup(self._database)
            on_disk.close()
            self._upgrade()
            self._rows("PRAGMA query_only = ON")

    def _upgrade(self) -> None:
        with self.transaction():
            # Another program may have been quicker.
            if (found := self._one("PRAGMA user_version")) == self.version:
                return
            self._rebuild() if found < 3 else self._add_runs()
            self._rows(f"PRAGMA user_version = {self.version}")

    def _add_runs(self) -> None:
        """A rebuilding would forget the highest numbers that were ever given, such as a withdrawn recording's."""
        for statement in self.schema().split(";\n"):
            if "CREATE TABLE run" in statement:
                self._rows(statement)

    def _rebuild(self) -> None:
        """The tables of versions 1 and 2 have the same columns as today's, but other constraints."""
        tables = self._rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
        self._rows("DROP INDEX regions_by_recording")
        for (table,) in tables:
            self._rows(f"ALTER TABLE {table} RENAME TO old_{table}")
        for statement in self.schema().split(";\n"):
            self._rows(statement)
        for (table,) in tables:
            target = "schemes (name)" if table == "tasks" else table
            order = "ORDER BY rowid" * (table in ("tasks", "models"))
            self._rows(f"INSERT INTO {target} SELECT * FROM old_{table} {order}")
            self._rows(f"DROP TABLE old_{table}")
