"""How well the coughs that were found agree with those that were marked."""

from collections.abc import Sequence

import numpy as np

from tussis.engine.sounds.frames import FRAMES_PER_SECOND

Spans = Sequence[Sequence[float]]
ONSET_TOLERANCE_SECONDS = 0.2


def event_agreement(found: Spans, marked: Spans) -> tuple[int, int]:
    """F1 as a fraction, so that recordings can be summed. Each cough, in order of time, matches at most one mark."""
    hits = position = 0
    for start, *_ in found:
        while position < len(marked) and marked[position][0] < start - ONSET_TOLERANCE_SECONDS:
            position += 1
        if position < len(marked) and marked[position][0] <= start + ONSET_TOLERANCE_SECONDS:
            hits, position = hits + 1, position + 1
    return 2 * hits, len(found) + len(marked)


def frame_agreement(found: Spans, marked: Spans) -> tuple[int, int]:
    """F1 as a fraction, over frames of 10 ms."""
    ours, theirs = (
        {frame for span in spans for frame in range(*np.round(np.array(span[:2]) * FRAMES_PER_SECOND).astype(int))}
        for spans in (found, marked)
    )
    return 2 * len(ours & theirs), len(ours) + len(theirs)
