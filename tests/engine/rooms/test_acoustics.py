import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import rooms
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import cough as bursts
from tussis.engine.audio.clip import Clip
from tussis.engine.models.limits import Limits
from tussis.engine.rooms.acoustics import Acoustics, acoustics
from tussis.engine.rooms.backgrounds import babble, hum
from tussis.engine.rooms.effects import in_noise
from tussis.engine.rooms.talk import NO_TALK_DB


@pytest.mark.parametrize("down_db", [10, 20, 30, 40])
@pytest.mark.parametrize("gain", [1, 0.05])
def test_the_noise_is_measured_at_any_gain(down_db, gain):
    clip = rooms.noisy(down_db, bursts(), pole=0)
    # Noise hides the faint parts of the sound, so what is left of it is louder.
    assert down_db - 1 < acoustics(Clip(clip.samples * gain, clip.rate)).noise_db < down_db + 5


def test_a_recorders_zeros_do_not_pass_for_a_quiet_room():
    clip = rooms.noisy(15, cough())
    padded = Clip(np.pad(clip.samples, 3 * clip.rate), clip.rate)
    assert acoustics(padded).noise_db == pytest.approx(acoustics(clip).noise_db, abs=1)


def test_a_vowel_without_a_pause_shows_its_noise_between_the_harmonics():
    held = vowel(seconds=3)
    held = Clip(held.samples[held.rate : 2 * held.rate], held.rate)
    assert acoustics(held).noise_db > 25
    assert acoustics(rooms.noisy(10, held)).noise_db < 15
    assert acoustics(held).echo_seconds is None


@pytest.mark.parametrize("sound", [cough, vowel])
def test_a_voice_around_the_sound_is_measured_and_a_hum_or_a_hiss_is_not(sound):
    down_db = 25
    clip, random = Clip(np.pad(sound().samples, sound().rate), sound().rate), np.random.default_rng(0)
    voice, motor = (make(len(clip.samples), clip.rate, random) for make in (babble, hum))
    assert acoustics(in_noise(clip, voice, down_db)).talk_db == pytest.approx(down_db, abs=6)
    for steady in (in_noise(clip, motor, down_db), rooms.noisy(down_db, clip), rooms.living_room(clip)):
        assert acoustics(steady).talk_db == NO_TALK_DB


def test_a_larger_room_has_the_longer_echo():
    clip = cough()
    dry, living, hall = (acoustics(each).echo_seconds for each in (clip, rooms.living_room(clip), rooms.hall(clip)))
    assert dry < living < 0.55 < 0.8 < hall


@pytest.mark.parametrize("true_rate", [8000, 11_025, 16_000, 32_000])
def test_the_bandwidth_is_that_of_the_content_and_not_of_the_file(true_rate):
    clip = bursts(rate=true_rate).at_rate(48_000)
    assert acoustics(clip).bandwidth_hz == pytest.approx(true_rate / 2, rel=0.06)


@given(st.integers(0, 1000), st.integers(1, 20_000), st.sampled_from([8000, 22_050, 48_000]), st.floats(0, 1))
def test_any_clip_gets_finite_measures(seed, length, rate, silent_share):
    samples = np.random.default_rng(seed).normal(0, 0.1, length).astype(np.float32)
    samples[: round(silent_share * length)] = 0
    found = acoustics(Clip(samples, rate))
    assert np.isfinite([found.noise_db, found.echo_seconds or 0, found.talk_db or 0]).all()
    assert 0 < found.bandwidth_hz <= rate / 2


@pytest.mark.parametrize(
    ("found", "kind", "advice"),
    [
        (Acoustics(19.9, 0.9, 4000), "too noisy", "19 dB below the sound, and must be at least 20 dB below"),
        (Acoustics(20, 0.9, 4000, 25.9), "talk in the background", "wait until nobody talks"),
        (Acoustics(20, 0.9, 4000), "too much echo", "Move closer"),
        (Acoustics(20, None, 5990), "narrow band", "nothing above 5.9 kHz, and the model needs 6.0 kHz"),
    ],
)
def test_each_limit_says_what_to_do(found, kind, advice):
    limits = Limits(noise_db=20, echo_seconds=0.5, bandwidth_hz=6000)
    assert (limits.problem(found).kind, advice in limits.problem(found).reason) == (kind, True)
    assert limits.problem(Acoustics(20, 0.5, 6000)) is None
