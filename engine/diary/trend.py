"""Whether the cough has changed by more than chance.

Coughs come in bouts and fits, and follow the time of day. So whole hours are compared, each only with the same hour of
the other days, and the test shuffles those hours between the days. It assumes nothing about the coughs within an hour.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

import numpy as np

from tussis.engine.diary.hours import SHORTEST_FOR_A_RATE_SECONDS, Day
from tussis.engine.words.language import local_date, tr

_MOST_DAYS, _WITHIN = 6, timedelta(14)
# With fewer, two days could never differ at the 5% level.
FEWEST_SHARED_HOURS = 6
_SHUFFLES, _LEVEL = 3999, 0.05


@dataclass(frozen=True)
class Trend:
    verdict: Literal["fewer", "more", "unclear"]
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
    by_hour = [
        [[rates[hour] for rates in map(_rates, group) if hour in rates] for group in (earlier, recent)]
        for hour in range(24)
    ]
    shared = [(then, lately) for then, lately in by_hour if then and lately]
    if len(shared) < FEWEST_SHARED_HOURS:
        return None
    before, now = (float(np.mean([np.mean(each[side]) for each in shared])) for side in (0, 1))
    random, excess, by_chance = np.random.default_rng(0), 0.0, np.zeros(_SHUFFLES)
    for then, lately in shared:
        # The root keeps one long fit from deciding it.
        roots = np.sqrt([*lately, *then])
        roots -= roots.mean()
        excess += roots[: len(lately)].sum()
        by_chance += random.permuted(np.tile(roots, (_SHUFFLES, 1)), axis=1)[:, : len(lately)].sum(axis=1)
    as_far = np.sum(np.sign(excess) * by_chance >= abs(excess) - 1e-9)
    clear = (as_far + 1) / (_SHUFFLES + 1) <= _LEVEL / 2 and excess * (now - before) > 0
    verdict: Literal["fewer", "more", "unclear"] = "unclear" if not clear else "fewer" if now < before else "more"
    return Trend(verdict, [day.date for day in earlier], [day.date for day in recent], before, now)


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
