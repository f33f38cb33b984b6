"""Exports a station's visits and consented recordings, and reads several stations' exports as one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from tussis.engine.audio.files import save_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.station import load_station
from tussis.engine.kiosk.visits import OUTCOMES, Visit, Visits, VisitScore, joined, plain_code, split
from tussis.engine.storage.files import check_output, replacing
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.tables.labels import read_labels
from tussis.engine.tables.table import read_table
from tussis.engine.tables.values import dates, numbers
from tussis.engine.words.language import tr

_WORDS = {True: "positive", False: "negative", None: ""}
_NO_SYMPTOM = "none"
_HEADER = [
    *("code", "day", "outcome", "condition", "model", "checksum", "score", "band", "laboratory", "likelihood"),
    *("prevalence", "station", "station_id", "step", "symptoms", "cough_days", "skipped", "unusable"),
]


def station_visits(visits: Visits) -> list[Visit]:
    station, identity = load_station(), visits.station_id()
    name = (station and station.name) or identity
    return [replace(visit, station=name, station_id=identity) for visit in visits.all()]


def export_visits(visits: Visits, path: Path) -> None:
    check_output(path, [visits.path], (".csv",))
    if not (found := station_visits(visits)):
        raise TussisError(tr("There are no visits yet."))
    rows = ([row.get(name) for name in _HEADER] for visit in found for row in _rows(visit))
    write_csv(path, _HEADER, rows, private=True)


def read_exports(paths: Sequence[Path], own: Visits | None = None) -> list[Visit]:
    """Each visit once, with the laboratory results of all its copies, and the station's name from the latest."""
    merged: dict[tuple[str, str], Visit] = {}
    exports = {path: list(_read_export(path)) for path in paths}
    if own:
        exports[own.path] = station_visits(own)
    for path in sorted(exports, key=lambda each: max((visit.day for visit in exports[each]), default=date.min)):
        for visit in exports[path]:
            earlier = merged.setdefault(key := (visit.station_id, visit.code), visit)
            if any(earlier.laboratory.get(name, result) != result for name, result in visit.laboratory.items()):
                raise TussisError(
                    f"{path}: the visit {visit.code} has the opposite laboratory result elsewhere in these exports. "
                    "Leave out the older export."
                )
            scores = {score.checksum: score for score in (*earlier.scores, *visit.scores)}
            laboratory = {**earlier.laboratory, **visit.laboratory}
            merged[key] = replace(visit, scores=list(scores.values()), laboratory=laboratory)
    return list(merged.values())


def export_recordings(visits: Visits, folder: Path) -> str:
    """As a table and WAV files, which `tussis train` and the Dataset place read."""
    if folder.exists():
        raise TussisError(tr("{path}: exists already.", path=folder))
    by_code, conditions, rows = {visit.code: visit for visit in visits.all()}, visits.conditions(), []
    with replacing(folder) as scratch:
        for number, (code, sound, until) in enumerate(visits.kept(), start=1):
            name, visit = f"audio/{code}-{number}.wav", by_code[code]
            save_clip(visits.recording(code, sound), scratch / name)
            rows.append(
                [name, code, sound, visit.day, until, *(_WORDS[visit.laboratory.get(each)] for each in conditions)]
            )
        if not rows:
            raise TussisError(tr("No recordings are kept."))
        write_csv(scratch / "labels.csv", ["file", "speaker", "sound", "date", "delete_on", *conditions], rows)
    return tr(
        "Recordings written to {path}: {count}. The station cannot delete these copies: do so by the date in their "
        "table.",
        path=folder,
        count=len(rows),
    )


def _rows(visit: Visit) -> Iterator[dict[str, object]]:
    """One for each model that scored it and for each further laboratory result, and at least one."""
    shared = vars(visit) | {
        "symptoms": None if visit.symptoms is None else joined(visit.symptoms) or _NO_SYMPTOM,
        "skipped": joined(visit.skipped),
        "unusable": joined(visit.unusable),
    }
    parts = [score._asdict() for score in visit.scores]
    parts += [{"condition": name} for name in visit.laboratory if all(name != each.condition for each in visit.scores)]
    for part in parts or [{}]:
        yield shared | part | {"laboratory": _WORDS[visit.laboratory.get(part.get("condition", ""))]}


def _read_export(path: Path) -> Iterator[Visit]:
    """One for each row."""
    table = read_table(path, "code")
    if missing := [name for name in _HEADER if not table.has(name)]:
        raise TussisError(f"{path}: has no column “{missing[0]}”. Export the visits again with `tussis kiosk export`.")
    cells = {name: table.column(name) for name in _HEADER}
    days, results = dates(table, "day"), read_labels(table, "laboratory", [], [])
    for index, values in enumerate(numbers(table, ["score", "likelihood", "prevalence", "cough_days"]).tolist()):
        row = {name: column[index] for name, column in cells.items()}
        row |= {name: row[name].casefold() for name in row.keys() - {"model", "station"}}
        score, likelihood, prevalence, cough_days = (value if math.isfinite(value) else None for value in values)
        day, result = days[index], results[index]
        for name, good in {"day": day, "outcome": row["outcome"] in OUTCOMES, "code": row["code"]}.items():
            if not good:
                raise table.mistake(index, f"“{row[name]}” is no {name} of a visit.")
        assert day is not None
        scored = row["checksum"], row["model"], row["condition"]
        yield Visit(
            plain_code(row["code"]),
            row["outcome"],
            [] if score is None else [VisitScore(*scored, score, row["band"], likelihood, prevalence)],
            day,
            step=row["step"],
            symptoms=[each for each in split(row["symptoms"]) if each != _NO_SYMPTOM] if row["symptoms"] else None,
            cough_days=None if cough_days is None else round(cough_days),
            skipped=split(row["skipped"]),
            unusable=split(row["unusable"]),
            laboratory={} if result is None else {row["condition"]: result},
            station=row["station"],
            station_id=row["station_id"].upper(),
        )
