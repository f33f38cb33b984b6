"""Says which sound a recording holds, and where its coughs are."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from tussis.engine.audio.clip import Clip, once_per_clip
from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.sounds.bandwidth import is_telephone_band
from tussis.engine.sounds.card import FOLDER, GRAPH_FILE, Thresholds, read_card
from tussis.engine.sounds.classifier import Classifier, Hearing, Kind
from tussis.engine.sounds.coughs import Cough, find_coughs
from tussis.engine.sounds.frames import FRAMES_PER_SECOND, RATE, TINY, runs
from tussis.engine.storage.cache import digest

# The longest gap inside the sound, and the least of it, in frames.
_VOWEL_GAP, _SHORTEST_VOWEL, _SHORTEST_SPEECH = 12, 60, 50
_LEAST_SHARE = 0.4
_LEAST_CONFIDENCE, _AROUND_FRAMES = 0.25, 50
_INTRUDERS = [Kind.VOWEL, Kind.SPEECH, Kind.NOISE]
_SURE_INTRUSION, _SHORTEST_INTRUSION = 0.9, 12
_INTRUSION_BELOW_COUGHS_DB = 25
_MOST_INTRUSION_SECONDS = 0.5
_LONG_SECONDS, _SPARSE_SHARE = 15, 0.1
_KEPT_PAUSE_FRAMES, _MARGIN_FRAMES = 60, 15


@dataclass(frozen=True, eq=False)
class Detection:
    sounds: tuple[str, ...]
    """Of cough, vowel and speech, in that order, those of which there is enough to screen."""
    coughs: list[Cough]
    intruding: Flags
    """The frames that do not belong in a recording of coughs. Breaths and faint sounds do belong."""

    @property
    def sound(self) -> str:
        return self.sounds[0] if self.sounds else "other"

    def holds(self, sound: str) -> bool:
        return sound in self.sounds


@cache
def bundled() -> tuple[Classifier, Thresholds]:
    return Classifier((FOLDER / GRAPH_FILE).read_bytes()), read_card().thresholds


@cache
def revision() -> str:
    """For the cache keys of all that depends on where coughs are found."""
    return digest((FOLDER / GRAPH_FILE).read_bytes(), read_card().thresholds)


def load() -> None:
    """Do now what would slow the first detection."""
    detect(Clip(np.zeros(RATE, np.float32), RATE))


@once_per_clip
def hear(clip: Clip) -> Hearing:
    return bundled()[0].hear(clip)


@once_per_clip
def detect(clip: Clip) -> Detection:
    return interpret(clip, hear(clip), bundled()[1])


def coughs_only(clip: Clip, detection: Detection) -> Clip:
    """The bouts of coughing, joined. The clip itself if it holds no cough, or only coughs and their pauses."""
    if not (detection.holds("cough") and detection.coughs) or _is_just_coughs(clip, detection):
        return clip
    coughing = frames_of(detection.coughs, len(detection.intruding))
    wanted = np.zeros_like(coughing)
    for start, stop in runs(coughing, _KEPT_PAUSE_FRAMES):
        wanted[max(start - _MARGIN_FRAMES, 0) : stop + _MARGIN_FRAMES] = True
    spans = runs(wanted & ~detection.intruding) * clip.rate // FRAMES_PER_SECOND
    return Clip(np.concatenate([clip.samples[start:stop] for start, stop in spans]), clip.rate)


def cough_score(hearing: Hearing) -> float:
    """The clearest cough's confidence, times its share of the sound around it. A laugh can start like a cough."""
    best = 0.0
    for start, stop, confidence in find_coughs(hearing, _LEAST_CONFIDENCE):
        first, last = (round(time * FRAMES_PER_SECOND) for time in (start, stop))
        around = slice(max(first - _AROUND_FRAMES, 0), last + _AROUND_FRAMES)
        masses = hearing.power[around] @ hearing.probabilities[around]
        best = max(best, confidence * masses[Kind.COUGH] / (masses[[Kind.COUGH, *_INTRUDERS]].sum() + TINY))
    return float(best)


def interpret(clip: Clip, hearing: Hearing, thresholds: Thresholds) -> Detection:
    coughs, score = find_coughs(hearing, thresholds.counting), cough_score(hearing)
    likeliest, shares = hearing.probabilities.argmax(axis=1), _shares(hearing)
    longest_vowel = np.diff(runs(likeliest == Kind.VOWEL, _VOWEL_GAP)).max(initial=0)
    enough = {
        "cough": score >= thresholds.screening or (score >= thresholds.telephone and is_telephone_band(clip)),
        "vowel": longest_vowel >= _SHORTEST_VOWEL and shares[Kind.VOWEL] >= _LEAST_SHARE,
        "speech": np.sum(likeliest == Kind.SPEECH) >= _SHORTEST_SPEECH and shares[Kind.SPEECH] >= _LEAST_SHARE,
    }
    return Detection(tuple(sound for sound, held in enough.items() if held), coughs, _intruding(hearing, coughs))


def _is_just_coughs(clip: Clip, detection: Detection) -> bool:
    coughing = sum(each.stop - each.start for each in detection.coughs)
    mostly_waiting = clip.seconds > _LONG_SECONDS and coughing < _SPARSE_SHARE * clip.seconds
    return not mostly_waiting and int(detection.intruding.sum()) <= _MOST_INTRUSION_SECONDS * FRAMES_PER_SECOND


def _shares(hearing: Hearing) -> Floats:
    """Each kind's, of all the sound in the recording. By amplitude, the body of a sound outweighs its tail."""
    masses = np.sqrt(hearing.power) @ hearing.probabilities
    return masses / (masses.sum() - masses[Kind.QUIET] + TINY)


def _intruding(hearing: Hearing, coughs: list[Cough]) -> Flags:
    coughing = frames_of(coughs, len(hearing.power))
    intruding = np.zeros_like(coughing)
    if coughs:
        faintest = hearing.power[coughing].max() * 10 ** (-_INTRUSION_BELOW_COUGHS_DB / 10)
        sure = hearing.probabilities[:, _INTRUDERS].sum(axis=1) >= _SURE_INTRUSION
        for start, stop in runs(sure & ~coughing).tolist():
            intruding[start:stop] = stop - start >= _SHORTEST_INTRUSION and hearing.power[start:stop].max() >= faintest
    return intruding


def frames_of(coughs: list[Cough], frames: int) -> Flags:
    coughing = np.zeros(frames, bool)
    for cough in coughs:
        coughing[round(cough.start * FRAMES_PER_SECOND) : round(cough.stop * FRAMES_PER_SECOND)] = True
    return coughing
