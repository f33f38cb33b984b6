import threading
import time
from pathlib import Path

import numpy as np
import pytest
import soxr

from tests.engine.sounds.synthetic import cough, vowel
from tussis.engine.audio.clip import Clip
from tussis.engine.jobs.job import Job
from tussis.engine.models.library import Library
from tussis.engine.screening.head_start import HeadStart
from tussis.engine.screening.screen import screen_clip

TRIMMING = str(Path(__file__).parents[2] / "stored/version-2/models/sample.tussis")


def at(rate, clip, pause=0.0):
    samples = soxr.resample(clip.samples, clip.rate, rate)
    return Clip(np.r_[samples, np.random.default_rng(0).normal(0, 1e-4, round(pause * rate))].astype(np.float32), rate)


def heard(clip, model, longest=10):
    head_start = HeadStart([model], model.card.sound, clip.rate, longest)
    for block in np.array_split(clip.samples[:-100], 40):
        head_start.hear(block)
        time.sleep(0.03)
    head_start.finish(clip)
    return head_start


@pytest.mark.parametrize(
    ("name", "clip"),
    [
        (TRIMMING, at(48000, cough(), pause=3)),
        (TRIMMING, at(16000, cough(), pause=3)),
        ("cold-voice", at(48000, vowel())),
        ("cold-voice", at(44100, vowel())),
    ],
)
def test_every_feature_is_ready_when_the_recording_ends_and_no_number_changes(name, clip):
    model = Library.load().find(name)
    model.load()
    head_start = heard(clip, model)
    assert set(head_start.features(model, model.manifest.preparation.apply(clip))) == set(model.views)
    early, plain = (screen_clip(clip, [model], Job(), head_start=each) for each in (head_start, None))
    assert early == plain
    assert early.status == "ok"


@pytest.mark.parametrize(("name", "clip"), [(TRIMMING, at(48000, cough(), pause=3)), ("cold-voice", vowel())])
def test_work_on_other_samples_is_never_used(name, clip):
    model = Library.load().find(name)
    other = Clip(clip.samples * np.linspace(0.5, 1, len(clip.samples), dtype=np.float32), clip.rate)
    assert heard(clip, model).features(model, model.manifest.preparation.apply(other)) == {}


def test_a_dropped_recording_leaves_no_thread():
    models, before = [Library.load().find(name) for name in (TRIMMING, "cold-voice")], set(threading.enumerate())
    head_starts = [HeadStart(models, sound, 48000, 10) for sound in ("cough", "vowel")]
    started = set(threading.enumerate()) - before
    for each in head_starts:
        each.hear(vowel().samples)
        each.drop()
    for thread in started:
        thread.join(10)
    assert [thread.is_alive() for thread in started] == [False, False]
