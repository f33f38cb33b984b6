"""Screenings as rows of a CSV file."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.jobs import Job
from engine.models.model import Model
from engine.resume import journal
from engine.rooms.acoustics import Acoustics
from engine.screening.screen import Result, Screening, screen_files
from engine.spreadsheet import write_csv

_FIRST_COLUMNS = ("file", "status", "reason", "sound")
FIXED_COLUMNS = (*_FIRST_COLUMNS, *Acoustics._fields)
_SUFFIXES = ("", "_score", "_model", "_band", "_low", "_high", "_prevalence")


@dataclass(frozen=True)
class ResultsTable:
    path: Path
    conditions: Sequence[str]
    prevalences: Mapping[str, float]

    def write_one(self, name: str, screening: Screening) -> None:
        write_csv(self.path, self._header(), [self._row(name, screening)])

    def screen_into(
        self,
        files: Sequence[Path],
        models: Sequence[Model],
        sound: str | None,
        job: Job,
        tell: Callable[[str, str], None],
    ) -> None:
        """Resumes an interrupted run. `tell` gets each file's status and reason."""

        def work(paths: Sequence[Path]) -> Iterator[bytes]:
            for path, screening in zip(paths, screen_files(paths, models, sound, job), strict=True):
                yield json.dumps(self._row(str(path), screening)).encode()

        def told(packed: bytes) -> list[object]:
            _, status, reason, *_ = row = json.loads(packed)
            tell(status, reason)
            return row

        with journal(self.path, [(each.card, each.manifest) for each in models], self.prevalences, sound) as done:
            rows = done.outcomes(files, work, final=lambda packed: json.loads(packed)[1] != "error")
            write_csv(self.path, self._header(), map(told, rows))

    def _header(self) -> list[str]:
        results = (name + suffix for name in self.conditions for suffix in _SUFFIXES)
        return [*_FIRST_COLUMNS, *results, *(f"{name}_study" for name in self.conditions), *Acoustics._fields]

    def _row(self, file: str, screening: Screening) -> list[object]:
        results = {result.card.condition: result for result in screening.results}
        cells = [cell for name in self.conditions for cell in self._cells(results.get(name))]
        in_study = [
            results[name].likelihood(self.prevalences, in_study=True).probability if name in results else ""
            for name in self.conditions
        ]
        heard = screening.acoustics or [None] * len(Acoustics._fields)
        measures = ["" if each is None else round(each, 2) for each in heard]
        return [file, screening.status, screening.reason, screening.sound, *cells, *in_study, *measures]

    def _cells(self, result: Result | None) -> list[object]:
        if result is None:
            return [""] * len(_SUFFIXES)
        found = result.likelihood(self.prevalences)
        return [found.probability, result.score, result.card.name, found.band, found.low, found.high, found.prevalence]
