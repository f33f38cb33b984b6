import numpy as np
import pytest

from bundled_models.sounds.recordings import GROUPS
from tests.changes import CHANGES, stability
from tussis.engine.jobs.job import Job
from tussis.engine.models.library import Library
from tussis.engine.screening.screen import screen_clip
from tussis.engine.sounds.classifier import Kind

pytestmark = pytest.mark.usefixtures("smile_once")


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("covid-cough", "coswara/cough-shallow"),
        ("covid-cough-phone", "covid19-cough/audio"),
        ("cold-voice", "coswara/vowel-a"),
    ],
)
def test_the_same_sound_gets_the_same_answer(shared, name, folder):
    paths = sorted((shared / "data" / folder).iterdir())
    found = stability(Library.load().find(name), paths[5::10] if "phone" in name else paths)
    for change, (correlation, shift) in found.items():
        assert (correlation >= 0.9, abs(shift) < 0.2) == (True, True), (change, found[change])


def test_what_holds_for_the_cough_model_holds_for_its_open_twin():
    first, second = (Library.load().find(name) for name in ("covid-cough", "covid-cough-open"))
    assert (first.graphs, first.limits) == (second.graphs, second.limits)
    assert first.manifest.model_dump(exclude={"recipe"}) == second.manifest.model_dump(exclude={"recipe"})


@pytest.mark.parametrize(
    "groups", [("Coswara heavy coughs",), ("call-centre coughs", "Telegram coughs"), ("Coswara vowels",)], ids=str
)
def test_a_recording_that_is_scored_still_is_after_a_harmless_change(unheard, groups):
    models = Library.load().in_use([])

    def scored(recording):
        versions = [recording.clip, *(change(recording.clip) for change in CHANGES.values())]
        return [bool(screen_clip(each, models, Job(workers=0)).results) for each in versions]

    table = np.array(list(Job().map(scored, unheard(*groups)[:30], "")))
    assert table[table[:, 0]].mean(axis=0).min() > 0.9


def test_97_in_100_other_sounds_get_no_cough_score(unheard):
    others = unheard(*(name for name, group in GROUPS.items() if group.kind != Kind.COUGH))
    models = Library.load().in_use([])
    screenings = [screen_clip(each.clip, models, Job()) for each in others]
    scored = [any(result.card.sound == "cough" for result in each.results) for each in screenings]
    assert len(others) > 70
    assert sum(scored) <= 0.03 * len(others)
