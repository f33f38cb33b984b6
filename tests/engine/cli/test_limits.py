"""Input past a limit is refused under a cap on memory that reading it would break."""

import os
import struct
import zipfile

import numpy as np
import pytest
import soundfile

from tests import program
from tests.engine.sounds.synthetic import cough
from tests.sounds import write
from tussis.engine.models.model_file import BUNDLED_FOLDER

CAP = 700 * 1024**2


def sparse(path, size, opening=b""):
    path.write_bytes(opening)
    os.truncate(path, size)
    return path


def long_wave(path, rate=48000, size=2**30):
    form = struct.pack("<IHHIIHH", 16, 1, 1, rate, 2 * rate, 2, 16)
    header = b"RIFF" + struct.pack("<I", size + 36) + b"WAVEfmt " + form + b"data" + struct.pack("<I", size)
    return sparse(path, size + 44, header)


def long_flac(path):
    with soundfile.SoundFile(path, "w", 48000, 1, format="FLAC") as file:
        for _ in range(70):
            file.write(np.zeros(60 * 48000, np.int16))


def zip_bomb(path, entry, megabytes, stated=None):
    with (
        zipfile.ZipFile(BUNDLED_FOLDER / "cold-voice.tussis") as source,
        zipfile.ZipFile(path, "w", 8, True, 1) as bomb,
    ):
        for name in set(source.namelist()) - {entry}:
            bomb.writestr(name, source.read(name))
        with bomb.open(entry, "w") as file:
            for _ in range(megabytes):
                file.write(bytes(1024**2))
        bomb.getinfo(entry).file_size = stated or megabytes * 1024**2


AUDIO = ["screen"]
TABLE = ["audit", "--label", "covid"]
MODEL = ["models", "install"]
CASES = {
    "long.wav": (AUDIO, long_wave, "limit of 10 minutes"),
    "long.flac": (AUDIO, long_flac, "limit of 10 minutes"),
    "fast.wav": (AUDIO, lambda path: long_wave(path, rate=10**8), "1 to 384 kHz"),
    "large.csv": (TABLE, lambda path: sparse(path, 3 * 2**30), "limit of 2000 MB"),
    "one-line.csv": (TABLE, lambda path: sparse(path, 2**29), "limit of 10,000,000 characters"),
    "tall.csv": (TABLE, lambda path: path.write_text("file,covid\n" + "a,1\n" * 20_000_000), "2,000,000 lines"),
    "wide.csv": (TABLE, lambda path: path.write_text(("file,covid" + ",ab" * 3_000_000 + "\n") * 9), "50,000 columns"),
    "large.xlsx": (TABLE, lambda path: zip_bomb(path, "xl/workbook.xml", 1, 2**30), "limit of 500 MB"),
    "large.tussis": (MODEL, lambda path: zip_bomb(path, "members/0.onnx", 1, 2**31), "limit of 2 GB"),
    "lying.tussis": (MODEL, lambda path: zip_bomb(path, "members/0.onnx", 800, 1000), "damaged"),
    "wordy.tussis": (MODEL, lambda path: zip_bomb(path, "card.json", 1, 2**30), "damaged"),
}


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused_by_name(tmp_path_factory, name):
    command, make, message = CASES[name]
    # A short path, which no table folds.
    make(path := tmp_path_factory.mktemp("a") / name)
    status, printed = program.run(*command, path, most_bytes=CAP)
    path.unlink()
    assert status == 1
    assert name in printed
    assert message in " ".join(printed.split())


def test_a_recording_of_just_the_limit_is_screened_under_the_same_cap(tmp_path):
    clip = cough()
    samples = np.resize(np.pad(clip.samples, (0, 30 * clip.rate)), 600 * clip.rate)
    status, printed = program.run("screen", write(tmp_path / "a.wav", type(clip)(samples, clip.rate)), most_bytes=CAP)
    assert status == 0, printed
    assert "in 100" in printed
