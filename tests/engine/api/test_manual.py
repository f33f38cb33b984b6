"""The examples of docs/python.md, run as a reader would."""

import re
from pathlib import Path

import tussis
from tests.engine.sounds.synthetic import cough
from tests.sounds import corpus, write

PAGE = (Path(__file__).parents[3] / "docs/python.md").read_text(encoding="utf-8")


def test_every_example_runs(try_in_rooms, tmp_path, monkeypatch, capsys):
    try_in_rooms(5)
    monkeypatch.chdir(tmp_path)
    corpus(tmp_path)
    corpus(tmp_path / "other", first_seed=100)
    for name in ("cough.wav", "recordings/a.wav"):
        write(tmp_path / name, cough())
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    assert (names["results"].covid_prevalence[0], names["counts"].coughs[0], len(names["times"])) == (0.02, 3, 3)
    assert min(names["model"].auc.value, names["elsewhere"].auc.value, *names["aucs"]) > 0.8
    assert len(names["own"].predictions) == 23
    assert "missing.wav: cannot be read" in capsys.readouterr().out


def test_the_page_names_all_that_can_be_called():
    returned_only = {"AuditResult", "EvaluationResult", "LoadedModel", "Progress", "Report", "TrainedModel"}
    assert [name for name in set(tussis.__all__) - returned_only if f"tussis.{name}" not in PAGE] == []
    assert [name for name in vars(tussis.Project) if not name.startswith("_") and f"`{name}(" not in PAGE] == []
