"""Listening, with a clock that the test sets."""

from contextlib import suppress

import numpy as np
import pytest

from tests.engine.sounds.synthetic import night
from tussis.engine.base.errors import TussisError
from tussis.engine.diary.listening import Listening
from tussis.engine.diary.shelf import start_diary
from tussis.engine.diary.store import DiaryStore

RATE, START = 16_000, 1_800_000_000
SCENE = night(60, [10, 40]).samples


@pytest.fixture
def path():
    return start_diary("A")


def play(listening, samples, start):
    for first in range(0, len(samples), RATE // 2):
        block = samples[first : first + RATE // 2]
        listening.hear(block, RATE, start + (first + len(block)) / RATE)


def held(path):
    """The periods, and the first cough of each bout."""
    with DiaryStore(path) as store:
        contents = store.contents()
    assert len(contents.coughs) % 3 == 0
    return [(each.start - START, each.stop - START) for each in contents.periods], list(
        np.round(contents.coughs[::3] - START, 1)
    )


def test_coughs_are_stored_at_their_times_and_nothing_else_is(path):
    play(listening := Listening(path), SCENE, START)
    listening.pause()
    periods, bouts = held(path)
    assert (periods, bouts) == ([(0, 60)], pytest.approx([10.25, 40.25], abs=0.1))
    assert [each.stat().st_size < 40_000 for each in path.parent.iterdir()] == [True]


@pytest.mark.parametrize("seconds", [25, 33, 41, 49, 60])
def test_a_kill_loses_seconds_and_claims_no_time_whose_coughs_it_lacks(path, seconds):
    play(Listening(path), SCENE[: seconds * RATE], START)
    [(_, stop)], bouts = held(path)
    assert seconds - 22 <= stop <= seconds
    assert len(bouts) == sum(bout < stop for bout in (10, 40))


@pytest.mark.parametrize("jump", [4, 3600, -3600, -20], ids=["stall", "suspend", "clock back", "clock just back"])
def test_a_jump_of_the_clock_is_a_gap_and_loses_nothing(path, jump):
    listening = Listening(path)
    play(listening, SCENE[: 30 * RATE], START)
    play(listening, SCENE[30 * RATE :], START + 30 + jump)
    listening.pause()
    periods, bouts = held(path)
    assert periods == sorted([(0, 30), (30 + jump, 60 + jump)])
    assert bouts == pytest.approx(sorted([10.25, 40.25 + jump]), abs=0.1)


def test_what_a_full_disk_refused_is_stored_later_and_once(path):
    listening = Listening(path)
    hidden = path.rename(path.with_name("away"))
    for block in range(120):
        with suppress(TussisError):
            play(listening, SCENE[block * RATE // 2 :][: RATE // 2], START + block / 2)
    with pytest.raises(TussisError):
        listening.pause()
    hidden.rename(path)
    assert (listening.pause(), listening.pause()) == (True, False)
    assert held(path) == ([(0, 60)], pytest.approx([10.25, 40.25], abs=0.1))


def test_a_period_that_is_removed_while_it_grows_stays_removed(path):
    play(listening := Listening(path), SCENE[: 35 * RATE], START)
    with DiaryStore(path) as store:
        [period] = store.periods()
        store.remove_period(period.number)
    play(listening, SCENE[35 * RATE :], START + 35)
    listening.pause()
    assert held(path) == ([(period.stop - START, 60)], pytest.approx([40.25], abs=0.1))
