"""Runs a feature set over a whole clip, its windows, its coughs or its frames."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.features.feature_set import FeatureSet, Level, feature_set
from tussis.engine.jobs.job import Job
from tussis.engine.sounds import detection
from tussis.engine.sounds.frames import FRAMES_PER_SECOND
from tussis.engine.storage.cache import cached, digest
from tussis.engine.words.language import tr

WINDOW_SECONDS = 1.0
HOP_SECONDS = 0.5
_LEAD_SECONDS, _USUAL_RISE_SECONDS, _USUAL_FALL_SECONDS = 0.04, 0.05, 0.25
# A cough this far below the loudest is a clearing of the throat, or somebody else's.
_FAINTEST_COUGH = 0.1


class View(NamedTuple):
    """One feature set at one level."""

    features: str
    level: Level

    def revision(self) -> str:
        return feature_set(self.features).revision + (detection.revision() if self.level == "coughs" else "")

    def columns(self) -> list[str]:
        found = feature_set(self.features)
        return found.frame_columns() if self.level == "frames" else found.columns()


def extract(view: View, samples: Floats, rate: int, job: Job) -> Floats:
    """One row for the clip, or for each window, cough or frame."""
    job.check()
    if view.level == "frames":
        return feature_set(view.features).frames(samples, rate)
    if view.level == "coughs":
        return _described(view, single_coughs(samples, rate), rate, job)
    return _described(view, [samples] if view.level == "clip" else windows(samples, rate), rate, job)


def _described(view: View, pieces: Iterable[Floats], rate: int, job: Job) -> Floats:
    features = feature_set(view.features)
    rows = []
    for piece in pieces:
        job.check()
        rows.append(
            features.describe(piece, rate) if piece.any() else _padding(features, features.revision, len(piece), rate)
        )
    return np.stack(rows)


def extract_all(views: Sequence[View], samples: Floats, rate: int, job: Job, stage: str = "") -> dict[View, Floats]:
    passes = job.map(lambda together: _one_pass(together, samples, rate, job), _passes(views), stage)
    return {view: rows for found in passes for view, rows in found.items()}


def extract_cached(views: Sequence[View], samples: Floats, rate: int, job: Job) -> dict[View, Floats]:
    """For training only: screening must leave nothing on disk."""
    clip_digest, found = digest(rate, samples), {}
    for together in _passes(views):
        measure = cache(partial(_one_pass, together, samples, rate, job))
        for view in together:
            key = digest(tuple(view), view.revision(), clip_digest)
            found[view] = cached("features", key, lambda: {"rows": measure()[view]})["rows"]  # noqa: B023
    return found


def feature_problem(view: View, rows: Floats, sound: str) -> str | None:
    """Why these features cannot be scored, or None if they can."""
    if not np.isfinite(rows).all():
        return tr("The recording holds too little sound to be measured. Record again, closer to the microphone.")
    pitch = feature_set(view.features).pitch_column
    if sound in ("vowel", "speech") and view.level == "clip" and pitch and not rows[0, view.columns().index(pitch)]:
        return tr("No voice was heard in the recording. Use your normal voice, not a whisper.")
    return None


def windows(samples: Floats, rate: int) -> Floats:
    """Whole windows only, except that a clip shorter than one is padded."""
    length = round(WINDOW_SECONDS * rate)
    padded = np.pad(samples, (0, max(0, length - len(samples))))
    return np.lib.stride_tricks.sliding_window_view(padded, length)[:: round(HOP_SECONDS * rate)]


def single_coughs(samples: Floats, rate: int) -> list[Floats]:
    """From each onset to the cough's end, whatever lies between them. If none is found, the loudest moment."""
    clip = Clip(samples, rate)
    loudest = detection.hear(clip).power.argmax() / FRAMES_PER_SECOND
    spans = [cough[:2] for cough in detection.detect(clip).coughs] or [
        (loudest - _USUAL_RISE_SECONDS, loudest + _USUAL_FALL_SECONDS)
    ]
    pieces = [samples[max(round((start - _LEAD_SECONDS) * rate), 0) : round(stop * rate)] for start, stop in spans]
    peaks = np.array([np.abs(piece).max(initial=0) for piece in pieces])
    return [piece for piece, peak in zip(pieces, peaks, strict=True) if peak >= _FAINTEST_COUGH * peaks.max()]


def _passes(views: Sequence[View]) -> list[list[View]]:
    """A set's clip and frames come from one pass, and the coughs are found once for all sets."""
    groups: dict[object, list[View]] = {}
    for view in sorted(views, key=lambda view: view.level):
        key = view.level if view.level == "coughs" else (view.features, view.level == "windows")
        groups.setdefault(key, []).append(view)
    return list(groups.values())


def _one_pass(views: Sequence[View], samples: Floats, rate: int, job: Job) -> dict[View, Floats]:
    if views[0].level == "coughs":
        coughs = single_coughs(samples, rate)
        return {view: _described(view, coughs, rate, job) for view in views}
    if len(views) == 1:
        return {views[0]: extract(views[0], samples, rate, job)}
    job.check()
    description, frames = feature_set(views[0].features).describe_with_frames(samples, rate)
    return dict(zip(views, (description[None], frames), strict=True))


@lru_cache(maxsize=64)
def _padding(features: FeatureSet, _revision: str, length: int, rate: int) -> Floats:
    # Short coughs are mostly padding, and every window of it has the same features.
    return features.describe(np.zeros(length, np.float32), rate)
