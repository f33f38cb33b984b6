"""Generated sounds that no corpus here has, and that must not pass for a cough or a vowel."""

import numpy as np
from scipy.fft import irfft, rfft, rfftfreq

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.rooms.backgrounds import hiss, hum, log_uniform
from tussis.engine.sounds.frames import RATE, TINY

_LENGTH = 3 * RATE
_TIME = np.arange(_LENGTH) / RATE
_HIGHEST_VOICE_HZ = 400


def as_clip(samples: Floats) -> Clip:
    return Clip((0.5 * samples / (np.abs(samples).max() + TINY)).astype(np.float32), RATE)


def generated_background(random: np.random.Generator) -> Clip:
    """A steady hiss, perhaps with the hum of the mains or of a motor."""
    samples = hiss(_LENGTH, RATE, random)
    return as_clip(samples + hum(_LENGTH, RATE, random) if random.random() < 0.4 else samples)


def generated_noise(random: np.random.Generator) -> Clip:
    makers = (_beeps, _impacts, _impacts, _impacts, _snore, _tune, _gusts)
    return as_clip(makers[random.integers(len(makers))](random))


def _beeps(random: np.random.Generator) -> Floats:
    glide = random.choice([0, random.uniform(-1, 1)])
    hertz = log_uniform(100, 2500, random) * np.exp(np.linspace(0, glide, _LENGTH))
    wave = np.sin(2 * np.pi * hertz.cumsum() / RATE)
    # A buzz at the pitch of a voice is too like a vowel to teach anything.
    wave = np.tanh(5 * wave) if hertz.min() > _HIGHEST_VOICE_HZ and random.random() < 0.5 else wave
    return wave * _pulses(random) if random.random() < 0.7 else wave


def _gusts(random: np.random.Generator) -> Floats:
    return hiss(_LENGTH, RATE, random) * _pulses(random)


def _pulses(random: np.random.Generator) -> Floats:
    pulse = np.logspace(0, random.choice([0, -1, -3]), round(random.uniform(0.05, 0.6) * RATE))
    return np.resize(np.pad(pulse, (round(random.uniform(0.05, 0.8) * RATE), 0)), _LENGTH)


def _impacts(random: np.random.Generator) -> Floats:
    """Slams, steps, claps and dishes: a thump of noise, a crack, and modes that ring on."""
    time, decay = _TIME[:RATE], log_uniform(0.008, 0.2, random)
    modes = log_uniform(50, 1500, random) * np.exp(random.uniform(0, 2, random.integers(2, 15))).clip(max=5)
    ringing = sum(
        random.exponential() * np.sin(2 * np.pi * hertz * time) * np.exp(-time / (decay * log_uniform(0.3, 2, random)))
        for hertz in modes
    )
    ringing = ringing * log_uniform(0.02, 1, random)
    samples, start = np.zeros(_LENGTH + RATE), 0.05
    hit = ringing + sum(
        hiss(RATE, RATE, random) * np.exp(-time / (decay * part)) for part in (1, random.uniform(0.1, 1))
    )
    for _ in range(random.integers(1, 7)):
        if start < 2.5:
            samples[round(start * RATE) :][:RATE] += hit * log_uniform(0.2, 1, random)
        start += log_uniform(0.02, 0.8, random)
    return samples[:_LENGTH]


def _snore(random: np.random.Generator) -> Floats:
    """The palate flutters while the breath swells and fades."""
    hertz = log_uniform(20, 130, random) * (1 + np.interp(_TIME, np.linspace(0, 3, 20), random.normal(0, 0.1, 20)))
    flutter = np.exp(-(hertz.cumsum() / RATE % 1) * random.uniform(2, 8))
    length, peak = random.uniform(0.4, 2), random.uniform(0.25, 0.9)
    swell = np.interp(_TIME, [0.1, 0.1 + peak * length, 0.1 + length], [0, 1, 0]) ** random.uniform(0.5, 2)
    bins = rfftfreq(_LENGTH, 1 / RATE)
    centres = np.array([[log_uniform(*span, random)] for span in ((80, 400), (400, 1400), (1400, 3500))])
    throat = np.array([1, log_uniform(0.05, 1, random), log_uniform(0.01, 0.4, random)]) @ (
        1 / (1 + ((bins - centres) / (0.2 * centres)) ** 2)
    )
    return irfft(rfft(flutter * (random.uniform(0, 4) + random.normal(size=_LENGTH))) * throat) * swell


def _tune(random: np.random.Generator) -> Floats:
    """Plucked notes, often over drums."""
    samples, beat, root = np.zeros(_LENGTH), log_uniform(0.12, 0.7, random), log_uniform(60, 500, random)
    for start in np.arange(0, 2.8, beat):
        time = _TIME[: _LENGTH - round(start * RATE)][:RATE]
        phase = 2 * np.pi * root * 2 ** (random.integers(24) / 12) * time
        note = np.sin(phase + random.uniform(0, 4) * np.exp(-time / 0.3) * np.sin(phase))
        samples[round(start * RATE) :][:RATE] += note * np.exp(-time / log_uniform(0.08, 0.4, random))
    drums = _impacts(random)
    return samples + drums / drums.std() * samples.std() * random.choice([0, 0.5, 2])
