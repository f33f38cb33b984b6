"""A person's recordings of several sounds on one day, as one example."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset, codes
from tussis.engine.tables import headings
from tussis.engine.tables.values import dates, holds_dates
from tussis.engine.words.language import tr


class Visits(NamedTuple):
    dataset: Dataset
    """Each visit's first recording stands for it."""
    of_rows: list[Integers]
    """For each sound, the visit of each of its recordings."""
    every_row: Dataset
    """The sounds' recordings, one after the other."""


def visits_of(sounds: Sequence[Dataset]) -> Visits:
    """Recordings with different labels, splits or values under "visit" are never of one visit."""
    first = sounds[0]
    every_row = replace(
        first,
        table=replace(first.table, rows=[row for each in sounds for row in each.table.rows]),
        sound=", ".join(each.sound for each in sounds),
        labels=np.concatenate([each.labels for each in sounds]),
        left_out=list(dict.fromkeys(row for each in sounds for row in each.left_out)),
        files=[file for each in sounds for file in each.files],
        spans=[span for each in sounds for span in each.spans],
    )
    table = every_row.table
    if len(sounds) > 1 and not all(every_row.speakers):
        cause = tr("names no speaker, so it cannot be joined with that person's other sounds.")
        raise table.mistake(every_row.speakers.index(""), cause)
    columns: list[Sequence[object]] = [every_row.people.tolist(), every_row.labels.tolist()]
    columns += [every_row.splits] if every_row.splits else []
    if table.has("visit"):
        columns.append(table.keys("visit"))
    elif (name := table.heading(headings.DATE)) and holds_dates(table, name):
        days = table.words(name)
        with suppress(TussisError):
            days = [str(day or "") for day in dates(table, name)]
        columns.append(_filled(days, every_row.people.tolist()))
    visits = codes(list(zip(*columns, strict=True)))
    held = list(zip(visits.tolist(), (row.line for row in table.rows), every_row.spans, strict=True))
    firsts = np.unique(visits, return_index=True)[1].tolist()
    return Visits(
        replace(every_row.take(firsts), in_visits=held),
        np.split(visits, np.cumsum([len(e.labels) for e in sounds])[:-1]),
        every_row,
    )


def _filled(days: Sequence[str], people: Sequence[int]) -> list[str]:
    """A blank is the day of the person's other rows, if they have but one."""
    known: dict[int, set[str]] = {person: set() for person in people}
    for day, person in zip(days, people, strict=True):
        known[person] |= {day} - {""}
    return [min(known[person]) if len(known[person]) == 1 else day for day, person in zip(days, people, strict=True)]
