"""Models of format version 1, which knew neither limits nor other sites."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from tests import rooms
from tussis.engine.audio.files import read_clip
from tussis.engine.evaluation.sample import Sample
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.kiosk.site import SiteRecord, recalibrate
from tussis.engine.kiosk.station import checksum, load_pinned, save_station
from tussis.engine.models.model_file import read_model
from tussis.engine.screening.likelihood import Band, likelihood
from tussis.engine.screening.screen import screen_clip

STORED = Path(__file__).parents[2] / "stored/version-1"
OWN = STORED / "models/sample.tussis"


def bands(card):
    return {likelihood(card, score, 0.05).band for score in np.linspace(-4, 4, 33)}


@pytest.fixture
def pinned(station):
    """A kiosk that pinned a bundled model. Those differed from a user's by the settings that were tried."""
    key = checksum(read_model(OWN))
    with zipfile.ZipFile(OWN) as source, zipfile.ZipFile(kiosk_folder() / f"models/{key}.tussis", "w") as copy:
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(
                name, json.dumps(json.loads(content) | {"settings_tried": 215}) if name == "card.json" else content
            )
    save_station(made := station.model_copy(update={"models": [key]}))
    return made


def test_a_users_model_is_at_home_and_keeps_its_bands():
    assert bands(read_model(OWN).card) == set(Band)


def test_a_pinned_bundled_model_gives_no_bands_until_the_site_calibrates_it(pinned):
    [model] = load_pinned(pinned).models
    assert bands(model.card) == {Band.INCONCLUSIVE}
    labels = np.arange(400) % 2 == 0
    scores = np.random.default_rng(0).normal(size=400) + 2 * labels
    record = SiteRecord("", "", {}, {}, Sample(labels, np.arange(400), np.zeros(400, int)), scores)
    adopted = pinned.model_copy(update={"recalibrated": {pinned.models[0]: recalibrate(record, model.card).card}})
    assert bands(load_pinned(adopted).models[0].card) == set(Band)


@pytest.mark.parametrize(
    ("condition", "advice"),
    [("noise 20 dB down", "too much noise"), ("nothing above 5.5 kHz", "holds nothing above"), ("a hall", "echoes")],
)
def test_it_refuses_what_it_was_never_tried_in(condition, advice):
    clip = rooms.HARDER[condition](read_clip(STORED / "cough.wav"))
    screening = screen_clip(clip, [read_model(OWN)], Job(), "cough", trust=True)
    assert (screening.status, advice in screening.reason) == ("rejected", True), screening.reason
