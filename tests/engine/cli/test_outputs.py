import shutil
from pathlib import Path

import pytest

from tussis.engine.models.model_file import BUNDLED_FOLDER

TRAIN = ["train", "labels.csv", "--label", "asthma", "--recipe", "quick.toml", "--out"]


@pytest.mark.parametrize(
    "command",
    [
        ["screen", "sound.csv", "--out", "sound.csv"],
        ["screen", "sound.csv", "--out", "link.csv"],
        ["features", "sound.csv", "--set", "spectrum", "--out", "audio/../sound.csv"],
        [*TRAIN, "labels.csv"],
        [*TRAIN, "quick.toml"],
        [*TRAIN, "audio/0-0.wav"],
        ["evaluate", "model.html", "labels.csv", "--label", "asthma", "--out", "model.html"],
        ["evaluate", "covid-cough", "r-predictions.csv", "--label", "asthma", "--out", "r.html"],
        ["dataset", "export", "p.tussis-project", "p.tussis-project"],
        ["dataset", "regions", "p.tussis-project", "1", "--import", "regions.txt", "--export", "regions.txt"],
    ],
    ids=" ".join,
)
def test_an_output_that_is_an_input_is_refused(cli, labelled_table, quick_recipe, tmp_path, monkeypatch, command):
    monkeypatch.chdir(shutil.copytree(labelled_table.parent, tmp_path, dirs_exist_ok=True))
    shutil.copy("audio/0-0.wav", "sound.csv")
    shutil.copy("labels.csv", "r-predictions.csv")
    shutil.copy(BUNDLED_FOLDER / "cold-voice.tussis", "model.html")
    Path("link.csv").symlink_to("sound.csv")
    Path("regions.txt").write_text("0\t1\tcough\n")
    assert cli("dataset", "import", "p.tussis-project", "labels.csv", "--label", "asthma")[0] == 0
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    status, printed = cli(*command)
    assert status == 1
    assert "is one of the inputs" in printed or "is not a model" in printed
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before
