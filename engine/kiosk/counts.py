"""What is counted of the visits, in all and for each week and station."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

from tussis.engine.kiosk.visit import QUESTIONS
from tussis.engine.kiosk.visits import ABANDONED, OUTCOMES, Visit
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.words.language import translatable

type Key = tuple[str, ...]
"""Its parts, joined, are the count's column."""

VISITS, ANSWERED, ANY_SYMPTOM = ("visits",), ("answered symptoms",), ("any symptom",)
ABANDONED_AT, SKIPPED, UNUSABLE, SYMPTOM = "abandoned at", "skipped", "unusable", "symptom"
FATES = {
    ABANDONED_AT: translatable("Left here"),
    SKIPPED: translatable("Skipped the recording"),
    UNUSABLE: translatable("Tried, but gave no usable sound"),
}
"""The ways to drop out at a step, with their titles."""
POSITIVE, NEGATIVE = "positive", "negative"


def count(visits: Iterable[Visit]) -> Counter[Key]:
    return Counter(key for visit in visits for key in _keys(visit))


def by_week(visits: Sequence[Visit]) -> dict[date, list[Visit]]:
    """By its Monday, and with the weeks between in which nobody came."""
    mondays = [visit.day - timedelta(visit.day.weekday()) for visit in visits]
    first = min(mondays)
    weeks: dict[date, list[Visit]] = {
        first + timedelta(days): [] for days in range(0, (max(mondays) - first).days + 1, 7)
    }
    for monday, visit in zip(mondays, visits, strict=True):
        weeks[monday].append(visit)
    return weeks


def by_station(visits: Iterable[Visit]) -> dict[str, list[Visit]]:
    stations = defaultdict(list)
    for visit in visits:
        stations[visit.station].append(visit)
    return dict(sorted(stations.items()))


def week_name(monday: date) -> str:
    return f"{monday:%G-W%V}"


def steps_in(counts: Counter[Key]) -> list[str]:
    """In the order of a visit."""
    found = sorted(key[1] for key in counts if key[0] in FATES)
    return list(dict.fromkeys([*QUESTIONS, "cough", "vowel", *found]))


def conditions_in(counts: Counter[Key]) -> list[str]:
    return list(dict.fromkeys(["covid", *sorted(key[0] for key in counts if key[-1] in (POSITIVE, NEGATIVE))]))


def write_weekly_counts(visits: Sequence[Visit], path: Path) -> None:
    """They are exact, so the file is as private as the visits."""
    total = count(visits)
    steps = steps_in(total)
    keys: list[Key] = [
        VISITS,
        *((outcome,) for outcome in OUTCOMES),
        *((ABANDONED_AT, step) for step in steps),
        *((fate, step) for fate in (SKIPPED, UNUSABLE) for step in steps[len(QUESTIONS) :]),
        ANSWERED,
        ANY_SYMPTOM,
        *((SYMPTOM, name) for name in SYMPTOMS if name != "breathing"),
        *((name, result) for name in conditions_in(total) for result in (POSITIVE, NEGATIVE)),
    ]
    rows = (
        [week_name(monday), station, *map(count(own).__getitem__, keys)]
        for monday, week in by_week(visits).items()
        for station, own in by_station(week).items()
    )
    header = ["week", "station", *("_".join(key).replace(" ", "_").replace("-", "_") for key in keys)]
    write_csv(path, header, rows, private=True)


def _keys(visit: Visit) -> Iterator[Key]:
    yield from (VISITS, (visit.outcome,))
    if visit.outcome == ABANDONED:
        yield ABANDONED_AT, visit.step
    yield from ((SKIPPED, sound) for sound in visit.skipped)
    yield from ((UNUSABLE, sound) for sound in visit.unusable)
    if visit.symptoms is not None:
        yield ANSWERED
        yield from [ANY_SYMPTOM] * bool(visit.symptoms)
        yield from ((SYMPTOM, name) for name in visit.symptoms)
    yield from ((name, POSITIVE if positive else NEGATIVE) for name, positive in visit.laboratory.items())
