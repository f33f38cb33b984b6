"""Runs the network over a clip of any length."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.inference import open_session
from engine.sounds.frames import FRAMES_PER_STEP, frame_levels, mel_power, nearby_peaks, network_input

# Both are whole steps. The context covers all that the network sees on one side of a frame.
CONTEXT_FRAMES = 120
_BLOCK_FRAMES = 3000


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
    levels: Floats
    """In dB below the loudest frame."""
    seconds: float


class Classifier:
    def __init__(self, graph: bytes) -> None:
        self._session = open_session(graph)
        self._input = self._session.get_inputs()[0].name

    def hear(self, clip: Clip) -> Hearing:
        power = mel_power(clip)
        peaks = nearby_peaks(power)
        blocks = [self._block(power, peaks, start) for start in range(0, len(power), _BLOCK_FRAMES)]
        return Hearing(np.concatenate(blocks), frame_levels(power), clip.seconds)

    def _block(self, power: Floats, peaks: Floats, start: int) -> Floats:
        stop = min(start + _BLOCK_FRAMES, len(power))
        first, last = max(start - CONTEXT_FRAMES, 0), min(stop + CONTEXT_FRAMES, len(power))
        # Beyond the clip's ends lies silence, so adding real silence there changes nothing.
        silence = (CONTEXT_FRAMES - (start - first), CONTEXT_FRAMES - (last - stop))
        rows = np.pad(network_input(power[first:last], peaks[first:last]), (silence, (0, 0)))
        (steps,) = self._session.run(None, {self._input: rows.astype(np.float32)})
        return steps.repeat(FRAMES_PER_STEP, axis=0)[CONTEXT_FRAMES : CONTEXT_FRAMES + stop - start]
