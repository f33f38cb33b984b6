"""Says which sound a recording holds, and where."""

from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from engine.audio.clip import Clip, once_per_clip
from engine.sounds.card import FOLDER, GRAPH_FILE, read_card
from engine.sounds.classifier import Classifier, Hearing, Kind
from engine.sounds.events import Event, find_events, loudness
from engine.sounds.frames import FRAMES_PER_SECOND, RATE, runs

__all__ = ["Detection", "Event", "cough_score", "coughs_only", "detect", "interpret", "load"]

_CLEAR_COUGH_SECONDS = 0.5
_CLARITY_POWER = 4
_SHORTEST_VOWEL_SECONDS = 0.6
_SHORTEST_SPEECH_SECONDS = 0.5
_LEAST_SHARE = 0.4
_MOST_INTRUSION_SECONDS = 0.5
_INTRUSION_BELOW_COUGHS_DB = 25
_SURE_INTRUSION = 0.8
_SURE_COUGH = 0.95
_MOSTLY_COUGHS = 0.6
_LONG_SECONDS, _SPARSE_SHARE = 15, 0.1
_BOUT_GAP_SECONDS = 0.6
_MARGIN_SECONDS = 0.15


@dataclass(frozen=True)
class Detection:
    sound: str
    """Cough if the recording holds one, else vowel, else speech, else other."""
    events: list[Event]
    """In order of their starts."""
    also_held: frozenset[str] = frozenset()
    intrusions: list[Event] = field(default_factory=list)
    """The events that do not belong in a recording of coughs. Breaths and faint sounds do belong."""

    def holds(self, sound: str) -> bool:
        """Whether there is enough of the sound to screen it."""
        return sound == self.sound or sound in self.also_held


def load() -> None:
    """Do now what would slow the first detection."""
    detect(Clip(np.zeros(RATE, np.float32), RATE))


@once_per_clip
def detect(clip: Clip) -> Detection:
    classifier, cough_threshold = _bundled()
    return interpret(classifier.hear(clip.centred()), cough_threshold)


def coughs_only(clip: Clip, detection: Detection) -> Clip:
    """The bouts of coughing, joined. The clip itself if it holds no cough, or only coughs and their pauses."""
    if not detection.holds("cough") or _is_just_coughs(clip, detection):
        return clip
    frames = round(clip.seconds * FRAMES_PER_SECOND) + 1
    coughing, wanted, intruding = np.zeros((3, frames), bool)
    for event in detection.events:
        coughing[_frames(event)] |= event.sound == "cough"
    for event in detection.intrusions:
        intruding[_frames(event)] = True
    margin = round(_MARGIN_SECONDS * FRAMES_PER_SECOND)
    for start, stop in runs(coughing, round(_BOUT_GAP_SECONDS * FRAMES_PER_SECOND)):
        wanted[max(start - margin, 0) : stop + margin] = True
    spans = runs(coughing | (wanted & ~intruding)) * clip.rate // FRAMES_PER_SECOND
    return Clip(np.concatenate([clip.samples[start:stop] for start, stop in spans]), clip.rate)


def cough_score(hearing: Hearing, coughs: list[Event]) -> float:
    """From 0 to 1. High where coughs make up the recording, or where a few are very clear."""
    if not coughs:
        return 0.0
    return max(_share(hearing, Kind.COUGH), _clarity(coughs))


def interpret(hearing: Hearing, cough_threshold: float) -> Detection:
    found: dict[Kind, list[Event]] = {kind: find_events(hearing, kind) for kind in Kind if kind != Kind.QUIET}
    enough = {
        "cough": cough_score(hearing, found[Kind.COUGH]) >= cough_threshold,
        "vowel": max((each.seconds for each in found[Kind.VOWEL]), default=0) >= _SHORTEST_VOWEL_SECONDS
        and _share(hearing, Kind.VOWEL) >= _LEAST_SHARE,
        "speech": sum(each.seconds for each in found[Kind.SPEECH]) >= _SHORTEST_SPEECH_SECONDS
        and _share(hearing, Kind.SPEECH) >= _LEAST_SHARE,
    }
    sound, *also_held = [sound for sound, held in enough.items() if held] or ["other"]
    if sound != "cough" or _share(hearing, Kind.COUGH) < _MOSTLY_COUGHS:
        clearest = max(each.confidence for each in found[Kind.COUGH]) if sound == "cough" else 1
        found[Kind.COUGH], doubtful = _sure_and_doubtful(found[Kind.COUGH], _SURE_COUGH * clearest)
        found[Kind.NOISE] += [replace(each, sound="other", confidence=1 - each.confidence) for each in doubtful]
    events = sorted((event for each in found.values() for event in each), key=lambda event: event.start)
    return Detection(sound, events, frozenset(also_held), _intrusions(hearing, found))


@cache
def _bundled() -> tuple[Classifier, float]:
    return Classifier((FOLDER / GRAPH_FILE).read_bytes()), read_card().cough_threshold


def _is_just_coughs(clip: Clip, detection: Detection) -> bool:
    coughing = sum(each.seconds for each in detection.events if each.sound == "cough")
    mostly_waiting = clip.seconds > _LONG_SECONDS and coughing < _SPARSE_SHARE * clip.seconds
    return not mostly_waiting and sum(each.seconds for each in detection.intrusions) <= _MOST_INTRUSION_SECONDS


def _share(hearing: Hearing, kind: Kind) -> float:
    """Of all the sound in the recording, weighted by loudness."""
    masses = loudness(hearing.levels) @ hearing.probabilities
    return float(masses[kind] / (masses.sum() - masses[Kind.QUIET] + 1e-9))


def _clarity(coughs: list[Event]) -> float:
    """How sure the clearest half second of coughing is. A long recording offers many chances, so the bar is raised."""
    seconds = 0.0
    for cough in sorted(coughs, key=lambda cough: -cough.confidence):
        seconds += cough.seconds
        if seconds >= _CLEAR_COUGH_SECONDS:
            return cough.confidence**_CLARITY_POWER
    return 0.0


def _sure_and_doubtful(coughs: list[Event], needed: float) -> tuple[list[Event], list[Event]]:
    """Among other sounds, a bout counts only if one of its coughs has the needed confidence."""
    bouts: list[list[Event]] = []
    for cough in coughs:
        if not bouts or cough.start - bouts[-1][-1].stop > _BOUT_GAP_SECONDS:
            bouts.append([])
        bouts[-1].append(cough)
    sure: list[Event] = []
    doubtful: list[Event] = []
    for bout in bouts:
        (sure if max(each.confidence for each in bout) >= needed else doubtful).extend(bout)
    return sure, doubtful


def _intrusions(hearing: Hearing, found: dict[Kind, list[Event]]) -> list[Event]:
    def peak(event: Event) -> float:
        return float(hearing.levels[_frames(event)].max())

    faintest = max(map(peak, found[Kind.COUGH]), default=0) - _INTRUSION_BELOW_COUGHS_DB
    foreign = (event for kind in (Kind.VOWEL, Kind.SPEECH, Kind.NOISE) for event in found[kind])
    return [event for event in foreign if event.confidence >= _SURE_INTRUSION and peak(event) >= faintest]


def _frames(event: Event) -> slice:
    return slice(round(event.start * FRAMES_PER_SECOND), round(event.stop * FRAMES_PER_SECOND))
