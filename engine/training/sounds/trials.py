"""Plays held-out recordings to a classifier: as they are, through other channels, and inside long recordings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from engine.audio.clip import Clip
from engine.jobs import Job
from engine.sounds.classifier import Classifier, Hearing, Kind
from engine.sounds.frames import RATE
from engine.training.sounds.channels import TELEPHONE_RATE, coded, resampled
from engine.training.sounds.recordings import Recording

ORIGINAL, LONG = "as recorded", "long"
TELEPHONE, MP3 = "telephone band", "64 kbit/s mp3"
CHANGES: dict[str, Callable[[Clip], Clip]] = {
    TELEPHONE: lambda clip: coded(resampled(clip, TELEPHONE_RATE), "libmp3lame", 16_000),
    MP3: lambda clip: coded(clip, "libmp3lame", 64_000),
    "44.1 kHz": lambda clip: resampled(clip, 44_100),
    "half the gain and 1.01 s of silence first": lambda clip: Clip(
        np.pad(clip.samples / 2, (round(1.01 * clip.rate), 0)), clip.rate
    ),
}
_CHANGED_COUGH_EVERY = 4
_LONG_RECORDINGS = 60
_CLIPS_IN_LONG = 8
_ROOM_NOISE = 3e-4


@dataclass(frozen=True, eq=False)
class Trial:
    recording: Recording
    """For a long one, its cough, or else its first clip."""
    version: str
    hearing: Hearing
    place: tuple[float, float] = (0, 0)
    """Where a long one holds that recording, in seconds."""


def run_trials(classifier: Classifier, recordings: list[Recording], seed: int, job: Job) -> Iterator[Trial]:
    for index, recording in enumerate(recordings):
        job.report("Measuring the sound classifier", index, len(recordings))
        yield Trial(recording, ORIGINAL, classifier.hear(recording.clip))
        if recording.kind != Kind.COUGH or index % _CHANGED_COUGH_EVERY == 0:
            for version, change in CHANGES.items():
                yield Trial(recording, version, classifier.hear(change(recording.clip)))
    random = np.random.default_rng(seed)
    coughs = [each for each in recordings if each.kind == Kind.COUGH]
    others = [each for each in recordings if each.kind != Kind.COUGH]
    for pool in (coughs, others):
        for index in random.permutation(len(pool))[:_LONG_RECORDINGS]:
            job.check()
            around = [others[each].clip for each in random.choice(len(others), _CLIPS_IN_LONG - 1)]
            clip, place = _hidden(pool[index].clip, around, random)
            yield Trial(pool[index], LONG, classifier.hear(clip), place)


def _hidden(clip: Clip, around: list[Clip], random: np.random.Generator) -> tuple[Clip, tuple[float, float]]:
    """Among the others, at levels up to 12 dB apart, with pauses and faint room noise."""
    position = int(random.integers(len(around) + 1))
    parts = []
    for each in [*around[:position], clip, *around[position:]]:
        samples = resampled(each, RATE).samples
        scaled = samples * (0.8 * 10 ** random.uniform(-0.6, 0) / np.abs(samples).max())
        parts.append(np.pad(scaled, (0, round(random.uniform(0.2, 3) * RATE))))
    start = sum(map(len, parts[:position])) / RATE
    samples = np.concatenate(parts)
    samples = samples + random.normal(0, _ROOM_NOISE, len(samples))
    return Clip(samples.astype(np.float32), RATE), (start, start + clip.seconds)
