"""A whole ComParE and SVM experiment from the command line, with nothing cached, beside nkululeko."""

import os
import re
import subprocess
import sys
import time

import numpy as np
import pandas as pd
from sklearn.metrics import recall_score

from tests.benchmarks.peers.race import Race, unclipped
from tests.program import MAIN
from tussis.engine.jobs.job import usable_cores
from tussis.engine.models.model_file import read_model
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.recipe_files import recipe_path

CONFIGURATION = """
[EXP]
root = ./
name = {name}
type = {task}
[DATA]
databases = ['train', 'test']
train = ./train.csv
train.type = csv
train.split_strategy = train
test = ./test.csv
test.type = csv
test.split_strategy = test
target = label
{labels}
[FEATS]
type = ['os']
set = ComParE_2016
scale = standard
[MODEL]
{learner}
kernel = linear
n_jobs = {cores}
{search}
"""
ONE_SETTING = """
description = "One setting."
preparation = { rate = 16000 }
members = [{ features = "compare", learner = { kind = "svm", c = 1e-4 } }]
"""
PEER_KINDS = {
    False: ("classification", "type = svm\nclass_weight = True", "recall_macro"),
    True: ("regression", "type = svr", "r2"),
}


def seconds_of(command, folder, **variables):
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return time.perf_counter() - started


def sexes(data):
    """A cough shows the speaker's sex well enough for two tools' figures to be compared."""
    labels = pd.read_csv(data / "coswara/labels.csv").set_index("file").sex
    found = {path: labels[f"cough-heavy/{path.name}"] for path in unclipped(data / "coswara/cough-heavy", 1000)}
    return [(path, number, sex) for number, (path, sex) in enumerate(found.items()) if sex in ("female", "male")]


def everyday_sounds(data):
    """Clips that were cut from one source stay on one side."""
    table = pd.read_csv(data / "esc10/labels.csv")
    names, sources = table.sound.str.replace(" ", "_"), table.groupby(["sound", "source_clip"]).ngroup()
    return list(zip((data / "esc10" / name for name in table.file), sources, names, strict=True))


def cough_counts(data):
    table = pd.read_csv(data / "coughvid/labels.csv")
    return list(zip((data / "coughvid" / name for name in table.file), table.index, table.coughs, strict=True))


def write_tables(rows, folder, one_tested_in):
    table = pd.DataFrame(rows, columns=["file", "speaker", "label"])
    table["split"] = np.where(table.speaker % one_tested_in, "train", "test")
    table.to_csv(folder / "all.csv", index=False)
    for name, part in table.groupby("split"):
        part.to_csv(folder / f"{name}.csv", index=False)


def peer_figure(folder, kind):
    if kind == "number":
        return float(re.search(r"pcc: ([-.\d]+)", next((folder / "results").rglob("*_000.txt")).read_text())[1])
    found = pd.read_csv(next((folder / "results").rglob("*pred*.csv")))
    return recall_score(found.truth, found.predicted, average="macro")


def races(data, scratch, peers):
    if not peers:
        print("nkululeko is left out: it needs --peers.", file=sys.stderr)
        return
    (scratch / "one.toml").write_text(ONE_SETTING)
    searched = recipe_path("compare-svm").read_text()
    (scratch / "untried.toml").write_text(searched.replace("[validation]", "[validation]\ntried = 0"))
    costs, two = read_recipe("compare-svm").members[0].learner.c, sexes(data)
    for number, (title, kind, rows, recipes) in enumerate(
        (
            ("yes or no", "yes-no", two, ["compare-svm"]),
            ("yes or no, with one value of C", "yes-no", two, ["one.toml"]),
            ("ten classes", "classes", everyday_sounds(data), ["compare-svm", "untried.toml"]),
            ("a number", "number", cough_counts(data), ["compare-svm", "untried.toml"]),
        )
    ):
        write_tables(rows, scratch, 4 if kind == "yes-no" else 3)
        task, learner, scoring = PEER_KINDS[kind == "number"]
        search = f"tuning_params = ['C']\nscoring = {scoring}\nC = {costs}"
        (scratch / "peer.ini").write_text(
            CONFIGURATION.format(
                name=f"peer-{number}",
                task=task,
                learner=learner,
                labels="" if kind == "number" else f"labels = {sorted({label for *_, label in rows})}",
                cores=usable_cores(),
                search="C_val = 0.0001" if recipes == ["one.toml"] else search,
            )
        )
        peer = [peers, "-m", "nkululeko.nkululeko", "--config", "peer.ini"]
        peer_seconds = seconds_of(peer, scratch, HF_HUB_OFFLINE="1")
        theirs = peer_figure(scratch / f"peer-{number}", kind)
        for recipe in recipes:
            options = ["--positive", "female"] if kind == "yes-no" else ["--kind", kind]
            ours = [sys.executable, MAIN, "train", "all.csv", "--label", "label", *options, "--recipe", recipe]
            own_seconds = seconds_of([*ours, "--out", "m"], scratch, TUSSIS_CACHE=f"cache-{number}-{recipe}")
            figures = read_model(scratch / "m").card.evaluation.overall
            own = (figures.correlation if kind == "number" else figures.uar).value
            print(f"UAR or correlation for {title}: nkululeko {theirs:.3f}, Tussis {own:.3f}", file=sys.stderr)
            assert own > theirs - 0.05
            told = f"A whole experiment, {len(rows)} clips, {title}" + ", no trials" * (recipe == "untried.toml")
            yield Race(told, "nkululeko", 2, own_seconds, peer_seconds)
