import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score, roc_auc_score, roc_curve

from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.calibrate import fit_calibration
from tussis.engine.evaluation.figures import measure
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import cross_validation

seeds = st.integers(0, 10_000)


def sample_of(labels, people=None, strata=None):
    count = len(labels)
    return Sample(
        labels, np.arange(count) if people is None else people, np.zeros(count, int) if strata is None else strata
    )


def scored(seed, count=60, separation=1.0):
    random = np.random.default_rng(seed)
    labels = np.arange(count) % 3 == 0
    return labels, random.normal(size=count) + separation * (labels - 0.5), random


@given(seeds)
def test_auc_uar_and_specificity_equal_scikit_learns_with_ties_and_weights(seed):
    labels, scores, random = scored(seed)
    scores, counts = scores.round(1), random.integers(1, 4, (1, len(labels))).astype(float)
    arguments = (sample_of(labels), scores, counts)
    assert metrics.auc(*arguments) == pytest.approx(roc_auc_score(labels, scores, sample_weight=counts[0]))
    assert metrics.uar(*arguments) == pytest.approx(
        balanced_accuracy_score(labels, scores > 0, sample_weight=counts[0])
    )
    false_alarms, hits, _ = roc_curve(labels, scores, sample_weight=counts[0], drop_intermediate=False)
    assert metrics.specificity_at_80(*arguments) == pytest.approx(1 - false_alarms[hits >= 0.8 - 1e-9][0])


@given(seeds)
def test_a_controlled_auc_counts_only_tested_pairs_from_one_stratum(seed):
    labels, scores, random = scored(seed)
    strata = random.integers(0, 3, len(labels))
    scores[random.integers(0, len(labels), 5)] = np.nan
    pairs = np.outer(labels, ~labels) & (strata[:, None] == strata) & ~np.isnan(scores[:, None] + scores)
    found = metrics.auc(sample_of(labels, strata=strata), scores, np.ones((1, len(labels))))
    assert found == pytest.approx((scores[:, None] > scores)[pairs].mean())


def test_a_score_that_only_hears_the_channel_is_chance_once_controlled():
    strata = np.arange(400) // 200
    labels = np.where(strata, np.arange(400) % 5 > 0, np.arange(400) % 5 == 0)
    sample, scores = sample_of(labels, strata=strata), (strata - 0.5)[None]
    controlled = measure("", sample, scores)
    assert measure("", sample.unstratified(), scores).auc.value == pytest.approx(0.8)
    assert (controlled.auc.value, controlled.uar.value) == (0.5, 0.5)
    assert fit_calibration(sample, scores).slope == pytest.approx(0, abs=1e-6)


def test_copies_of_each_persons_clip_do_not_narrow_the_interval():
    labels, scores, _ = scored(1)
    once = measure("", sample_of(labels), scores[None])
    copied = measure("", sample_of(labels.repeat(8), np.arange(60).repeat(8)), scores.repeat(8)[None])
    assert copied.auc == once.auc


def test_the_interval_holds_the_true_auc_about_95_times_in_100():
    # Unit normals one apart have an AUC of Φ(1/√2).
    intervals = [measure("", sample_of(labels), scores[None]).auc for labels, scores, _ in map(scored, range(100))]
    assert 88 <= sum(each.low < 0.7602 < each.high for each in intervals) <= 99


def test_calibration_recovers_a_known_likelihood_ratio():
    labels, scores, _ = scored(2, count=6000, separation=1.5)
    estimate, low, high = fit_calibration(sample_of(labels), scores[None]).log_ratio(1.0)
    assert low < 1.5 < high
    assert estimate == pytest.approx(1.5, abs=0.15)


def test_perfect_separation_gives_a_finite_ratio_that_does_not_grow_past_the_data():
    labels, scores, _ = scored(3, count=30, separation=20)
    calibration = fit_calibration(sample_of(labels), scores[None])
    assert 1 < calibration.log_ratio(scores.max())[0] < calibration.log_ratio(1e6)[0] < 3


def test_one_wild_score_in_testing_does_not_let_a_weak_model_all_but_clear_someone():
    labels, scores, _ = scored(4, count=900, separation=0.8)
    scores[1] = -9
    assert fit_calibration(sample_of(labels), scores[None]).log_ratio(-9)[0] > np.log(1 / 6)


def test_a_weak_model_calls_a_ratio_near_one_inconclusive():
    labels, scores, _ = scored(5, count=300, separation=0.4)
    calibration = fit_calibration(sample_of(labels), scores[None])
    _, low, high = calibration.log_ratio((np.log(1.2) - calibration.intercept) / calibration.slope)
    assert low < 0 < high


def test_the_first_papers_operating_point_is_right_4_times_in_100_at_2_percent():
    labels = np.arange(2000) < 1000
    scores = np.r_[np.arange(1000) < 800, np.arange(1000) < 411] - 0.5
    assert metrics.predictive_value(True, 0.02, sample_of(labels), scores, np.ones((1, 2000))) == pytest.approx(
        0.038, abs=1e-3
    )


@given(seeds, st.integers(2, 8))
def test_folds_test_everyone_once_and_never_split_a_person(seed, parts):
    people = np.random.default_rng(seed).integers(0, 25, 90)
    sample = sample_of(people % 4 == 0, people, people % 3)
    splits = cross_validation(sample, np.arange(90), parts, (seed,))
    assert sorted(np.concatenate([split.test for split in splits])) == list(range(90))
    for train, test in splits:
        assert not set(people[train]) & set(people[test])
        assert set(sample.labels[test]) == set(sample.labels[train]) == {True, False}
