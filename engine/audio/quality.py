"""Refuses recordings that no model could judge, and says what to do differently."""

import numpy as np

from tussis.engine.audio.activity import activity
from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import Problem
from tussis.engine.words.language import tr

FULL_SCALE = 0.99
# Ordinary coughs touch full scale, but few do so in more than 0.5% of their samples.
MOST_CLIPPED = 0.01

_QUIETEST_DB = -55.0
_SHORTEST_CLIP_SECONDS = 0.3
_SHORTEST_SOUND_SECONDS = {"vowel": 0.8, "speech": 0.8}
_SHORTEST_BURST_SECONDS = 0.1


def clipped_share(samples: Floats) -> float:
    return float(np.mean(np.abs(samples) >= FULL_SCALE))


def quality_problem(clip: Clip, sound: str) -> Problem | None:
    """Why the clip cannot be judged as this sound, or None if it can."""
    if clip.seconds < _SHORTEST_CLIP_SECONDS:
        return Problem(
            "too short",
            tr("The recording is too short ({seconds:.2f} s). Record for a few seconds.", seconds=clip.seconds),
        )
    if activity(clip).loudest_power < 10 ** (_QUIETEST_DB / 10):
        reason = tr(
            "The recording is silent. Check that the right microphone is chosen and not muted, and move closer."
        )
        return Problem("silent", reason)
    seconds = round(np.diff(activity(clip).spans).sum(), 9)
    if seconds < _SHORTEST_SOUND_SECONDS.get(sound, _SHORTEST_BURST_SECONDS):
        return Problem(
            "too short",
            tr(
                "The sound in the recording is too short ({seconds:.2f} s). Keep it up for a few seconds.",
                seconds=seconds,
            ),
        )
    if (share := clipped_share(clip.samples)) > MOST_CLIPPED:
        return Problem(
            "clipped",
            tr(
                "The recording is too loud: {share:.1%} of it is clipped. Move away from the microphone, or turn "
                "its input level down.",
                share=share,
            ),
        )
    return None
