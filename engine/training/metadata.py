"""The columns that could predict the label without the sound, and what cannot be read in them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.datasets import headings
from engine.datasets.dataset import Dataset
from engine.datasets.strata import date_columns
from engine.datasets.table import fold
from engine.datasets.values import odd_cells
from engine.errors import TussisError
from engine.language import stored

_USUAL = (stored("date"), stored("channel"), stored("age"), stored("sex"), stored("gender"))
_NOT_PREDICTORS = ("file", "split", "fold", "note")
# A wider table may hold a feature set, whose columns are the sound.
_NARROW, _MOST_OTHERS = 30, 200
_CELLS_NAMED = 3


class Unread(NamedTuple):
    rows: list[int]
    sentence: str


def metadata_columns(dataset: Dataset) -> tuple[list[str], list[str]]:
    """Those that every report gives, and the others, which it gives where they reveal the label."""
    source, table = dataset.source, dataset.table
    taken = {*_NOT_PREDICTORS, *map(fold, (source.label, dataset.speaker_column or "", *source.ignored))}
    if len(table.header) > _NARROW:
        taken |= {fold(name) for view in dataset.feature_views() for name in view.columns()}
    names = [name for name in table.readable() if name not in taken and not headings.FOLD.fullmatch(name)]
    wanted = [*_USUAL, *date_columns(table, names), fold(dataset.strata_column or "")]
    usual = [name for name in dict.fromkeys(wanted) if name in names]
    return usual, [name for name in names if name not in usual][:_MOST_OTHERS]


def unread_cells(dataset: Dataset, columns: Iterable[str]) -> Iterator[Unread]:
    table = dataset.table
    for name in dict.fromkeys(map(fold, columns)):
        try:
            rows = odd_cells(table, name)
        except TussisError:
            sentence = stored(
                "The dates under “{name}” can be read in more than one way, so they were not checked.", name=name
            )
            yield Unread([], sentence)
            continue
        if rows:
            cells = table.column(name)
            named = ", ".join(f"“{cells[row][:30]}” (#{table.rows[row].line})" for row in rows[:_CELLS_NAMED])
            sentence = stored(
                "Cells under “{name}” that could not be read and count as blank, with their lines: {cells}.",
                name=name,
                cells=named + ", …" * (len(rows) > _CELLS_NAMED),
            )
            yield Unread(rows, sentence)
    for position, cell in table.uncalculated.items():
        if position < len(table.header):
            sentence = stored(
                "The column “{name}” was not checked, because cell {cell} holds a formula with no stored value.",
                name=table.header[position],
                cell=cell,
            )
            yield Unread([], sentence)
