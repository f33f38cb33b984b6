"""Diaries with known contents."""

from datetime import date, datetime, time, timedelta

import numpy as np

from tussis.engine.diary.notes import ResultNote, ScreeningNote, SymptomNote
from tussis.engine.diary.shelf import start_diary
from tussis.engine.diary.store import Contents, DiaryStore, Period


def coughs_in_fits(random, start, hours, per_hour):
    """Fits of about three bouts within ten minutes, and bouts of about four coughs."""
    fits = random.uniform(start, start + 3600 * hours, random.poisson(hours * per_hour / 12))
    bouts = [fit + random.uniform(0, 600) for fit in fits for _ in range(random.geometric(1 / 3))]
    times = np.sort([bout + 0.4 * index for bout in bouts for index in range(random.geometric(1 / 4))])
    return times[times < start + 3600 * hours]


def nights(rates, seed=0, hours=8, last=date(2027, 1, 20), bedtime=time(22, 40), spread=0):
    """One for each rate in coughs an hour, the last of which ends on `last`. None is a night with no listening.

    `spread` is the standard deviation by which each night's log rate strays.
    """
    random, periods, coughs = np.random.default_rng(seed), [], [[]]
    for back, rate in zip(range(len(rates), 0, -1), rates, strict=True):
        start = datetime.combine(last - timedelta(back), bedtime).timestamp()
        if rate is not None:
            strayed = rate * random.lognormal(0, spread) if spread else rate
            coughs.append(coughs_in_fits(random, start, hours, strayed))
            periods.append(Period(len(periods) + 1, start, start + 3600 * hours, True, len(coughs[-1])))
    return Contents("Sample", None, periods, np.concatenate(coughs), {})


def recovery(name="Sample", last=None):
    """A diary on the shelf of someone who is getting better."""
    last = last or date.today()
    contents, first = nights([60, 80, 75, None, 55, 48, 20, 12, 9], last=last), last - timedelta(8)
    with DiaryStore(path := start_diary(name, first - timedelta(3))) as store:
        for _, start, stop, *_ in contents.periods:
            store.add_period(start, stop, [each for each in contents.coughs if start <= each < stop], live=True)
        store.add_notes(
            [
                SymptomNote(day=first, symptoms=["cough", "fever", "sore-throat"]),
                ScreeningNote(day=first, condition="covid", probability=0.36, prevalence=0.05, scale=100),
                ResultNote(day=first + timedelta(1), illness="covid", positive=True),
                SymptomNote(day=last, symptoms=["cough"]),
                ResultNote(day=last, illness="covid", positive=False),
            ]
        )
    return path
