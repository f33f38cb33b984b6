"""The rules that follow the network, on verdicts that are made up."""

import numpy as np
import pytest

from engine.audio.clip import Clip
from engine.sounds.classifier import Hearing, Kind
from engine.sounds.detection import coughs_only, interpret
from engine.sounds.frames import runs

PAUSE = (Kind.QUIET, 1)
COUGH = (Kind.COUGH, 0.3)


def detection_of(*stretches):
    """Each is a kind, its seconds, and perhaps its probability and level. Coughs die away by 30 dB."""
    rows, levels = [], []
    for stretch in stretches:
        kind, seconds, probability, level = (*stretch, *(1.0, 0)[len(stretch) - 2 :])
        frames = round(seconds * 100)
        row = np.zeros(len(Kind))
        row[Kind.NOISE] = 1 - probability
        row[kind] += probability
        rows += [row] * frames
        levels += list(level + np.linspace(*{Kind.COUGH: (0, -30), Kind.QUIET: (-70, -70)}.get(kind, (0, 0)), frames))
    return interpret(Hearing(np.array(rows), np.array(levels), len(rows) / 100), 0.8)


def cough_spans(detection):
    return np.array([(each.start, each.stop) for each in detection.events if each.sound == "cough"])


def ramp(seconds):
    """Each sample tells its own time, in hundreds of seconds."""
    return Clip(np.arange(round(seconds * 1000), dtype=np.float32) / 100_000, 1000)


def test_runs_are_joined_across_short_gaps_only():
    flags = np.array([1, 0, 1, 1, 0, 0, 1], bool)
    assert runs(flags, 1).tolist() == [[0, 4], [6, 7]]
    assert runs(~np.ones(3, bool), 1).tolist() == []


def test_a_bout_is_cut_into_single_coughs():
    spans = cough_spans(detection_of(PAUSE, COUGH, COUGH, COUGH, PAUSE))
    np.testing.assert_allclose(spans, [(1, 1.3), (1.3, 1.6), (1.6, 1.9)], atol=0.02)


def test_the_voiced_end_stays_with_its_cough():
    np.testing.assert_allclose(cough_spans(detection_of(PAUSE, COUGH, (Kind.COUGH, 0.1), PAUSE)), [(1, 1.4)])


def test_clear_coughs_count_amid_much_speech_and_doubtful_ones_do_not():
    speech, doubtful = (Kind.SPEECH, 30), (Kind.COUGH, 0.3, 0.7)
    detection = detection_of(speech, doubtful, speech, COUGH, COUGH)
    assert (detection.sound, detection.holds("speech"), detection.holds("vowel")) == ("cough", True, False)
    assert cough_spans(detection).min() > 60
    assert detection_of(speech, doubtful, doubtful, speech).sound == "speech"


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
