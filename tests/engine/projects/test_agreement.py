import itertools

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tussis.engine.projects.agreement import agreement, alpha
from tussis.engine.projects.event_agreement import paired
from tussis.engine.projects.pairing import partners
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Region

DISTANCES = {
    "classes": (["a", "b", "c"], lambda one, other: one != other),
    "number": (["1e6", "1000001", "1000007.5"], lambda one, other: (float(one) - float(other)) ** 2),
    "tags": (
        ["a", "a; b", "b; c", "no tags"],
        lambda one, other: sum((tag in one.split("; ")) != (tag in other.split("; ")) for tag in "abc"),
    ),
}


@pytest.mark.parametrize("kind", DISTANCES)
@given(data=st.data())
def test_alpha_is_what_its_definition_gives(kind, data):
    values, distance = DISTANCES[kind]
    units = data.draw(st.lists(st.lists(st.sampled_from(values), min_size=2, max_size=4), min_size=10, max_size=14))
    pooled = list(itertools.chain(*units))
    assume(len(set(pooled)) > 1)
    observed = sum(distance(*pair) / (len(unit) - 1) for unit in units for pair in itertools.permutations(unit, 2))
    expected = sum(distance(*pair) for pair in itertools.permutations(pooled, 2)) / (len(pooled) - 1)
    found = alpha(Scheme("", kind), units, range(len(units)))
    assert found.value == pytest.approx(1 - observed / expected, abs=1e-9)
    assert found.low <= found.value <= found.high


def test_the_interval_covers_the_truth_though_a_persons_recordings_are_alike():
    random, covered = np.random.default_rng(0), 0
    for _ in range(100):
        truth = random.integers(3, size=(40, 1))
        # Two who each hear the truth 80% of the time, and else guess, have an alpha of 0.64.
        said = np.where(random.random((40, 3)) < 0.8, truth, random.integers(3, size=(40, 3))).repeat(4, axis=0)
        found = alpha(Scheme("", "classes"), said.astype(str).tolist(), np.arange(160) // 4)
        covered += found.low <= 0.64 <= found.high
    assert covered >= 90


def test_few_or_unvaried_labels_prove_no_agreement():
    def found(values):
        return agreement(Scheme("", "classes"), {name: dict(enumerate(values)) for name in "ab"}, {}).alpha

    assert (found("wd" * 4).low, found("w" * 50), found("")) == (-1, None, None)
    assert (found("wd" * 6).value, found("wd" * 6).low) == (1, 0.5)


def test_regions_pair_once_each_and_a_long_one_matches_no_cough():
    one = [Region(1, 1.4, ""), Region(1.1, 1.5, ""), Region(5, 9, ""), Region(20, 30, ""), Region(40, 40, "")]
    other = [Region(1.1, 1.5, ""), Region(5.8, 9, ""), Region(25, 25.4, ""), Region(40.2, 40.2, "")]
    assert sorted(tuple(each.start for each in pair) for pair in paired(one, other)) == [
        (1,),
        (1.1, 1.1),
        (5, 5.8),
        (20,),
        (25,),
        (40, 40.2),
    ]


def test_events_are_compared_only_where_both_have_worked(study):
    for minute in range(12):
        study.add_region(1, 60 * minute, 60 * minute + 1, annotator="a")
        study.add_region(1, 60 * minute + 0.1 + 5 * (minute < 3), 60 * minute + 1 + 5 * (minute < 3), annotator="b")
    study.add_region(2, 0, 1, annotator="a")
    found = study.region_agreement()
    assert (found.matched, found.unmatched, found.f1.value, found.disagreements) == (9, 6, 0.75, [1])
    assert found.f1.low < 0.6


@given(*[st.lists(st.tuples(st.integers(0, 40), st.integers(0, 20)), max_size=8)] * 2)
def test_no_two_regions_that_fit_are_both_left_alone(ours, theirs):
    def fit(one, other):
        common = min(one.stop, other.stop) - max(one.start, other.start)
        return (
            abs(one.start - other.start) <= 0.2
            or 2 * common >= max(one.stop, other.stop) - min(one.start, other.start) > 0
        )

    one, other = ([Region(start / 8, (start + length) / 8, "") for start, length in side] for side in (ours, theirs))
    found = partners(one, other)
    assert len(set(found.values())) == len(found)
    assert all(fit(one[index], other[partner]) for index, partner in found.items())
    alone = [each for index, each in enumerate(other) if index not in found.values()]
    assert not any(fit(each, left) for index, each in enumerate(one) if index not in found for left in alone)
