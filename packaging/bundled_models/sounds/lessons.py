"""A recording as the network learns from it: altered copies of its frames, and the right answer for each frame."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bundled_models.sounds.channels import altered
from bundled_models.sounds.recordings import GROUPS, LOOKALIKES, LabelledSound
from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.sounds.classifier import Classifier, Kind
from tussis.engine.sounds.coughs import ONSET_REACH_FRAMES, find_coughs
from tussis.engine.sounds.frames import FRAMES_PER_SECOND, TINY, frame_levels, mel_power, runs

_MARGIN_FRAMES = 50
_LOUD_DB, _BODY_DB = -10, -22
_SPEED_RANGE, _LOOKALIKE_SPEED_RANGE = 0.18, 0.3
_LEAST_CONFIDENCE = 0.2
_NO_COUGH = np.array([kind != Kind.COUGH for kind in Kind])
_PAUSE = np.array([kind in (Kind.QUIET, Kind.BREATH) for kind in Kind])


class Copy(NamedTuple):
    power: Floats
    """Its loudest frame sums to 1."""
    speed: float


@dataclass(frozen=True, eq=False)
class Lesson:
    recording: LabelledSound
    first_frame: int
    """The silence around the sound is left out."""
    copies: list[Copy]
    """The first is unaltered."""


class Answers(NamedTuple):
    """One row a frame of the unaltered copy."""

    allowed: Flags
    """The kinds that count as right. Most corpora label whole clips, so a frame may be one of several."""
    onsets: Floats
    """1 where a cough starts, 0 where none does, and NaN where that is not known."""
    cuts: Integers
    """The frames at which a cut splits no cough."""


def lesson_of(recording: LabelledSound, random: np.random.Generator) -> Lesson:
    clip = recording.clip
    loud = np.flatnonzero(frame_levels(mel_power(clip)) >= _BODY_DB)
    loud = np.r_[loud, np.ravel(recording.marks) * FRAMES_PER_SECOND].astype(int)
    first, last = max(loud.min() - _MARGIN_FRAMES, 0), loud.max() + _MARGIN_FRAMES
    clip = Clip(clip.samples[first * clip.rate // FRAMES_PER_SECOND : last * clip.rate // FRAMES_PER_SECOND], clip.rate)
    reach = _LOOKALIKE_SPEED_RANGE if recording.group in LOOKALIKES else _SPEED_RANGE
    speeds = np.exp(random.uniform(-reach, reach, GROUPS[recording.group].copies)).tolist()
    copies = [_copy(altered(clip, speed, random), speed) for speed in speeds]
    return Lesson(recording, first, [_copy(clip, 1), *copies])


def answers_for(lesson: Lesson) -> Answers:
    """From what the publisher says. In a recording of coughs with no marks, the loud stretches count as coughs."""
    recording, body = lesson.recording, _body(lesson)
    allowed = np.where(body[:, None] | (recording.kind != Kind.COUGH), _NO_COUGH, _PAUSE)
    onsets, cuttable = np.zeros(len(body), np.float32), np.ones(len(body) + 1, bool)
    for start, stop in np.round(np.array(recording.marks) * FRAMES_PER_SECOND).astype(int) - lesson.first_frame:
        allowed[start:stop], onsets[_around(start)], cuttable[start + 1 : stop] = ~_NO_COUGH, 1, False
    if recording.kind is not None and not recording.marks:
        allowed[body] = np.arange(len(Kind)) == recording.kind
        if recording.kind == Kind.COUGH:
            allowed[:, Kind.COUGH], onsets[:] = True, np.nan
    return Answers(allowed, onsets, np.flatnonzero(cuttable))


def clearest_onset(lesson: Lesson, classifier: Classifier) -> Floats:
    """A recording of coughs has at least one. Taking the network's word on the others would teach it its own splits."""
    onsets = np.full(len(lesson.copies[0].power), np.nan, np.float32)
    if coughs := find_coughs(classifier.hear_frames(lesson.copies[0].power), _LEAST_CONFIDENCE):
        onsets[_around(round(max(coughs, key=lambda each: each.confidence).start * FRAMES_PER_SECOND))] = 1
    return onsets


def _around(onset: int) -> slice:
    return slice(max(onset - ONSET_REACH_FRAMES, 0), onset + ONSET_REACH_FRAMES + 1)


def _body(lesson: Lesson) -> Flags:
    """The frames that hold the recording's own sound."""
    levels = frame_levels(lesson.copies[0].power)
    body_db: float = _BODY_DB
    if lesson.recording.kind == Kind.COUGH:
        # In a noisy room, the pauses between coughs are loud too.
        body_db = min(max(_BODY_DB, float(np.percentile(levels, 20)) + 8), _LOUD_DB)
    body = np.zeros(len(levels), bool)
    for start, stop in runs(levels >= body_db):
        body[start:stop] = levels[start:stop].max() >= _LOUD_DB
    return body


def _copy(clip: Clip, speed: float) -> Copy:
    power = mel_power(clip)
    return Copy(power / (power.sum(axis=1).max() + np.float32(TINY)), speed)
