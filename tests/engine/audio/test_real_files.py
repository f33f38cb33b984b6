"""Recordings as people really bring them."""

import csv
import os
import socket
import struct

import numpy as np
import pytest
import soundfile
import soxr

from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import encode, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import find_recordings, read_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.models.library import Library
from tussis.engine.screening.screen import screen_clip

FORMATS = [
    ("wav", "pcm_s16le", {}),
    ("wav", "pcm_s24le", {"rf64": "always"}),
    ("w64", "pcm_s16le", {}),
    ("aiff", "pcm_s16be", {}),
    ("caf", "pcm_s16le", {}),
    ("flac", "flac", {}),
    ("mp3", "libmp3lame", {}),
    ("adts", "aac", {}),
    ("ipod", "aac", {}),
    ("ipod", "aac", {"movflags": "faststart"}),
    ("ogg", "libopus", {}),
    ("webm", "libopus", {}),
]


@pytest.fixture(scope="module")
def score():
    models = Library.load().in_use([])

    def of(clip):
        [result] = screen_clip(clip, models, Job()).results
        return result.score

    return of


def with_sizes(path, size):
    content = bytearray(path.read_bytes())
    data = content.index(b"data")
    content[4:8], content[data + 4 : data + 8] = struct.pack("<I", min(size + 36, 2**32 - 1)), struct.pack("<I", size)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(("container", "codec", "options"), FORMATS)
@pytest.mark.parametrize("kept", [0.3, 0.8])
def test_a_truncated_file_is_reported_as_such(tmp_path, container, codec, options, kept):
    path = encode(tmp_path / "a.bin", vowel(seconds=4), container, codec, 64000, **options)
    assert read_clip(path).seconds == pytest.approx(4, abs=0.05)
    os.truncate(path, int(path.stat().st_size * kept))
    with pytest.raises(TussisError, match=r"a\.bin.*truncated"):
        read_clip(path)


@pytest.mark.parametrize("size", [0, 0x7FFFF000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 20_000])
def test_a_wav_file_whose_header_was_never_finished_is_read_to_its_end(tmp_path, size):
    expected = read_clip(path := write(tmp_path / "a.wav", cough()))
    assert read_clip(with_sizes(path, size)).fingerprint() == expected.fingerprint()


@pytest.mark.parametrize("tail", [b"LIST" + struct.pack("<I", 3000) + bytes(3000), b"ID3\3" + bytes(3000), bytes(200)])
def test_tags_and_padding_after_the_audio_are_not_heard(tmp_path, tail):
    expected = read_clip(path := write(tmp_path / "a.wav", cough()))
    path.write_bytes(path.read_bytes() + tail)
    assert read_clip(path).fingerprint() == expected.fingerprint()


def test_a_flac_file_without_its_length_is_read_to_its_end(tmp_path):
    expected = read_clip(path := write(tmp_path / "a.flac", cough()))
    content = path.read_bytes()
    path.write_bytes(content[:22] + bytes(20) + content[42:])
    assert read_clip(path).fingerprint() == expected.fingerprint()


@pytest.mark.parametrize(("extensible", "shift"), [(True, 8), (True, 0), (False, 0)])
def test_24_bits_in_4_bytes_equal_24_bits_in_3(tmp_path, extensible, shift):
    expected = read_clip(write(tmp_path / "plain.wav", cough(), subtype="PCM_24"))
    data = ((expected.samples * 2**23).astype("<i4") << shift).tobytes()
    form = struct.pack("<HHIIHH", 0xFFFE if extensible else 1, 1, 16000, 64000, 4, 32 if extensible else 24)
    form += struct.pack("<HHI", 22, 24, 4) + bytes.fromhex("0100000000001000800000aa00389b71") if extensible else b""
    body = b"WAVEfmt " + struct.pack("<I", len(form)) + form + b"data" + struct.pack("<I", len(data)) + data
    (tmp_path / "a.wav").write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    assert read_clip(tmp_path / "a.wav").fingerprint() == expected.fingerprint()


@pytest.mark.parametrize("clip", [cough(), vowel()], ids=["cough", "vowel"])
@pytest.mark.parametrize(
    "change",
    [
        lambda samples: samples + 0.002,
        lambda samples: samples - 0.2,
        lambda samples: np.column_stack([samples * 0, samples]),
        lambda samples: np.column_stack([samples * 0 + 0.4, samples]),
        lambda samples: np.column_stack([-samples, samples]),
    ],
    ids=["small offset", "large offset", "dead channel", "stuck channel", "inverted channel"],
)
def test_a_flaw_of_the_wiring_leaves_the_score(score, tmp_path, clip, change):
    samples = np.pad(clip.samples, 4000)
    soundfile.write(tmp_path / "a.wav", change(samples), clip.rate, "FLOAT")
    assert score(read_clip(tmp_path / "a.wav")) == pytest.approx(score(Clip(samples, clip.rate)), abs=0.05)


@pytest.mark.parametrize("rate", [22050, 32000, 44100, 96000, 192000])
def test_any_rate_that_holds_the_band_leaves_the_score(score, tmp_path, rate):
    clip = cough(rate=48000)
    path = write(tmp_path / "a.wav", Clip(soxr.resample(clip.samples, 48000, rate), rate), subtype="PCM_24")
    assert score(read_clip(path)) == pytest.approx(score(clip), abs=0.1)


@pytest.mark.parametrize(
    ("name", "container", "codec", "options"),
    [
        ("browser.webm", "webm", "libopus", {"live": "1"}),
        ("safari.mp4", "mp4", "aac", {"movflags": "frag_keyframe+empty_moov", "frag_duration": "500000"}),
        ("voice-note.opus", "ogg", "libopus", {}),
        ("voice-memo.wav", "ipod", "aac", {}),
    ],
)
def test_a_browsers_or_a_voice_notes_file_scores_like_its_original(score, tmp_path, name, container, codec, options):
    clip = cough(rate=48000)
    found = read_clip(encode(tmp_path / name, clip, container, codec, 128_000, **options))
    assert found.seconds == pytest.approx(clip.seconds, abs=0.06)
    assert score(found) == pytest.approx(score(clip), abs=0.3)


@pytest.mark.parametrize(
    "text",
    [
        "#EXTM3U\n#EXT-X-TARGETDURATION:5\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:5,\n{url}\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile {url}\n",
    ],
)
@pytest.mark.parametrize("name", ["a.m3u8", "a.mp3"])
def test_an_address_inside_a_file_is_not_followed(tmp_path, text, name):
    with socket.create_server(("127.0.0.1", 0)) as server:
        (tmp_path / name).write_text(text.format(url=f"http://127.0.0.1:{server.getsockname()[1]}/a.mp3"))
        with pytest.raises(TussisError, match="not a supported kind"):
            read_clip(tmp_path / name)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_named_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "a.wav")
    with pytest.raises(TussisError, match="pipe"):
        read_clip(tmp_path / "a.wav")


def test_every_public_sample_is_screened_or_refused_for_its_sound(shared, cli, tmp_path):
    assert cli("screen", shared / "formats", "--out", tmp_path / "out.csv")[0] == 0
    with (tmp_path / "out.csv").open() as file:
        rows = list(csv.DictReader(file))
    short = [row for row in rows if read_clip(shared / row["file"]).seconds < 0.3]
    assert len(short) > 10
    assert all("too short" in row["reason"] for row in short)


def test_no_whole_real_recording_is_taken_for_truncated(shared):
    def cause(path):
        try:
            read_clip(path)
        except TussisError as error:
            return str(error)

    paths = find_recordings([shared / "data"])
    assert len(list(filter(None, Job().map(cause, paths, "")))) == 2
