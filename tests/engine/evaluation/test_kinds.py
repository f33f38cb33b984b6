"""The figures of classes and numbers, against scikit-learn's and against counting."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.metrics import balanced_accuracy_score, brier_score_loss, confusion_matrix, roc_auc_score

from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.kinds import measure_any
from tussis.engine.evaluation.sample import ClassSample, NumberSample
from tussis.engine.evaluation.splits import deal_people
from tussis.engine.models.fusion import log_softmax


@given(st.integers(0, 999), st.integers(2, 40), st.integers(1, 3))
def test_a_numbers_auc_is_the_share_of_pairs_in_order(seed, values, strata):
    random = np.random.default_rng(seed)
    sample = NumberSample(random.integers(values, size=60) / 7, np.arange(60), random.integers(strata, size=60))
    said = np.where(random.random(60) < 0.1, np.nan, (sample.labels + random.normal(size=60)).round())
    counts = random.integers(3, size=(2, 60)).astype(np.float32)
    pairs = (sample.labels[:, None] > sample.labels) & (sample.strata[:, None] == sample.strata)
    pairs &= ~np.isnan(said[:, None] + said)
    won = pairs * ((said[:, None] > said) + (said[:, None] == said) / 2)
    expected = [row @ won @ row / (row @ pairs @ row) for row in counts]
    np.testing.assert_allclose(metrics.auc(sample, said[:, None], counts), expected)


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_a_numbers_figures_hold_at_any_scale(scale):
    random = np.random.default_rng(0)
    truth = scale * (1000 + random.normal(size=90))
    said = truth + scale * random.normal(0.5, 1, 90)
    scores = said[None, :, None] + scale * np.array([0, -1, 1])
    figures = measure_any("", NumberSample(truth, np.arange(90), np.zeros(90, int)), scores)
    lins = 2 * np.cov(said, truth, bias=True)[0, 1] / (said.var() + truth.var() + (said.mean() - truth.mean()) ** 2)
    assert figures.concordance.value == pytest.approx(lins, abs=1e-4)
    assert figures.correlation.value == pytest.approx(np.corrcoef(said, truth)[0, 1], abs=1e-4)
    assert figures.error.value / scale == pytest.approx(np.abs(said - truth).mean() / scale)
    assert figures.coverage.value == pytest.approx((np.abs(said - truth) <= scale).mean())


def test_the_figures_of_classes_equal_scikit_learns():
    random = np.random.default_rng(0)
    labels = random.choice(4, 200, p=[0.5, 0.3, 0.1, 0.1])
    logs = log_softmax(random.normal(size=(200, 4)) + np.eye(4)[labels])
    figures = measure_any("", ClassSample(labels, np.arange(200), np.zeros(200, int), tuple("abcd")), logs[None])
    assert figures.auc.value == pytest.approx(roc_auc_score(labels, np.exp(logs), multi_class="ovr"), abs=1e-4)
    assert figures.uar.value == pytest.approx(balanced_accuracy_score(labels, logs.argmax(axis=1)), abs=1e-4)
    assert figures.brier.value == pytest.approx(brier_score_loss(labels, np.exp(logs)), abs=1e-4)
    assert [each.taken_for for each in figures.classes] == confusion_matrix(labels, logs.argmax(axis=1)).tolist()


@given(st.integers(0, 999))
def test_each_fold_gets_its_share_of_each_class(seed):
    labels = np.random.default_rng(seed).permutation(np.repeat([0, 1, 2], [40, 7, 5]))
    parts = deal_people(ClassSample(labels, np.arange(52), np.zeros(52, int), tuple("abc")), 5, seed)
    assert np.ptp(np.bincount(labels * 5 + parts, minlength=15).reshape(3, 5), axis=1).max() <= 1


def test_a_class_that_was_always_found_is_not_said_to_be_certain():
    labels = np.arange(20) % 2
    sample = ClassSample(labels, np.arange(20), np.zeros(20, int), ("a", "b"))
    recall = measure_any("", sample, log_softmax(9 * np.eye(2)[labels])[None]).classes[0].recall
    assert (recall.value, recall.low) == (1, pytest.approx(binomtest(10, 10).proportion_ci().low))


def test_one_small_class_keeps_the_uar_uncertain():
    labels = (np.arange(205) < 5).astype(int)
    sample = ClassSample(labels, np.arange(205), np.zeros(205, int), ("a", "b"))
    figures = measure_any("", sample, log_softmax(20 * np.eye(2)[labels])[None])
    assert max(figures.uar.low, figures.even_uar.low) < 0.75


def test_the_even_uar_undoes_the_shares_of_training_and_not_those_of_the_test():
    labels, trained = np.arange(40) % 2, np.array([0.95, 0.05])
    sample = ClassSample(labels, np.arange(40), np.zeros(40, int), ("a", "b"), trained)
    figures = measure_any("", sample, log_softmax(np.eye(2)[labels] + np.log(trained))[None])
    assert (figures.uar.value, figures.even_uar.value) == (0.5, 1)


def test_a_class_on_a_channel_of_its_own_does_not_end_the_control_of_the_others():
    labels = np.r_[np.arange(40) % 2, [2] * 5]
    assert ClassSample(labels, np.arange(45), labels // 2, tuple("abc")).fewest_matched() == 20


@given(st.integers(0, 999))
def test_each_fold_gets_one_of_the_few_who_differ_from_a_ceiling(seed):
    values = np.r_[np.arange(5.0), [100] * 35]
    assert set(deal_people(NumberSample(values, np.arange(40), np.zeros(40, int)), 5, seed)[:5]) == set(range(5))
