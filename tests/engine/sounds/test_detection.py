"""The bundled classifier."""

import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bundled_models.sounds.trials import CHANGES
from tests.engine.sounds.synthetic import cough, night, vowel
from tussis.engine.audio.clip import Clip
from tussis.engine.sounds.card import FOLDER, read_card
from tussis.engine.sounds.detection import coughs_only, detect

RATE = 16_000


def joined(*clips):
    return Clip(np.concatenate([each.at_rate(RATE).samples for each in clips]), RATE)


def silence(seconds):
    return Clip(np.zeros(round(seconds * RATE), np.float32), RATE)


def cough_starts(detection):
    return np.array([each.start for each in detection.coughs])


@pytest.mark.parametrize("change", CHANGES.values())
@pytest.mark.parametrize("make", [cough, vowel])
def test_the_sound_is_named_whatever_the_gain_rate_or_codec(make, change):
    assert detect(make()).sound == detect(change(make())).sound == make.__name__


@pytest.mark.parametrize("rate", [8000, 44_100])
@pytest.mark.parametrize("length", [0, 1, 100, 50_000])
def test_silence_of_any_length_holds_nothing(length, rate):
    clip = Clip(np.zeros(length, np.float32), rate)
    detection = detect(clip)
    assert (detection.sound, detection.coughs) == ("other", [])
    assert coughs_only(clip, detection) is clip


def test_hiss_and_a_beep_are_other_sounds():
    for samples in (np.random.default_rng(0).normal(0, 0.1, 3 * RATE), np.sin(np.arange(3 * RATE) * 0.17) / 2):
        assert detect(Clip(samples.astype(np.float32), RATE)).sound == "other"


def test_each_cough_is_found_late_in_a_long_recording():
    alone = cough_starts(detect(cough()))
    assert len(alone) == 3
    clip = joined(vowel(seconds=4), silence(55), cough(), silence(5))
    detection = detect(clip.at_rate(48_000))
    np.testing.assert_allclose(cough_starts(detection), alone + 59, atol=0.05)
    assert 1 < coughs_only(clip, detection).seconds < 2


def test_threads_get_the_same_answers():
    clips = [cough(seed) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(detect, clips)) == [detect(clip) for clip in clips]


def test_a_long_recording_is_never_copied_whole():
    clip = Clip(np.resize(cough(rate=48_000).samples, 48_000 * 180), 48_000)
    tracemalloc.start()
    try:
        detect(clip)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 0.75 * clip.samples.nbytes


def test_detection_loads_no_training_library():
    script = (
        "import sys; from tussis.engine.sounds.detection import load; load(); "
        "assert not {'torch', 'scipy', 'sklearn', 'librosa', 'opensmile'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=FOLDER.parents[1])


def test_a_clear_cough_in_two_minutes_of_faint_hiss_is_screened():
    clip = night(120, [70], hiss_db=-55)
    assert detect(clip).sound == "cough"
    assert 1 < coughs_only(clip, detect(clip)).seconds < 2


def test_the_classifier_is_small_and_its_card_shows_the_sound_check_meeting_its_targets():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 1_000_000
    card = read_card()
    shares = {
        each.title.removesuffix(", from a corpus that it knows"): each.value for each in card.headlines + card.details
    }
    assert min(shares["Accepted: Coswara heavy coughs"], shares["Accepted: telephone corpus"]) >= 0.95
    assert shares["Good coughs that the sound check accepts"] >= 0.95
    assert shares["Good vowels that the sound check accepts"] >= 0.9
    assert shares["Passes as a cough: all other sounds"] <= 0.03
