"""Screenings as the rows of a table."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tussis.engine.audio.files import AudioFile
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.jobs.resume import journal
from tussis.engine.models.kinds import AnyCard, ClassCard
from tussis.engine.rooms.acoustics import Acoustics
from tussis.engine.screening.outcomes import ClassReading, Outcome, Result
from tussis.engine.screening.screen import Screening
from tussis.engine.screening.screener import Screener, has_prevalence
from tussis.engine.screening.wording import NOT_BETTER_THAN_CHANCE
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.words.language import tr

_FIRST_COLUMNS = ("file", "status", "reason", "sound")
_OWN_SUFFIXES = ("model", "note")
"""Beside those of a model's classes."""
_SUFFIXES = ("", "_score", "_model", "_band", "_low", "_high", "_prevalence")


@dataclass(frozen=True)
class ResultsTable:
    screener: Screener

    @property
    def header(self) -> list[str]:
        results = (column for name, card in self.screener.conditions.items() for column in _columns(name, card))
        return [*_FIRST_COLUMNS, *results, *(f"{name}_study" for name in self._likely), *Acoustics._fields]

    @property
    def numeric_columns(self) -> list[str]:
        conditions = self.screener.conditions.items()
        found = {column: kind for name, card in conditions for column, kind in _columns(name, card).items()}
        return [name for name in self.header[len(_FIRST_COLUMNS) :] if found.get(name) is not str]

    def row(self, name: str, screening: Screening) -> list[object]:
        """A blank is None."""
        by_condition = {each.card.condition: each for each in screening.outcomes}
        cells: list[object] = []
        for condition, card in self.screener.conditions.items():
            found = by_condition.get(condition)
            cells += self._cells(found) if found else [None] * len(_columns(condition, card))
        in_study = [
            each.likelihood(self.screener.prevalences, in_study=True).probability if isinstance(each, Result) else None
            for each in map(by_condition.get, self._likely)
        ]
        measures = [each and round(each, 2) for each in screening.acoustics or [None] * len(Acoustics._fields)]
        return [name, screening.status, screening.reason, screening.sound, *cells, *in_study, *measures]

    def screen_into(self, path: Path, files: Sequence[Path], job: Job, tell: Callable[[str, str], None]) -> None:
        """As a CSV file, resuming an interrupted run. `tell` gets each file's status and reason."""
        screener = self.screener

        def work(remaining: Sequence[Path]) -> Iterator[bytes]:
            for file, screening in zip(remaining, screener.each(list(map(AudioFile, remaining)), job), strict=True):
                yield json.dumps(self.row(str(file), screening)).encode()

        def told(packed: bytes) -> list[object]:
            _, status, reason, *_ = row = json.loads(packed)
            tell(status, reason)
            return row

        models = [(each.card, each.manifest, each.whole) for each in screener.models]
        with journal(path, models, screener.prevalences, screener.sound, screener.answers) as done:
            rows = done.outcomes(files, work, final=lambda packed: json.loads(packed)[1] != "error")
            write_csv(path, self.header, map(told, rows))

    @property
    def _likely(self) -> list[str]:
        return [name for name, card in self.screener.conditions.items() if has_prevalence(card)]

    def _cells(self, outcome: Outcome) -> list[object]:
        model = outcome.card.name
        if isinstance(outcome, Result):
            found = outcome.likelihood(self.screener.prevalences)
            return [found.probability, outcome.score, model, found.band.value, found.low, found.high, found.prevalence]
        note = "" if outcome.card.better_than_chance else NOT_BETTER_THAN_CHANCE
        if isinstance(outcome, ClassReading):
            return [outcome.likeliest, *outcome.probabilities.values(), model, note]
        return [outcome.estimate.value, outcome.estimate.low, outcome.estimate.high, model, note]


def usual_condition(label: str) -> str:
    """The label's name, unless that is one of the columns that all results have."""
    return f"predicted_{label}" if label in (*_FIRST_COLUMNS, *Acoustics._fields) else label


def check_columns(condition: str, classes: Sequence[str]) -> None:
    """Before a model is trained whose results could not be told from others."""
    taken = {*_FIRST_COLUMNS, *Acoustics._fields, *(f"{condition}_{name}" for name in _OWN_SUFFIXES)}
    for name in taken.intersection([condition, *(f"{condition}_{name}" for name in classes)]):
        raise TussisError(
            tr(
                "“{name}” is already a column of the results. Give the label, class or condition another name.",
                name=name,
            )
        )


def _columns(condition: str, card: AnyCard | None) -> dict[str, type]:
    if has_prevalence(card):
        return {condition + suffix: str if suffix in ("_model", "_band") else float for suffix in _SUFFIXES}
    texts = {f"{condition}_{name}": str for name in _OWN_SUFFIXES}
    if isinstance(card, ClassCard):
        return {condition: str, **{f"{condition}_{name}": float for name in card.classes}, **texts}
    return {condition: float, f"{condition}_low": float, f"{condition}_high": float, **texts}
