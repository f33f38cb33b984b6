import csv
import shutil
import subprocess

import numpy as np
import pytest
from pyarrow import parquet

from tests.engine.learning.test_information import WEKA
from tests.needs import need
from tests.sounds import cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.features.feature_set import feature_set

EGEMAPS = feature_set("egemaps")


def read_back(path):
    if path.suffix == ".parquet":
        table = parquet.read_table(path)
        return table.column_names, [list(row.values()) for row in table.to_pylist()]
    with path.open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    return header, rows


@pytest.mark.parametrize("suffix", [".csv", ".parquet"])
def test_features_are_those_of_the_clip_as_it_is(cli, tmp_path, suffix):
    path = write(tmp_path / "audio/a, é.wav", cough(rate=22050))
    write(tmp_path / "audio/tiny.wav", Clip(cough().samples[4000:4100], 16000))
    status, printed = cli("features", tmp_path / "audio", "--set", "eGeMAPS", "--out", tmp_path / f"f{suffix}")
    header, [[file, *values]] = read_back(tmp_path / f"f{suffix}")
    assert (status, "tiny.wav: is too short" in printed) == (1, True)
    assert (header, file) == (["file", *EGEMAPS.columns()], str(path))
    np.testing.assert_array_equal(np.array(values, np.float32), EGEMAPS.describe(read_clip(path).samples, 22050))


def test_windows_get_a_row_each_with_their_start(cli, tmp_path):
    cli(
        "features",
        write(tmp_path / "a.wav", cough(bursts=4)),
        "--set",
        "mfcc",
        "--windows",
        "--out",
        tmp_path / "f.csv",
    )
    header, rows = read_back(tmp_path / "f.csv")
    assert header[:2] == ["file", "start"]
    assert [row[1] for row in rows] == ["0.0", "0.5", "1.0"]


def test_weka_reads_the_arff_file(cli, tmp_path):
    need(WEKA.exists() and shutil.which("java"), "WEKA")
    cli("features", write(tmp_path / "it's, a.wav", cough()), "--set", "egemaps", "--out", tmp_path / "f.arff")
    summary = subprocess.check_output(["java", "-cp", WEKA, "weka.core.Instances", tmp_path / "f.arff"], text=True)
    assert "Num Instances:  1\nNum Attributes: 89" in summary


def test_a_network_that_is_not_fetched_says_how_to_get_it(cli, tmp_path):
    status, printed = cli(
        "features", write(tmp_path / "a.wav", cough()), "--set", "resnet50", "--out", tmp_path / "f.csv"
    )
    assert (status, "tussis models fetch resnet50" in printed, (tmp_path / "f.csv").exists()) == (1, True, False)
