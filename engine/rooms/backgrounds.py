"""Noises to put behind a sound."""

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq

from tussis.engine.base.arrays import Floats


def log_uniform(low: float, high: float, random: np.random.Generator) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def hiss(length: int, rate: int, random: np.random.Generator) -> Floats:
    """Of unit variance, and any colour from white to brown."""
    size = next_fast_len(length, real=True)
    slope = (1 + rfftfreq(size, 1 / rate) / log_uniform(50, 3000, random)) ** random.uniform(-2, 0.5)
    samples = irfft(rfft(random.normal(size=size)) * slope, size)[:length]
    return samples / samples.std()


def hum(length: int, rate: int, random: np.random.Generator) -> Floats:
    """Of the mains or of a motor."""
    turns = random.choice([50, 60, log_uniform(25, 200, random)]) * np.arange(length) / rate
    samples = np.zeros(length)
    for harmonic in range(1, random.integers(3, 20)):
        samples += random.exponential(2 / harmonic) * np.sin(2 * np.pi * (harmonic * turns + random.random()))
    return samples


def fan(length: int, rate: int, random: np.random.Generator) -> Floats:
    """Pink noise that rings in a duct and throbs with the blades. Only trials use it."""
    size = next_fast_len(length, real=True)
    hertz = rfftfreq(size, 1 / rate)
    rings = sum(3 / (1 + ((hertz - centre) / (0.1 * centre)) ** 2) for centre in random.uniform(150, 1500, 3))
    samples = irfft(rfft(random.normal(size=size)) * (1 + rings) / np.sqrt(hertz + 40), size)[:length]
    return samples * (1 + 0.2 * np.sin(2 * np.pi * random.uniform(8, 30) * np.arange(length) / rate))


def babble(length: int, rate: int, random: np.random.Generator) -> Floats:
    """One voice's syllables, with a pause now and then. Only trials use it."""
    pitch, syllables = log_uniform(95, 230, random), list[Floats]()
    while sum(map(len, syllables)) < length:
        time = np.linspace(0, 1, round(random.uniform(0.12, 0.3) * rate))
        turns = (pitch * np.interp(time, [0, 1], random.uniform(0.85, 1.2, 2))).cumsum() / rate
        hertz = rfftfreq(len(time), 1 / rate)
        formants = random.uniform((300, 900, 2300), (800, 2200, 3200))
        tract = sum(1 / (1 + ((hertz - centre) / 90) ** 2) for centre in formants) + 0.03
        voice = irfft(rfft(turns % 1 - 0.5) * tract, len(time))
        loudness = 10 ** (random.normal(0, 4) / 20) * (random.random() > 0.12)
        syllables.append(loudness * voice / voice.std() * np.hanning(len(time)) ** 0.35)
    return np.concatenate(syllables)[:length]
