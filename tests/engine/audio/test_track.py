import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sounds import vowel, write
from tussis.engine.audio import track
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.audio.track import Track
from tussis.engine.jobs.job import Job
from tussis.engine.storage import scratch
from tussis.engine.storage.folders import cache_folder


@pytest.mark.parametrize("in_memory", [1000, 10**7])
def test_a_track_holds_the_files_samples(tmp_path, monkeypatch, in_memory):
    monkeypatch.setattr(scratch, "_MOST_BYTES_IN_MEMORY", in_memory)
    monkeypatch.setattr(track, "_PIECE_SECONDS", 0.3)
    path = write(tmp_path / "a.flac", vowel())
    np.testing.assert_allclose(Track.read(path, Job()).clip(0, 9).samples, read_clip(path).samples, atol=4e-5)
    assert list(cache_folder().iterdir()) == []


@given(st.integers(0, 999_999), st.floats(0, 1), st.floats(0, 1))
def test_a_click_shows_at_its_time_at_any_zoom(place, before, after):
    samples = np.zeros(1_000_000, np.float32)
    samples[place] = 1
    time = place / 8000
    picture = Track([Clip(samples, 8000)], Job()).picture(time - 125 * before**4, time + 125 * after**4 + 0.001, 500)
    width = (picture.stop - picture.start) / len(picture.extremes)
    assert picture.extremes.max() == 1
    assert picture.start + (picture.extremes[:, 1].argmax() + 0.5) * width == pytest.approx(time, abs=1.6 * width)
