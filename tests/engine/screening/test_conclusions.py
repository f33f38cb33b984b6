from itertools import combinations

import numpy as np
import pytest

from bundled_models.joints import _answers_log_ratios, fit_weight
from tussis.engine.evaluation.sample import Sample
from tussis.engine.models.library import Library
from tussis.engine.screening.conclusions import conclude
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.self_report import COUGH_LENGTHS, SelfReport
from tussis.engine.screening.symptoms import SYMPTOMS


def heard(name, score=1.0, **changes):
    card = next(model.card for model in Library.load().bundled if model.card.name == name)
    return Result(card.model_copy(update=changes), score, {})


def log_odds(share):
    return np.log(share / (1 - share))


def test_when_to_seek_care_is_in_every_advice():
    answers = [None, *(frozenset(each) for count in range(4) for each in combinations(SYMPTOMS, count))]
    for report in (SelfReport(symptoms, days) for symptoms in answers for days in COUGH_LENGTHS):
        assert "Seek medical care now if you have trouble breathing, chest pain" in report.advice


@pytest.mark.parametrize("name", ["covid-cough", "covid-cough-open", "covid-cough-phone", "covid-cough-phone-large"])
def test_each_bundled_cough_model_is_joined_to_the_answers_with_no_more_than_its_own_share(name):
    sound = heard(name)
    covid, cold = conclude([sound, heard("cold-voice")], {"fever"})
    assert (covid.sound, cold.answers) == (sound, None)
    together, alone, from_sound = (each.likelihood({}) for each in (covid, covid.answers, sound))
    moved = log_odds(together.probability) - log_odds(alone.probability)
    assert moved == pytest.approx(covid.joint.weight * (log_odds(from_sound.probability) - log_odds(0.05)), abs=1e-9)
    assert log_odds(together.high) - log_odds(together.low) >= log_odds(alone.high) - log_odds(alone.low) - 1e-9


@pytest.mark.parametrize(
    "symptoms", [set(), {"fever"}, {"cough"}, {"cough", "fever"}], ids=lambda each: str(sorted(each))
)
def test_a_cough_that_raises_the_figure_never_lowers_the_band(symptoms):
    card, order = heard("covid-cough").card, [Band.NOT_RAISED, Band.INCONCLUSIVE, Band.RAISED]
    found = [conclude([Result(card, score, {})], symptoms)[0].likelihood({}) for score in np.linspace(-6, 6, 49)]
    ranks = [order.index(each.band) for each in sorted(found, key=lambda each: each.probability)]
    assert ranks == sorted(ranks)


def test_a_model_that_was_never_measured_with_the_answers_is_not_joined_to_them():
    own = heard("covid-cough", transfer=None)
    assert [(each.answers is None, each.sound) for each in conclude([own], {"fever"})] == [(False, None), (True, own)]


def test_what_the_answers_have_told_is_not_counted_twice():
    random = np.random.default_rng(0)
    labels = np.arange(4000) % 2 == 0
    sample = Sample(labels, np.arange(4000), np.zeros(4000, int))
    # Unit normals one apart, whose log likelihood ratio is the value itself.
    answers, news = random.normal(labels - 0.5, 1, (2, 4000))
    repeated = (answers + random.normal(size=4000)) / 2
    assert (fit_weight(sample, answers, news) > 0.9, fit_weight(sample, answers, repeated) < 0.1) == (True, True)


def test_the_answers_of_tested_people_are_scored_without_their_labels():
    random, people = np.random.default_rng(0), np.arange(400)
    answers = (random.random((400, len(SYMPTOMS))) < 0.2).astype(float)
    labels, tested = random.random(400) < 0.2 + 0.5 * answers[:, 0], people < 100

    def told(labels):
        return _answers_log_ratios(Sample(labels, people, np.zeros(400, int)), answers, without=people[tested])[0]

    assert told(labels ^ tested) == pytest.approx(told(labels))
    assert told(labels ^ (people >= 300)) != pytest.approx(told(labels))
