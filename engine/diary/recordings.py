"""Counts a recording, such as a phone's, into a diary."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from tussis.engine.audio.files import AudioFile
from tussis.engine.base.errors import TussisError
from tussis.engine.counting.files import Counted, count_each
from tussis.engine.diary.store import DiaryStore, Period
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr

_FIRST_YEAR, _LAST_YEAR = 1990, 2200
_SHORTEST_PIECE_SECONDS = 0.01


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


def count_recording(file: Path, job: Job) -> Counted:
    [counted] = count_each([AudioFile(file)], job)
    if not counted.found:
        raise TussisError(counted.reason)
    return counted


def add_counted(diary: Path, counted: Counted, start: float) -> str:
    """Time that the diary already holds is left as it is, so no cough is counted twice."""
    count, coughs, added_seconds = counted.found, 0, 0.0
    assert count is not None
    with DiaryStore(diary) as store, store.transaction():
        for first, last in list(uncovered(start, start + count.seconds, store.periods())):
            times = [start + each.start for each in count.coughs if first <= start + each.start < last]
            store.add_period(first, last, times, live=False)
            coughs, added_seconds = coughs + len(times), added_seconds + last - first
    if not added_seconds:
        return tr("The diary already holds that time, so nothing was added.")
    added = tr("Minutes added: {minutes:,.1f}. Coughs in them: {coughs:,}.", minutes=added_seconds / 60, coughs=coughs)
    rest = tr("The diary already held the rest of that time.") * (count.seconds - added_seconds > 1)
    return " ".join(filter(None, [added, rest, counted.reason]))


def uncovered(start: float, stop: float, periods: Iterable[Period]) -> Iterator[tuple[float, float]]:
    """The parts of a stretch that lie in none of the periods, which are in order."""
    for period in periods:
        if min(period.start, stop) - start > _SHORTEST_PIECE_SECONDS:
            yield start, min(period.start, stop)
        start = max(start, period.stop)
    if stop - start > _SHORTEST_PIECE_SECONDS:
        yield start, stop
