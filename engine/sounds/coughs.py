"""From the network's verdicts on frames to single coughs."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import nearby_maximum
from tussis.engine.sounds.classifier import Hearing, Kind
from tussis.engine.sounds.frames import FRAMES_PER_SECOND

ONSET_REACH_FRAMES = 4
"""The network marks an onset in the frames up to this far on each side."""
# No two marked coughs start within a quarter of a second, and one in 200 lasts longer than the longest here.
_APART_FRAMES = 20
_SHORTEST_FRAMES, _LONGEST_FRAMES = 10, 140
_OPENING_FRAMES = 20


class Cough(NamedTuple):
    """In seconds."""

    start: float
    stop: float
    confidence: float


def find_coughs(hearing: Hearing, threshold: float) -> list[Cough]:
    """Each starts at a peak of the onset output, and lasts until the frames are no cough, or the next one starts."""
    coughing = hearing.probabilities[:, Kind.COUGH]
    width = 2 * ONSET_REACH_FRAMES + 1
    onsets = np.convolve(np.pad(hearing.onsets, ONSET_REACH_FRAMES, "edge"), np.ones(width) / width, "valid")
    earlier = np.r_[0, nearby_maximum(onsets, _APART_FRAMES - 1, 0)[:-1]]
    peaks = (onsets >= threshold**2) & (onsets > earlier) & (onsets == nearby_maximum(onsets, 0, _APART_FRAMES))
    confidences = {
        start: float(np.sqrt(onsets[start] * coughing[start : start + _OPENING_FRAMES].mean()))
        for start in np.flatnonzero(peaks[:-_SHORTEST_FRAMES]).tolist()
    }
    starts = [start for start, confidence in confidences.items() if confidence >= threshold]
    coughs = []
    for start, following in pairwise([*starts, len(coughing) - 1]):
        ended = coughing[start + _SHORTEST_FRAMES : min(following, start + _LONGEST_FRAMES)] < 0.5
        stop = start + _SHORTEST_FRAMES + int(np.append(ended, True).argmax())
        coughs.append(Cough(start / FRAMES_PER_SECOND, stop / FRAMES_PER_SECOND, confidences[start]))
    return coughs
