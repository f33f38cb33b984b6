import csv

import numpy as np
import pytest
import soundfile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.sounds import cough, encode, vowel, write
from tussis.engine.audio import files
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import find_recordings, read_clip, save_clip
from tussis.engine.base.errors import TussisError


@pytest.mark.parametrize(
    ("name", "container", "codec"),
    [
        ("a.wav", "wav", "pcm_s16le"),
        ("a.flac", "flac", "flac"),
        ("a.mp3", "mp3", "libmp3lame"),
        ("a.m4a", "ipod", "aac"),
        ("a.ogg", "ogg", "libopus"),
        ("a.opus", "opus", "libopus"),
        ("a.webm", "webm", "libopus"),
        ("really-an-mp3.wav", "mp3", "libmp3lame"),
        ("really-a-wav.mp3", "wav", "pcm_s16le"),
    ],
)
def test_each_format_decodes_to_its_length_and_level(tmp_path, name, container, codec):
    original = vowel()
    clip = read_clip(encode(tmp_path / name, original, container, codec))
    assert clip.rate == 48000
    assert clip.seconds == pytest.approx(original.seconds, abs=0.05)
    assert clip.samples.std() == pytest.approx(original.samples.std(), rel=0.25)


def test_amr_decodes_with_its_pauses(tmp_path):
    # A frame is a type byte and its payload: 12.2 kbit/s speech, or a pause with none.
    speech, pause = b"\x3c" + bytes(range(31)), b"\x7c"
    (tmp_path / "a.amr").write_bytes(b"#!AMR\n" + speech * 20 + pause * 10 + speech * 20)
    clip = read_clip(tmp_path / "a.amr")
    assert (clip.rate, clip.seconds) == (8000, 1.0)


@pytest.mark.parametrize("subtype", ["PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE"])
@pytest.mark.parametrize("endian", ["LITTLE", "BIG"])
def test_every_sample_format_gives_libsndfiles_numbers(tmp_path, subtype, endian):
    path = write(tmp_path / "a.wav", cough(), subtype=subtype, endian=endian)
    np.testing.assert_allclose(read_clip(path).samples, soundfile.read(path)[0], atol=1e-7)


@pytest.mark.parametrize("other", [0, -1, 1])
def test_stereo_with_a_dead_or_inverted_channel_equals_mono(tmp_path, other):
    samples = cough().samples
    soundfile.write(tmp_path / "a.wav", np.column_stack([samples * other, samples]), 16000, "FLOAT")
    np.testing.assert_array_equal(np.abs(read_clip(tmp_path / "a.wav").samples), np.abs(samples))


def test_floats_on_an_integer_scale_are_rescaled_not_clipped():
    samples = cough().samples
    np.testing.assert_allclose(Clip.from_channels(samples[None] * 32768, 16000).samples, samples * 2, atol=1e-3)


def test_a_saved_clip_reads_back_bit_for_bit(tmp_path):
    save_clip(cough(), tmp_path / "é ü.wav")
    assert read_clip(tmp_path / "é ü.wav").fingerprint() == cough().fingerprint()


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (b"hello " * 99, "damaged"), (None, "No such file")])
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.wav").write_bytes(content)
    with pytest.raises(TussisError, match=rf"bad\.wav.*{cause}"):
        read_clip(tmp_path / "bad.wav")


def test_a_playlist_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "other.wav", cough())
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(TussisError, match="not a supported kind"):
        read_clip(tmp_path / "list.wav")


def test_audio_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_SECONDS", 1)
    with pytest.raises(TussisError, match="longer than the limit"):
        read_clip(write(tmp_path / "a.wav", vowel()))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["wav", "flac", "ogg"]), st.integers(0, 4000), st.binary(max_size=8), st.booleans())
def test_a_damaged_file_gives_a_sound_clip_or_a_clear_error(tmp_path, suffix, place, junk, cut):
    path = write(tmp_path / f"a.{suffix}", cough(bursts=1))
    content = path.read_bytes()
    path.write_bytes(content[:place] + junk + (b"" if cut else content[place + len(junk) :]))
    try:
        outcome = read_clip(path)
    except TussisError as error:
        outcome = str(error)
    assert str(path) in outcome if isinstance(outcome, str) else np.abs(outcome.samples).max(initial=0) <= 1


def test_folders_are_searched_in_depth_and_in_any_letter_case(tmp_path):
    wanted = [write(tmp_path / name, cough(), format="WAV") for name in ("a/x.WAV", "b/c/x.wav")]
    (tmp_path / "a/notes.txt").touch()
    (tmp_path / "a/._x.wav").touch()
    assert find_recordings([tmp_path, wanted[0]]) == wanted


def test_the_public_format_samples_decode_to_their_length(shared):
    with (shared / "formats/index.csv").open() as index:
        rows = [row for row in csv.DictReader(index) if row["codec"]]
    for row in rows:
        assert read_clip(shared / "formats" / row["path"]).seconds == pytest.approx(float(row["duration_s"]), abs=0.06)
    assert len(rows) > 20
