"""The stretch of its file that each row of a table stands for."""

import math
import re

from engine.audio.excerpts import WHOLE, Span
from engine.datasets import headings
from engine.datasets.table import Table, fold
from engine.language import tr

# As in 12.5, 1:02.5, 0:01:02 and pandas' "0 days 00:01:02.5".
_TIME = re.compile(r"(?:0 days )?(?:(?:(\d+):)?(\d+):)?(\d*\.?\d+(?:e-?\d+)?) ?s?")


def span_columns(table: Table) -> list[str]:
    """The headings of the start and the end, or none. An illness has a start and an end too, but not in seconds."""
    found = [name for pattern in (headings.START, headings.END) if (name := table.heading(pattern))]
    cells = [cell for name in found for cell in table.words(name) if cell] if len(found) == 2 else []
    return found if 2 * sum(bool(_TIME.fullmatch(cell.replace(",", "."))) for cell in cells) > len(cells) else []


def spans(table: Table) -> list[Span]:
    if not (columns := span_columns(table)):
        return [WHOLE] * len(table.rows)
    found = list(zip(_seconds(table, columns[0], 0), _seconds(table, columns[1], math.inf), strict=True))
    for index in (index for index, (start, end) in enumerate(found) if end <= start):
        raise table.mistake(index, tr("the span does not end after it starts."))
    return found


def _seconds(table: Table, name: str, blank: float) -> list[float]:
    heading = headings.START.fullmatch(fold(name)) or headings.END.fullmatch(fold(name))
    unit, found = 0.001 if heading and heading["unit"] == "ms" else 1, []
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
