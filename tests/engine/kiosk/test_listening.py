"""Whose sound a take holds, and the sound check that it is judged against."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.sounds.synthetic import cough, vowel
from tests.kiosks import ROOM_DB, TEST_COUGH_DB, at_level, in_room, listen
from tests.rooms import echoing, living_room
from tussis.engine.audio.clip import Clip
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.sound_check import appraise_sound
from tussis.engine.models.library import Library
from tussis.engine.screening.steps import steps_for

OWN = at_level(cough(), TEST_COUGH_DB)


def energy(clip):
    return np.square(clip.samples).sum()


@settings(max_examples=12)
@given(st.integers(50, 9000), st.floats(0.5, 8), st.sampled_from([-90, -60]))
def test_a_take_keeps_the_whole_cough_and_little_else(block, wait, room_db):
    stream = in_room((wait, OWN), room_db=room_db)
    stream.samples[1000:1400] += 0.5
    found = listen(stream, block=block, room_db=room_db)
    assert energy(found.alone()) == pytest.approx(energy(OWN), rel=0.02)
    assert (found.coughs, found.alone().seconds < OWN.seconds + 0.2) == (3, True)


def test_the_room_and_a_knock_are_no_cough():
    stream = in_room(room_db=-50)
    stream.samples[50000:50400] *= 100
    found = listen(stream, room_db=-50)
    assert (found.own.any(), round(found.take.seconds)) == (False, 10)


@pytest.mark.parametrize("test_cough_db", [TEST_COUGH_DB, None])
def test_a_fainter_cough_beside_the_visitors_is_left_out_even_without_a_sound_check(test_cough_db):
    found = listen(in_room((1, at_level(cough(1), TEST_COUGH_DB - 11)), (3, OWN)), test_cough_db=test_cough_db)
    assert (found.coughs, energy(found.alone())) == (3, pytest.approx(energy(OWN), rel=0.02))


@pytest.mark.parametrize(("fainter_db", "starts"), [(22, 4), (12, 3.3)])
def test_a_bystanders_aah_does_not_take_the_place_of_the_visitors(fainter_db, starts):
    own = at_level(vowel(1), TEST_COUGH_DB)
    stream = in_room((1, at_level(vowel(), TEST_COUGH_DB - fainter_db)), (starts, own))
    found = listen(stream, steps_for([Library.load().find("cold-voice")])[0])
    assert (energy(found.alone()), found.alone().seconds < 2.4) == (pytest.approx(energy(own), rel=0.02), True)


def test_real_visitors_are_taken_and_real_bystanders_are_not(unheard):
    clips = [each.clip for each in unheard("Coswara heavy coughs") if each.clip.seconds < 7][:12]

    def taken(clip, decibels):
        return listen(in_room((1, at_level(clip, decibels))), block=16000).own.any()

    assert sum(taken(living_room(clip), TEST_COUGH_DB - 3) for clip in clips) >= 10
    assert not any(taken(echoing((5.5, 4.2, 2.6), 0.4, 3, clip), TEST_COUGH_DB - 11) for clip in clips)


@pytest.mark.parametrize(
    ("level", "room_db", "advice"),
    [
        (TEST_COUGH_DB, ROOM_DB, "well placed"),
        (-4, ROOM_DB, "Turn its level down"),
        (-43, -100, "Turn it up"),
        (TEST_COUGH_DB, -48, "Move the microphone towards the mouth"),
    ],
)
def test_the_sound_check_says_what_to_change(level, room_db, advice):
    found = listen(in_room((1, at_level(cough(), level)), room_db=room_db), test_cough_db=None, room_db=room_db)
    assert advice in str(appraise_sound(found, room_db, [Library.load().find("covid-cough")]))


def test_a_sound_check_without_a_cough_fails():
    with pytest.raises(TussisError, match="No cough stood out"):
        appraise_sound(listen(in_room((1, Clip(np.zeros(9, np.float32), 16000)))), ROOM_DB, [])
