"""The stretch of its file that each row of a table stands for."""

import math
import re
from collections.abc import Sequence

from tussis.engine.audio.excerpts import NO_SPANS_HINT, WHOLE, Span
from tussis.engine.tables import headings
from tussis.engine.tables.table import ManagedTable, Table, fold
from tussis.engine.words.language import tr

# As in 12.5, 1:02.5, 0:01:02 and pandas' "0 days 00:01:02.5".
_TIME = re.compile(r"(?:0 days )?(?:(?:(\d+):)?(\d+):)?(\d*\.?\d+(?:e[-+]?\d+)?) ?s?")


def span_columns(table: Table, ignored: Sequence[str] = ()) -> list[str]:
    """The headings of the start and of the end or the duration, or none. An illness starts and ends too, on dates."""
    if table.has(headings.SPAN_START) and table.has(headings.SPAN_END):
        found = [headings.SPAN_START, headings.SPAN_END]
    else:
        ending = table.heading(headings.END) or table.heading(headings.DURATION)
        found = [] if isinstance(table, ManagedTable) else list(filter(None, [table.heading(headings.START), ending]))
    if len(found) < 2 or {*map(fold, found)} & {*map(fold, ignored)}:
        return []
    filled = ([cell.replace(",", ".") for cell in table.words(name) if cell] for name in found)
    timed = [2 * sum(map(bool, map(_TIME.fullmatch, cells))) > len(cells) for cells in filled if cells]
    return found if timed and all(timed) else []


def spans(table: Table, columns: Sequence[str]) -> list[Span]:
    if not columns:
        return [WHOLE] * len(table.rows)
    lasting = bool(headings.DURATION.fullmatch(fold(columns[1])))
    times = zip(seconds_in(table, columns[0], 0), seconds_in(table, columns[1], math.inf), strict=True)
    found = [(start, start + end if lasting else end) for start, end in times]
    for index in (index for index, (start, end) in enumerate(found) if end <= start):
        cause = tr("the span does not end after it starts.")
        raise table.mistake(index, f"{cause} {tr(NO_SPANS_HINT)}")
    return found


def seconds_in(table: Table, name: str, blank: float) -> list[float]:
    unit, found = 0.001 if fold(name).rstrip(")]").endswith("ms") else 1, []
    for index, cell in enumerate(table.words(name)):
        if time := _TIME.fullmatch(cell.replace(",", ".")):
            hours, minutes, seconds = (float(part or 0) for part in time.groups())
            found.append(3600 * hours + 60 * minutes + seconds * unit)
        elif cell in ("", "nat"):
            found.append(blank)
        else:
            cause = tr("“{cell}” under “{name}” is not a time such as 12.5 or 1:02.5.", cell=cell, name=name)
            raise table.mistake(index, cause)
    return found
