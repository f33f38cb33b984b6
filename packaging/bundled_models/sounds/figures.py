"""Turns what was heard in held-out trials into thresholds, and into figures with intervals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import beta, gamma

from bundled_models.sounds.matching import event_agreement, frame_agreement
from bundled_models.sounds.recordings import GROUPS, LOOKALIKES, MARKED, LabelledSound, sample_of
from bundled_models.sounds.trials import CHANGES, EVERYDAY, HISS, NON_STOP, ORIGINAL, ROOM, TELEPHONE, Playback
from tussis.engine.sounds.bandwidth import is_telephone_band
from tussis.engine.sounds.card import Figure, Thresholds, Unit
from tussis.engine.sounds.classifier import Hearing, Kind
from tussis.engine.sounds.coughs import Cough, find_coughs
from tussis.engine.sounds.detection import Detection, cough_score, coughs_only, interpret

Fraction = tuple[float, float]

_DRAWS = 2000
_COUNTING_THRESHOLDS = np.linspace(0.4, 0.9, 11).round(2).tolist()
# Below the 5% that the sound check may refuse, so that it holds on other people too.
_REFUSED_PERCENT = 3
# Some calls hold no cough at all, and must not pull the threshold down to nothing.
_LEAST_TELEPHONE_SCORE = 0.25
_CORPUS_NOTES = {False: "from a corpus that it knows", True: "from a corpus that it never heard"}
_COUGHS = tuple(name for name, group in GROUPS.items() if group.kind == Kind.COUGH)
_OTHERS = tuple(name for name in GROUPS if name not in _COUGHS)
_VOWELS = tuple(name for name, group in GROUPS.items() if group.kind == Kind.VOWEL)


@dataclass(frozen=True, eq=False)
class Heard:
    trial: Playback
    hearing: Hearing
    stranger: bool
    """The network heard nothing at all of this recording's corpus."""


@dataclass(frozen=True, eq=False)
class Outcome:
    trial: Playback
    detection: Detection
    stranger: bool

    @classmethod
    def of(cls, heard: Heard, thresholds: Thresholds) -> Outcome:
        return cls(heard.trial, interpret(heard.trial.clip, heard.hearing, thresholds), heard.stranger)


def choose_thresholds(heard: Sequence[Heard]) -> Thresholds:
    """The best event F1 over marked coughs and everyday sounds together, then the strictest check that coughs pass."""
    counted = [
        each
        for each in heard
        if each.trial.version == NON_STOP or (each.trial.recording.marks and each.trial.version in (ORIGINAL, ROOM))
    ]

    def f1(threshold: float) -> float:
        found = ((each.trial, find_coughs(each.hearing, threshold)) for each in counted)
        hits, total = np.sum([event_agreement(_own(*each), each[0].recording.marks) for each in found], axis=0)
        return hits / max(total, 1)

    counting = max(_COUNTING_THRESHOLDS, key=f1)
    scores: dict[bool, list[float]] = {False: [], True: []}
    for each in heard:
        if each.trial.version == ORIGINAL and each.trial.recording.kind == Kind.COUGH and not each.stranger:
            scores[is_telephone_band(each.trial.clip)].append(cough_score(each.hearing))
    wide, narrow = (round(float(np.percentile(each or [1], _REFUSED_PERCENT)), 3) for each in scores.values())
    wide = max(wide, counting)
    return Thresholds(counting=counting, screening=wide, telephone=min(max(narrow, _LEAST_TELEPHONE_SCORE), wide))


def figure(title: str, unit: Unit, rows: Sequence[tuple[LabelledSound, Fraction]]) -> Figure:
    """The fractions' sums, divided. The interval is bootstrapped over people.

    For counts it is widened to the exact binomial or Poisson one, which holds near 0 and 100% too.
    """
    fractions = np.array([fraction for _, fraction in rows], float)
    count, total = fractions.sum(axis=0)
    counts, totals = (sample_of([recording for recording, _ in rows]).resamples(_DRAWS) @ fractions).T
    bounds = list(np.percentile(counts / totals, [2.5, 97.5]))
    if unit == "share":
        bounds.append(beta.ppf(0.025, count, total - count + 1) if count else 0)
        bounds.append(beta.ppf(0.975, count + 1, total - count) if count < total else 1)
    elif unit == "an hour":
        bounds += [gamma.ppf(0.025, count) / total if count else 0, gamma.ppf(0.975, count + 1) / total]
    value, low, high = np.round([count / total, min(bounds), max(bounds)], 4).tolist()
    return Figure(title=title, unit=unit, value=value, low=low, high=high, recordings=len(rows))


def headlines(outcomes: Sequence[Outcome]) -> list[Figure]:
    ask = _Asker(outcomes)
    for version, note in ((ORIGINAL, "onsets within 0.2 s"), (ROOM, "with echo and a machine 15 dB down")):
        ask(f"Event F1, {note}", "ratio", _events, (MARKED,), version)
    ask("Frame F1", "ratio", _frames, (MARKED,))
    ask("Recordings with the exact count", "share", _exact, (MARKED,))
    ask("Coughs counted for each one marked", "ratio", _counted, (MARKED,))
    for stranger, note in _CORPUS_NOTES.items():
        title = f"Laughter, throat clearing, sneezes and door slams that pass as a cough, {note}"
        ask(title, "share", _passes, LOOKALIKES, stranger=stranger)
    for stranger, note in _CORPUS_NOTES.items():
        title = f"False coughs in an hour of non-stop speech and everyday sounds, {note}"
        ask(title, "an hour", _false_coughs, EVERYDAY, NON_STOP, stranger)
    ask("Good coughs that the sound check accepts", "share", _passes, _COUGHS, stranger=False)
    ask("… one cough alone, in two minutes of faint hiss", "share", _passes, _COUGHS, HISS)
    ask("Good vowels that the sound check accepts", "share", _named_rightly, _VOWELS, stranger=False)
    return ask.figures


def details(outcomes: Sequence[Outcome]) -> list[Figure]:
    ask = _Asker(outcomes)
    for stranger, note in _CORPUS_NOTES.items():
        for name, group in GROUPS.items():
            if group.kind in (Kind.COUGH, Kind.VOWEL, Kind.SPEECH):
                ask(f"Accepted: {name}, {note}", "share", _named_rightly, (name,), stranger=stranger)
        for name in LOOKALIKES:
            ask(f"Passes as a cough: {name}, {note}", "share", _passes, (name,), stranger=stranger)
        for name in EVERYDAY:
            ask(f"False coughs an hour: {name}, {note}", "an hour", _false_coughs, (name,), NON_STOP, stranger)
    ask("False coughs an hour: COUGHVID without coughs", "an hour", _false_coughs, ("COUGHVID without coughs",))
    ask("Accepted: telephone corpus", "share", _passes, ("call-centre coughs", "Telegram coughs"), stranger=False)
    for covid in ("positive", "negative"):
        ask(f"Accepted: coughs, COVID-19 {covid}", "share", _passes, _COUGHS, stranger=False, covid=covid)
    ask("Accepted: coughs, with echo and a machine", "share", _passes, _COUGHS, ROOM)
    ask("Accepted: vowels, with echo and a machine", "share", _named_rightly, _VOWELS, ROOM)
    ask("Passes as a cough: lookalikes, with echo and a machine", "share", _passes, LOOKALIKES, ROOM)
    ask("Passes as a cough: lookalikes, in the telephone band", "share", _passes, LOOKALIKES, TELEPHONE)
    ask("Passes as a cough: all other sounds", "share", _passes, _OTHERS)
    not_vowels = tuple(name for name in GROUPS if name not in _VOWELS)
    ask("Passes as a vowel: all other sounds", "share", lambda each: (each.detection.holds("vowel"), 1), not_vowels)
    ask("Left whole by only_coughs: coughs", "share", _left_whole, _COUGHS)
    first = {
        (each.trial.recording, each.stranger): each.detection.sound
        for each in outcomes
        if each.trial.version == ORIGINAL
    }

    def same(outcome: Outcome) -> Fraction:
        return outcome.detection.sound == first[outcome.trial.recording, outcome.stranger], 1

    for version in CHANGES:
        ask(f"Same sound: {version}", "share", same, tuple(GROUPS), version)
    return ask.figures


class _Asker:
    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._outcomes = outcomes
        self.figures: list[Figure] = []

    def __call__(
        self,
        title: str,
        unit: Unit,
        answer: Callable[[Outcome], Fraction],
        groups: tuple[str, ...],
        version: str = ORIGINAL,
        stranger: bool | None = None,
        covid: str = "",
    ) -> None:
        """Each recording counts once. Unless `stranger` chooses, a network that knows its corpus answers for it."""
        rows = {
            recording: answer(each)
            for each in sorted(self._outcomes, key=lambda each: not each.stranger)
            if (recording := each.trial.recording).group in groups
            and each.trial.version == version
            and stranger in (None, each.stranger)
            and covid in ("", recording.covid)
        }
        self.figures += [figure(title, unit, list(rows.items()))] if rows else []


def _own(trial: Playback, coughs: list[Cough]) -> list[Cough]:
    return [each for each in coughs if trial.place[0] <= each.start < trial.place[1]]


def _events(outcome: Outcome) -> Fraction:
    return event_agreement(outcome.detection.coughs, outcome.trial.recording.marks)


def _frames(outcome: Outcome) -> Fraction:
    return frame_agreement(outcome.detection.coughs, outcome.trial.recording.marks)


def _counted(outcome: Outcome) -> Fraction:
    return len(outcome.detection.coughs), len(outcome.trial.recording.marks)


def _exact(outcome: Outcome) -> Fraction:
    return len(outcome.detection.coughs) == len(outcome.trial.recording.marks), 1


def _false_coughs(outcome: Outcome) -> Fraction:
    return len(_own(outcome.trial, outcome.detection.coughs)), outcome.trial.recording.clip.seconds / 3600


def _passes(outcome: Outcome) -> Fraction:
    return outcome.detection.holds("cough"), 1


def _named_rightly(outcome: Outcome) -> Fraction:
    return outcome.detection.sound == Kind(outcome.trial.recording.kind or 0).name.lower(), 1


def _left_whole(outcome: Outcome) -> Fraction:
    return coughs_only(outcome.trial.clip, outcome.detection) is outcome.trial.clip, 1
