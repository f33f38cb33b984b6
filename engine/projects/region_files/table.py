"""A table with a row for each region of any number of recordings."""

import math
import os
import re
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.tables import headings
from tussis.engine.tables.paths import locate
from tussis.engine.tables.spans import seconds_in, span_columns
from tussis.engine.tables.table import Table, fold
from tussis.engine.words.language import tr

_LABEL, _TIER, _ANNOTATOR = map(re.compile, ("label|class|event|region|text", "tier", "annotator|rater"))


def regions_in(table: Table, project: ProjectStore, annotator: str) -> tuple[list[Marked], int]:
    """Also says how many rows are of files that the project lacks. Without a label, a region is a cough."""
    file_column, timed = table.heading(headings.FILE), span_columns(table)
    if not (file_column and timed):
        raise TussisError(tr("{path}: needs the columns file, start and end.", path=table.path))
    names, entries = table.column(file_column), project.entries()
    files = project.files(entries)
    # Where several recordings are spans of one file, its first takes the regions.
    by_name = {entry.path: entry.id for entry in reversed(entries)}
    by_place = {_place(file): entry.id for entry, file in reversed(list(zip(entries, files, strict=True)))}
    distinct = list(dict.fromkeys(names))
    numbers = {
        name: by_place.get(_place(file)) or by_name.get(name.replace("\\", "/"))
        for name, file in zip(distinct, locate(table.path.parent, distinct), strict=True)
    }
    labels, tiers, authors = (
        table.column(heading) if (heading := table.heading(pattern)) else [default] * len(names)
        for pattern, default in ((_LABEL, "cough"), (_TIER, ""), (_ANNOTATOR, ""))
    )
    starts, ends = (seconds_in(table, name, math.nan) for name in timed)
    lasting, found = bool(headings.DURATION.fullmatch(fold(timed[1]))), []
    for index, name in enumerate(names):
        region = Region(starts[index], ends[index] + starts[index] * lasting, labels[index], tiers[index])
        if number := numbers[name]:
            if not region.is_possible:
                raise table.mistake(index, tr("the region has no start or no end, or ends before it starts."))
            found.append(Marked(number, region, authors[index] or annotator))
    if not found:
        raise TussisError(tr("{path}: names none of the project's recordings. Import them first.", path=table.path))
    return found, len(names) - len(found)


def _place(file: Path) -> str:
    return os.path.normpath(file)
