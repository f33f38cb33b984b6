"""Changes to a recording that must not change its story."""

import tempfile
from pathlib import Path

import numpy as np
import soxr
from scipy.stats import spearmanr

from tests.sounds import encode, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.jobs.job import Job
from tussis.engine.screening.screen import screen_clip


def _through(save):
    with tempfile.TemporaryDirectory() as folder:
        return read_clip(save(Path(folder, "changed.wav")))


def _other_rate(clip):
    rate = 44100 if clip.rate == 48000 else 48000
    return Clip(soxr.resample(clip.samples, clip.rate, rate).clip(-1, 1), rate)


def _room_before(clip):
    noise = np.random.default_rng(0).normal(0, 3e-4 * np.abs(clip.samples).max(), clip.rate)
    return Clip(np.concatenate([noise.astype(np.float32), clip.samples]), clip.rate)


CHANGES = {
    "half the gain": lambda clip: _through(lambda path: write(path, Clip(clip.samples / 2, clip.rate))),
    "1 s of silence before": lambda clip: Clip(np.pad(clip.samples, (clip.rate, 0)), clip.rate),
    "1 s of hiss before": _room_before,
    "1 s of silence after": lambda clip: Clip(np.pad(clip.samples, (0, clip.rate)), clip.rate),
    "another sample rate": lambda clip: _through(lambda path: write(path, _other_rate(clip))),
    "64 kbit/s mp3": lambda clip: _through(lambda path: encode(path, clip, "mp3", "libmp3lame", 64000)),
}


def stability(model, paths):
    """For each change: the rank correlation, and the mean's shift in standard deviations."""

    def scores(path):
        clip = read_clip(path)
        versions = [clip, *(change(clip) for change in CHANGES.values())]
        found = (screen_clip(version, [model], Job(workers=1)).results for version in versions)
        return [results[0].score if results else np.nan for results in found]

    table = np.array(list(Job().map(scores, paths, "")))
    before, *changed = table[~np.isnan(table[:, 0])].T
    return {
        name: (
            spearmanr(before, after, nan_policy="omit")[0],
            np.nanmean(after - before) / before.std(),
        )
        for name, after in zip(CHANGES, changed, strict=True)
    }
