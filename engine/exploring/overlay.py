"""What is drawn over a spectrogram to show what moves the score, the same in the window and in a file."""

from typing import NamedTuple

import numpy as np

from tussis.engine.audio.sketch import TOP_HERTZ
from tussis.engine.base.arrays import Floats
from tussis.engine.exploring.explanation import Explanation
from tussis.engine.exploring.legend import DOWN, UP, Entry
from tussis.engine.words.language import translatable

RAISES = Entry(translatable("Raises the score"), "#d55e00", UP)
LOWERS = Entry(translatable("Lowers the score"), "#009e73", DOWN)
# The spectrogram ends below this, and all higher frequencies are drawn as one narrow band above it.
_HIGHEST_HERTZ = TOP_HERTZ + 1000
_FAINTEST = 0.04

type Box = tuple[float, float, float, float]
"""Left, bottom, width and height, in seconds and kHz."""


class Overlay(NamedTuple):
    times: Floats
    kilohertz: Floats
    centres: Floats
    """Of the patches that get a marker."""
    strengths: Floats
    """Within ±1. A marker's area goes with it."""
    outside: list[Box]

    @property
    def top(self) -> float:
        return float(self.kilohertz[-1])


def overlay_of(explanation: Explanation) -> Overlay:
    patches, effects = explanation.patches, np.nan_to_num(explanation.effects)
    times, kilohertz = patches.times, patches.hertz.clip(max=_HIGHEST_HERTZ) / 1000
    strengths = effects / (np.abs(effects).max() or 1)
    stretches, bands = np.nonzero(np.abs(strengths) >= _FAINTEST)
    centres = np.column_stack([times[stretches] + times[stretches + 1], kilohertz[bands] + kilohertz[bands + 1]]) / 2
    bottoms = np.where(patches.silent, 0, kilohertz[np.count_nonzero(~patches.above)])
    boxes = zip(times, bottoms, np.diff(times), kilohertz[-1] - bottoms, strict=False)
    return Overlay(times, kilohertz, centres, strengths[stretches, bands], [box for box in boxes if box[3]])
