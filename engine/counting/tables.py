"""Counts as CSV files: one row a recording, or one row a cough."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.counting.files import Counted
from engine.spreadsheet import write_csv

_RECORDING_COLUMNS = ("file", "status", "reason", "seconds", "coughs", "bouts", "per_hour")
_COUGH_COLUMNS = ("file", "start", "end", "bout", "confidence", "duration", "level_db", "centroid_hz")


def write_counts(path: Path, counted: Sequence[Counted]) -> None:
    def rows() -> Iterator[list[object]]:
        for file, count, reason in counted:
            if count:
                figures = [round(count.seconds, 3), len(count.coughs), count.bouts, round(count.per_hour, 2)]
                yield [str(file), "ok", reason, *figures]
            else:
                yield [str(file), "error", reason, "", "", "", ""]

    write_csv(path, _RECORDING_COLUMNS, rows())


def write_coughs(path: Path, counted: Sequence[Counted]) -> None:
    rows = (
        [str(file), start, stop, bout, confidence, round(stop - start, 2), level_db, centroid_hz]
        for file, count, _ in counted
        if count
        for (start, stop, confidence, level_db, centroid_hz), bout in zip(
            count.coughs, count.bout_numbers(), strict=True
        )
    )
    write_csv(path, _COUGH_COLUMNS, rows)
