"""Memory and time on large inputs: python -m tests.benchmarks.scale DATA FOLDER

The corpus has the cold paper's 19,101 training and development clips, and 500 to test on. Each is one of Coswara's
coughs, rotated and scaled, so its figures mean nothing. FOLDER needs 20 GB.
"""

import csv
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import soundfile

from tests.program import MAIN
from tussis.__main__ import limit_library_threads
from tussis.engine.audio.files import find_recordings, read_clip
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.datasets.measuring import measure_dataset
from tussis.engine.features.extraction import View
from tussis.engine.features.preparation import Preparation
from tussis.engine.jobs.job import Job
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.training.recipe_files import recipe_path

SPLITS = ["train"] * 9505 + ["development"] * 9596 + ["test"] * 500
VIEWS = [View("compare", "clip"), View("compare", "frames")]


def make_corpus(data, folder):
    clips = [read_clip(path).samples for path in find_recordings([data / "coswara/cough-heavy"])]
    clips, random = [each for each in clips if each.std() > 0.01 and len(each) > 32000], np.random.default_rng(0)
    rows = [["file", "speaker", "cold", "split"]]
    for number, split in enumerate(SPLITS):
        samples, name = clips[person := random.integers(len(clips))], f"{number // 1000}/{number}.wav"
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # Played at a speed that wanders, or training would leave it out as a copy.
        speeds = np.interp(np.arange(len(samples)), np.linspace(0, len(samples), 60), random.uniform(0.7, 1.3, 60))
        warped = np.interp(speeds.cumsum(), np.arange(len(samples)), samples)
        soundfile.write(folder / name, warped * random.uniform(0.3, 0.9), 16000)
        rows.append([name, number, "yes" if person % 10 == 0 else "no", split])
    write_csv(folder / "labels.csv", rows[0], rows[1:])


def make_feature_table(folder):
    """One pass over the corpus, which also leaves the functionals and the frames in the cache."""
    dataset = read_dataset(Source(table=folder / "labels.csv", label="cold", sound="cough"))
    measured = measure_dataset(dataset, Preparation(rate=16000), VIEWS, Job(), None)
    print(f"{len(measured.recordings):,} clips, {measured.features[VIEWS[1]].size() / 1e9:.1f} GB of frames")
    with (folder / "features.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["cold", "split", *VIEWS[0].columns()])
        for row, values in zip(measured.dataset.table.rows, measured.features[VIEWS[0]], strict=True):
            writer.writerow([*row.cells[2:], *values[0]])


def measure(title, folder, *command):
    started = time.perf_counter()
    environment = os.environ | {"TUSSIS_CACHE": str(folder / "cache"), "TUSSIS_DATA": str(folder / "data")}
    _, status, used = os.wait4(subprocess.Popen([sys.executable, *command], env=environment, stdout=sys.stderr).pid, 0)
    assert status == 0
    times = f"{time.perf_counter() - started:.0f} s | {used.ru_utime + used.ru_stime:.0f} s"
    print(f"| {title} | {times} | {used.ru_maxrss / 1024:.0f} MB |", flush=True)


def main(data, folder):
    limit_library_threads()
    print("| Job | Time | Processor time | Peak memory |\n|---|---|---|---|")
    # In processes of their own, because a child's peak memory starts from its parent's.
    measure("Making the corpus", folder, "-m", __spec__.name, "corpus", data, folder)
    measure("Functionals and frames", folder, "-m", __spec__.name, "table", folder)
    (folder / "table.toml").write_text(f"precomputed = true\n{recipe_path('compare-svm').read_text()}")
    runs = [("labels.csv", name) for name in ("compare-svm", "compare-information-gain", "audio-words-reduced")]
    for table, recipe in [*runs, ("features.csv", folder / "table.toml"), ("labels.csv", "audio-words")]:
        options = ["--label", "cold", "--recipe", recipe, "--out", folder / "model.tussis"]
        measure(f"train {table} {Path(recipe).stem}", folder, MAIN, "train", folder / table, *options)
    for command, out in ((["features", "--set", "compare"], "out.parquet"), (["screen"], "out.csv")):
        for thousands in (1, 10):
            paths = [folder / str(each) for each in range(thousands)]
            measure(f"{command[0]}, {thousands},000 files", folder, MAIN, *command, *paths, "--out", folder / out)


if __name__ == "__main__":
    step = {"corpus": make_corpus, "table": make_feature_table}.get(sys.argv[1], main)
    step(*(Path(each).resolve() for each in sys.argv[1 + (step is not main) :]))
