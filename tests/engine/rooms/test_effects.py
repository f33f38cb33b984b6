import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyroomacoustics.experimental import measure_rt60

from tests.sounds import cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.base.errors import TussisError
from tussis.engine.rooms.augmentation import CHANGES, Augmentation, copy_of
from tussis.engine.rooms.echoes import mirrored_response
from tussis.engine.rooms.recorded_noises import read_noises
from tussis.engine.rooms.trials import TRIALS


@settings(max_examples=15)
@given(st.integers(0, 1000), st.sampled_from([8000, 11_025, 16_000, 22_050, 44_100, 96_000]))
def test_a_copy_with_every_change_is_a_sound_at_the_same_rate(seed, rate):
    clip = cough(seed, rate, bursts=1)
    copy = copy_of(clip, CHANGES, [cough(1)], np.random.default_rng(seed))
    assert (copy.rate, copy.samples.dtype) == (rate, np.float32)
    assert 0.1 < np.abs(copy.samples).max() <= 1
    assert clip.seconds <= copy.seconds < clip.seconds + 1


@pytest.mark.parametrize("change", CHANGES)
def test_each_share_switches_its_own_change(change):
    clip, random = cough(), np.random.default_rng(0)
    assert Augmentation(**dict.fromkeys(CHANGES, 0) | {change: 1}).draw(random) == [change]
    copy = copy_of(clip, [change], [], random)
    assert not np.allclose(copy.samples[: len(clip.samples)], clip.samples, atol=1e-5)


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.key)
def test_each_trial_changes_a_wideband_sound(trial):
    clip = cough(rate=44_100)
    heard = trial.change(clip, np.random.default_rng(0))
    assert heard.rate == clip.rate
    assert not np.allclose(heard.samples[:40_000], clip.samples[:40_000], atol=1e-3)


@pytest.mark.parametrize("seconds", [0.3, 0.6])
def test_a_box_echoes_about_as_long_as_asked(seconds):
    response = mirrored_response(16_000, np.array([5, 4, 2.7]), seconds, 2, np.random.default_rng(0))
    assert measure_rt60(response, 16_000, decay_db=25) == pytest.approx(seconds, rel=0.25)


def test_only_steady_noises_are_taken_from_a_folder(tmp_path):
    write(tmp_path / "cough.wav", cough())
    with pytest.raises(TussisError, match="holds no steady noise"):
        read_noises(tmp_path, 16_000)
    write(tmp_path / "fan.wav", Clip(np.random.default_rng(0).normal(0, 0.1, 8 * 44_100), 44_100))
    assert [(each.rate, each.seconds) for each in read_noises(tmp_path, 16_000)] == [(16_000, 4)] * 2
