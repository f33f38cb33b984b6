import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sounds import write
from tussis.engine.audio import excerpts, track
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.track import Track
from tussis.engine.jobs.job import Job

TIMES = np.linspace(0.1, 0.9, 20)


def voice(hertz, rate, seconds=1):
    times = np.arange(seconds * rate) / rate
    # The second harmonic is the strongest, as in an "aah".
    tones = sum(level * np.sin(2 * np.pi * hertz * n * times) for n, level in enumerate((0.1, 0.3, 0.1, 0.05), 1))
    return Clip((tones + np.random.default_rng(0).normal(0, 0.02, len(times))).astype(np.float32), rate)


@given(st.floats(65, 580), st.sampled_from([8000, 22050, 48000]))
def test_the_pitch_of_a_noisy_voice_is_right_within_a_hundredth(hertz, rate):
    np.testing.assert_allclose(Track([voice(hertz, rate)], Job()).pitch(TIMES), hertz, rtol=0.01)


@pytest.mark.parametrize("level", [0, 0.1])
def test_noise_and_silence_have_no_pitch(level):
    noise = Clip(np.random.default_rng(0).normal(0, level, 16000).astype(np.float32), 16000)
    assert np.isnan(Track([noise], Job()).pitch(TIMES)).all()


def test_a_long_track_is_held_at_a_lower_rate_with_its_times_unchanged(monkeypatch):
    monkeypatch.setattr(track, "_FULL_RATE_SECONDS", 15)
    samples = np.zeros(60 * 44100, np.float32)
    samples[np.array([5, 55]) * 44100] = 1
    held = Track((Clip(each, 44100) for each in np.split(samples, 6)), Job())
    assert (held.rate, held.seconds) == (16000, 60)
    assert sorted(np.argsort(held.clip(0, 60).samples)[-2:]) == [5 * 16000, 55 * 16000]
    assert np.flatnonzero(held.picture(0, 60, 20).extremes[:, 1] > 0.2).tolist() == [1, 18]


@pytest.mark.parametrize(("window", "top"), [(0.005, 8000), (0.08, 2000), (0.02, 24000)])
def test_a_tone_is_drawn_at_its_frequency_whatever_the_settings(window, top):
    tone = Clip(np.sin(2 * np.pi * 1000 * np.arange(22050) / 22050).astype(np.float32) / 2, 22050)
    picture = Track([tone], Job()).picture(0.2, 0.8, 10, window, top)
    assert picture.decibels[0].argmax() / picture.decibels.shape[1] * picture.top_hertz == pytest.approx(1000, rel=0.01)


def test_spans_are_cut_right_from_pieces_that_lie_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(excerpts, "LONGEST_SECONDS", 5)
    clip = Clip(np.random.default_rng(0).uniform(-0.5, 0.5, 120 * 16000).astype(np.float32), 16000)
    path, spans = write(tmp_path / "a.wav", clip, subtype="FLOAT"), [(101, 104.5), (0, 1), (48, 53), (118, 120)]
    for (start, end), audio in zip(spans, excerpts.audio_of([path] * 4, spans, Job()), strict=True):
        np.testing.assert_array_equal(audio.read().samples, clip.samples[int(start * 16000) : int(end * 16000)])
