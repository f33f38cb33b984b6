import numpy as np
import pytest

from bundled_models.transfer import fit_transfer
from tussis.engine.evaluation.calibrate import fit_calibration, stacked
from tussis.engine.evaluation.sample import Sample


def collection(seed, separation, middle=0.0, size=4000):
    labels = np.arange(size) % 2 == 0
    scores = np.random.default_rng(seed).normal(size=size) + separation * (labels - 0.5) + middle
    return Sample(labels, np.arange(size), np.zeros(size, int)), scores


def study():
    sample, scores = collection(0, 1)
    return fit_calibration(sample, scores[None])


def test_repeats_change_neither_the_weight_of_a_stratum_nor_the_calibration():
    sample, scores = collection(0, 1, size=208)
    sample = Sample(sample.labels, sample.people, (np.arange(208) < 8).astype(int))
    repeated = np.tile(scores, (5, 1))
    tested, _, weights = stacked(sample, repeated)
    assert weights[tested.strata == 1].sum() == pytest.approx(4 / 34)
    once = fit_calibration(sample, scores[None]).model_dump()
    assert fit_calibration(sample, repeated).model_dump() == pytest.approx(once)


def test_a_model_that_holds_elsewhere_keeps_its_bands():
    away = study().at_new_site(fit_transfer(study(), [collection(seed, 1) for seed in (1, 2, 3)]))
    assert away.slope == pytest.approx(study().slope, rel=0.1)
    assert away.log_ratio(1)[1] > 0 > away.log_ratio(-1)[2]


@pytest.mark.parametrize("separations", [(0, 0.1), (-0.5, -0.3)])
def test_a_model_that_fails_elsewhere_is_inconclusive_and_never_turned_around(separations):
    away = study().at_new_site(fit_transfer(study(), [collection(1, each) for each in separations]))
    assert 0 < away.slope < 0.5 * study().slope
    assert all(away.log_ratio(score)[1] < 0 < away.log_ratio(score)[2] for score in np.linspace(-5, 5, 41))


def test_collections_that_score_higher_move_the_midpoint_and_widen_the_interval():
    alike, apart = (
        study().at_new_site(fit_transfer(study(), [collection(1, 1, first), collection(2, 1, second)]))
        for first, second in ((0, 0), (0.2, 1.8))
    )
    assert apart.log_ratio(1)[0] == pytest.approx(0, abs=0.05)
    assert np.ptp(apart.log_ratio(1)) > 5 * np.ptp(alike.log_ratio(0))
