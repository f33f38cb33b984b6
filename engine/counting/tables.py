"""Counts as tables: one row a recording, or one row a cough."""

from collections.abc import Iterator, Sequence

from tussis.engine.counting.files import Counted

RECORDING_COLUMNS = ("file", "status", "reason", "seconds", "coughs", "bouts", "per_hour")
COUGH_COLUMNS = ("file", "start", "end", "bout", "confidence", "duration", "level_db", "centroid_hz")


def recording_rows(counted: Sequence[Counted]) -> Iterator[list[object]]:
    for file, count, reason in counted:
        if count:
            figures = [round(count.seconds, 3), len(count.coughs), count.bouts, round(count.per_hour, 2)]
            yield [str(file), "ok", reason, *figures]
        else:
            yield [str(file), "error", reason, None, None, None, None]


def cough_rows(counted: Sequence[Counted]) -> Iterator[list[object]]:
    for file, count, _ in counted:
        for cough, bout in zip(count.coughs, count.bout_numbers(), strict=True) if count else ():
            start, stop, confidence, level_db, centroid_hz = cough
            yield [str(file), start, stop, bout, confidence, round(stop - start, 2), level_db, centroid_hz]
