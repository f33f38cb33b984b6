"""What training, evaluation and the audit take from a project: its recordings or its regions, and their labels."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tussis.engine.audio.excerpts import Span
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source
from tussis.engine.projects.adjudication import counting_regions
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.filters import comparison, matching, quoted
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import ProjectStore, Region
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.tables.labels import THE_REST
from tussis.engine.tables.table import ManagedTable, Row, fold
from tussis.engine.tables.values import plain_number
from tussis.engine.words.language import tr

REGION, ALL_REGIONS = "region", "all"
"""The column of a region's own label, and the filter that takes them all."""
# Training leaves out a recording of under 0.3 s, and nearly a third of single coughs are that short.
_SHORTEST_SECONDS = 0.32
_LIMIT = re.compile(r"\s*([<>]=?)\s*(.+)")


def project_source(path: Path, *, regions: str | None = None, any_class: bool = False, **options: Any) -> Source:
    """The project as it is now. Classes and numbers are taken as such, unless some are named as positive.

    With `any_class`, tags need no positive one.
    """
    with ProjectStore(path) as project:
        table, scheme = project_table(project), project.tasks().get(fold(options["label"]))
        if regions:
            table, tier = region_table(project, table, regions, _SHORTEST_SECONDS)
            scheme = tier if fold(options["label"]) == REGION else scheme
    if scheme and scheme.kind in ("classes", "number") and not (options.get("positive") or options.get("negative")):
        options.setdefault("kind", scheme.kind)
    if options.get("kind", "yes-no") != "yes-no":
        return Source(table=path, content=table, **options)
    if scheme and scheme.kind in ("tags", "number") and options.get("negative"):
        raise TussisError("--negative is for classes. Of tags and numbers, all that is not --positive is negative.")
    if scheme and scheme.kind != "yes-no" and not options.get("negative"):
        values = table.column(options["label"])
        positive = options.get("positive") or (usual_positives(scheme, values)[:1] if any_class else [])
        table, options["positive"], options["negative"] = _against_the_rest(table, options["label"], scheme, positive)
    return Source(table=path, content=table, **options)


def usual_positives(scheme: Scheme, values: Sequence[str]) -> list[str]:
    """The classes or tags, the commonest first, or what lies above the median."""
    sure = list(filter(scheme.is_sure, values))
    if scheme.kind == "number":
        return [f"> {statistics.median(map(float, sure)):g}"] if sure else []
    return [name for name, _ in Counter(part for value in sure for part in scheme.parts(value)).most_common()]


def region_table(
    project: ProjectStore, table: ManagedTable, wanted: str, shortest: float = 0
) -> tuple[ManagedTable, Scheme]:
    """A row for each region that fits the filter, with the columns of its recording. Also their tier.

    One that is not `shortest` seconds long is widened on both sides.
    """
    by_number = {row.line: row for row in table.rows}
    # One outside its recording's span is of another part of the file, perhaps of another person.
    spans, marked = project.spans(), counting_regions(project) if wanted == ALL_REGIONS else project.regions().values()
    found = [
        each
        for each in marked
        if spans[each.recording][0] <= each.region.start < min(each.region.stop, spans[each.recording][1])
    ]
    if wanted != ALL_REGIONS:
        cells = {
            "annotator": [each.annotator for each in found],
            "tier": [each.region.tier for each in found],
            REGION: [each.region.label for each in found],
            "duration": [f"{each.region.stop - each.region.start:f}" for each in found],
        }
        fits = matching(wanted, {name: partial(list, column) for name, column in cells.items()})
        found = [each for each, fit in zip(found, fits, strict=True) if fit]
    if not found:
        raise TussisError(tr("{path}: has no such regions.", path=project.path))
    markers: dict[tuple[int, str], set[str]] = {}
    for recording, region, by in found:
        markers.setdefault((recording, region.tier), set()).add(by)
    for names in (sorted(names) for names in markers.values() if len(names) > 1):
        raise TussisError(
            f"{project.path}: several annotators have marked the same recording, so a sound would count twice. "
            f"Choose one of {', '.join(names)}, as in: annotator = {quoted(names[0])}"
        )
    kept = [position for position, name in enumerate(table.header) if name not in (REGION, SPAN_START, SPAN_END)]
    rows = [
        Row(
            number,
            [*(by_number[number].cells[each] for each in kept), region.label, *map(str, _widened(region, shortest))],
        )
        for number, region, _ in found
    ]
    tiers = {each.region.tier for each in found}
    tier = project.tiers()[tiers.pop()] if len(tiers) == 1 else Scheme("", "classes", of_regions=True)
    header = [*(table.header[each] for each in kept), REGION, SPAN_START, SPAN_END]
    return replace(table, header=header, rows=rows), tier


def _widened(region: Region, shortest: float) -> Span:
    if (lack := shortest - (region.stop - region.start)) <= 0:
        return region.start, region.stop
    start = round(max(region.start - lack / 2, 0), 3)
    return start, round(start + shortest, 3)


def _against_the_rest(
    table: ManagedTable, label: str, scheme: Scheme, positive: Sequence[str]
) -> tuple[ManagedTable, list[str], list[str]]:
    values, position = table.column(label), table.position(label)
    limit = _LIMIT.fullmatch(positive[0]) if len(positive) == 1 and scheme.kind == "number" else None
    wanted = set(map(scheme.spelt, positive))
    if limit:
        chosen = comparison(label, values, limit[1], limit[2]).tolist()
    elif scheme.kind == "number":
        chosen = [any(scheme.same(plain_number(each) or each, value) for each in wanted) for value in values]
    else:
        chosen = [not wanted.isdisjoint(map(scheme.spelt, scheme.parts(value))) for value in values]
    sure = list(map(scheme.is_sure, values))
    if not 0 < sum(chosen) < sum(sure):
        raise TussisError(
            tr(
                "{path}: “{label}” is not yes or no, so say what counts as positive: some of it but not all, such as "
                "“{example}”. On the command line, use --positive.",
                path=table.path,
                label=label,
                example=[*usual_positives(scheme, values), ""][0],
            )
        )
    yes = " or ".join(sorted(wanted))
    rows = [
        Row(row.line, [*row.cells[:position], (yes if fits else THE_REST) if known else "", *row.cells[position + 1 :]])
        for row, value, fits, known in zip(table.rows, values, chosen, sure, strict=True)
    ]
    return replace(table, rows=rows), [yes], [THE_REST]
