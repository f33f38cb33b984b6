import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sounds import cough, vowel
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.audio.ring import Ring
from tussis.engine.audio.sketch import Sketch
from tussis.engine.features.preparation import Preparation


def changed(clip, change):
    return Clip(change(clip.samples).astype(np.float32), clip.rate)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (np.zeros_like, "silent"),
        (lambda samples: samples / 2000, "silent"),
        (lambda samples: np.full_like(samples, 0.3), "silent"),
        (lambda samples: (samples * 12).clip(-1, 1), "too loud"),
        (lambda samples: samples[3200:4000], "too short"),
        (lambda samples: samples[:0], "too short"),
        (lambda samples: np.pad(samples[3200:3400], 16000), "too short"),
    ],
)
def test_bad_audio_gets_its_reason(change, reason):
    assert reason in quality_problem(changed(cough(), change), "cough").reason


def test_a_short_cough_that_touches_full_scale_is_accepted():
    assert quality_problem(changed(cough(bursts=1), lambda samples: (samples * 2.4).clip(-1, 1)), "cough") is None


def test_a_vowel_must_be_sustained():
    assert quality_problem(vowel(), "vowel") is None
    assert "too short" in quality_problem(vowel(seconds=0.5), "vowel").reason


@given(st.integers(0, 50), st.floats(0.05, 1.9), st.integers(0, 20000), st.sampled_from(["trim", "remove"]))
def test_gain_and_leading_silence_do_not_reach_the_features(seed, gain, silence, how):
    preparation = Preparation(rate=16000, silence=how, normalise=True)
    altered = changed(cough(seed), lambda samples: np.pad(samples * gain, (silence, 0)))
    np.testing.assert_allclose(preparation.apply(altered), preparation.apply(cough(seed)), atol=1e-5)


@pytest.mark.parametrize("seconds", [2, 7])
def test_audio_is_resampled_then_cut_or_padded(seconds):
    samples = Preparation(rate=16000, seconds=5).apply(vowel(seconds=seconds))
    assert len(samples) == 80000
    assert np.count_nonzero(samples) == min(seconds, 5) * 16000


@given(st.lists(st.integers(0, 20), max_size=12))
def test_the_ring_holds_the_latest_frames_in_order(sizes):
    ring, frames = Ring(25, 1), np.arange(sum(sizes), dtype=np.float32)[:, None]
    for block in np.split(frames, np.cumsum(sizes, dtype=int)):
        ring.write(block)
    np.testing.assert_array_equal(ring.read(0, ring.written), frames[-25:])


@given(st.lists(st.integers(0, 20000), max_size=8))
def test_a_live_sketch_equals_that_of_the_whole_clip(cuts):
    clip = cough()
    live = Sketch(clip.rate, clip.seconds)
    for block in np.split(clip.samples, sorted(cuts)):
        live.extend(block)
    np.testing.assert_array_equal(live.picture.extremes, Sketch.of(clip).picture.extremes)
    np.testing.assert_allclose(live.picture.decibels, Sketch.of(clip).picture.decibels, atol=0.01)


def test_a_tone_is_drawn_at_its_frequency_and_level():
    tone = Clip((0.1 * np.sin(2 * np.pi * 2000 * np.arange(44100) / 44100)).astype(np.float32), 44100)
    spectrum = Sketch.of(tone).picture.decibels[10]
    assert spectrum.argmax() / len(spectrum) * 8000 == 2000
    assert spectrum.max() == pytest.approx(-20, abs=0.1)
