"""Runs the network over a clip."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.base.inference import open_session
from tussis.engine.sounds.frames import FRAMES_PER_SECOND, mel_power, network_input
from tussis.engine.sounds.stretches import stretches

FRAMES_PER_STEP = 4
"""The network works in steps, and gives a verdict on each frame of a step."""
# So that a recording which was cut right at a cough still shows it starting.
SILENT_FRAMES = 8 * FRAMES_PER_STEP


class Kind(IntEnum):
    """The network's outputs. Breath stands apart from noise because it belongs in a recording of coughs."""

    QUIET = 0
    COUGH = 1
    VOWEL = 2
    SPEECH = 3
    BREATH = 4
    NOISE = 5


@dataclass(frozen=True, eq=False)
class Hearing:
    """One row a frame."""

    probabilities: Floats
    """One column a Kind."""
    onsets: Floats
    """The probability that a cough starts within a few frames."""
    power: Floats


class Classifier:
    def __init__(self, graph: bytes) -> None:
        self._session = open_session(graph)
        self._input = self._session.get_inputs()[0].name

    def hear(self, clip: Clip) -> Hearing:
        """In little memory, whatever its length."""
        parts = []
        for stretch in stretches([clip]):
            own = slice(*((time - stretch.clip_start) * FRAMES_PER_SECOND for time in (stretch.start, stretch.stop)))
            heard = self.hear_at_once(stretch.clip)
            parts.append((heard.probabilities[own], heard.onsets[own], heard.power[own]))
        return Hearing(*map(np.concatenate, zip(*parts, strict=True)))

    def hear_at_once(self, clip: Clip) -> Hearing:
        return self.hear_frames(mel_power(clip))

    def hear_frames(self, power: Floats) -> Hearing:
        rows = np.pad(network_input(power), ((SILENT_FRAMES, SILENT_FRAMES), (0, 0)))
        verdicts = self._session.run(None, {self._input: rows})[0][:, SILENT_FRAMES : SILENT_FRAMES + len(power)]
        return Hearing(verdicts[:-1].T, verdicts[-1], power.sum(axis=1))
