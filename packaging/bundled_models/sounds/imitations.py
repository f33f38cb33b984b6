"""Sounds with the rhythm of coughs, cut from recordings that hold none, so that rhythm alone never makes a cough."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.fft import irfft, rfft, rfftfreq
from scipy.ndimage import uniform_filter1d

from bundled_models.sounds.noises import as_clip
from bundled_models.sounds.recordings import MARKED, LabelledSound, Span
from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats, nearby_maximum
from tussis.engine.rooms.backgrounds import log_uniform
from tussis.engine.sounds.classifier import Kind
from tussis.engine.sounds.frames import FRAMES_PER_SECOND, RATE, TINY, frame_levels, mel_power, runs

_FAINT_DB = -32
_SHORTEST_PAUSE = RATE // 2
_AUDIBLE = 1e-3


def imitations(recording: LabelledSound, random: np.random.Generator) -> Iterator[LabelledSound]:
    """They keep their recording's corpus and source, and so follow it through the folds."""
    samples = recording.clip.at_rate(RATE).samples

    def made(group: str, sound: Floats) -> LabelledSound:
        return replace(recording, clip=as_clip(sound), group=group, marks=())

    if recording.group == MARKED:
        first, last = (round(time * RATE) for time in recording.marks[0])
        yield made("reversed coughs", samples[first:last][::-1])
    if recording.corpus in ("COUGHVID", "Coswara"):
        group = "sounds between marked coughs" if recording.marks else "faint sounds"
        yield from (made(group, pause) for pause in _pauses(samples, recording.marks))
    if recording.kind in (Kind.VOWEL, Kind.SPEECH):
        yield from (made("made laughter", _laughter(samples, random)) for _ in range(3))
        yield from (made("made sneezes", _sneeze(samples, random)) for _ in range(2))
    if recording.kind not in (Kind.COUGH, Kind.BREATH):
        yield from (made("made bursts", _bursts(samples, random)) for _ in range(2))


def _pauses(samples: Floats, marks: tuple[Span, ...]) -> Iterator[Floats]:
    """Breaths, rustles and taps, as loud as they seem in a quiet night. Without marks, only the very faint."""
    taken = frame_levels(mel_power(Clip(samples, RATE))) >= (np.inf if marks else _FAINT_DB)
    for start, stop in np.round(np.array(marks) * FRAMES_PER_SECOND).astype(int):
        taken[start:stop] = True
    for start, stop in runs(nearby_maximum(taken.astype(float), 15, 5) == 0) * RATE // FRAMES_PER_SECOND:
        if stop - start >= _SHORTEST_PAUSE and np.ptp(samples[start:stop]) >= _AUDIBLE:
            yield samples[start:stop] - samples[start:stop].mean()


def _laughter(voice: Floats, random: np.random.Generator) -> Floats:
    """Four to seven syllables a second, each a breath and a voiced call, while the pitch and loudness sink."""
    source, period = _loud_part(voice, 0.3, random), random.uniform(0.14, 0.28)
    speed, breathiness, loudness = log_uniform(1, 1.7, random), log_uniform(0.05, 0.8, random), 1.0
    breath = _whispered(source, random)
    # A laugh often bursts out on a breath.
    outburst = np.resize(_whispered(source, random), round(random.uniform(0.08, 0.4) * RATE))
    syllables = [outburst * np.logspace(0, -1, len(outburst)) * random.choice([0, 0.5, 1.5])]
    for _ in range(random.integers(3, 11)):
        time = np.linspace(0, 1, round(period * random.uniform(0.85, 1.15) * RATE))
        positions = (speed * (1 + random.uniform(-0.3, 0.1) * time)).cumsum() % len(source)
        voiced = np.interp(time, [0.2, random.uniform(0.25, 0.45), random.uniform(0.55, 0.9)], [0, 1, 0])
        air = np.interp(time, [0, 0.25, 0.7, 1], [0.2, 1, 0.5, 0.2]) * breathiness
        call, aspiration = (np.interp(positions, np.arange(len(source)), each) for each in (source, breath))
        syllables.append(loudness * (call * voiced + aspiration * air))
        speed, loudness = speed * random.uniform(0.94, 1.02), loudness * random.uniform(0.7, 1.1)
    return np.concatenate(syllables)


def _sneeze(voice: Floats, random: np.random.Generator) -> Floats:
    """Perhaps a rising gasp, then a hiss through the teeth that opens into a high, falling call."""
    source, speed = _loud_part(voice, 0.4, random), log_uniform(1, 2.2, random)
    source = source / (source.std() + TINY)

    def call(seconds: float, glide: float) -> Floats:
        length = round(seconds * RATE)
        positions = (speed * np.exp(np.linspace(0, glide, length))).cumsum() % len(source)
        return np.interp(positions, np.arange(len(source)), source)

    gasp, pause = call(random.uniform(0.1, 0.5), 0.3), np.zeros(round(random.uniform(0.04, 0.3) * RATE))
    ending, hissing = call(random.uniform(0.25, 0.7), -random.uniform(0.1, 0.7)), random.uniform(0.15, 0.6)
    time, hertz = np.linspace(0, 1, len(ending)), rfftfreq(len(ending), 1 / RATE)
    teeth = 1 / (1 + ((hertz - random.uniform(2200, 6000)) / random.uniform(800, 2500)) ** 2)
    hiss = irfft(rfft(random.normal(size=len(ending))) * teeth, len(ending))
    hiss *= np.interp(time, [0, random.uniform(0.02, 0.12), hissing, 1], [0, 1, 0.5, 0.02]) / hiss.std()
    ending += _whispered(ending, random) * log_uniform(0.1, 1.5, random)
    ending *= np.interp(time, [0.6 * hissing, hissing, 1], [0, 1, 0]) ** 2 * log_uniform(0.3, 3, random)
    return np.concatenate([gasp * np.hanning(len(gasp)) * random.choice([0, 0.1, 0.6]), pause, hiss + ending])


def _bursts(sound: Floats, random: np.random.Generator) -> Floats:
    """Short pieces that start sharply and die away. Some are rough, as a growl is."""
    parts = []
    for _ in range(random.integers(1, 5)):
        part = _loud_part(sound, random.uniform(0.12, 0.6), random)
        time = np.arange(len(part)) / RATE
        shape = np.minimum(1, time / log_uniform(0.003, 0.06, random)) * np.logspace(
            0, -random.uniform(0.3, 2), len(part)
        )
        if random.random() < 0.3:
            shape *= np.exp(-(random.uniform(0, 2 * log_uniform(25, 90, random) / RATE, len(part)).cumsum() % 1) * 3)
        parts.append(np.pad(part * shape, (0, round(log_uniform(0.03, 0.6, random) * RATE))))
    return np.concatenate(parts)


def _loud_part(samples: Floats, seconds: float, random: np.random.Generator) -> Floats:
    length = min(round(seconds * RATE), len(samples))
    chances = uniform_filter1d(np.square(samples, dtype=np.float64), RATE // 20).clip(min=TINY)
    start = np.clip(random.choice(len(samples), p=chances / chances.sum()) - length // 4, 0, len(samples) - length)
    return samples[start : start + length]


def _whispered(samples: Floats, random: np.random.Generator) -> Floats:
    """Noise with the same formants and power."""
    formants = uniform_filter1d(np.abs(rfft(np.diff(samples, prepend=0))), len(samples) // 50)
    noise = irfft(rfft(random.normal(size=len(samples))) * formants, len(samples))
    return noise * samples.std() / (noise.std() + TINY)
