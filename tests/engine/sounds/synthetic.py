"""Synthetic sounds that the bundled classifier takes for real ones, although it never trained on them.

They were shaped until it did, so they test the code around it and say nothing of its accuracy.
"""

import numpy as np
from scipy.signal import lfilter

from tussis.engine.audio.clip import Clip


def cough(seed=0, rate=16_000, bursts=3):
    """Each has a voiced explosion, a rush of air through other formants, and a voiced end."""
    random = np.random.default_rng(seed)
    parts = [np.zeros(rate // 4)]

    def pulses(pitch, fall):
        cycles = np.cumsum(pitch * random.uniform(0.9, 1.1) - fall * time) / rate
        return np.diff(np.floor(cycles), prepend=0) * (rate / 16_000) ** 0.5

    def through(source, *formants):
        return sum(gain * _resonate(source, centre, width, rate) for centre, width, gain in formants)

    for _ in range(bursts):
        time = np.arange(int(rate * random.uniform(0.26, 0.3))) / rate
        noise = random.normal(size=len(time))
        explosion = (noise + 14 * pulses(360, 1500)) * np.interp(time, [0, 0.02, 0.024, 0.044], [0, 1, 0.6, 0])
        air = noise * np.interp(time, [0, 0.03, 0.15, time[-1]], [0, 0.35, 0.29, 0])
        end = 3.6 * pulses(150, 250) * np.exp(-(((time - time[-1] + 0.06) / 0.025) ** 2))
        sound = through(explosion + end, (270, 110, 1), (1450, 300, 0.37), (2500, 400, 0.27), (3900, 900, 0.05))
        sound += through(air, (680, 300, 0.4), (1600, 56, 1), (2700, 400, 0.37), (4200, 900, 0.15))
        parts += [sound, np.zeros(int(rate * random.uniform(0.1, 0.16)))]
    samples = np.concatenate(parts)
    return Clip((0.5 * samples / np.abs(samples).max() + random.normal(0, 1e-4, len(samples))).astype(np.float32), rate)


def night(seconds, bouts_at, rate=16_000, hiss_db=-70):
    """Hiss, and three coughs that start 0.25 s after each of these times."""
    samples = np.random.default_rng(0).normal(0, 10 ** (hiss_db / 20), seconds * rate).astype(np.float32)
    bout = cough(rate=rate).samples
    for time in bouts_at:
        samples[round(time * rate) :][: len(bout)] += bout
    return Clip(samples, rate)


def vowel(seed=0, rate=48_000, seconds=2.0):
    """An "aah" whose pitch and loudness wander, as a voice's do."""
    random = np.random.default_rng(seed)
    time = np.arange(int(rate * seconds)) / rate

    def wander(depth):
        knots = np.arange(0, seconds + 0.1, 0.1)
        return 1 + np.interp(time, knots, random.normal(0, depth, len(knots)))

    pitch = random.uniform(110, 130)
    phase = 2 * np.pi * np.cumsum(pitch * wander(0.008)) / rate
    source = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, int(min(7000, rate / 2.1) / pitch)))
    source = source + random.normal(0, 0.005 * (rate / 16_000) ** 0.5, len(time))
    formants = [(730, 130, 1), (1150, 130, -0.8), (2600, 200, 0.3), (3500, 250, -0.2)]
    sound = sum(gain * _resonate(source, centre, width, rate) for centre, width, gain in formants)
    samples = sound * wander(0.02) * np.minimum(1, 10 * np.minimum(time, seconds - time))
    return Clip((0.3 * samples / np.abs(samples).max() + random.normal(0, 1e-4, len(time))).astype(np.float32), rate)


def _resonate(source, centre, width, rate):
    radius = np.exp(-np.pi * width / rate)
    return lfilter([1 - radius, 0, radius - 1], [1, -2 * radius * np.cos(2 * np.pi * centre / rate), radius**2], source)
