"""The bundled models on real recordings whose labels they did not learn, in rooms that Tussis did not make.

COUGHVID is one of the two collections that calibrated the cough model, so its bands here are no independent check.
"""

import csv
from functools import partial

import numpy as np
import pytest

from tests.rooms import HARDER, ORDINARY, echoing, movement, results_in, talked_over
from tussis.engine.audio.files import read_clip
from tussis.engine.jobs.job import Job
from tussis.engine.models.library import Library
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.screen import screen_clip

pytestmark = pytest.mark.usefixtures("smile_once")

TALK_DOWN_DB = {"talk 20 dB down": 20, "talk 10 dB down": 10}


@pytest.fixture(scope="module")
def conditions(shared):
    talks = [read_clip(path) for path in sorted((shared / "data/librispeech").glob("*.flac"))[-20:]]
    return ORDINARY | HARDER | {name: partial(talked_over, down, talks) for name, down in TALK_DOWN_DB.items()}


@pytest.fixture(scope="module")
def coughvid(shared, conditions):
    """Results by condition, for the people with COVID-19 and for the healthy."""
    folder = shared / "data/coughvid"
    with (folder / "labels.csv").open() as file:
        rows = list(csv.DictReader(file))
    model = Library.load().find("covid-cough")
    return {
        label: results_in(conditions, model, [read_clip(folder / r["file"]) for r in rows if r["covid"] == label])
        for label in ("positive", "negative")
    }


@pytest.fixture(scope="module")
def coughs(coughvid):
    return {name: results + coughvid["negative"][name] for name, results in coughvid["positive"].items()}


@pytest.fixture(scope="module")
def vowels(shared, conditions):
    """The model never saw a label of these. It did learn from their copies how rooms move its features."""
    clips = [read_clip(path) for path in sorted((shared / "data/coswara/vowel-a").iterdir())]
    return results_in(conditions, Library.load().find("cold-voice"), clips)


def in_study(results, band):
    """The bands of the study's own calibration show a shift that "inconclusive" would hide."""
    return sum(each.likelihood({}, in_study=True).band is band for each in results if each)


@pytest.mark.parametrize(
    ("label", "condition", "band"),
    [("positive", "noise 20 dB down", Band.NOT_RAISED), ("negative", "nothing above 5.5 kHz", Band.RAISED)],
)
def test_a_room_does_not_hand_out_the_wrong_band(coughvid, label, condition, band):
    results = coughvid[label]
    scored, _, shift = movement(results["as recorded"], results[condition])
    assert (scored > 0.8, abs(shift) < 0.3) == (True, True), (scored, shift)
    assert in_study(results[condition], band) <= in_study(results["as recorded"], band) + 3


@pytest.mark.parametrize("condition", ORDINARY)
@pytest.mark.parametrize("sound", ["coughs", "vowels"])
def test_an_ordinary_condition_is_scored_and_keeps_the_order(request, sound, condition):
    results = request.getfixturevalue(sound)
    scored, rank, shift = found = movement(results["as recorded"], results[condition])
    assert (scored >= 0.9, rank >= 0.85, abs(shift) < 0.3) == (True, True, True), found


@pytest.mark.parametrize("condition", [*HARDER, *TALK_DOWN_DB])
@pytest.mark.parametrize("sound", ["coughs", "vowels"])
def test_a_harder_condition_is_refused_or_moves_the_mean_as_little(request, sound, condition):
    results = request.getfixturevalue(sound)
    scored, _, shift = found = movement(results["as recorded"], results[condition])
    assert scored <= 0.1 or abs(shift) < 0.3, found


def test_nobody_in_another_collection_gets_a_band_though_the_likelihood_follows_the_score(coughs, vowels):
    for by_condition in (coughs, vowels):
        results = sorted((each for group in by_condition.values() for each in group if each), key=lambda r: r.score)
        likelihoods = [each.likelihood({}) for each in results]
        assert {each.band for each in likelihoods} == {Band.INCONCLUSIVE}
        assert (np.diff([each.probability for each in likelihoods]) >= 0).all()
        assert likelihoods[0].probability < 0.9 * likelihoods[-1].probability


def test_nine_in_ten_are_scored_as_recorded(coughvid):
    assert len(coughvid["positive"]["as recorded"]) >= 0.9 * 58
    assert len(coughvid["negative"]["as recorded"]) >= 0.9 * 34


def test_a_cough_in_more_echo_goes_to_the_model_that_holds_there(shared):
    clips = [
        echoing((8, 6, 3), 1, 3, read_clip(path))
        for path in sorted((shared / "data/coswara/cough-shallow").iterdir())[:10]
    ]
    screenings = [screen_clip(clip, Library.load().in_use([]), Job()) for clip in clips]
    assert {result.card.name for each in screenings for result in each.results} >= {"covid-cough-phone"}
    wideband = Library.load().find("covid-cough")
    for clip, screening in zip(clips, screenings, strict=True):
        assert all((each.card.name == "covid-cough") == (not wideband.refusal(clip)) for each in screening.results)
