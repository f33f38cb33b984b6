"""Every command and its library call, on little and on much: python -m tests.benchmarks.calls DATA

A command runs in a new process, with its start. A call runs in this one, after Tussis has loaded. No cache is kept.
"""

import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import pandas

import tussis
from tests.benchmarks.papers import markdown
from tests.program import MAIN

RECIPES = ["compare-svm", "compare-information-gain"]


def jobs(recordings, table):
    """Each job's command and call."""
    labelled, project = [table, "--label", "covid"], "a.tussis-project"
    both = [word for name in RECIPES for word in ("--recipe", name)]
    return {
        "screen": (["screen", *recordings, "--out", "a.csv"], lambda: tussis.screen(recordings)),
        "count": (["count", *recordings, "--out", "a.csv"], lambda: tussis.count(recordings)),
        "features, MFCC": (
            ["features", *recordings, "--set", "mfcc", "--out", "a.csv"],
            lambda: tussis.features(recordings, "mfcc"),
        ),
        "dataset import": (
            ["dataset", "import", project, *labelled],
            lambda: tussis.Project(project).add(table, label="covid"),
        ),
        "audit": (["audit", *labelled], lambda: tussis.audit(table, "covid")),
        "train": (
            ["train", *labelled, "--recipe", RECIPES[0], "--out", "a.tussis"],
            lambda: tussis.train(table, "covid", RECIPES[0]),
        ),
        "evaluate": (["evaluate", "covid-cough", *labelled], lambda: tussis.evaluate("covid-cough", table, "covid")),
        "compare": (["compare", *labelled, *both], lambda: tussis.compare(table, "covid", RECIPES)),
    }


def seconds(work):
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(TUSSIS_DATA=folder, TUSSIS_CACHE=folder)
        started = time.perf_counter()
        if callable(work):
            work()
        else:
            done = subprocess.run([sys.executable, *work], capture_output=True, text=True)
            assert "unreadable" in done.stdout or "features of" in done.stdout or not done.returncode, done.stderr
        return f"{time.perf_counter() - started:.3g}"


def main(data):
    warnings.simplefilter("ignore")
    few = pandas.read_csv(data / "coughvid/labels.csv").query("sound == 'cough'").dropna(subset="covid")[::-1][:49]
    table = Path(tempfile.mkdtemp(), "few.csv")
    few.assign(file=[data / "coughvid" / name for name in few.file]).to_csv(table, index=False)
    one = data / "coughvid" / few.file.iloc[0]
    little = jobs([one], table)
    folders = [data / name for name in ("covid19-cough/audio", "coswara/cough-heavy", "coughvid/audio")]
    much = jobs(folders, data / "covid19-cough/labels.csv")
    rows = [["Job", "Command, little", "Call, little", "Command, much", "Call, much"]]
    for name, (command, call) in little.items():
        seconds(call)
        works = [MAIN, *command], call, [MAIN, *much[name][0]], much[name][1]
        rows.append([name, *map(seconds, works)])
        print(*rows[-1], file=sys.stderr)
    print(markdown(rows))
    for code in ("pass", "import tussis", f"import tussis; tussis.screen({str(one)!r})"):
        print(f"{seconds(['-c', code])} s: python -c {code!r}")
    print(f"{seconds([MAIN, '--help'])} s: tussis --help")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
