"""From the end of a recording to its result.

The peer does the same checks and runs the same members once the recording has ended, with the opensmile package.
"""

import time
from functools import partial
from itertools import islice

import numpy as np
import opensmile
import soxr
from threadpoolctl import threadpool_limits

from tests.benchmarks.peers.race import Race, timed, unclipped
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.features.extraction import extract
from tussis.engine.jobs.job import Job
from tussis.engine.models.band import true_rate
from tussis.engine.models.library import Library
from tussis.engine.screening.head_start import HeadStart
from tussis.engine.screening.screen import screen_clip
from tussis.engine.sounds.detection import detect

RATE, BLOCK, TAKES = 48000, 800, 5
PACKAGE = {"compare": opensmile.Smile("ComParE_2016"), "egemaps": opensmile.Smile("eGeMAPSv02")}


def afterwards(model, samples):
    clip, preparation, sound = Clip(samples, RATE), model.manifest.preparation, model.card.sound
    assert not quality_problem(clip, sound)
    assert detect(clip).holds(sound)
    telephone, prepared = true_rate(clip, sound) <= 8000, preparation.apply(clip)
    features = {
        view: PACKAGE[view.features].process_signal(prepared, preparation.rate).to_numpy()
        if view.features in PACKAGE
        else extract(view, prepared, preparation.rate, Job())
        for view in model.views
    }
    return model.manifest.fusion.score(model.margins(features), telephone)


def while_recording(model, samples):
    """The sound arrives in real time."""
    head_start, began = HeadStart([model], model.card.sound, RATE, 15), time.perf_counter()
    for start in range(0, len(samples) - BLOCK, BLOCK):
        time.sleep(max(began + (start + BLOCK) / RATE - time.perf_counter(), 0))
        head_start.hear(samples[start : start + BLOCK])
    ended = time.perf_counter()
    head_start.finish(clip := Clip(samples, RATE))
    [result] = screen_clip(clip, [model], Job(), model.card.sound, head_start=head_start).results
    return result.score, time.perf_counter() - ended


def race(title, model, clips):
    own, peer = [], []
    for clip in islice((each for each in clips if screen_clip(each, [model], Job()).results), TAKES):
        expected, peer_seconds = timed(partial(afterwards, model, clip.samples))
        with threadpool_limits(1):
            score, own_seconds = while_recording(model, clip.samples)
        np.testing.assert_allclose(score, expected, atol=1e-4)
        own.append(own_seconds)
        peer.append(peer_seconds)
    return Race(title, "The same work afterwards, with `opensmile`", 5, np.mean(own), np.mean(peer))


def races(data, _, __):
    def recorded(folder, count):
        clips = map(read_clip, unclipped(data / "coswara" / folder, count))
        return [Clip(soxr.resample(clip.samples, clip.rate, RATE), RATE) for clip in clips]

    yield race("Stop to result: vowels", Library.load().find("cold-voice"), recorded("vowel-a", 3 * TAKES))
