"""Screenings as the rows of a table."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tussis.engine.audio.files import AudioFile
from tussis.engine.jobs.job import Job
from tussis.engine.jobs.resume import journal
from tussis.engine.rooms.acoustics import Acoustics
from tussis.engine.screening.screen import Result, Screening
from tussis.engine.screening.screener import Screener
from tussis.engine.storage.spreadsheet import write_csv

_FIRST_COLUMNS = ("file", "status", "reason", "sound")
FIXED_COLUMNS = (*_FIRST_COLUMNS, *Acoustics._fields)
_SUFFIXES = ("", "_score", "_model", "_band", "_low", "_high", "_prevalence")


@dataclass(frozen=True)
class ResultsTable:
    screener: Screener

    @property
    def header(self) -> list[str]:
        conditions = self.screener.conditions
        results = (name + suffix for name in conditions for suffix in _SUFFIXES)
        return [*_FIRST_COLUMNS, *results, *(f"{name}_study" for name in conditions), *Acoustics._fields]

    @property
    def numeric_columns(self) -> list[str]:
        texts = {name + suffix for name in self.screener.conditions for suffix in ("_model", "_band")}
        return [name for name in self.header[len(_FIRST_COLUMNS) :] if name not in texts]

    def row(self, name: str, screening: Screening) -> list[object]:
        """A blank is None."""
        by_condition = {result.card.condition: result for result in screening.results}
        results = list(map(by_condition.get, self.screener.conditions))
        cells = [cell for result in results for cell in self._cells(result)]
        in_study = [each and each.likelihood(self.screener.prevalences, in_study=True).probability for each in results]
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

        models = [(each.card, each.manifest) for each in screener.models]
        with journal(path, models, screener.prevalences, screener.sound) as done:
            rows = done.outcomes(files, work, final=lambda packed: json.loads(packed)[1] != "error")
            write_csv(path, self.header, map(told, rows))

    def _cells(self, result: Result | None) -> list[object]:
        if result is None:
            return [None] * len(_SUFFIXES)
        found = result.likelihood(self.screener.prevalences)
        band = found.band.value
        return [found.probability, result.score, result.card.name, band, found.low, found.high, found.prevalence]
