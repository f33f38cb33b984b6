from datetime import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.diaries import nights
from tussis.engine.diary.hours import listened_days, listened_hours
from tussis.engine.diary.store import Contents, Period
from tussis.engine.diary.trend import find_trend, trend_sentence


def verdicts(rates, runs=150, spread=0):
    return [find_trend(listened_days(nights(rates, seed, spread=spread))).verdict for seed in range(runs)]


@pytest.mark.parametrize("rates", [[30, 30], [5, 5, 5], [30] * 6], ids=str)
def test_a_steady_cough_in_fits_is_seldom_called_a_change(rates):
    # Taking the coughs for independent ones would call most of these a change.
    assert np.mean(np.array(verdicts(rates)) != "unclear") <= 0.08


@pytest.mark.parametrize("rates", [[100] * 2, [100] * 6], ids=str)
def test_the_good_and_bad_nights_of_a_steady_cough_are_seldom_called_a_change(rates):
    assert np.mean(np.array(verdicts(rates, spread=0.35)) != "unclear") <= 0.08


def test_a_relapse_is_not_called_fewer():
    assert "fewer" not in verdicts([120, 120, 120, 5, 5, 150], 40)


def test_a_real_change_is_usually_found_and_never_turned_around():
    for rates, verdict in (([60] * 3 + [15] * 3, "fewer"), ([15] * 3 + [60] * 3, "more")):
        found = verdicts(rates, 40)
        assert (found.count(verdict) >= 32, set(found) <= {verdict, "unclear"}) == (True, True)


def test_a_night_is_never_compared_with_a_day():
    days = listened_days(nights([100, None, None])) | listened_days(nights([1], bedtime=time(9, 0)))
    assert (len(days), find_trend(days)) == (2, None)
    assert "listen on two days or nights" in trend_sentence(None)


def test_nights_with_no_cough_show_no_change():
    assert find_trend(listened_days(nights([0, 0]))).verdict == "unclear"


@pytest.mark.parametrize("name", ["Europe/Berlin", "Asia/Kathmandu", "Australia/Lord_Howe"])
def test_the_hours_hold_every_second_and_cough_once_across_a_change_of_the_clocks(zone, name):
    zone(name)

    @given(
        st.sampled_from([1_806_195_600, 1_824_944_400, 1_806_764_400, 1_822_491_000]),
        st.floats(-20_000, 0),
        st.floats(1, 40_000),
    )
    def check(change, lead, seconds):
        start = change + lead
        coughs = np.linspace(start, start + seconds, 50, endpoint=False)
        hours = listened_hours(Contents("", None, [Period(1, start, start + seconds, True, 50)], coughs, {}))
        assert (sum(each.listened_seconds for each in hours), sum(each.coughs for each in hours)) == (
            pytest.approx(seconds),
            50,
        )
        assert len({each.start.isoformat() for each in hours}) == len(hours)

    check()
