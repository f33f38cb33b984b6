"""Finds the coughs in a project's recordings, as counts for the list and as proposals to review."""

import time
from collections.abc import Collection
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.audio.files import AudioFile
from tussis.engine.counting.counter import Count
from tussis.engine.counting.files import count_each
from tussis.engine.jobs.job import Job
from tussis.engine.projects.store import Counts, ProjectStore
from tussis.engine.words.language import tr, translatable

COUNT_COLUMNS = (translatable("duration"), translatable("coughs found"), translatable("bouts found"))
_SAVE_EVERY_SECONDS = 5
_PROBLEMS_NAMED = 3


def count_cell(counts: Counts | None, column: str) -> str:
    return str(counts[COUNT_COLUMNS.index(column)]) if counts else ""


def find_coughs(project: ProjectStore, job: Job, only: Collection[int] | None = None) -> str:
    """Without `only`, in those that have no count yet. What is done is kept if the job is cancelled."""
    done = project.counts() if only is None else {}
    entries = [entry for entry in project.entries(only) if entry.id not in done]
    spans = project.spans(only)
    # A file is heard once, however many of its spans are recordings.
    by_file: dict[Path, list[int]] = {}
    for entry, file in zip(entries, project.files(entries), strict=True):
        by_file.setdefault(file, []).append(entry.id)
    waiting, problems, coughs, saved = dict[int, Count](), [], 0, time.monotonic()
    try:
        for counted, numbers in zip(count_each(list(map(AudioFile, by_file)), job), by_file.values(), strict=True):
            problems += [counted.reason] * bool(counted.reason)
            for number in numbers:
                if counted.found:
                    waiting[number] = _within(counted.found, spans[number])
                    coughs += len(waiting[number].coughs)
            if time.monotonic() > saved + _SAVE_EVERY_SECONDS:
                _store(project, waiting)
                saved = time.monotonic()
    finally:
        _store(project, waiting)
    told = tr("Recordings searched: {count:,}. Coughs found: {coughs:,}.", count=len(entries), coughs=coughs)
    more = [tr("Files with a problem: {count:,}.", count=len(problems))] * bool(problems)
    return " ".join([told, *more, *problems[:_PROBLEMS_NAMED]])


def _within(count: Count, span: Span) -> Count:
    seconds = max(min(span[1], count.seconds) - span[0], 0)
    return Count(seconds, [each for each in count.coughs if span[0] <= each.start < span[1]])


def _store(project: ProjectStore, waiting: dict[int, Count]) -> None:
    with project.transaction():
        for number, count in waiting.items():
            counts = Counts(round(count.seconds, 2), len(count.coughs), count.bouts)
            project.set_counts(number, counts, (each[:2] for each in count.coughs))
    waiting.clear()
