"""A whole ComParE and SVM experiment from the command line, with nothing cached, beside nkululeko."""

import csv
import os
import subprocess
import sys
import time

from sklearn.metrics import recall_score

from tests.benchmarks.peers.race import Race, unclipped
from tests.program import MAIN
from tussis.engine.jobs.job import usable_cores
from tussis.engine.models.model_file import read_model
from tussis.engine.training.recipe import read_recipe

CONFIGURATION = """
[EXP]
root = ./
name = {name}
[DATA]
databases = ['train', 'test']
train = ./train.csv
train.type = csv
train.split_strategy = train
test = ./test.csv
test.type = csv
test.split_strategy = test
target = sex
labels = ['female', 'male']
[FEATS]
type = ['os']
set = ComParE_2016
scale = standard
[MODEL]
type = svm
kernel = linear
class_weight = True
n_jobs = {cores}
{search}
"""
ONE_SETTING = """
description = "One setting."
preparation = { rate = 16000 }
members = [{ features = "compare", learner = { kind = "svm", c = 1e-4 } }]
"""


def seconds_of(command, folder, **variables):
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return time.perf_counter() - started


def write_tables(data, folder):
    """The label is the speaker's sex, which a cough shows well enough for two tools' figures to be compared."""
    with (data / "coswara/labels.csv").open() as file:
        sexes = {data / "coswara" / row["file"]: row["sex"] for row in csv.DictReader(file)}
    paths = [path for path in unclipped(data / "coswara/cough-heavy", 1000) if sexes[path] in ("female", "male")]
    rows = [[path, number, sexes[path], "train" if number % 4 else "test"] for number, path in enumerate(paths)]
    for name in ("train", "test", "all"):
        with (folder / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(
                [["file", "speaker", "sex", "split"], *(r for r in rows if name in (r[3], "all"))]
            )
    return len(rows)


def races(data, scratch, peers):
    if not peers:
        print("nkululeko is left out: it needs --peers.", file=sys.stderr)
        return
    count, costs = write_tables(data, scratch), read_recipe("compare-svm").members[0].learner.c
    (scratch / "one.toml").write_text(ONE_SETTING)
    for name, title, recipe, search in (
        ("searched", "12 values of C", "compare-svm", f"tuning_params = ['C']\nscoring = recall_macro\nC = {costs}"),
        ("single", "one value of C", "one.toml", "C_val = 0.0001"),
    ):
        (scratch / "peer.ini").write_text(CONFIGURATION.format(name=name, cores=usable_cores(), search=search))
        peer = [peers, "-m", "nkululeko.nkululeko", "--config", "peer.ini"]
        peer_seconds = seconds_of(peer, scratch, HF_HUB_OFFLINE="1")
        ours = ["train", "all.csv", "--label", "sex", "--positive", "female", "--negative", "male", "--recipe", recipe]
        own_seconds = seconds_of([sys.executable, MAIN, *ours, "--out", "m"], scratch, TUSSIS_CACHE=f"{name}-cache")
        with next((scratch / name / "results").rglob("*pred*.csv")).open() as file:
            rows = list(csv.DictReader(file))
        peer_uar = recall_score([row["truth"] for row in rows], [row["predicted"] for row in rows], average="macro")
        own_uar = read_model(scratch / "m").card.evaluation.overall.uar.value
        print(f"UAR with {title}: nkululeko {peer_uar:.3f}, Tussis {own_uar:.3f}", file=sys.stderr)
        assert abs(peer_uar - own_uar) < 0.05
        yield Race(f"A whole experiment, {count} clips, {title}", "nkululeko", 3, own_seconds, peer_seconds)
