"""Long MP4 files are read without FFmpeg's index. Here every file counts as long."""

import contextlib

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.sounds.synthetic import night
from tests.sounds import encode
from tussis.engine.audio import mp4
from tussis.engine.audio.files import AudioFile, read_clip
from tussis.engine.base.errors import TussisError


@contextlib.contextmanager
def all_long():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mp4, "MANY_PACKETS", 1)
        yield


def with_video_first(path, clip):
    """Its audio lies in many chunks of different sizes, and an edit list skips the encoder's delay."""
    with av.open(path, "w", "mp4") as file:
        video, audio = (
            file.add_stream("mpeg4", 7, width=16, height=16),
            file.add_stream("aac", clip.rate, layout="mono"),
        )
        position = 0
        for number, samples in enumerate(np.array_split(clip.samples, round(clip.seconds * 7))):
            frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
            frame.rate, frame.pts, position = clip.rate, position, position + len(samples)
            picture = av.VideoFrame.from_ndarray(np.full((16, 16, 3), number, np.uint8))
            file.mux([*video.encode(picture), *audio.encode(frame)])
        file.mux([*video.encode(None), *audio.encode(None)])
    return path


@pytest.fixture(scope="module")
def phone_file(tmp_path_factory):
    return encode(tmp_path_factory.mktemp("mp4") / "a.m4a", night(3, [1]), "mp4", "aac", movflags="faststart")


@pytest.mark.parametrize(
    "save",
    [
        lambda path, clip: encode(path, clip, "mp4", "aac"),
        lambda path, clip: encode(path, clip, "mp4", "aac", movflags="faststart", use_editlist="0"),
        lambda path, clip: encode(path, clip, "mov", "aac"),
        lambda path, clip: encode(path, clip, "ipod", "alac"),
        lambda path, clip: encode(path, clip, "mp4", "libopus"),
        with_video_first,
    ],
)
def test_the_samples_are_ffmpegs(tmp_path, save):
    path = save(tmp_path / "a.m4a", night(5, [1], 48_000))
    expected = read_clip(path).samples
    with all_long(), path.open("rb") as file:
        assert mp4.long_track(file).skipped_seconds > 0 or save is not with_video_first
        found = read_clip(path).samples
    # FFmpeg leaves in the last packet's padding.
    assert len(expected) - 1024 < len(found) <= len(expected)
    np.testing.assert_array_equal(found, expected[: len(found)])


@pytest.mark.parametrize("ticks", [0, 12_000, 2**32 - 1])
def test_a_wrong_length_in_the_header_loses_no_audio(phone_file, ticks):
    content = bytearray(phone_file.read_bytes())
    field = content.index(b"mdhd") + 20
    assert int.from_bytes(content[field : field + 4]) == 48 * 1024
    content[field : field + 4] = ticks.to_bytes(4)
    with all_long():
        assert AudioFile(phone_file, bytes(content)).read().seconds == read_clip(phone_file).seconds >= 3


def test_a_file_cut_short_says_so(phone_file):
    with all_long(), pytest.raises(TussisError, match="truncated"):
        AudioFile(phone_file, phone_file.read_bytes()[:-2000]).read()


@given(st.dictionaries(st.integers(0, 1000), st.integers(0, 255), min_size=1, max_size=8))
def test_a_damaged_index_gives_audio_or_a_message(phone_file, changes):
    content = bytes(changes.get(position, byte) for position, byte in enumerate(phone_file.read_bytes()))
    with all_long(), contextlib.suppress(TussisError):
        assert 0 < AudioFile(phone_file, content).read().seconds < 600
