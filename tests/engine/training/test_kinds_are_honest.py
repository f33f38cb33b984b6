"""Held-out probabilities and intervals mean what they say, and a confounder or a missing part earns nothing."""

from dataclasses import replace

import numpy as np
import pytest

from tests.engine.training.test_nesting import SINGLE, held_out
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.kinds import measure_any
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample
from tussis.engine.evaluation.splits import Plan
from tussis.engine.learning.fit_blend import fit_blend
from tussis.engine.learning.fit_joining import Evidence
from tussis.engine.training.joined_folds import SoundLeanings
from tussis.engine.training.plan import cross_validation_plan

ABC = tuple("abc")


def people(kind, count, random, strata=None):
    """With what is true of each, in the shape of a margin."""
    ids, strata = np.arange(count), np.zeros(count, int) if strata is None else strata
    if kind == "number":
        values = random.normal(size=count)
        return NumberSample(values, ids, strata), values[:, None]
    labels = random.choice(3, count, p=[0.6, 0.3, 0.1])
    if kind == "classes":
        return ClassSample(labels, ids, strata, ABC), np.eye(3)[labels]
    return Sample(labels > 0, ids, strata), 1.0 * (labels > 0)


@pytest.mark.parametrize("kind", ["classes", "number"])
def test_the_outer_labels_never_reach_a_fit_and_noise_is_at_chance(kind):
    random = np.random.default_rng(0)
    sample, truth = people(kind, 150, random)
    rows = random.normal(size=(150, 234)).astype(np.float32)
    assert measure_any("", sample, held_out(SINGLE, rows, sample).scores).auc.low < 0.5
    rows[:, : 20 * truth.shape[1]] += np.tile(truth, 20)
    whole = cross_validation_plan(sample, SINGLE.validation, 0)
    plan, test = Plan(whole.folds[:1], whole.final, ""), whole.folds[0].outer.test
    scores, labels = held_out(SINGLE, rows, sample, plan).scores, sample.labels.copy()
    labels[test] = labels[test][::-1]
    np.testing.assert_array_equal(held_out(SINGLE, rows, replace(sample, labels=labels), plan).scores, scores)
    assert metrics.auc(sample, scores[0], np.ones((1, 150))) > 0.75


@pytest.mark.parametrize("count", [20, 100])
def test_the_prediction_interval_covers_what_it_says(count):
    random, covered = np.random.default_rng(0), []
    for _ in range(200):
        margins = random.normal(size=count + 200)
        values = 3 * margins + random.exponential(2, count + 200) - 40
        blend = fit_blend(
            "mean",
            margins[:count, None, None],
            NumberSample(values[:count], np.arange(count), np.zeros(count, int)),
            [1],
        )
        _, low, high = blend.score(margins[count:, None, None]).T
        covered.append(np.mean((low <= values[count:]) & (values[count:] <= high)))
    assert 0.94 < np.mean(covered) < 0.97


def test_probabilities_hold_for_new_people():
    random = np.random.default_rng(0)
    sample, truth = people("classes", 21_000, random)
    margins = (7 * (1.2 * truth + random.normal(size=truth.shape)) + [5, 0, -3])[..., None]
    given = np.exp(fit_blend("mean", margins[:1000], sample.take(np.arange(1000)), [1]).score(margins[1000:]))
    for low in np.arange(0, 1, 0.2):
        inside = (low <= given) & (given < low + 0.2)
        assert truth[1000:][inside].mean() == pytest.approx(given[inside].mean(), abs=0.04)


@pytest.mark.parametrize("kind", ["classes", "number"])
def test_hearing_the_channel_earns_nothing(kind):
    random = np.random.default_rng(0)
    sample, truth = people(kind, 600, random)
    channel = (truth[:, 0] + random.normal(0, 0.4, 600) > 0.5).astype(int)
    margins = (channel[:, None] * np.array([1, -1, -1][: truth.shape[1]]) + random.normal(0, 0.3, truth.shape))[
        ..., None
    ]
    plain, controlled = (fit_blend("mean", margins, each, [1]) for each in (sample, replace(sample, strata=channel)))
    assert controlled.weights[0] < 0.25 * plain.weights[0]
    scores = plain.score(margins)[None]
    assert measure_any("", sample, scores).auc.low > 0.6
    assert measure_any("", replace(sample, strata=channel), scores).auc.low < 0.5


@pytest.mark.parametrize("kind", ["yes-no", "classes", "number"])
def test_parts_count_once_for_what_they_tell_and_not_for_being_there(kind):
    random = np.random.default_rng(0)
    sample, truth = people(kind, 2000, random)
    first, second = (truth + random.normal(size=truth.shape) for _ in range(2))
    noise = random.normal(size=truth.shape)
    # Those with the lowest labels rarely gave the last part.
    noise[(sample.labels <= 0) & (random.random(2000) < 0.8)] = np.nan
    leanings = np.stack([first, second, first, noise], axis=-1)
    evidence, once = Evidence(sample, leanings), np.ones((1, 2000))

    def score(*parts):
        return evidence.fusion(parts).score(leanings[..., parts], False)

    assert metrics.auc(sample, score(0, 1), once) > metrics.auc(sample, score(0), once) + 0.04
    np.testing.assert_allclose(score(0, 2), score(0), atol=0.15)
    assert np.nanmean(np.abs(score(0, 3) - score(0))) < 0.1


def test_a_visit_is_measured_on_one_take_as_screen_records_it():
    sample, _ = people("number", 50, np.random.default_rng(0))
    takes = np.arange(150.0)
    found = SoundLeanings(sample, np.arange(150) // 3).of(np.arange(150), takes.repeat(3).reshape(150, 3))[:, 0]
    assert (found // 3 == np.arange(50)).all()
    assert set(found % 3) == {0, 1, 2}
