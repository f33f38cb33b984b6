"""The recordings that sound most like one, and those that sound like no other."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.exploring.neighbours import nearest
from tussis.engine.exploring.survey import Survey
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr, translatable

COPY, SAME_PERSON = translatable("copy"), translatable("same person")
_NEIGHBOURS = 5
_FEWEST_CIRCLES = 10
# Tukey's fence for a value that is "far out". Distances have a long tail, which the usual fence would cut into.
_FENCE = 3


class Similar(NamedTuple):
    rows: Integers
    distances: Floats
    relations: list[str]
    """COPY, SAME_PERSON or nothing."""


@dataclass(frozen=True, eq=False)
class Outliers:
    """All recordings, the remotest first."""

    rows: Integers
    remoteness: Floats
    """1 is the median."""
    stands_out: Flags

    def __str__(self) -> str:
        if count := int(self.stands_out.sum()):
            return tr(
                "Far from all other people's recordings: {count:,}. Listen before you exclude one, since unusual is "
                "not wrong.",
                count=count,
            )
        return tr("No recording stands out from the rest.")


def similar_to(survey: Survey, row: int, count: int, *, other_people: bool = False) -> Similar:
    points, people = survey.space.points, survey.dataset.people
    offsets = points - points[row]
    distances = np.sqrt(np.einsum("ij,ij->i", offsets, offsets))
    circles = survey.own_circles if other_people else np.arange(len(survey))
    others = np.flatnonzero(circles != circles[row])
    if len(others) > count:
        others = others[distances[others] <= np.partition(distances[others], count)[count]]
    rows = others[np.argsort(distances[others], kind="stable")[:count]]
    relations = [
        COPY if survey.originals[each] == survey.originals[row] else SAME_PERSON * bool(people[each] == people[row])
        for each in rows
    ]
    return Similar(rows, distances[rows], relations)


def find_outliers(survey: Survey, job: Job) -> Outliers:
    """By the distance to other people, so that one bad microphone's recordings cannot make each other look usual."""
    circles, space = survey.own_circles, survey.space
    if (count := len(np.unique(circles))) < _FEWEST_CIRCLES:
        raise TussisError(
            tr(
                "{path}: finding outliers takes recordings of at least {fewest} people, and this has {count}.",
                path=survey.dataset.source.table,
                fewest=_FEWEST_CIRCLES,
                count=count,
            )
        )
    far = np.hypot(nearest(space.points, circles, _NEIGHBOURS, job)[1].mean(axis=1), space.rests)
    low, median, high = np.percentile(far, [25, 50, 75])
    rows = np.argsort(-far, kind="stable")
    return Outliers(rows, far[rows] / (median or 1), far[rows] > high + _FENCE * (high - low))
