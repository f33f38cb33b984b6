"""The columns that could predict the label without the sound, and what cannot be read in them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.files import AUDIO_SUFFIXES
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.datasets.strata import date_columns
from tussis.engine.evaluation.sample import NumberSample
from tussis.engine.tables import headings
from tussis.engine.tables.table import fold
from tussis.engine.tables.values import odd_cells
from tussis.engine.words.phrases import Phrase, phrase

_USUAL = ("date", "channel", "age", "sex", "gender")
_NOT_PREDICTORS = ("file", "split", "fold", "note")
# A wider table may hold a feature set, whose columns are the sound.
_NARROW, _MOST_OTHERS = 30, 200
_CELLS_NAMED = 3


class Unread(NamedTuple):
    rows: list[int]
    sentence: Phrase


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
            sentence = phrase("unread-dates", column=name)
            yield Unread([], sentence)
            continue
        if rows:
            # A card is passed on, and a file's name often holds a patient's id.
            cells = ["…" if fold(cell).endswith(AUDIO_SUFFIXES) else cell for cell in table.column(name)]
            named = ", ".join(f"“{cells[row][:30]}” (#{table.rows[row].line})" for row in rows[:_CELLS_NAMED])
            sentence = phrase(
                "unread-cells",
                column=name,
                cells=named + ", …" * (len(rows) > _CELLS_NAMED),
            )
            yield Unread(rows, sentence)
    for position, cell in table.uncalculated.items():
        if position < len(table.header):
            sentence = phrase(
                "unread-formula",
                column=table.header[position],
                cell=cell,
            )
            yield Unread([], sentence)


def wild_labels(dataset: Dataset) -> Iterator[Unread]:
    if isinstance(sample := dataset.sample, NumberSample) and len(sample):
        rows = np.flatnonzero(sample.labels != sample.tamed()).tolist()
        lines = ", ".join(f"#{dataset.table.rows[row].line}" for row in rows[:_CELLS_NAMED])
        lines += ", …" * (len(rows) > _CELLS_NAMED)
        yield from [Unread(rows, phrase("wild-labels", column=dataset.source.label, lines=lines))] * bool(rows)
