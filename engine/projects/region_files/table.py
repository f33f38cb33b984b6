"""A table with a row for each region of any number of recordings."""

import math
import os
import re

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.tables import headings
from tussis.engine.tables.paths import locate
from tussis.engine.tables.spans import seconds_in, span_columns
from tussis.engine.tables.table import Table, fold
from tussis.engine.words.language import tr

_LABEL, _TIER, _ANNOTATOR = map(re.compile, ("label|class|event|region|text", "tier", "annotator|rater"))


def regions_in(table: Table, project: ProjectStore, annotator: str) -> tuple[list[Marked], int]:
    """Also says how many rows lie in none of the project's recordings. Without a label, a region is a cough."""
    file_column, timed = table.heading(headings.FILE), span_columns(table)
    if not (file_column and timed):
        raise TussisError(tr("{path}: needs the columns file, start and end.", path=table.path))
    names, entries = table.column(file_column), project.entries()
    files = project.files(entries)
    by_name, by_place, spans = dict[str, list[int]](), dict[str, list[int]](), project.spans()
    for entry, file in zip(entries, files, strict=True):
        by_name.setdefault(entry.path, []).append(entry.id)
        by_place.setdefault(os.path.normpath(file), []).append(entry.id)
    distinct = list(dict.fromkeys(names))
    numbers = {
        name: by_place.get(os.path.normpath(file)) or by_name.get(name.replace("\\", "/"), [])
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
        if numbers[name] and not region.is_possible:
            raise table.mistake(index, tr("the region has no start or no end, or ends before it starts."))
        # Several recordings can be spans of one file.
        if number := next((each for each in numbers[name] if spans[each][0] <= region.start < spans[each][1]), None):
            found.append(Marked(number, region, authors[index] or annotator))
    if not found:
        raise TussisError(tr("{path}: names none of the project's recordings. Import them first.", path=table.path))
    return found, len(names) - len(found)
