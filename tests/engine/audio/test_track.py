import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.audio import track
from engine.audio.files import read_clip
from engine.audio.track import Track
from engine.jobs import Job
from tests.sounds import vowel, write


def test_a_track_holds_the_files_samples(tmp_path, monkeypatch):
    monkeypatch.setattr(track, "_PIECE_SECONDS", 0.3)
    path = write(tmp_path / "a.flac", vowel())
    np.testing.assert_allclose(Track.read(path, Job()).clip(0, 9).samples, read_clip(path).samples, atol=4e-5)


def test_a_long_track_is_held_at_a_lower_rate_with_its_times_intact(tmp_path, monkeypatch):
    monkeypatch.setattr(track, "_PIECE_SECONDS", 0.3)
    monkeypatch.setattr(track, "_FULL_RATE_SECONDS", 0.5)
    found = Track.read(write(tmp_path / "a.wav", vowel()), Job())
    assert (found.rate, found.seconds) == (16000, pytest.approx(2, abs=1e-3))
    np.testing.assert_allclose(found.clip(0, 2).samples, vowel().samples[::3], atol=0.01)


@given(st.integers(0, 999_999), st.floats(0, 1), st.floats(0, 1))
def test_a_click_shows_at_its_time_at_any_zoom(place, before, after):
    samples = np.zeros(1_000_000, np.int16)
    samples[place] = 32767
    time = place / 8000
    picture = Track(samples, 8000).picture(time - 125 * before**4, time + 125 * after**4 + 0.001, 500)
    width = (picture.stop - picture.start) / len(picture.extremes)
    assert picture.extremes.max() == 1
    assert picture.start + (picture.extremes[:, 1].argmax() + 0.5) * width == pytest.approx(time, abs=1.6 * width)
