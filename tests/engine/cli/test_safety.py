import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sounds import corpus, cough, write
from tussis.engine.storage.folders import cache_folder

MAIN = Path(__file__).parents[3] / "main.py"


@pytest.mark.parametrize("name", ["m-report.html", "m-report-predictions.csv"])
def test_training_replaces_its_own_report_and_nobody_elses_file(cli, labelled_table, quick_recipe, tmp_path, name):
    command = ("train", labelled_table, "--label", "asthma", "--recipe", quick_recipe, "--out", tmp_path / "m.tussis")
    (tmp_path / name).write_text("mine")
    status, printed = cli(*command)
    assert (status, "would be replaced" in printed, (tmp_path / name).read_text()) == (1, True, "mine")
    (tmp_path / name).unlink()
    if name.endswith(".csv"):
        assert [cli(*command)[0] for _ in range(2)] == [0, 0]
        assert not any(path.stat().st_mode & 0o077 for path in cache_folder().glob("**/*.npz"))


def test_an_evaluation_leaves_a_file_of_its_default_name(cli, labelled_table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "covid-cough-on-labels.html").write_text("mine")
    assert "would be replaced" in cli("evaluate", "covid-cough", labelled_table, "--label", "asthma")[1]


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_a_named_pipe_is_refused_as_a_table(cli, tmp_path, name):
    os.mkfifo(tmp_path / name)
    assert "it is a pipe" in cli("audit", tmp_path / name, "--label", "ill")[1]


def test_control_characters_are_shown_and_not_obeyed(cli, tmp_path):
    path, project = write(tmp_path / "a\x1b[2J.wav", cough()), tmp_path / "p.tussis-project"
    cli("dataset", "import", project, tmp_path)
    for command in (("count", path), ("dataset", "list", project), ("screen", tmp_path / "gone\x1b[2J.wav")):
        printed = cli(*command)[1]
        assert ("\x1b" in printed, r"\x1b[2J" in printed) == (False, True)
    assert project.stat().st_mode & 0o077 == 0


def test_a_full_disk_gives_one_line_for_a_workbook(cli, tmp_path):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    cli("dataset", "import", tmp_path / "p.tussis-project", corpus(tmp_path, 60))
    command = [sys.executable, "-B", MAIN, "dataset", "export", tmp_path / "p.tussis-project", tmp_path / "a.xlsx"]
    ended = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_the_disk)
    assert (ended.returncode, ended.stderr.count("\n"), "a.xlsx: cannot be written" in ended.stderr) == (1, 1, True)
