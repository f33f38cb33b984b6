"""Whether the cough has changed by more than chance.

Coughs come in bouts and fits, and follow the time of day. So whole hours are compared, each only with the same hour of
the other days, and the test shuffles those hours between the days. It assumes nothing about the coughs within an hour.
Even a steady cough has good and bad days, so each shuffled day is also scaled by a factor of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

import numpy as np

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.diary.hours import SHORTEST_FOR_A_RATE_SECONDS, Day
from tussis.engine.words.language import local_date, tr

_MOST_DAYS, _WITHIN = 6, timedelta(14)
# With fewer, two days could never differ at the 5% level.
FEWEST_SHARED_HOURS = 6
_SHUFFLES, _LEVEL = 3999, 0.05
# The standard deviation of a day's log rate. It is assumed, since six days are too few to measure it.
_DAY_SPREAD = 0.35

type Verdict = Literal["fewer", "more", "unclear"]


@dataclass(frozen=True)
class Trend:
    verdict: Verdict
    earlier: Sequence[date]
    recent: Sequence[date]
    before: float
    now: float
    """Both are coughs an hour, in the hours of the day that both groups of days have."""


def find_trend(days: Mapping[date, Day]) -> Trend | None:
    """The later half of the last six days against the earlier half. None if they share too few hours."""
    usable = [day for day in days.values() if len(_rates(day)) >= FEWEST_SHARED_HOURS]
    usable = [day for day in usable[-_MOST_DAYS:] if usable[-1].date - day.date <= _WITHIN]
    earlier, recent = usable[: (len(usable) + 1) // 2], usable[(len(usable) + 1) // 2 :]
    rates = np.array([[hours.get(hour, np.nan) for hour in range(24)] for hours in map(_rates, usable)]).reshape(-1, 24)
    lately, known = np.arange(len(usable)) >= len(earlier), ~np.isnan(rates)
    rates = rates[:, known[lately].any(axis=0) & known[~lately].any(axis=0)]
    if rates.shape[1] < FEWEST_SHARED_HOURS:
        return None
    then, since = np.nanmean(rates[~lately], axis=0), np.nanmean(rates[lately], axis=0)
    excess, direction = _excess(rates, lately), np.sign(since.mean() - then.mean())
    beyond_chance = np.mean(direction * excess >= direction * excess[0] - 1e-9) <= _LEVEL / 2
    # Two better nights and then a relapse are no "fewer".
    holds = direction * np.nansum(rates[-1] - (then + since) / 2) > 0
    verdict: Verdict = "unclear" if not (beyond_chance and holds) else "fewer" if direction < 0 else "more"
    return Trend(verdict, [day.date for day in earlier], [day.date for day in recent], then.mean(), since.mean())


def _excess(rates: Floats, lately: Flags) -> Floats:
    """Of the later days over all days: first as it was, and then as chance would have it."""
    random, excess = np.random.default_rng(0), np.zeros(1 + _SHUFFLES)
    day_factors = random.lognormal(0, _DAY_SPREAD, (_SHUFFLES, len(rates)))
    for hour in rates.T:
        known = ~np.isnan(hour)
        shuffled = random.permuted(np.tile(hour[known], (_SHUFFLES, 1)), axis=1) * day_factors[:, known]
        # The root keeps one long fit from deciding it.
        roots = np.sqrt(np.vstack([hour[known], shuffled]))
        excess += (roots - roots.mean(axis=1, keepdims=True))[:, lately[known]].sum(axis=1)
    return excess


def trend_sentence(trend: Trend | None) -> str:
    if trend is None:
        return tr(
            "To see a change, listen on two days or nights through the same {hours} hours or more.",
            hours=FEWEST_SHARED_HOURS,
        )
    verdicts = {
        "fewer": tr("Fewer coughs than before."),
        "more": tr("More coughs than before."),
        "unclear": tr("No clear change: the difference could be chance."),
    }
    figures = tr(
        "At the same times of day, there were {now:.1f} an hour ({recent}), against {before:.1f} ({earlier}).",
        now=trend.now,
        before=trend.before,
        recent=_span(trend.recent),
        earlier=_span(trend.earlier),
    )
    return f"{verdicts[trend.verdict]} {figures}"


def _rates(day: Day) -> dict[int, float]:
    enough = (hour for hour in day.hours if hour.listened_seconds >= SHORTEST_FOR_A_RATE_SECONDS)
    return {hour.start.hour: hour.coughs * 3600 / hour.listened_seconds for hour in enough}


def _span(days: Sequence[date]) -> str:
    return " – ".join(map(local_date, dict.fromkeys([days[0], days[-1]])))
