"""Finds the coughs in a project's recordings, as counts for the list and as proposals to review."""

import time
from collections.abc import Collection
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.audio.files import AudioFile
from tussis.engine.counting.counter import Count
from tussis.engine.counting.files import count_each
from tussis.engine.jobs.job import Job
from tussis.engine.projects.adjudication import counting_lanes
from tussis.engine.projects.schemes import DISPUTED
from tussis.engine.projects.store import Counts, ProjectStore
from tussis.engine.words.language import tr, translatable

COUNT_COLUMNS = (
    translatable("duration"),
    translatable("coughs found"),
    translatable("bouts found"),
    translatable("coughs marked"),
)
TO_REVIEW = translatable("to review")
_SAVE_EVERY_SECONDS = 5
_PROBLEMS_NAMED = 3


class CountCells:
    """What the detector and people have counted. It is empty until coughs are first found."""

    def __init__(self, project: ProjectStore, annotator: str = "") -> None:
        self._annotator, self.found = annotator, project.counts()
        self._marked, self._reviewed = dict[int, dict[str, int]](), dict[int, int]()
        self.refresh(project, None)

    def refresh(self, project: ProjectStore, recordings: Collection[int] | None) -> None:
        for recording in recordings or ():
            self._marked.pop(recording, None)
            self._reviewed.pop(recording, None)
        if self.found:
            lanes = project.lanes(recordings, project.cough_label())
            self._marked |= {recording: counts for (recording, tier), counts in lanes.items() if not tier}
            self._reviewed |= project.reviewed_counts(self._annotator, recordings)

    def cell(self, recording: int, column: str) -> str:
        if column == COUNT_COLUMNS[-1]:
            by_annotator = self._marked.get(recording, {})
            counts = {by_annotator[name] for name in counting_lanes(by_annotator)}
            return DISPUTED if len(counts) > 1 else "".join(map(str, counts))
        if not (found := self.found.get(recording)):
            return ""
        return str(
            found.coughs - self._reviewed.get(recording, 0)
            if column == TO_REVIEW
            else found[COUNT_COLUMNS.index(column)]
        )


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
