import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from tussis.engine.evaluation.logistic import fit_columns, logistic_line
from tussis.engine.evaluation.sample import Sample


@given(st.integers(0, 999), st.integers(10, 300), st.integers(1, 40), st.sampled_from([0, 1, 100]))
def test_it_equals_scikit_learns_even_where_the_classes_are_apart(seed, count, width, apart):
    random = np.random.default_rng(seed)
    labels, weights = np.arange(count) % 5 == 0, random.exponential(size=count) ** 2
    rows = random.standard_cauchy((count, width)) + apart * labels[:, None] + 700_000
    rows = np.column_stack([rows, np.full(count, 0.1), np.arange(count) == 3])
    scaled = StandardScaler().fit_transform(rows)
    expected = LogisticRegression(solver="newton-cholesky", tol=1e-10).fit(scaled, labels, weights)
    standard = fit_columns(rows, Sample(labels, np.arange(count), np.zeros(count, int))).standardised(rows)
    found = standard @ logistic_line(standard, labels, weights)
    np.testing.assert_allclose(found, expected.decision_function(scaled), atol=1e-3)


@given(st.integers(0, 999))
def test_the_column_that_is_controlled_for_predicts_exactly_nothing(seed):
    channels = np.r_[0, 1, 0, 1, np.random.default_rng(seed).integers(2, size=20)]
    sample = Sample(np.r_[True, True, np.arange(22) % 3 == 2], np.arange(24), channels)
    rows = np.eye(2)[channels]
    assert not fit_columns(rows, sample)(rows).any()
