"""Synthetic sounds that the bundled classifier takes for real ones, although it never trained on them."""

import numpy as np
from scipy.signal import lfilter

from engine.audio.clip import Clip


def cough(seed=0, rate=16_000, bursts=3):
    """Each has an explosion, a rush of air and a voiced end, all through the same formants."""
    random = np.random.default_rng(seed)
    parts = [np.zeros(rate // 4)]
    for _ in range(bursts):
        time = np.arange(int(rate * random.uniform(0.26, 0.3))) / rate
        air = random.normal(size=len(time)) * (np.exp(-time / 0.04) + 0.7 * np.exp(-time / 0.15))
        pulses = np.diff(np.floor(np.cumsum(random.uniform(170, 210) - 250 * time) / rate), prepend=0)
        source = air + 8 * (rate / 16_000) ** 0.5 * pulses * np.exp(-(((time - time[-1] + 0.06) / 0.025) ** 2))
        formants = [(450, 250, 1), (1450, 300, 0.5), (2500, 400, 0.25), (3900, 900, 0.07)]
        sound = sum(gain * _resonate(source, centre, width, rate) for centre, width, gain in formants)
        parts += [sound * np.minimum(1, time / 0.005), np.zeros(int(rate * random.uniform(0.1, 0.16)))]
    samples = np.concatenate(parts)
    return Clip((0.5 * samples / np.abs(samples).max() + random.normal(0, 1e-4, len(samples))).astype(np.float32), rate)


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
