import numpy as np
import pytest
from pandas import concat

import tussis
from tests.engine.exploring.tables import features, recipe
from tussis.engine.evaluation.sample import Sample
from tussis.engine.exploring.curve import smaller_plan
from tussis.engine.training.plan import Validation, cross_validation_plan

ROWS = np.arange(90)
KINDS = {
    "yes-no": (ROWS % 2, np.array(["no", "yes"])[ROWS % 2]),
    "classes": (np.eye(3)[ROWS % 3], np.array(["dry", "wet", "barking"])[ROWS % 3]),
    "number": (ROWS % 2 + ROWS / 300, 10.0 * (ROWS % 2) + ROWS / 30),
}


@pytest.mark.parametrize("kind", KINDS)
def test_planted_mistakes_are_the_only_findings(kind):
    signal, labels = KINDS[kind]
    wrong = labels.copy()
    wrong[[4, 41]] = labels[[5, 42]]
    found = tussis.explore(features(3 * signal).assign(it=wrong)).wrong_labels("it", kind=kind)
    suspect = found[found.finding != ""].sort_values("number")
    assert list(suspect.number - found.number.min()) == [4, 41]
    right = {"yes-no": ["negative", "positive"], "classes": ["wet", "barking"]}.get(kind)
    assert list(suspect.guess) == (right or pytest.approx(labels[[4, 41]], abs=2.5))


def test_neither_a_speakers_other_takes_nor_copies_vouch_for_a_label():
    """The labels are random, so only knowing the recording again could predict them."""
    table = concat([features(np.zeros(40)).assign(it=np.arange(40) % 2)] * 4, ignore_index=True)
    takes = table + features(np.zeros(160), 1).assign(it=0) / 20
    assert tussis.explore(takes).wrong_labels("it").attrs["auc"][0] > 0.9
    for tied in (table, takes.assign(speaker=table.index % 40)):
        with pytest.warns(UserWarning, match="says nothing about which labels are wrong"):
            found = tussis.explore(tied).wrong_labels("it")
        assert (set(found.finding), found.doubt.isna().all()) == ({""}, True)


def test_a_channel_that_gives_the_label_away_casts_no_doubt_but_a_copy_does():
    phone, rare = ROWS % 2, ROWS < 16
    table = features(3 * phone).assign(it=phone ^ rare, channel=np.array(["web", "phone"])[phone])
    found = tussis.explore(concat([table, table[-1:].assign(it=0)], ignore_index=True))
    assert list(found.wrong_labels("it", strata="none").finding).count("doubtful") > 3
    with pytest.warns(UserWarning, match="controlled for: channel"):
        findings = list(found.wrong_labels("it").finding)
    assert findings == ["copy differs"] * 2 + [""] * 89


def test_every_size_tests_the_same_people_and_learns_from_whole_other_ones():
    people = np.arange(240) // 3
    sample = Sample(people % 2 == 0, people, np.zeros(240, int))
    whole = cross_validation_plan(sample, Validation(), 0)
    plan = smaller_plan(whole, sample, 2, 3, 0)
    for fold in plan.folds:
        train, test = fold.outer
        assert (test == whole.folds[fold.number].outer.test).all()
        assert (len(train), len(set(people[train])), sample.labels[train].sum()) == (48, 16, 24)
        assert not set(people[train]) & set(people[test])
        assert all(set(split.train) | set(split.test) == set(train) for split in fold.inner)
    assert len({tuple(fold.outer.train) for fold in plan.folds}) == 15


@pytest.mark.parametrize(
    ("kind", "size", "strength", "verdict"),
    [
        ("yes-no", 200, 0.65, "would probably help"),
        ("classes", 90, 4, "unlikely to help"),
        ("number", 90, 0, "not shown to beat guessing"),
    ],
)
def test_the_curve_says_whether_more_people_would_help(kind, size, strength, verdict, tmp_path):
    signal, labels = (np.resize(each, (size, *each.shape[1:])) for each in KINDS[kind])
    found = tussis.learning_curve(features(strength * signal).assign(it=labels), "it", recipe(tmp_path), kind=kind)
    assert verdict in found.attrs["summary"]
    assert found.people.is_monotonic_increasing
    assert found.people.iloc[-1] == size // 2


def test_the_command_draws_the_curve_or_says_that_there_are_too_few(cli, tmp_path):
    table, svg, out = tmp_path / "t.csv", tmp_path / "curve.svg", tmp_path / "curve.csv"
    arguments = ("explore", "learning-curve", table, "--label", "it", "--recipe", recipe(tmp_path))
    features(KINDS["yes-no"][0][:12]).assign(it=KINDS["yes-no"][1][:12]).to_csv(table)
    assert "t.csv: has too few people" in cli(*arguments)[1]
    features(KINDS["yes-no"][0][:32] / 2).assign(it=KINDS["yes-no"][1][:32]).to_csv(table)
    assert cli(*arguments, "--svg", svg, "--out", out)[0] == 0
    assert [line.split(",")[0] for line in out.read_text().splitlines()] == ["people", "8", "12", "16"]
    trained = tussis.train(table, "it", recipe(tmp_path))
    assert float(out.read_text().splitlines()[-1].split(",")[2]) == trained.auc.value
    assert "People learnt from" in svg.read_text()
