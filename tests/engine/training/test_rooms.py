"""Augmentation, trials and limits, from the recipe to the card."""

import csv
import shutil
from dataclasses import replace

import numpy as np
import pytest

from tests.sounds import corpus, cough, write
from tussis.engine.datasets.dataset import Source
from tussis.engine.datasets.measuring import measure_dataset
from tussis.engine.evaluation.sample import Sample
from tussis.engine.jobs.job import Job
from tussis.engine.learning.member import Member
from tussis.engine.models.limits import Limits
from tussis.engine.models.model_file import read_model
from tussis.engine.rooms.acoustics import Acoustics
from tussis.engine.rooms.augmentation import Augmentation
from tussis.engine.rooms.trials import ORDINARY, TRIALS
from tussis.engine.training.plan import make_plan
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.replays import AS_RECORDED, COPY, Replay, Replayer, Replays
from tussis.engine.training.robustness import shown_limits, trial_figures
from tussis.engine.training.train import checked_dataset
from tussis.engine.words.phrases import as_title, in_words, phrase

RECIPE = """
description = "In rooms."
precomputed = true
preparation = { rate = 16000 }
augmentation = { copies = 2 }
validation = { folds = 5, inner_folds = 2, tried = 8, shuffled_labels = false }

[[members]]
features = "spectrum"
steadiness = 3
learner = { kind = "ridge", penalty = 0.1 }
"""


@pytest.fixture
def recipe(tmp_path):
    (tmp_path / "rooms.toml").write_text(RECIPE)
    return tmp_path / "rooms.toml"


@pytest.fixture
def unlabelled(tmp_path):
    for seed in range(10):
        write(tmp_path / f"more/{seed}.wav", cough(500 + seed))
    return tmp_path / "more"


def replayed(table, recipe_file, **more):
    recipe = read_recipe(str(recipe_file))
    dataset = checked_dataset(Source(table=table, label="asthma", sound="puff", **more), recipe)
    measured = measure_dataset(dataset, recipe.preparation, recipe.views, Job(), None)
    plan = make_plan(dataset, dataset.sample, recipe.validation, 0)
    replayer = Replayer(recipe.preparation, recipe.views, 0, recipe.augmentation)
    return replayer.replay(measured, plan.tested, 8, Job()), plan


def test_no_fold_is_tried_on_a_recording_that_it_learnt_a_copy_of(labelled_table, recipe, unlabelled):
    shutil.copytree(labelled_table.parent / "audio", unlabelled / "also in the table")
    replays, plan = replayed(labelled_table, recipe, unlabelled=unlabelled)
    assert len(replays.of_kind(COPY)) == 2 * (24 + 10)
    for fold in plan.folds:
        learnt = replays.learnt_with(fold.outer.train, fold)
        assert {replays.items[row].kind for row in learnt} == {COPY, AS_RECORDED}
        assert not set(replays.originals[learnt]) & set(replays.originals[replays.tried_in(fold)])
        for split in fold.inner:
            assert not set(replays.originals[replays.learnt_with(split.train, fold)]) & set(split.test)
    tried = np.concatenate([replays.tried_in(fold) for fold in plan.folds])
    assert sorted(tried) == [row for row, each in enumerate(replays.items) if each.kind != COPY]
    assert set(replays.of_kind(COPY)) <= set(replays.learnt_with(plan.final.outer.train, plan.final))


def test_with_fixed_splits_the_trials_are_of_the_test_recordings(recipe, tmp_path):
    header, *lines = corpus(tmp_path, 48).read_text().splitlines()
    rows = [f"{line},{'test' if row < 18 else 'train'}" for row, line in enumerate(lines)]
    (tmp_path / "split.csv").write_text("\n".join([f"{header},split", *rows]))
    replays, _ = replayed(tmp_path / "split.csv", recipe)
    tried = replays.originals[replays.of_kind("living-room")]
    assert (len(tried), tried.max() < 18) == (8, True)


def test_copies_are_made_once(labelled_table, recipe, monkeypatch):
    first, _ = replayed(labelled_table, recipe)
    monkeypatch.setattr(Augmentation, "draw", None)
    second, _ = replayed(labelled_table, recipe)
    assert [clips.digest() for clips in second.features.values()] == [each.digest() for each in first.features.values()]


def test_steadiness_turns_a_member_from_the_feature_that_rooms_move():
    random, labels = np.random.default_rng(0), np.arange(60) % 2 == 0
    rows = random.normal(size=(70, 88)).astype(np.float32)
    rows[:60, :2] += 2 * labels[:, None]
    moved = rows[60:] + 3 * np.eye(88, dtype=np.float32)[0]
    clips, originals = list(np.vstack([rows, moved])[:, None]), np.r_[np.arange(70), np.arange(60, 70)]
    probes = list((np.eye(88, dtype=np.float32)[:3] * [[1], [1], [0]])[:, None])

    def leaning(steadiness):
        member = Member(features="egemaps", steadiness=steadiness, learner={"kind": "ridge", "penalty": 0.1})
        sample = Sample(labels, np.arange(60), np.zeros(60, int))
        [(_, margins)] = member.fit(clips, sample, probes, member.settings(0), 0, Job(), originals)
        return (margins[0] - margins[2]) / (margins[1] - margins[2])

    assert leaning(0) > 0.7
    assert abs(leaning(10)) < 0.1


def test_mean_move_turns_a_member_from_a_small_move_that_all_copies_share():
    random, labels = np.random.default_rng(0), np.arange(60) % 2 == 0
    rows = random.normal(size=(160, 88)).astype(np.float32)
    rows[:60, :2] += 2 * labels[:, None]
    moved = rows[60:] + random.normal(0, 0.5, (100, 88)).astype(np.float32) + np.eye(88, dtype=np.float32)[0] / 2
    clips, originals = list(np.vstack([rows, moved])[:, None]), np.r_[np.arange(160), np.arange(60, 160)]

    def shift(mean_move):
        member = Member(features="egemaps", steadiness=1, mean_move=mean_move, learner={"kind": "ridge", "penalty": 1})
        sample = Sample(labels, np.arange(60), np.zeros(60, int))
        [(_, margins)] = member.fit(clips, sample, clips[60:], member.settings(0), 0, Job(), originals)
        return (margins[100:] - margins[:100]).mean() / margins[:100].std()

    assert abs(shift(100)) < shift(1) / 3


def test_the_limits_reach_as_far_as_the_trials_held():
    quiet, before = Acoustics(60, 0.2, 8000), np.random.default_rng(0).normal(size=50)
    trials = {
        "fan-30": (quiet._replace(noise_db=30), 0.1),
        "fan-20": (quiet._replace(noise_db=20), 0.5),
        "fan-10": (quiet._replace(noise_db=10), 0),
        "living-room": (quiet._replace(echo_seconds=0.5), -0.5),
        "to-8000": (quiet, 0),
        "to-5500": (quiet._replace(bandwidth_hz=5000), 0),
    }
    items = [Replay(row, AS_RECORDED, quiet, False) for row in range(50)]
    items += [Replay(row, title, heard, False) for title, (heard, _) in trials.items() for row in range(50)]
    scores = np.concatenate([before, *(before + shift * before.std() for _, shift in trials.values())])[None]
    replays = Replays(items, {}, 50)
    limits = shown_limits(replays, scores, Limits(noise_db=35, echo_seconds=0.4, bandwidth_hz=6800))
    assert limits == Limits(noise_db=27, echo_seconds=0.4, bandwidth_hz=4600)
    too_trusting = Limits(noise_db=35, echo_seconds=3, bandwidth_hz=6800)
    assert shown_limits(replays, scores, too_trusting).echo_seconds == 0.23
    table = {each.title.key: (each.scored, each.rank, each.shift) for each in trial_figures(replays, scores, limits)}
    assert (table["fan-30"], table["fan-20"]) == ((1, 1, 0.1), (0, 1, 0.5))
    noisy_study = [replace(each, acoustics=quiet._replace(noise_db=20)) for each in items[:50]]
    assert shown_limits(Replays(noisy_study, {}, 50), before[None], limits).noise_db == 18


def test_the_card_and_both_reports_give_the_trials(cli, labelled_table, recipe, tmp_path):
    out = tmp_path / "m.tussis"
    assert cli("train", labelled_table, "--label", "asthma", "--recipe", recipe, "--out", out)[0] == 0
    card = read_model(out).card
    assert as_title(card.evaluation.headline.title) == "Pairs from the same month, in ordinary rooms"
    assert [each.title.key for each in card.evaluation.trials] == [trial.key for trial in TRIALS]
    assert (card.evaluation.trials[0].recordings, card.evaluation.trials[1].recordings) == (24, 8)
    assert card.transfer is None
    with (tmp_path / "m-report-predictions.csv").open(encoding="utf-8-sig") as file:
        assert all(row["score"] != row["ordinary_room_score"] != "" for row in csv.DictReader(file))
    cli("evaluate", out, labelled_table, "--label", "asthma", "--include-seen", "--out", tmp_path / "e.html")
    for report in ("m-report.html", "e.html"):
        assert in_words(phrase(ORDINARY.key)) in (tmp_path / report).read_text()


def test_a_feature_table_is_tried_on_unlabelled_recordings(cli, labelled_table, recipe, unlabelled, tmp_path):
    table = tmp_path / "features.csv"
    cli("features", labelled_table.parent / "audio", "--set", "spectrum", "--out", table)
    header, *lines = table.read_text(encoding="utf-8-sig").splitlines()
    ill = [int(line.split(",")[0].rsplit("/")[-1].split("-")[0]) % 3 == 0 for line in lines]
    rows = [f"{line},{int(each)}" for line, each in zip(lines, ill, strict=True)]
    table.write_text("\n".join([header.replace("file", "name", 1) + ",asthma", *rows]))
    command = (
        "train",
        table,
        "--label",
        "asthma",
        "--recipe",
        recipe,
        "--sound",
        "puff",
        "--out",
        tmp_path / "m.tussis",
    )
    assert "not tried in other rooms" in " ".join(cli(*command)[1].split())
    assert cli(*command, "--unlabelled", unlabelled)[0] == 0
    evaluation = read_model(tmp_path / "m.tussis").card.evaluation
    assert (evaluation.ordinary, evaluation.overall.people, evaluation.trials[0].recordings) == (None, 24, 8)


def test_room_options_need_an_augmentation(cli, labelled_table, quick_recipe, tmp_path):
    command = ("train", labelled_table, "--label", "asthma", "--recipe", quick_recipe, "--out", tmp_path / "m.tussis")
    assert "need a recipe with an [augmentation]" in cli(*command, "--noises", tmp_path)[1]
    assert "no such folder" in cli(*command[:5], "covid-cough", *command[6:], "--noises", tmp_path / "typo")[1]
    quick_recipe.write_text(quick_recipe.read_text() + "steadiness = 1\n")
    assert "steadiness: needs an [augmentation]" in cli(*command)[1]
