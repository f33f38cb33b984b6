"""What follows the network, on verdicts that are made up."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import nearby_maximum
from tussis.engine.sounds.card import Thresholds
from tussis.engine.sounds.classifier import Hearing, Kind
from tussis.engine.sounds.coughs import ONSET_REACH_FRAMES, find_coughs
from tussis.engine.sounds.detection import coughs_only, interpret
from tussis.engine.sounds.frames import runs

PAUSE = (Kind.QUIET, 1)
COUGH = (Kind.COUGH, 0.3)
THRESHOLDS = Thresholds(counting=0.75, screening=0.9, telephone=0.5)


def hearing_of(*stretches):
    """Each is a kind, its seconds, and perhaps its probability and level. Each cough has an onset."""
    rows, levels, starts = [], [], {}
    for stretch in stretches:
        kind, seconds, probability, level = (*stretch, *(1.0, 0)[len(stretch) - 2 :])
        row = np.zeros(len(Kind))
        row[Kind.NOISE] = 1 - probability
        row[kind] += probability
        starts |= {len(rows): probability} if kind == Kind.COUGH else {}
        rows += [row] * round(seconds * 100)
        levels += [-70 if kind == Kind.QUIET else level] * round(seconds * 100)
    onsets = np.zeros(len(rows))
    for start, probability in starts.items():
        onsets[max(start - ONSET_REACH_FRAMES, 0) : start + ONSET_REACH_FRAMES + 1] = probability
    return Hearing(np.array(rows), onsets, 10 ** (np.array(levels) / 10))


def detection_of(*stretches, rate=16_000):
    hiss = Clip(np.random.default_rng(0).normal(0, 0.1, rate).astype(np.float32), rate)
    return interpret(hiss, hearing_of(*stretches), THRESHOLDS)


def spans(coughs):
    return [each[:2] for each in coughs]


def ramp(seconds):
    """Each sample tells its own time, in hundreds of seconds."""
    return Clip(np.arange(round(seconds * 1000), dtype=np.float32) / 100_000, 1000)


def test_runs_are_joined_across_short_gaps_only():
    flags = np.array([1, 0, 1, 1, 0, 0, 1], bool)
    assert runs(flags, 1).tolist() == [[0, 4], [6, 7]]
    assert runs(~np.ones(3, bool), 1).tolist() == []


@given(st.lists(st.floats(0, 1), min_size=1), st.integers(0, 40), st.integers(0, 40))
def test_the_nearby_maximum_is_that_of_its_window(values, before, after):
    expected = [max(values[max(index - before, 0) : index + after + 1]) for index in range(len(values))]
    assert nearby_maximum(np.array(values), before, after).tolist() == expected


@given(st.integers(0, 1000), st.integers(1, 600), st.floats(0.1, 0.9))
def test_coughs_never_overlap_or_leave_the_recording_whatever_the_verdicts(seed, frames, threshold):
    verdicts = np.random.default_rng(seed).random((frames // 7 + 1, len(Kind) + 1)).repeat(7, axis=0)[:frames] ** 0.3
    coughs = find_coughs(Hearing(verdicts[:, :-1], verdicts[:, -1], np.ones(frames)), threshold)
    assert np.all(np.diff([0, *np.ravel(spans(coughs)), (frames - 1) / 100]) >= 0)
    assert all(each.stop - each.start > 0.09 and each.confidence >= threshold for each in coughs)


def test_a_bout_is_cut_at_its_onsets():
    assert spans(detection_of(PAUSE, COUGH, COUGH, COUGH, PAUSE).coughs) == [(1, 1.3), (1.3, 1.6), (1.6, 1.9)]


def test_a_cough_at_the_very_start_or_end_counts():
    assert spans(detection_of(COUGH, PAUSE, COUGH).coughs) == [(0, 0.3), (1.3, 1.59)]


def test_a_doubtful_onset_does_not_split_a_cough():
    assert spans(detection_of(PAUSE, COUGH, (Kind.COUGH, 0.2, 0.6), PAUSE).coughs) == [(1, 1.5)]


def test_one_clear_cough_counts_amid_much_speech_and_doubtful_ones_do_not():
    speech, doubtful = (Kind.SPEECH, 30), (Kind.COUGH, 0.3, 0.7)
    detection = detection_of(speech, doubtful, speech, PAUSE, COUGH, PAUSE)
    assert detection.sounds == ("cough", "speech")
    assert spans(detection.coughs) == [(61.3, 61.6)]
    assert detection_of(speech, doubtful, doubtful, speech).sounds == ("speech",)


def test_a_laugh_that_starts_like_a_cough_is_not_screened():
    assert detection_of(PAUSE, COUGH, (Kind.NOISE, 2)).sound == "other"
    assert detection_of(PAUSE, COUGH, (Kind.NOISE, 2, 1.0, -25)).sound == "cough"


def test_a_less_distinct_cough_passes_only_in_the_telephone_band():
    stretches = (PAUSE, (Kind.COUGH, 0.3, 0.72), PAUSE)
    assert detection_of(*stretches).sound == "other"
    call, clip = detection_of(*stretches, rate=8000), ramp(2.3)
    assert (call.sound, call.coughs) == ("cough", [])
    assert coughs_only(clip, call) is clip


@pytest.mark.parametrize(("seconds", "sound"), [(2, "vowel"), (0.4, "other")])
def test_a_vowel_must_be_sustained(seconds, sound):
    assert detection_of(PAUSE, (Kind.VOWEL, seconds)).sound == sound


@pytest.mark.parametrize("between", [(Kind.BREATH, 2), (Kind.QUIET, 2), (Kind.SPEECH, 2, 1.0, -40)])
def test_breaths_pauses_and_faint_voices_are_left_in(between):
    clip = ramp(3.2)
    detection = detection_of(COUGH, COUGH, between, COUGH, COUGH)
    assert detection.holds("cough")
    assert coughs_only(clip, detection) is clip


def test_a_clip_without_coughs_is_left_whole():
    clip = ramp(5)
    assert coughs_only(clip, detection_of((Kind.SPEECH, 5))) is clip


def test_speech_is_cut_away_and_the_pause_inside_a_bout_is_kept():
    detection = detection_of((Kind.SPEECH, 5), COUGH, (Kind.QUIET, 0.4), COUGH, PAUSE, (Kind.NOISE, 3))
    times = coughs_only(ramp(10), detection).samples * 100
    assert (times[0], times[-1], len(times)) == pytest.approx((5, 6.15, 1150), abs=0.01)


def test_a_long_wait_is_cut_away():
    detection = detection_of((Kind.QUIET, 20), COUGH, COUGH, PAUSE)
    assert coughs_only(ramp(21.6), detection).seconds == pytest.approx(0.9)
