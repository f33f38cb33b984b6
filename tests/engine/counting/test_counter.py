import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.sounds.synthetic import cough, night
from tussis.engine.audio.clip import Clip
from tussis.engine.counting.counter import Count, LiveCounter, MeasuredCough, count_pieces
from tussis.engine.jobs.job import Job
from tussis.engine.rooms.backgrounds import hiss
from tussis.engine.sounds.detection import detect
from tussis.engine.sounds.stretches import Cutter


def times(coughs):
    return np.array([each[:2] for each in coughs])


@given(st.lists(st.integers(0, 300), max_size=30), st.integers(1, 8))
def test_stretches_cover_every_sample_once_whatever_the_blocks(sizes, seconds):
    rate, samples = 10, np.arange(sum(sizes), dtype=np.float32)
    cutter = Cutter(rate, seconds)
    found = [each for block in np.split(samples, np.cumsum(sizes, dtype=int)) for each in cutter.add(block)]
    own = [
        each.clip.samples[(each.start - each.clip_start) * rate : (each.stop - each.clip_start) * rate]
        for each in [*found, cutter.rest()]
    ]
    np.testing.assert_array_equal(np.concatenate(own), samples)


@pytest.mark.parametrize("rate", [16_000, 44_100])
def test_live_audio_screening_and_find_coughs_get_the_coughs_of_the_file(rate):
    # Bouts lie across the ends of the file's stretches, at 56 s or 120 s.
    clip = night(200, [0, 30.5, 55.2, 111.7, 119.4, 198.3], rate)
    counted = count_pieces([clip], Job()).coughs
    assert len(counted) == 18
    live, buffer, heard = LiveCounter(rate), np.zeros(3001, np.float32), []
    for block in np.split(clip.samples, range(len(buffer), len(clip.samples), len(buffer))):
        buffer[: len(block)] = block
        heard += live.hear(buffer[: len(block)])
    assert len(heard) == 15
    np.testing.assert_array_equal(times([*heard, *live.finish()]), times(counted))
    np.testing.assert_allclose(times(detect(clip).coughs), times(counted), atol=1e-6)


@pytest.mark.parametrize("decibels", [-200, -90, -65, -30])
def test_a_quiet_night_counts_nothing(decibels):
    random = np.random.default_rng(0)
    hum = np.sin(2 * np.pi * 50 * np.arange(60 * 16_000) / 16_000)
    minutes = (
        ((hiss(len(hum), 16_000, random) + hum) * 10 ** (decibels / 20) * 32768).round() / 32768 for _ in range(15)
    )
    count = count_pieces((Clip(each.astype(np.float32), 16_000) for each in minutes), Job())
    assert count == Count(900, [], dead=[[0, 900]] if decibels == -200 else [])


def test_a_faint_cough_counts_although_a_loud_one_came_earlier():
    clip = night(30, [2], hiss_db=-95)
    clip.samples[20 * clip.rate :][: len(cough().samples)] += cough().samples / 100
    levels = [each.level_db for each in count_pieces([clip], Job()).coughs]
    np.testing.assert_allclose(np.subtract(levels[:3], levels[3:]), 40, atol=1)


def test_a_cough_is_measured_alike_with_an_offset_or_at_another_rate():
    clip = night(4, [1])
    versions = (clip, Clip(clip.samples + 0.1, clip.rate), clip.at_rate(48_000))
    plain, *others = (np.array(count_pieces([each], Job()).coughs) for each in versions)
    start, stop, _, level, centroid = plain[0]
    assert level == pytest.approx(20 * np.log10(clip.samples[round(start * 16e3) : round(stop * 16e3)].std()), abs=0.1)
    # Its strongest formants lie at 270 and 1,600 Hz.
    assert 270 < centroid < 1600
    for other in others:
        np.testing.assert_allclose(other, plain, rtol=0.02)


def test_coughs_under_two_seconds_apart_make_one_bout():
    count = Count(1800, [MeasuredCough(start, start + 0.3, 1, 0, 0) for start in (0, 2.29, 4.59, 100)])
    assert (count.bout_numbers(), count.bouts, count.per_hour) == ([1, 1, 2, 3], 3, 8)
    assert (Count(1, []).bout_numbers(), Count(1, []).bouts) == ([], 0)


def test_memory_does_not_grow_with_the_recording():
    minute = night(60, [5])
    tracemalloc.start()
    try:
        count = count_pieces((Clip(minute.samples.copy(), minute.rate) for _ in range(120)), Job())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (count.seconds, len(count.coughs), count.bouts) == (7200, 360, 120)
    assert peak < 35 * minute.samples.nbytes
