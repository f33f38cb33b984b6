import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tussis.engine.models.calibration import Calibration
from tussis.engine.models.card import Estimate
from tussis.engine.models.library import Library
from tussis.engine.screening import wording
from tussis.engine.screening.likelihood import Band, likelihood
from tussis.engine.screening.self_report import SelfReport


def card_with(auc_low):
    card = Library.load().find("covid-cough").card
    figures = card.evaluation.headline.model_copy(update={"auc": Estimate(value=0.7, low=auc_low, high=0.8)})
    line = {"slope": 1, "intercept": 0, "slope_variance": 0, "intercept_variance": 0.01, "covariance": 0}
    calibration = Calibration(**line, lowest_score=-9, highest_score=9)
    evaluation = card.evaluation.model_copy(update={"controlled": figures, "ordinary": None})
    return card.model_copy(update={"evaluation": evaluation, "calibration": calibration, "transfer": None})


GOOD, CHANCE = card_with(0.6), card_with(0.49)


def test_a_likelihood_ratio_of_two_doubles_the_odds():
    found = likelihood(GOOD, math.log(2), 0.05)
    assert found.probability == pytest.approx(2 / 21)
    assert wording.meaning(GOOD, found) == (
        "About 10 in 100 people with this result have COVID-19, against an assumed 5 in 100 before this check."
    )


@pytest.mark.parametrize(("score", "band"), [(0.2, Band.RAISED), (0.19, Band.INCONCLUSIVE), (-0.2, Band.NOT_RAISED)])
def test_the_band_is_inconclusive_while_the_ratios_interval_holds_one(score, band):
    assert likelihood(GOOD, score, 0.05).band is band


def test_a_model_no_better_than_chance_leaves_the_prevalence_and_says_so():
    found = likelihood(CHANCE, 3, 0.05)
    assert (found.probability, found.band) == (0.05, Band.INCONCLUSIVE)
    assert "not shown to be better than chance" in wording.meaning(CHANCE, found)


@given(st.floats(-50, 50), st.floats(0.001, 0.99))
def test_nobody_is_ever_cleared(score, prevalence):
    found = likelihood(GOOD, score, prevalence)
    text = " ".join([wording.meaning(GOOD, found), wording.uncertainty(found), found.band, SelfReport().advice])
    assert 0 < found.low <= found.probability <= found.high < 1
    assert not re.search(r"negative|healthy|cleared|\b0 in", text, re.IGNORECASE)
