"""Finds the visitor's own sound in a take, apart from the talk and the coughs of people further away."""

from dataclasses import dataclass

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.room import FRAME_SECONDS, SILENT_DB
from tussis.engine.base.arrays import Flags, Floats, nearby_maximum
from tussis.engine.sounds.classifier import Kind
from tussis.engine.sounds.detection import detect, frames_of, hear
from tussis.engine.sounds.frames import FRAMES_PER_SECOND, runs

FAINTER_DB = 8
"""A cough that is fainter by more than this, against the set-up's or the take's loudest, is someone else's."""
_ABOVE_ROOM_DB, _FAINTEST_DB = 15, -48
# Of 45 people in Coswara, half hold an "aah" within 7 dB of their cough, and nearly all within 19 dB.
_VOICE_BELOW_COUGH_DB = 20
# In frames. The later coughs of a bout are fainter, so a bout is judged by its loudest.
_BOUT_GAP, _VOWEL_GAP, _SHORTEST_VOWEL, _SHORTEST_SOUND = 30, 12, 80, 8
_KEPT_BEFORE, _KEPT_AFTER, _SURROUNDINGS = 10, 15, 80
_LEVEL_FRAMES = round(FRAME_SECONDS * FRAMES_PER_SECOND)


@dataclass(frozen=True)
class Levels:
    """In dB of full scale."""

    room_db: float
    test_cough_db: float | None = None
    """None only during the sound check itself."""

    def faintest(self, sound: str) -> float:
        floor = max(self.room_db + _ABOVE_ROOM_DB, _FAINTEST_DB)
        margin = FAINTER_DB if sound == "cough" else _VOICE_BELOW_COUGH_DB
        return floor if self.test_cough_db is None else max(floor, self.test_cough_db - margin)


@dataclass(frozen=True, eq=False)
class OwnSound:
    """The flags have one value for each of the classifier's frames."""

    take: Clip
    own: Flags
    distant: Flags
    """The same kind of sound, from further away."""
    intruding: Flags
    coughs: int
    level_db: float

    @property
    def seconds_since(self) -> float:
        return (len(self.own) - np.flatnonzero(self.own).max(initial=0)) / FRAMES_PER_SECOND

    def alone(self) -> Clip:
        """All that is scored, and all that may be kept."""
        return self._cut(self._widened(_KEPT_BEFORE, _KEPT_AFTER) & ~self.intruding)

    def with_surroundings(self) -> Clip:
        """The pauses show the noise, the echo and any talk that lies under the sound."""
        return self._cut(self._widened(_SURROUNDINGS, _SURROUNDINGS))

    def _widened(self, before: int, after: int) -> Flags:
        return (nearby_maximum(self.own.astype(float), after, before) > 0) & ~self.distant

    def _cut(self, wanted: Flags) -> Clip:
        spans = runs(wanted) * self.take.rate // FRAMES_PER_SECOND
        return Clip(np.concatenate([self.take.samples[start:stop] for start, stop in spans]), self.take.rate)


def own_sound(take: Clip, sound: str, levels: Levels) -> OwnSound:
    decibels, faintest = _frame_levels(take), levels.faintest(sound)
    nothing = np.zeros(len(decibels), bool)
    coughs, intruding = [], nothing
    if sound == "cough":
        detection = detect(take)
        coughs, intruding = detection.coughs, detection.intruding[: len(decibels)]
        sounding = frames_of(coughs, len(decibels))
        spans = runs(sounding, _BOUT_GAP).tolist()
    elif sound == "vowel":
        sounding = hear(take).probabilities[: len(decibels)].argmax(axis=1) == Kind.VOWEL
        spans = [span for span in runs(sounding, _VOWEL_GAP).tolist() if span[1] - span[0] >= _SHORTEST_VOWEL]
    else:
        sounding = decibels >= faintest
        spans = [span for span in runs(sounding).tolist() if span[1] - span[0] >= _SHORTEST_SOUND]
    if sound in ("cough", "vowel"):
        faintest = max([faintest, *(float(decibels[start:stop].max()) - FAINTER_DB for start, stop in spans)])
    own, distant = nothing.copy(), nothing.copy()
    for start, stop in spans:
        (own if decibels[start:stop].max() >= faintest else distant)[start:stop] = True
    if sound == "cough":
        own &= sounding
    count = sum(bool(own[round(each.start * FRAMES_PER_SECOND)]) for each in coughs)
    return OwnSound(take, own, distant, intruding, count, float(decibels[own].max(initial=SILENT_DB)))


def _frame_levels(take: Clip) -> Floats:
    size = take.rate * _LEVEL_FRAMES / FRAMES_PER_SECOND
    starts = (np.arange(int(len(take.samples) / size)) * size).astype(int)
    power = take.samples[starts[:, None] + np.arange(int(size))].var(axis=1, dtype=np.float64)
    return 10 * np.log10(power + 10 ** (SILENT_DB / 10)).repeat(_LEVEL_FRAMES)
