"""Counts a night of real, kept-aside sounds: python -m tests.benchmarks.night DATA FOLDER [--hours 8]

The night is a faint fan, with breathing, everyday sounds and talk at a distance. It is made twice, with and without
marked coughs. The network heard none of the recordings in training.
"""

import argparse
import csv
import os
import subprocess
import sys
import time
from pathlib import Path

import av
import numpy as np
import soundfile

from bundled_models.sounds.matching import event_agreement
from bundled_models.sounds.recordings import read_recordings
from bundled_models.sounds.trials import EVERYDAY
from tests.benchmarks.papers import markdown
from tests.program import MAIN
from tussis.engine.jobs.job import Job
from tussis.engine.rooms.backgrounds import hiss
from tussis.engine.sounds.classifier import Kind

RATE = 44_100
DECODE = "import av, sys\nfor _ in av.open(sys.argv[1]).decode(audio=0): pass"


def minutes_of_night(recordings, hours, marks):
    """With `marks` a list, one minute in five has coughs, and the list gets their times."""
    random, coughing = np.random.default_rng(0), np.random.default_rng(1)
    breaths = [each for each in recordings if each.kind == Kind.BREATH]
    sounds, coughs = (
        [each for each in recordings if each.group in EVERYDAY],
        [each for each in recordings if each.marks],
    )
    fan = (hiss(10 * 60 * RATE, RATE, random) * 10 ** (-60 / 20)).astype(np.float32)

    def add(minute, second, pool, peak_db, dice):
        recording = pool[dice.integers(len(pool))]
        samples = recording.clip.at_rate(RATE).samples
        minute[round(second * RATE) :][: len(samples)] += samples * (10 ** (peak_db / 20) / np.abs(samples).max())
        return recording

    for number in range(round(hours * 60)):
        minute = fan[random.integers(len(fan) - 60 * RATE) :][: 60 * RATE].copy()
        for second in range(0, 60, 10):
            add(minute, second, breaths, random.uniform(-50, -38), random)
        if random.random() < 0.1:
            add(minute, random.uniform(0, 45), sounds, random.uniform(-40, -20), random)
        if marks is not None and coughing.random() < 0.2:
            second = coughing.uniform(0, 45)
            added = add(minute, second, coughs, coughing.uniform(-30, -10), coughing)
            marks += [np.add(each, 60 * number + second) for each in added.marks]
        yield minute


def write_wav(path, minutes):
    with soundfile.SoundFile(path, "w", RATE, 1, "PCM_16", format="RF64") as file:
        for minute in minutes:
            file.write(minute)


def write_m4a(path, minutes):
    with av.open(path, "w") as file:
        stream = file.add_stream("aac", RATE, {"aac_coder": "fast"}, layout="mono", bit_rate=64_000)
        for number, minute in enumerate(minutes):
            frame = av.AudioFrame.from_ndarray(minute[None], format="flt", layout="mono")
            frame.rate, frame.pts = RATE, number * len(minute)
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))


def measured(*command):
    """Seconds, processor seconds and peak MB. GNU time starts it, or it would inherit this process's peak."""
    started = time.perf_counter()
    done = subprocess.run(["time", "-f", "%U %S %M", sys.executable, *command], capture_output=True, check=True)
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    return time.perf_counter() - started, user + system, kilobytes / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path, help="Needs 700 MB for each hour.")
    parser.add_argument("--hours", type=float, default=8)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    recordings = [each for each in read_recordings(options.data, Job()) if each.kept_aside]
    table = [["Night", "Decoding alone, s", "count, s", "Processor, s", "Peak MB", "Marked", "Counted", "Event F1"]]
    for name, write, marks in (("quiet.wav", write_wav, None), ("ill.wav", write_wav, []), ("ill.m4a", write_m4a, [])):
        path, events = options.folder / name, options.folder / "events.csv"
        write(path, minutes_of_night(recordings, options.hours, marks))
        os.sync()
        decoding, counting = measured("-c", DECODE, path), measured(MAIN, "count", path, "--events", events)
        with events.open() as file:
            found = [[float(row["start"])] for row in csv.DictReader(file)]
        f1 = f"{np.divide(*event_agreement(found, marks)):.2f}" if marks else ""
        figures = [f"{each:.0f}" for each in (decoding[0], *counting, len(marks or []), len(found))]
        table.append([name, *figures, f1])
    print(markdown(table))


if __name__ == "__main__":
    main()
