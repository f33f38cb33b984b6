"""From the network's verdicts on frames to events with a start and a stop."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from engine.arrays import Floats
from engine.sounds.classifier import Hearing, Kind
from engine.sounds.frames import FRAMES_PER_SECOND, runs

# Each kind's sound, the longest gap inside one event, and the shortest event, in frames.
_SHAPES = {
    Kind.COUGH: ("cough", 4, 8),
    Kind.VOWEL: ("vowel", 12, 30),
    Kind.SPEECH: ("speech", 40, 16),
    Kind.BREATH: ("other", 12, 16),
    Kind.NOISE: ("other", 20, 12),
}
_COUGH_RANGE_DB = 35
# A new cough rises this far within a few frames.
_ONSET_DB, _ONSET_FRAMES = 10, 5
_ONSET_BELOW_PEAK_DB = 15
# The voiced end of a cough rises too, but it comes sooner, or is briefer.
_ONSETS_APART_FRAMES = 20
_VOICED_END_FRAMES, _BODY_RANGE_DB = 12, 20


@dataclass(frozen=True)
class Event:
    """In seconds."""

    start: float
    stop: float
    sound: str
    confidence: float

    @property
    def seconds(self) -> float:
        return self.stop - self.start


def find_events(hearing: Hearing, kind: Kind) -> list[Event]:
    sound, bridge, shortest = _SHAPES[kind]
    heard = hearing.probabilities.argmax(axis=1) == kind
    spans = [(start, stop) for start, stop in runs(heard, bridge).tolist() if stop - start >= shortest]
    if kind == Kind.COUGH:
        spans = [(start + a, start + b) for start, stop in spans for a, b in _single_coughs(hearing.levels[start:stop])]
    return [
        Event(
            start / FRAMES_PER_SECOND,
            min(stop / FRAMES_PER_SECOND, hearing.seconds),
            sound,
            float(np.average(hearing.probabilities[start:stop, kind], weights=loudness(hearing.levels[start:stop]))),
        )
        for start, stop in spans
        if stop - start >= shortest
    ]


def loudness(levels: Floats) -> Floats:
    """Amplitudes, by which the body of a sound outweighs its tail."""
    return 10 ** (levels / 20)


def _single_coughs(levels: Floats) -> list[tuple[int, int]]:
    """Cut a bout at each fresh onset, and drop the quiet ends of each part."""
    after, before = levels[_ONSET_FRAMES:], levels[:-_ONSET_FRAMES]
    rising = (after - before >= _ONSET_DB) & (after >= levels.max() - _ONSET_BELOW_PEAK_DB)
    cuts = [int(np.argmax(levels >= levels.max() - _COUGH_RANGE_DB))]
    for start, stop in runs(rising).tolist():
        valley = start + int(levels[start : stop + _ONSET_FRAMES].argmin())
        if valley - cuts[-1] >= _ONSETS_APART_FRAMES:
            cuts.append(valley)
    spans: list[tuple[int, int]] = []
    for start, stop in pairwise([*cuts, len(levels)]):
        part = levels[start:stop]
        first, last = start + np.flatnonzero(part >= part.max() - _COUGH_RANGE_DB)[[0, -1]]
        if spans and np.count_nonzero(part >= part.max() - _BODY_RANGE_DB) <= _VOICED_END_FRAMES:
            first = spans.pop()[0]
        spans.append((int(first), int(last) + 1))
    return spans
