import pytest

from tests.kiosks import keep_recordings, model_at_chance
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.folder import training_folder
from tussis.engine.kiosk.own_model import divide, train_here
from tussis.engine.kiosk.visits import Visits
from tussis.engine.models.library import Library
from tussis.engine.storage.folders import cache_folder

pytestmark = pytest.mark.usefixtures("smile_once")


def division(model):
    with Visits.open() as visits:
        return divide(visits, model)


@pytest.mark.parametrize(("kept", "lacking"), [(0, (40, 40)), (11, (34, 35)), (79, (0, 1)), (80, (0, 0))])
def test_it_says_how_many_more_results_it_needs(station, kept, lacking):
    keep_recordings(kept)
    assert division(Library.load().find("covid-cough")).lacking == lacking


def test_the_comparison_is_on_visits_that_neither_model_has_seen_and_leaves_no_copy(station, quick_recipe):
    pinned = model_at_chance(quick_recipe)
    keep_recordings(120)
    cached, first = set(cache_folder().rglob("*")), division(pinned)
    candidate = train_here(pinned, Job())
    assert (candidate.trained_on, candidate.tested_on, candidate.is_better) == (80, 40, True)
    assert (list(training_folder().iterdir()), set(cache_folder().rglob("*"))) == ([], cached)
    assert len(candidate.model.manifest.fingerprints) == 80
    assert max(visit.day for visit in first.earlier) <= min(visit.day for visit in first.latest)
    # Two thirds of what is left would reach back into what the new model was trained on.
    with Visits.open() as visits:
        for visit in first.latest[:30]:
            visits.delete(visit.code)
    assert division(candidate.model)[1:] == (first.latest[30:], (15, 15))


def test_a_model_that_hears_nothing_here_is_not_offered(station, quick_recipe):
    keep_recordings(80, audible=False)
    assert not train_here(model_at_chance(quick_recipe), Job()).is_better


def test_a_good_model_is_not_offered_in_place_of_one_that_is_as_good(station, quick_recipe):
    keep_recordings(80)
    pinned = train_here(model_at_chance(quick_recipe), Job()).model
    candidate = train_here(pinned, Job())
    assert (candidate.model.card.better_than_chance, candidate.is_better) == (True, False)
