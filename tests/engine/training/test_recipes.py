import importlib.util

import pytest

from tests.needs import need
from tests.sounds import QUICK_RECIPE, cough, write
from tussis.engine.base.errors import TussisError
from tussis.engine.models.model_file import read_model
from tussis.engine.storage.folders import cache_folder
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.recipe_files import bundled_recipes
from tussis.engine.words.phrases import in_words

PAPERS = [name for name in bundled_recipes() if name.startswith(("karas", "dicova", "compare", "audio-words"))]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rate =", "rat =", "preparation.rate: this key is missing; preparation.rat: unknown key"),
        ("folds = 3", "folds = 1", "validation.folds: Input should be greater than or equal to 2"),
        ('"egemaps"', '["compare", "gemaps"]', r"members\[1\]: features: There is no feature set “gemaps”"),
        ('"svm"', '"svn"', r"members\[1\]: learner: needs a table whose kind is one of forest"),
        ("0.01", "-1", r"members\[1\]: learner.c\[1\]: Input should be greater than 0"),
        ('"svm", c = [0.01, 1]', '"lstm"', 'an LSTM needs level = "windows"'),
        ("learner =", 'level = "frames"\nlearner =', "level: “egemaps” has only clip, windows"),
        ("learner =", 'columns = "nothing"\nlearner =', "columns: matches no feature"),
        (
            "learner =",
            'reduction = { kind = "pca", variance = 95 }\nlearner =',
            "reduction.variance: Input should be less",
        ),
        ("description", 'fusion = "vote"\ndescription', "fusion: Input should be 'mean'"),
        ("description", "version = 2\ndescription", "version: Input should be 1"),
        ("[[members]]", "[[members]", "not valid TOML.*line 6"),
    ],
)
def test_a_mistake_is_named_by_its_key(tmp_path, old, new, message):
    (tmp_path / "r.toml").write_text(QUICK_RECIPE.replace(old, new))
    with pytest.raises(TussisError, match=rf"r\.toml: .*{message}"):
        read_recipe(str(tmp_path / "r.toml"))


def test_missing_weights_stop_training_before_any_work(cli, labelled_table, tmp_path):
    status, printed = cli(
        "train", labelled_table, "--label", "asthma", "--recipe", "karas-svm", "--out", tmp_path / "m"
    )
    assert status == 1
    assert "tussis models fetch vggish vgg16" in printed
    assert list(cache_folder().iterdir()) == []


def test_the_recipes_hold_the_papers_full_searches_and_a_budget_shrinks_them():
    assert len(PAPERS) == 8 + 3 + 5
    best = read_recipe("karas-lstm-pca90-svm-pca90")
    assert len(best.members) == 30
    assert {member.features for member in best.members if not member.reduction} == {"egemaps", "vggish"}
    assert [len(best.members[index].settings(0)) for index in (0, -1)] == [10, 8]
    assert len(read_recipe("karas-lstm", "small").members[0].settings(0)) == 2


def test_a_mistake_in_a_budget_is_named(tmp_path):
    (tmp_path / "b.toml").write_text("[lstm]\ntrails = 2")
    with pytest.raises(TussisError, match=r"b\.toml: .*learner\.trails: unknown key"):
        read_recipe("karas-lstm", str(tmp_path / "b.toml"))


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("papers")
    budget = "[validation]\nfolds = 2\ninner_folds = 2\nshuffled_labels = false\ntried = 0\n"
    budget += "[audio-words]\nwords = [20, 40]\n"
    (folder / "tiny.toml").write_text(f"{budget}[lstm]\ntrials = 1\nfirst_layer = 8\nsecond_layer = 8\nepochs = 3")
    return folder


@pytest.mark.parametrize("name", PAPERS)
def test_every_system_of_both_papers_trains_and_screens(name, cli, labelled_table, workshop, monkeypatch):
    if "lstm" in name:
        need(importlib.util.find_spec("torch"), "PyTorch, from the train extra")
    monkeypatch.setenv("TUSSIS_CACHE", str(workshop))
    path, options = workshop / f"{name}.tussis", ("--budget", workshop / "tiny.toml", "--skip-missing")
    assert cli("train", labelled_table, "--label", "asthma", "--recipe", name, "--out", path, *options)[0] == 0
    status, printed = cli("screen", write(workshop / "new.wav", cough(999)), "--model", path, "--sound", "cough")
    assert (status, "Asthma" in printed) == (0, True)
    assert ("Run without vggish" in in_words(read_model(path).card.description)) == name.startswith("karas")
    report = (workshop / f"{name}-report.html").read_text(encoding="utf-8")
    assert ("Selected features" in report) == ("gain" in name)
