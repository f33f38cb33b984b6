"""A diary's counts by the hours and days of this computer's time zone."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple

from tussis.engine.diary.store import Contents

DAY_STARTS = time(18)
"""On the evening before, so that a night lies in one day: that of its morning."""
# A rate from less than this says more about the moment than about the cough.
SHORTEST_FOR_A_RATE_SECONDS = 1800
_QUARTER = 900


class Hour(NamedTuple):
    start: datetime
    listened_seconds: float
    coughs: int


@dataclass(frozen=True)
class Day:
    date: date
    hours: list[Hour]
    """Only those that were listened to."""

    @property
    def listened_seconds(self) -> float:
        return sum(hour.listened_seconds for hour in self.hours)

    @property
    def coughs(self) -> int:
        return sum(hour.coughs for hour in self.hours)

    @property
    def per_hour(self) -> float | None:
        enough = self.listened_seconds >= SHORTEST_FOR_A_RATE_SECONDS
        return self.coughs * 3600 / self.listened_seconds if enough else None


def local(moment: float) -> datetime:
    return datetime.fromtimestamp(moment).astimezone()


def day_of(moment: datetime) -> date:
    return moment.date() + timedelta(moment.time() >= DAY_STARTS)


def day_bounds(day: date) -> tuple[float, float]:
    start, stop = (datetime.combine(each, DAY_STARTS).timestamp() for each in (day - timedelta(1), day))
    return start, stop


def quarters(start: float, stop: float) -> range:
    """The start of each quarter of an hour that the stretch touches. In every time zone, one lies within one hour."""
    return range(int(start // _QUARTER) * _QUARTER, math.ceil(stop), _QUARTER)


def listened_hours(contents: Contents) -> list[Hour]:
    listened = defaultdict[int, float](float)
    for period in contents.periods:
        for start in quarters(period.start, period.stop):
            listened[start] += min(start + _QUARTER, period.stop) - max(start, period.start)
    coughs = Counter((contents.coughs // _QUARTER * _QUARTER).tolist())
    hours = [(hour, list(own)) for hour, own in groupby(sorted(listened), lambda start: local(start).replace(minute=0))]
    return [Hour(hour, sum(map(listened.__getitem__, own)), sum(map(coughs.__getitem__, own))) for hour, own in hours]


def listened_days(contents: Contents) -> dict[date, Day]:
    groups = groupby(listened_hours(contents), lambda hour: day_of(hour.start))
    return {day: Day(day, list(hours)) for day, hours in groups}
