"""A DataFrame as a table. Its cells become the text that a file would hold, so both are read by the same rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tussis.engine.base.errors import TussisError
from tussis.engine.tables import headings
from tussis.engine.tables.cells import compact
from tussis.engine.tables.table import Row, Table, check_size, fold

if TYPE_CHECKING:
    from pandas import DataFrame, Index, Series

NAME = Path("DataFrame")
"""Stands for its file in messages, so the names of its recordings start from the working directory."""


@dataclass(frozen=True, kw_only=True)
class FrameTable(Table):
    index: Index
    """The caller's, by line."""


def frame_table(given: DataFrame) -> FrameTable:
    """A row's line is its position, from 0. A named index counts as columns."""
    if not len(given):
        raise TussisError(f"{NAME}: has no rows.")
    check_size(NAME, *given.shape)
    frame = given.reset_index([name for name in given.index.names if name is not None and name not in given.columns])
    columns = [_cells(column) for _, column in frame.items()]
    rows = [Row(line, compact(list(cells))) for line, cells in enumerate(zip(*columns, strict=True))]
    return FrameTable(NAME, [str(name).strip() for name in frame.columns], rows, index=given.index)


def _cells(column: Series) -> list[str]:
    if column.dtype.kind == "m":
        column = column.dt.total_seconds()
    if column.dtype.kind == "O" and any(getattr(value, "ndim", 0) for value in column):
        if headings.FILE.fullmatch(fold(str(column.name))):
            raise TussisError(f"{NAME}: “{column.name}” holds arrays. A table names each recording by its file.")
        return [""] * len(column)
    return ["" if blank else str(value).strip() for value, blank in zip(column, column.isna(), strict=True)]
