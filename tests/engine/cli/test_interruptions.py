import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
import typer

from tests import program
from tests.engine.sounds.synthetic import cough
from tests.sounds import write
from tussis.engine.audio.files import AudioFile
from tussis.engine.cli.app import app
from tussis.engine.jobs.job import Job

# Runs each command with its work replaced by a wait for Ctrl-C, while another thread is stuck.
EVERY_COMMAND = """
import os, signal, sys, threading, time, main
from typer.core import TyperCommand, TyperGroup
from tussis.engine.cli import app

def work(*_):
    threading.Thread(target=time.sleep, args=(600,)).start()
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(600)

TyperCommand.invoke, TyperCommand.parse_args = work, lambda *_: []
main.main()
"""


def commands(group, above=()):
    for name, command in group.commands.items():
        yield from commands(command, (*above, name)) if hasattr(command, "commands") else [(*above, name)]


@pytest.fixture
def batch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number in range(60):
        write(Path(f"in/{number:02}.wav"), cough(number, bursts=2))
    Path("in/07.wav").write_text("broken")


@pytest.mark.parametrize("command", list(commands(typer.main.get_command(app))), ids=" ".join)
def test_ctrl_c_ends_every_command_at_once_without_a_traceback(command):
    done = subprocess.run(
        [sys.executable, "-c", EVERY_COMMAND, *command],
        cwd=program.MAIN.parent,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr.strip()) == (130, "tussis: interrupted.")


@pytest.mark.parametrize("name", ["screen", "count", "features", "train", "audit"])
def test_ctrl_c_during_real_work_leaves_the_old_output_and_no_scratch_file(name, labelled_table, tmp_path):
    out = tmp_path / ("old.tussis" if name == "train" else "old.csv")
    out.write_text("old")
    many = [write(tmp_path / "in/0.wav", cough(bursts=30))]
    for number in range(1, 400):
        os.link(many[0], tmp_path / f"in/{number}.wav")
    (tmp_path / "t.csv").write_text("file,asthma\n" + "".join(f"in/{n}.wav,{n % 2}\n" for n in range(400)))
    arguments = {
        "screen": [tmp_path / "in", "--out", out],
        "count": [tmp_path / "in", "--out", out],
        "features": [tmp_path / "in", "--set", "compare", "--out", out],
        "train": [labelled_table, "--label", "asthma", "--recipe", "audio-words", "--out", out],
        "audit": [tmp_path / "t.csv", "--label", "asthma"],
    }[name]
    with program.start(name, *arguments) as process:
        assert "…" in process.stdout.readline()
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        printed, _ = process.communicate(timeout=20)
    assert process.returncode == 130
    assert "Traceback" not in printed
    assert out.read_text() == "old"
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    "command", [["screen"], ["count"], ["features", "--set", "spectrum"]], ids=lambda each: each[0]
)
def test_an_interrupted_batch_resumes_and_redoes_only_what_changed_or_failed(cli, batch, monkeypatch, command):
    def interrupt(_job, _stage, done, _total):
        if done == 41:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Job, "report", interrupt)
        assert cli(*command, "in", "--out", "out.csv")[0] == 130
    assert not Path("out.csv").exists()
    write(Path("in/03.wav"), cough(99))
    expected = cli(*command, "in", "--out", "whole.csv")
    read, plain = [], AudioFile.opened
    monkeypatch.setattr(AudioFile, "opened", lambda file: read.append(int(file.path.stem)) or plain(file))
    status, printed = cli(*command, "in", "--out", "out.csv")
    assert (status, printed.replace("out.csv", "whole.csv")) == expected
    assert sorted(read) == [3, 7, *range(40, 60)]
    assert Path("out.csv").read_text() == Path("whole.csv").read_text()
    assert {path.name for path in Path().iterdir()} == {"in", "out.csv", "whole.csv"}


def test_rows_of_a_killed_batch_are_kept_but_never_used_with_other_settings(cli, batch):
    def saved():
        with (
            suppress(sqlite3.DatabaseError),
            closing(sqlite3.connect("file:out.csv.unfinished?mode=ro", uri=True)) as rows,
        ):
            return rows.execute("SELECT count() FROM done").fetchone()[0]

    for number in range(60, 2000):
        os.link("in/00.wav", f"in/x{number}.wav")
    with program.start("screen", "in", "--out", "out.csv") as process:
        while not saved():
            assert process.poll() is None
            time.sleep(0.1)
        process.kill()
    cli("screen", "in/00.wav", "--out", "out.csv", "--prevalence", "30%")
    assert ",0.3," in Path("out.csv").read_text()
    assert {path.name for path in Path().iterdir()} == {"in", "out.csv"}
