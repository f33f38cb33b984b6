import csv
import errno
import os
import struct
from pathlib import Path
from unittest.mock import Mock

import av
import numpy as np
import pytest
import soundfile

from tests.engine.sounds.synthetic import cough, night
from tests.sounds import encode, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import AudioFile
from tussis.engine.counting.counter import Count, MeasuredCough
from tussis.engine.counting.files import Counted, count_each
from tussis.engine.jobs.job import Job
from tussis.engine.projects.region_files import read_regions
from tussis.engine.reports.counts import count_report
from tussis.engine.sounds.card import read_card


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows(name):
    with Path(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_each_recording_and_each_cough_gets_a_row_and_a_broken_file_stops_nothing(cli):
    write(Path("in/a.wav"), night(30, [2, 20]))
    # Damaged only after some of it has been counted.
    whole = write(Path("in/b.flac"), night(400, [2])).read_bytes()
    Path("in/b.flac").write_bytes(whole[: len(whole) * 9 // 10])
    write(Path("in/c.wav"), Clip(np.zeros(8000, np.float32), 8000))
    write(Path("in/d.wav"), Clip(np.zeros(1, np.float32), 48_000))
    status, printed = cli("count", "in", "--out", "counts.csv", "--events", "coughs.csv")
    a, b, c, d = rows("counts.csv")
    assert list(a) == ["file", "status", "reason", "seconds", "coughs", "bouts", "per_hour"]
    assert list(a.values()) == ["in/a.wav", "ok", "", "30.0", "6", "2", "720.0"]
    assert (status, b["status"], b["coughs"]) == (1, "error", "")
    assert "b.flac: cannot be read: it is truncated" in b["reason"] in printed
    assert [(each["status"], each["coughs"]) for each in (c, d)] == [("ok", "0")] * 2
    coughs = rows("coughs.csv")
    assert list(coughs[0]) == ["file", "start", "end", "bout", "confidence", "duration", "level_db", "centroid_hz"]
    assert [each["bout"] for each in coughs] == list("111222")
    assert [float(coughs[row]["start"]) for row in (0, 3)] == pytest.approx([2.25, 20.25], abs=0.05)
    assert "cannot tell who coughed" in printed


def test_a_phones_file_gives_the_same_count(cli):
    clip = night(100, [10, 55.3], 44_100)
    cli("count", write(Path("a.wav"), clip), encode(Path("a.m4a"), clip, "mp4", "aac"), "--events", "coughs.csv")
    starts = np.array([float(row["start"]) for row in rows("coughs.csv")])
    np.testing.assert_allclose(starts[:6], starts[6:], atol=0.03)


@pytest.mark.parametrize("name", ["labels.txt", "labels.TextGrid", "labels.eaf"])
def test_the_coughs_open_in_annotation_tools(cli, name):
    assert cli("count", write(Path("a.wav"), cough()), "--events", name, "--events", "coughs.csv")[0] == 0
    expected = [(float(row["start"]), float(row["end"]), "cough") for row in rows("coughs.csv")]
    assert [each[:3] for each in read_regions(Path(name))] == expected
    assert len(expected) == 3


def test_many_recordings_get_a_file_each_and_none_is_overwritten(cli):
    for name, bursts in (("in/a.wav", 1), ("in/A.flac", 2), ("in/a.wav.flac", 1), ("in/deep/a.wav", 3)):
        write(Path(name), cough(bursts=bursts))
    command = ("count", "in", "--regions", "marks", "--format", "TextGrid")
    assert cli(*command)[0] == 0
    written = {path.as_posix(): len(read_regions(path)) for path in Path("marks").rglob("*.*")}
    expected = {"a.wav": 1, "A.flac": 2, "a.wav.flac": 1, "deep/a.wav": 3}
    assert written == {f"marks/{name}.TextGrid": count for name, count in expected.items()}
    assert cli("count", "in/deep", "--regions", "plain")[0] == 0
    assert list(Path("plain").iterdir()) == [Path("plain/a.txt")]
    assert cli(*command) == (1, "tussis: marks: is not empty. Choose a new folder.\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "x.csv", "--events", "./x.csv"], "another of the outputs"),
        (["--regions", "new", "--out", "new/x.csv"], "another of the outputs"),
        (["--events", "x.eaf"], "only one recording"),
        (["--events", "x.json"], "must end in"),
        (["--format", "elan"], "goes with --regions"),
        (["--report", "x.pdf"], "must end in"),
        (["--out", "b.csv"], "one of the inputs"),
    ],
)
def test_a_wrong_output_is_refused_before_any_work(cli, options, cause):
    status, printed = cli("count", write(Path("a.wav"), cough()), write(Path("b.csv"), cough(), format="WAV"), *options)
    assert (status, cause in printed, "Counting" in printed) == (1, True, False)
    assert {path.name for path in Path().iterdir()} == {"a.wav", "b.csv"}


@pytest.mark.parametrize(("container", "codec"), [("flac", "flac"), ("ogg", "libopus"), ("mp3", "libmp3lame")])
def test_a_hole_in_a_file_never_shifts_the_later_coughs(cli, container, codec):
    content = bytearray(encode(Path("a"), night(60, [50], hiss_db=-50), container, codec).read_bytes())
    fifth = len(content) // 5
    content[2 * fifth : 3 * fifth] = bytes(fifth)
    Path("a").write_bytes(content)
    assert "a: cannot be read: it is damaged" in cli("count", "a")[1]


def test_a_stream_that_was_joined_late_has_no_hole(cli):
    with av.open("a.ogg", "w") as file:
        stream = file.add_stream("libopus", 48_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(night(10, [5], 48_000).samples[None], "flt", "mono")
        frame.rate, frame.pts = 48_000, 100 * 48_000
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert "Coughs: 3." in cli("count", "a.ogg", "--out", "r.csv")[1]


def test_a_louder_channel_of_steady_noise_hides_no_cough(cli):
    coughs, fan = night(40, [3, 24]).samples / 30, night(40, [], hiss_db=-30).samples
    soundfile.write("a.wav", np.column_stack([fan, coughs]), 16_000)
    cli("count", "a.wav", "--out", "r.csv")
    assert rows("r.csv")[0]["coughs"] == "6"


def test_a_microphone_that_died_does_not_pass_for_a_quiet_night(cli):
    clip = night(600, [5], 8000)
    clip.samples[120 * 8000 :] = 0
    status, printed = cli("count", write(Path("a.wav"), clip), "--out", "r.csv")
    [row] = rows("r.csv")
    assert (status, row["status"]) == (0, "ok")
    assert "a.wav: holds no signal for 8 of its 10 minutes." in row["reason"] in printed


def test_a_failed_write_loses_no_count(cli, monkeypatch):
    files = [write(Path(f"{seed}.wav"), cough(seed)) for seed in range(2)]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        assert "r.csv: cannot be written" in cli("count", *files, "--out", "r.csv")[1]
    monkeypatch.setattr(AudioFile, "opened", None)
    assert cli("count", *files, "--out", "r.csv")[0] == 0
    assert [row["coughs"] for row in rows("r.csv")] == ["3", "3"]


def test_a_job_can_count_twice():
    files, job = [AudioFile(write(Path(f"{seed}.wav"), cough(seed))) for seed in range(2)], Job()
    assert list(count_each(files, job)) == list(count_each(files, job))


def test_more_than_48_hours_is_refused_from_the_header(cli):
    length = 49 * 3600 * 1000
    with Path("long.wav").open("wb") as file:
        fields = (b"RIFF", length + 36, b"WAVEfmt ", 16, 1, 1, 1000, 1000, 1, 8, b"data", length)
        file.write(struct.pack("<4sI8sIHHIIHH4sI", *fields))
        file.truncate(length + 44)
    assert "long.wav: is longer than the limit of 48 hours." in cli("count", "long.wav")[1]


def test_the_report_counts_by_hour_and_keeps_names_as_text():
    coughs = [MeasuredCough(start, start + 0.3, 1, 0, 0) for start in (10, 3599.5, 3600.2, 7300)]
    count_report([Counted(Path("<b>.wav"), Count(9000, coughs)), Counted(Path("x"), None, "Bad")]).save("r.html")
    page = Path("r.html").read_text(encoding="utf-8")
    cells = page.replace("&nbsp;&nbsp;</td><td>", "|").replace("&nbsp;", "")
    for row in ("0:00:00|1:00:00|2|2", "1:00:00|2:00:00|1|0", "2:00:00|2:30:00|1|1", "&lt;b&gt;.wav|2:30:00|4|3|1.6"):
        assert f"<td>{row}</td>" in cells
    assert "Only 50% of" in page
    assert (page.count("<svg"), "<b>" in page, "<p>Bad</p>" in page) == (1, False, True)


def test_the_report_and_the_card_give_the_figures_and_the_limits(cli):
    assert cli("count", write(Path("a.wav"), cough()), "--report", "r.html")[0] == 0
    for text in (Path("r.html").read_text(encoding="utf-8"), cli("count", "--card")[1]):
        assert all(str(each) in text for each in read_card().headlines)
        assert "deliberate, and close to the microphone" in text
        assert "cannot tell who coughed" in text
