"""Tussis as a guest in someone else's Python."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import tussis
from tests.needs import need
from tests.sounds import QUICK_RECIPE

ROOT = Path(__file__).parents[1]
USING_IT = """
import locale, logging, sys, threading, warnings
import numpy, pandas, scipy.linalg, sklearn.svm, threadpoolctl, torch

def state():
    threads = [each["num_threads"] for each in threadpoolctl.threadpool_info()]
    logs = logging.getLogger().level, [*logging.getLogger().handlers]
    silenced = [each for each in warnings.filters if "Convergence" in str(each)]
    return threads, torch.get_num_threads(), threading.active_count(), logs, locale.getlocale(), silenced

threadpoolctl.threadpool_limits(2)
torch.set_num_threads(2)
before = state()
import tussis
model = tussis.train(sys.argv[1], "asthma", "recipe.toml")
tussis.screen(model.predictions.file.map(sys.argv[1].removesuffix("labels.csv").__add__)[:2], model=model)
assert state() == before, (state(), before)
found = []
fresh = threading.Thread(target=lambda: found.append(torch.get_num_threads()))
fresh.start(), fresh.join()
assert found == [2]
assert not {"PySide6", "pyqtgraph", "sounddevice"} & set(sys.modules)
"""
THREADED_LEARNERS = """
[[members]]
features = "spectrum"
learner = { kind = "mlp", epochs = 2 }

[[members]]
features = "spectrum"
level = "windows"
learner = { kind = "lstm", trials = 1, epochs = 1 }
"""


def python(code, *arguments, folder, clone=ROOT):
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    command = [sys.executable, "-c", code, *arguments]
    done = subprocess.run(
        command, cwd=folder, env=environment | {"PYTHONPATH": str(clone)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_import_loads_nothing_and_changes_nothing(tmp_path):
    code = "import os, sys; before = dict(os.environ); import tussis; assert os.environ == before; print(*sys.modules)"
    loaded = python(code, folder=tmp_path).split()
    assert [name for name in loaded if name.startswith(("tussis.", "numpy", "PySide6", "pydantic"))] == []


def test_the_users_own_modules_may_have_any_name(tmp_path):
    for name in ("engine", "gui", "resources", "main"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong one')")
    assert "covid-cough" in python("import tussis; print(tussis.models())", folder=tmp_path)


def test_a_clone_without_links_works(tmp_path):
    """As Git makes one on Windows."""
    shutil.copytree(ROOT / "tussis", tmp_path / "tussis", ignore=shutil.ignore_patterns("engine", "gui"))
    (tmp_path / "tussis/engine").write_text("../engine")
    (tmp_path / "engine").symlink_to(ROOT / "engine")
    code = "import tussis.engine; assert tussis.bundled_recipes(); print(tussis.engine.__file__)"
    assert python(code, folder=tmp_path, clone=tmp_path).strip() == str(tmp_path / "engine/__init__.py")


def test_training_leaves_the_callers_threads_logging_and_warnings_alone(tmp_path, labelled_table):
    need(importlib.util.find_spec("torch"), "PyTorch, from the train extra")
    (tmp_path / "recipe.toml").write_text(QUICK_RECIPE.partition("[[members]]")[0] + THREADED_LEARNERS)
    assert python(USING_IT, str(labelled_table), folder=tmp_path) == ""


def test_every_public_name_is_there_and_described():
    assert sorted(name for names in tussis._HOMES.values() for name in names) == sorted(tussis.__all__)
    assert [name for name in tussis.__all__ if not getattr(tussis, name).__doc__] == []
