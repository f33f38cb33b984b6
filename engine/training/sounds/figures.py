"""Chooses the cough threshold from held-out trials, and counts what the detections got right."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.stats import beta

from engine.jobs import Job
from engine.sounds.bandwidth import is_telephone_band
from engine.sounds.card import Share
from engine.sounds.classifier import Kind
from engine.sounds.detection import Detection, cough_score, coughs_only
from engine.sounds.events import find_events
from engine.training.sounds.channels import coded, resampled
from engine.training.sounds.recordings import GROUPS, Recording, sample_of
from engine.training.sounds.trials import CHANGES, LONG, MP3, ORIGINAL, TELEPHONE, Trial

Outcome = tuple[Trial, Detection]

HEADLINES = (
    "Accepted: Coswara heavy coughs",
    "Accepted: telephone corpus",
    "Accepted: vowels",
    f"No cough: all other sounds, {ORIGINAL}",
)
_DRAWS = 2000
_THRESHOLDS = np.linspace(0.3, 0.95, 66)
_ALLOWED_MISSES, _ALLOWED_FALSE_ALARMS = 0.05, 0.03
_TELEPHONE_CORPUS = ("call-centre coughs", "Telegram coughs")
_BANDWIDTH_GROUPS = {"Coswara heavy coughs": "", "Telegram coughs": "", "call-centre coughs": ", as 48 kHz Opus"}
_MOSTLY = 0.9


def choose_threshold(trials: list[Trial]) -> float:
    """Where the two errors, each as a part of what its target allows, are smallest together."""
    trials = [each for each in trials if each.version in (ORIGINAL, TELEPHONE, MP3)]
    scores = np.array([cough_score(each.hearing, find_events(each.hearing, Kind.COUGH)) for each in trials])
    coughs = np.array([each.recording.kind == Kind.COUGH for each in trials])
    accepted = scores >= _THRESHOLDS[:, None]
    misses, false_alarms = 1 - accepted[:, coughs].mean(axis=1), accepted[:, ~coughs].mean(axis=1)
    cost = np.hypot(misses / _ALLOWED_MISSES, false_alarms / _ALLOWED_FALSE_ALARMS)
    return round(float(_THRESHOLDS[cost.argmin()]), 2)


def share(title: str, results: list[tuple[Recording, bool]]) -> Share:
    """The interval is bootstrapped over people, and widened to the exact binomial one, which holds near 100% too."""
    sample = sample_of([recording for recording, _ in results])
    met = np.array([result for _, result in results])
    counts = sample.resamples(_DRAWS)
    low, high = np.percentile(counts @ met / counts.sum(axis=1), [2.5, 97.5])
    hits, misses = int(met.sum()), int((~met).sum())
    return Share(
        title=title,
        met=hits,
        recordings=len(met),
        people=len(np.unique(sample.people)),
        low=round(min(low, beta.ppf(0.025, hits, misses + 1) if hits else 0), 4),
        high=round(max(high, beta.ppf(0.975, hits + 1, misses) if misses else 1), 4),
    )


def measure(outcomes: list[Outcome]) -> list[Share]:
    return [share(title, results) for title, results in _questions(outcomes) if results]


def measure_bandwidth(recordings: list[Recording], job: Job) -> list[Share]:
    def is_narrow(recording: Recording) -> bool:
        clip = recording.clip
        # A call's own rate would give it away.
        disguised = recording.group == "call-centre coughs"
        return is_telephone_band(coded(resampled(clip, 48_000), "libopus", 24_000) if disguised else clip)

    figures = []
    for group, note in _BANDWIDTH_GROUPS.items():
        if members := [each for each in recordings if each.group == group]:
            verdicts = job.map(is_narrow, members, "Measuring bandwidths")
            figures.append(share(f"Telephone band: {group}{note}", list(zip(members, verdicts, strict=True))))
    return figures


def _questions(outcomes: list[Outcome]) -> Iterator[tuple[str, list[tuple[Recording, bool]]]]:
    def ask(
        test: Callable[[Trial, Detection], bool], groups: tuple[str, ...], version: str = ORIGINAL, covid: str = ""
    ) -> list[tuple[Recording, bool]]:
        return [
            (trial.recording, test(trial, detection))
            for trial, detection in outcomes
            if trial.version == version and trial.recording.group in groups and covid in ("", trial.recording.covid)
        ]

    coughs = tuple(name for name, group in GROUPS.items() if group.kind == Kind.COUGH)
    others = tuple(name for name in GROUPS if name not in coughs)
    for group in (*coughs, "vowels", "read speech", "counting"):
        yield f"Accepted: {group}", ask(_named_rightly, (group,))
    yield "Accepted: telephone corpus", ask(_named_rightly, _TELEPHONE_CORPUS)
    for group in ("Coswara heavy coughs", *_TELEPHONE_CORPUS):
        for covid in ("positive", "negative"):
            yield f"Accepted: {group}, COVID-19 {covid}", ask(_named_rightly, (group,), covid=covid)
    for version in (ORIGINAL, TELEPHONE, MP3):
        yield f"No cough: all other sounds, {version}", ask(_no_cough, others, version)
    for group in others:
        yield f"No cough: {group}", ask(_no_cough, (group,))
    yield "No vowel: all other sounds", ask(_no_vowel, tuple(name for name in GROUPS if name != "vowels"))
    yield "Left whole: Coswara heavy coughs", ask(_left_whole, ("Coswara heavy coughs",))
    yield "Left whole: telephone corpus", ask(_left_whole, _TELEPHONE_CORPUS)
    first = {trial.recording: detection.sound for trial, detection in outcomes if trial.version == ORIGINAL}
    for version in CHANGES:
        yield f"Same sound: {version}", ask(lambda t, d: d.sound == first[t.recording], tuple(GROUPS), version)
    yield "Long recordings: cough found", ask(_found, coughs, LONG)
    yield "Long recordings: cough found, and 90% of the marked time is in it", ask(_found_alone, coughs, LONG)
    yield "Long recordings without a cough: no cough", ask(_no_cough, others, LONG)


def _named_rightly(trial: Trial, detection: Detection) -> bool:
    return detection.sound == trial.recording.kind.name.lower()


def _no_cough(_: Trial, detection: Detection) -> bool:
    return not detection.holds("cough")


def _no_vowel(_: Trial, detection: Detection) -> bool:
    return not detection.holds("vowel")


def _left_whole(trial: Trial, detection: Detection) -> bool:
    return coughs_only(trial.recording.clip, detection) is trial.recording.clip


def _found(trial: Trial, detection: Detection) -> bool:
    return _share_in_place(trial, detection) > 0


def _found_alone(trial: Trial, detection: Detection) -> bool:
    return _share_in_place(trial, detection) >= _MOSTLY


def _share_in_place(trial: Trial, detection: Detection) -> float:
    if not detection.holds("cough"):
        return 0.0
    start, stop = trial.place
    coughs = [event for event in detection.events if event.sound == "cough"]
    inside = sum(max(min(each.stop, stop) - max(each.start, start), 0) for each in coughs)
    return inside / sum(each.seconds for each in coughs)
