"""Screenings as rows of a CSV file."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.screening.screen import Result, Screening
from engine.spreadsheet import write_csv

FIXED_COLUMNS = ("file", "status", "reason", "sound")
_SUFFIXES = ("", "_score", "_model", "_band", "_low", "_high", "_prevalence")


def write_results(
    path: Path, screenings: Iterable[tuple[str, Screening]], conditions: Sequence[str], prevalences: Mapping[str, float]
) -> None:
    def row(file: str, screening: Screening) -> list[object]:
        results = {result.card.condition: result for result in screening.results}
        cells = [cell for name in conditions for cell in _cells(results.get(name), prevalences)]
        return [file, screening.status, screening.reason, screening.sound, *cells]

    header = [*FIXED_COLUMNS, *(name + suffix for name in conditions for suffix in _SUFFIXES)]
    write_csv(path, header, (row(*pair) for pair in screenings))


def _cells(result: Result | None, prevalences: Mapping[str, float]) -> list[object]:
    if result is None:
        return [""] * len(_SUFFIXES)
    found = result.likelihood(prevalences)
    return [found.probability, result.score, result.card.name, found.band, found.low, found.high, found.prevalence]
