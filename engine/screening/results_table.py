"""Screenings as rows of a CSV file."""

from collections.abc import Mapping, Sequence

from engine.screening.screen import Result, Screening

FIXED_COLUMNS = ("file", "status", "reason", "sound")
_SUFFIXES = ("", "_score", "_model", "_band", "_low", "_high", "_prevalence")


def results_header(conditions: Sequence[str]) -> list[str]:
    return [*FIXED_COLUMNS, *(name + suffix for name in conditions for suffix in _SUFFIXES)]


def results_row(
    conditions: Sequence[str], prevalences: Mapping[str, float], file: str, screening: Screening
) -> list[object]:
    results = {result.card.condition: result for result in screening.results}
    cells = [cell for name in conditions for cell in _cells(results.get(name), prevalences)]
    return [file, screening.status, screening.reason, screening.sound, *cells]


def _cells(result: Result | None, prevalences: Mapping[str, float]) -> list[object]:
    if result is None:
        return [""] * len(_SUFFIXES)
    found = result.likelihood(prevalences)
    return [found.probability, result.score, result.card.name, found.band, found.low, found.high, found.prevalence]
