"""A visitor gets one figure for a condition, even from checks that were never measured together."""

from dataclasses import replace

import pytest

from tussis.engine.kiosk.attempt import Attempt
from tussis.engine.kiosk.site import site_records
from tussis.engine.kiosk.station import PinnedModels, Station
from tussis.engine.kiosk.visit import QUESTIONS, Visitor
from tussis.engine.models.card import Estimate, Evaluation
from tussis.engine.models.library import Library
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.symptoms import screen_symptoms, symptom_model


@pytest.fixture(scope="module")
def bundled():
    return Library.load().find("covid-cough")


def feverish_visitor(model, auc, score, **changes):
    """At a station whose cough model has been measured anew."""
    evaluation, symptoms = model.card.evaluation, symptom_model()
    figures = evaluation.overall.model_copy(update={"auc": Estimate(value=auc[0], low=auc[1], high=0.99)})
    changes |= {"evaluation": Evaluation(method=evaluation.method, overall=figures)}
    card = model.card.model_copy(update={"transfer": None} | changes)
    station = Station(licence="research", microphone="", models=[], symptoms=symptoms)
    pinned = PinnedModels([replace(model, card=card)], symptoms, {card.name: "a", symptoms.card.name: "b"})
    visitor = Visitor(station, pinned, "en")
    visitor.go(len(QUESTIONS) - 1)
    visitor.ticked = {"fever"}
    visitor.tell_symptoms()
    visitor.attempted(Attempt("", [Result(card, score, {})]))
    visitor.confirm()
    return visitor


@pytest.mark.parametrize("score", [-3, 3])
@pytest.mark.parametrize(
    ("auc", "speaks"),
    [((0.89, 0.77), "covid-cough"), ((0.62, 0.55), "covid-symptoms"), ((0.8, 0.6), "covid-symptoms")],
)
def test_the_better_proven_check_speaks_and_both_scores_are_kept(bundled, auc, speaks, score):
    visitor = feverish_visitor(bundled, auc, score)
    [shown] = visitor.conclusions
    assert [each.card.name for each in shown.results] == [speaks]
    visit, found = visitor.finished("CDF-346"), shown.likelihood({})
    scores = {each.model: each.score for each in visit.scores}
    assert scores == {"covid-cough": score, "covid-symptoms": screen_symptoms({"fever"}).score}
    assert {(each.band, each.likelihood) for each in visit.scores} == {(found.band.value, found.probability)}
    assert [record.counts for record in site_records([replace(visit, laboratory={"covid": True})])] == [(1, 0)] * 2


def test_an_accuracy_that_is_not_shown_to_hold_here_does_not_silence_the_answers(bundled):
    calibration = bundled.card.calibration.model_copy(update={"intercept": 0.123})
    visitor = feverish_visitor(bundled, (0.95, 0.9), 1, transfer=bundled.card.transfer, calibration=calibration)
    assert [(bool(each.answers), each.sound) for each in visitor.conclusions] == [(True, None)]
