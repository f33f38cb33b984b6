"""Audio files and folders that other programs take without complaint."""

import os
import pickle

import av
import numpy as np
import pytest
import soundfile

from tests.sounds import cough, encode, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import AudioFile, decoded_blocks, find_recordings, read_clip
from tussis.engine.base.errors import TussisError

JUNK = np.random.default_rng(0).bytes(30_000)
COVER = b"ID3\3\0\0" + bytes([0, len(JUNK) >> 14, len(JUNK) >> 7 & 127, len(JUNK) & 127]) + JUNK


@pytest.fixture
def mp3(tmp_path):
    # At 128 kbit/s, the end of the file overflows a buffer in PyAV 19's encoder.
    return lambda rate=44_100, bits=112_000, **options: encode(
        tmp_path / "part.mp3", cough(0, rate, bursts=6), "mp3", "libmp3lame", bits, **options
    ).read_bytes()


@pytest.mark.parametrize(
    ("make", "parts"),
    [
        (lambda mp3: mp3(bits=32_000) + mp3(), 2),
        (lambda mp3: mp3() + COVER + mp3(bits=32_000), 2),
        (lambda mp3: mp3() + b"TAG" + bytes(125) + mp3(16_000, 32_000), 2),
        (lambda mp3: mp3() + bytes(40_000), 1),
        (lambda mp3: mp3()[:20_000] + b"\xaa" * 30 + mp3()[20_000:], 1),
    ],
)
def test_a_joined_or_padded_mp3_is_read_whole(tmp_path, mp3, make, parts):
    (tmp_path / "a.mp3").write_bytes(make(mp3))
    assert read_clip(tmp_path / "a.mp3").seconds == pytest.approx(parts * cough(0, 44_100, bursts=6).seconds, abs=0.25)


@pytest.mark.parametrize("options", [{}, {"write_xing": "0"}])
def test_an_mp3_with_a_second_overwritten_is_damaged(tmp_path, mp3, options):
    content = mp3(**options)
    (tmp_path / "a.mp3").write_bytes(content[:20_000] + JUNK[:16_000] + content[36_000:])
    with pytest.raises(TussisError, match="damaged"):
        read_clip(tmp_path / "a.mp3")


def test_joined_wav_files_are_not_taken_for_the_first_alone(tmp_path):
    (tmp_path / "a.wav").write_bytes(write(tmp_path / "a.wav", cough()).read_bytes() * 2)
    with pytest.raises(TussisError, match="end to end"):
        read_clip(tmp_path / "a.wav")


@pytest.mark.parametrize("late_seconds", [5, 5000])
def test_a_webm_whose_times_start_late_is_read_whole(tmp_path, late_seconds):
    clip = cough(rate=48_000)
    with av.open(str(tmp_path / "a.webm"), "w") as file:
        stream = file.add_stream("libopus", rate=clip.rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(clip.samples[None], format="flt", layout="mono")
        frame.rate, frame.pts = clip.rate, late_seconds * clip.rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert read_clip(tmp_path / "a.webm").seconds == pytest.approx(clip.seconds, abs=0.05)


@pytest.mark.parametrize(("stored", "heard"), [(4, 2), (20, 2), (2**15, 1), (2**23, 1), (2**31, 1)])
def test_floats_beyond_one_are_scaled_alike_in_every_piece(tmp_path, stored, heard):
    samples = cough(bursts=20).samples
    samples[len(samples) // 2 :] /= 5000
    soundfile.write(tmp_path / "a.wav", samples * stored, 16_000, "FLOAT")
    pieces = [each.samples for each in decoded_blocks(AudioFile(tmp_path / "a.wav"), 600, 1)]
    assert len(pieces) > 1
    for found in (np.concatenate(pieces), read_clip(tmp_path / "a.wav").samples):
        np.testing.assert_allclose(found, samples * heard, rtol=2e-3)


@pytest.mark.parametrize("kind", ["WAVEX", "RF64", "W64", "AIFF", "CAF"])
def test_floats_on_the_16_bit_scale_are_known_in_every_container(tmp_path, kind):
    soundfile.write(tmp_path / "a.wav", cough().samples * 2**15, 16_000, "FLOAT", format=kind)
    np.testing.assert_array_equal(read_clip(tmp_path / "a.wav").samples, cough().samples)


def test_linked_folders_are_searched_once_and_a_dead_link_is_named(tmp_path):
    clip = Clip(np.zeros(10, np.float32), 8000)
    write(tmp_path / "disk/b.wav", clip)
    write(tmp_path / "study/real/a.wav", clip)
    for name, target in {"linked": "../disk", "again": "real", "up": "..", "unplugged": "../gone"}.items():
        (tmp_path / "study" / name).symlink_to(target)
    found = [path.relative_to(tmp_path / "study").as_posix() for path in find_recordings([tmp_path / "study"])]
    assert found == ["linked/b.wav", "real/a.wav", "unplugged"]


def test_a_folder_that_cannot_be_searched_is_reported(tmp_path, monkeypatch, cli):
    write(tmp_path / "locked/a.wav", cough())
    write(tmp_path / "b.wav", cough())
    scan = os.scandir

    def refusing(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scan(path)

    monkeypatch.setattr(os, "scandir", refusing)
    status, printed = cli("count", tmp_path)
    assert (status, "locked: cannot be read" in printed) == (1, True)
    assert (
        "locked: is a folder that cannot be read"
        in cli("dataset", "import", tmp_path / "p.tussis-project", tmp_path)[1]
    )


def test_a_file_travels_to_a_worker_without_this_systems_kind_of_path(tmp_path):
    sent = pickle.dumps(AudioFile(write(tmp_path / "a.wav", cough())))
    assert b"pathlib" not in sent
    assert pickle.loads(sent).read().seconds == cough().seconds
