"""Reads an audformat database as one table. The audformat package would also load its pickles, which can run code."""

import re
from datetime import timedelta
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.tables.table import Row, Table, read_table
from tussis.engine.words.language import tr

MARKER = "db.yaml"


def read_audformat(folder: Path, label: str | None = None) -> Table:
    """The recordings of the tables that have `label`, with the columns of all tables of whole files."""
    paths = sorted(path for path in folder.glob("db.*.*") if path.suffix in (".csv", ".parquet"))
    tables = {path.stem: table for path in paths if (table := _table(path)).has("file")}
    whole = [table for table in tables.values() if not table.has("start")]
    own = [tables["db.recordings"]] if "db.recordings" in tables else []
    main = own or [table for table in tables.values() if label and table.has(label)] or whole or list(tables.values())
    if not main:
        raise TussisError(tr("{path}: is empty.", path=folder))
    rows: dict[tuple[str, ...], dict[str, str]] = {}
    for cells in (cells for table in main for cells in _named(table)):
        rows.setdefault(tuple(cells.get(name, "") for name in ("file", "start", "end")), {}).update(cells)
    for table in whole:
        by_file = {cells["file"]: cells for cells in _named(table)}
        rows = {key: by_file.get(key[0], {}) | cells for key, cells in rows.items()}
    header = list(dict.fromkeys(name for cells in rows.values() for name in cells))
    body = [Row(line, [cells.get(name, "") for name in header]) for line, cells in enumerate(rows.values(), start=1)]
    return Table(folder / MARKER, header, body)


def _named(table: Table) -> list[dict[str, str]]:
    """By audformat's custom, the split is the end of a table's name."""
    split = {"split": found[1]} if (found := re.search(r"\.(train|dev|test)\b", table.path.stem)) else {}
    return [split | dict(zip(table.header, row.cells, strict=True)) for row in table.rows]


def _table(path: Path) -> Table:
    if path.suffix == ".csv":
        return read_table(path)
    from pyarrow import ArrowException, parquet

    try:
        found = parquet.read_table(path)
    except ArrowException as error:
        raise TussisError(tr("{path}: cannot be read: {cause}.", path=path, cause=error)) from error
    rows = (list(map(_text, cells.values())) for cells in found.to_pylist())
    return Table(path, found.column_names, [Row(line, cells) for line, cells in enumerate(rows, start=1)])


def _text(value: object) -> str:
    return "" if value is None else str(value.total_seconds() if isinstance(value, timedelta) else value)
