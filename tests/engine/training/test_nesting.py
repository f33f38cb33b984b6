"""Nothing that is fitted may see the outer test fold."""

import numpy as np
import pytest

from tussis.engine.evaluation.figures import measure
from tussis.engine.evaluation.sample import Sample
from tussis.engine.features.extraction import View
from tussis.engine.jobs.job import Job
from tussis.engine.learning.member import Member
from tussis.engine.storage.row_store import StoredClips, put_rows
from tussis.engine.storage.scratch import Scratch
from tussis.engine.training.nested import Experiment
from tussis.engine.training.plan import cross_validation_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.replays import AS_RECORDED, Replay, Replays

SVM = {"kind": "svm", "c": [1e-3, 0.1, 1]}
VIEW = View("mfcc", "clip")


def recipe_of(members, fusion="least-squares"):
    members = [{"features": "mfcc", "learner": SVM} | member for member in members]
    return Recipe.model_validate(
        {"description": "", "preparation": {"rate": 16000}, "fusion": fusion, "members": members}
    )


SINGLE = recipe_of([{}], "mean")
FUSED = recipe_of(
    [{"columns": f"^mfcc{index}_"} for index in range(12)]
    + [{"reduction": {"kind": "pca", "variance": 0.9}}, {"reduction": {"kind": "information-gain"}}]
)


def voices(seed=0):
    """Two near-equal clips from each of 80 people, of whom the first 30 sound different."""
    random = np.random.default_rng(seed)
    people = np.arange(160) // 2
    rows = random.normal(size=(80, 234))[people] + 0.05 * random.normal(size=(160, 234)) + 0.4 * (people < 30)[:, None]
    return rows.astype(np.float32), Sample(people < 30, people, np.zeros(160, int))


def measured(rows, rates=None):
    scratch = Scratch()
    clips = StoredClips(scratch, [put_rows(scratch, row[None]) for row in rows])
    items = [Replay(row, AS_RECORDED, None, rate == 8000) for row, rate in enumerate(rates or [None] * len(rows))]
    return Replays(items, {VIEW: clips}, len(rows))


def held_out(recipe, rows, sample, plan=None):
    plan = plan or cross_validation_plan(sample, recipe.validation, 0)
    return Experiment(recipe, measured(rows), 0).held_out(sample, plan, Job())


@pytest.mark.parametrize("recipe", [SINGLE, FUSED], ids=["single", "fused"])
def test_true_labels_are_learnt_and_shuffled_ones_give_chance(recipe):
    rows, sample = voices()
    assert measure("", sample, held_out(recipe, rows, sample).scores).auc.low > 0.8
    shuffled = Sample(np.random.default_rng(0).permutation(sample.labels[::2]).repeat(2), sample.people, sample.strata)
    auc = measure("", shuffled, held_out(recipe, rows, shuffled).scores).auc
    assert auc.low < 0.5 < auc.high


def test_a_test_score_depends_on_no_label_and_no_other_recording_of_its_fold():
    rows, sample = voices()
    plan = cross_validation_plan(sample, FUSED.validation, 0)
    watched, *others = test = plan.folds[0].outer.test
    other_rows, other_labels = rows.copy(), sample.labels.copy()
    other_rows[others] *= 50
    other_labels[test] = ~other_labels[test]
    before = held_out(FUSED, rows, sample, plan)
    after = held_out(FUSED, other_rows, Sample(other_labels, sample.people, sample.strata), plan)
    assert after.scores[0, watched] == pytest.approx(before.scores[0, watched], abs=1e-6)
    assert after.log_ratios[0, watched] == pytest.approx(before.log_ratios[0, watched], abs=1e-6)


def test_fusions_share_their_members_predictions(monkeypatch):
    rows, sample = voices()
    members = [{"columns": "^mfcc1"}, {"columns": "^mfcc2"}]
    first = held_out(recipe_of(members), rows, sample)
    monkeypatch.delattr(Member, "fit")
    second = held_out(recipe_of(members[1:], "mean"), rows, sample)
    np.testing.assert_array_equal(second.scores, first.member_scores[1])


def test_the_band_alone_moves_no_score():
    random = np.random.default_rng(0)
    telephone = np.arange(400) < 200
    labels = np.where(telephone, np.arange(400) % 5 > 0, np.arange(400) % 5 == 0)
    rows = (random.normal(size=(400, 234)) + 0.1 * labels[:, None] + telephone[:, None]).astype(np.float32)
    recordings = measured(rows, [8000 if narrow else 48000 for narrow in telephone])
    sample = Sample(labels, np.arange(400), telephone.astype(int))
    [scores] = (
        Experiment(SINGLE, recordings, 0)
        .held_out(sample, cross_validation_plan(sample, SINGLE.validation, 0), Job())
        .scores
    )
    assert abs(scores[telephone & ~labels].mean() - scores[~telephone & ~labels].mean()) < 0.4
