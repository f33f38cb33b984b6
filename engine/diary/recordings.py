"""Counts a recording, such as a phone's, into a diary."""

import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from tussis.engine.audio.files import AudioFile
from tussis.engine.base.errors import TussisError
from tussis.engine.counting.counter import Count
from tussis.engine.counting.files import count_each
from tussis.engine.diary.store import DiaryStore
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr

_FIRST_YEAR, _LAST_YEAR = 1990, 2200
_SHORTEST_PIECE_SECONDS, _SHORTEST_GAP_SECONDS, _CLOCKS_DIFFER_SECONDS = 0.01, 60, 120


def start_time(started: datetime) -> float:
    """Without an offset it is this computer's local time, which must name one moment."""
    if not _FIRST_YEAR <= started.year <= _LAST_YEAR:
        raise TussisError(tr("{time}: the year cannot be right.", time=f"{started:%Y-%m-%d %H:%M}"))
    if started.tzinfo is None and started.replace(fold=0).timestamp() != started.replace(fold=1).timestamp():
        raise TussisError(
            tr(
                "{time}: the clocks were changed then, so that time came twice or not at all. Add its offset, as in "
                "{example}.",
                time=f"{started:%Y-%m-%d %H:%M}",
                example=started.astimezone().isoformat(timespec="minutes"),
            )
        )
    return started.timestamp()


def count_recording(file: Path, start: float, job: Job) -> Count:
    [counted] = count_each([AudioFile(file)], job)
    if not counted.found:
        raise TussisError(counted.reason)
    # Listening would count that time again.
    if start + counted.found.seconds > time.time() + _CLOCKS_DIFFER_SECONDS:
        raise TussisError(
            tr("{path}: with that start, the recording would end in the future. Check when it began.", path=file)
        )
    return counted.found


def add_count(diary: Path, count: Count, start: float) -> str:
    """Time that the diary already holds is left as it is, so no cough is counted twice."""
    dead = [(start + first, start + last) for first, last in count.dead if last - first >= _SHORTEST_GAP_SECONDS]
    coughs, added_seconds, dead_seconds = 0, 0.0, sum(last - first for first, last in dead)
    with DiaryStore(diary) as store, store.transaction():
        held = [(each.start, each.stop) for each in store.periods()]
        for first, last in uncovered(start, start + count.seconds, [*held, *dead]):
            times = [start + each.start for each in count.coughs if first <= start + each.start < last]
            store.add_period(first, last, times, live=False)
            coughs, added_seconds = coughs + len(times), added_seconds + last - first
    held_some = count.seconds - dead_seconds - added_seconds > 1
    added = tr("Minutes added: {minutes:,.1f}. Coughs in them: {coughs:,}.", minutes=added_seconds / 60, coughs=coughs)
    if held_some and not added_seconds:
        return tr("The diary already holds that time, so nothing was added.")
    silent = tr("Minutes with no signal, which count as not listening: {minutes:,.1f}.", minutes=dead_seconds / 60)
    return " ".join([added, *[silent] * bool(dead), *[tr("The diary already held the rest of that time.")] * held_some])


def uncovered(start: float, stop: float, covered: Iterable[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    """The parts of a stretch that lie in none of the others."""
    for first, last in sorted(covered):
        if min(first, stop) - start > _SHORTEST_PIECE_SECONDS:
            yield start, min(first, stop)
        start = max(start, last)
    if stop - start > _SHORTEST_PIECE_SECONDS:
        yield start, stop
