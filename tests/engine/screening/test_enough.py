import numpy as np
import pytest

from tests import rooms
from tests.engine.sounds.synthetic import cough, night, vowel
from tussis.engine.audio.clip import Clip
from tussis.engine.jobs.job import Job
from tussis.engine.screening.enough import Enough
from tussis.engine.sounds.detection import detect


def stops_at(sound, clip):
    enough, block = Enough(sound, clip.rate), clip.rate // 30
    ends = range(block, len(clip.samples), block)
    return next((end / clip.rate for end in ends if enough.hear(clip.samples[end - block : end])), None)


def scene(*sounds, hiss_db=-60):
    """Each sound with the time at which it starts."""
    samples = night(14, [], hiss_db=hiss_db).samples
    for start, clip in sounds:
        samples[round(start * 16_000) :][: len(clip.samples)] += clip.samples
    return Clip(samples, 16_000)


@pytest.mark.parametrize("hiss_db", [-70, -45])
def test_three_coughs_end_it_even_when_they_are_two_seconds_apart(hiss_db):
    assert stops_at("cough", scene((1, cough()), hiss_db=hiss_db)) == pytest.approx(3.3, abs=0.3)
    apart = scene(*((1 + 2.3 * turn, cough(turn, bursts=1)) for turn in range(3)), hiss_db=hiss_db)
    assert stops_at("cough", apart) == pytest.approx(7.1, abs=0.3)


def test_one_cough_is_waited_after_and_a_vowel_is_not_cut():
    assert stops_at("cough", scene((1, cough(bursts=1)))) == pytest.approx(4.5, abs=0.3)
    assert stops_at("vowel", scene((0.3, vowel(rate=16_000, seconds=9)))) == pytest.approx(10.3, abs=0.2)


@pytest.mark.parametrize("start", [0, 0.5])
def test_a_vowel_that_fades_is_not_cut(start):
    held = vowel(rate=16_000, seconds=8)
    fading = Clip(held.samples * np.interp(np.arange(8 * 16_000) / 16_000, [1, 2], [1, 0.2]), 16_000)
    assert stops_at("vowel", scene((start, fading))) == pytest.approx(start + 9, abs=0.2)


def test_a_microphone_that_starts_with_zeros_still_stops_in_a_noisy_room():
    noisy = scene((3, cough()), hiss_db=-42)
    noisy.samples[: 2 * 16_000] = 0
    assert stops_at("cough", noisy) == pytest.approx(5.3, abs=0.3)


def test_silence_a_knock_or_the_wrong_sound_do_not_end_it():
    knock = Clip(0.5 * np.sin(np.arange(800) / 20) * np.exp(-np.arange(800) / 200), 16_000)
    for sounds in ([], [(1, knock)], [(1, vowel(rate=16_000))]):
        assert stops_at("cough", scene(*sounds)) is None


@pytest.mark.parametrize(("sound", "group"), [("cough", "Coswara heavy coughs"), ("vowel", "Coswara vowels")])
def test_real_sounds_in_a_room_end_it_with_a_take_that_can_be_used(unheard, sound, group):
    def outcome(recording):
        waited = Clip(
            np.pad(recording.clip.samples, (recording.clip.rate // 2, 4 * recording.clip.rate)), recording.clip.rate
        )
        clip = rooms.noisy(35, rooms.living_room(waited))
        stop = stops_at(sound, clip)
        return bool(stop) and detect(Clip(clip.samples[: round(stop * clip.rate)], clip.rate)).holds(sound) and stop

    stops = list(Job().map(outcome, unheard(group)[:30], ""))
    assert np.mean(np.array(stops) > 0) >= 0.9, stops
