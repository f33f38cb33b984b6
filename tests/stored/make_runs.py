"""Makes the sample of a project, and beside it one with runs: python -m tests.stored.make_runs project-VERSION"""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import tussis
from tests.sounds import corpus
from tests.stored import make

RECIPE = """description = "A sample."
preparation = { rate = 16000 }
validation = { folds = 3, inner_folds = 2, tried = 0, shuffled_labels = false, repeats = REPEATS }

[[members]]
features = "egemaps"
columns = "COLUMNS"
learner = { kind = "ridge", penalty = 0.1 }
"""


def recipe_text(columns, repeats):
    return RECIPE.replace("COLUMNS", columns).replace("REPEATS", str(repeats))


def make_runs(folder, scratch):
    """Two runs for each kind of label. Only the second of each can hear the brightness that gives the label."""
    header, *lines = corpus(scratch).read_text().splitlines()
    rows = [f"{line},{('wet', 'dry', '<b>bark')[n % 3]},{n % 5 + 20 * (n % 3 == 0)}" for n, line in enumerate(lines)]
    (scratch / "labels.csv").write_text("\n".join([f"{header},type,score", *rows]))
    project = tussis.Project(scratch / "runs.tussis-project")
    project.add(scratch / "labels.csv", label="asthma", kind=["type=classes", "score=number"])
    for label in ("asthma", "type", "score"):
        for name, columns, repeats in (("weak", "PeaksPerSec", 2), ("good", "mfcc", 1)):
            (recipe := scratch / f"{name}.toml").write_text(recipe_text(columns, repeats))
            tussis.train(project, label, recipe, name=f"{name}-{label}")
    with closing(sqlite3.connect(project.path, isolation_level=None)) as database:
        database.execute("UPDATE run_rows SET facts = replace(facts, ?, '/moved')", [str(scratch)])
    make.shrink(project.path)
    shutil.copyfile(project.path, folder / project.path.name)


if __name__ == "__main__":
    make.main(target := Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TUSSIS_CACHE"] = temporary
        make_runs(target, Path(temporary))
