"""Generated sounds that no corpus here has, and that must not pass for a cough or a vowel: beeps, hiss and knocks."""

import numpy as np

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.sounds.frames import RATE

_LENGTH = 4 * RATE
_HIGHEST_VOICE_HZ = 400


def generated_noise(random: np.random.Generator) -> Clip:
    samples = _tone(random) if random.random() < 0.35 else _hiss(random)
    if random.random() < 0.7:
        samples = samples * _bursts(random)
    return Clip((0.5 * samples / np.abs(samples).max()).astype(np.float32), RATE)


def _tone(random: np.random.Generator) -> Floats:
    glide = random.choice([0, random.uniform(-1, 1)])
    hertz = np.exp(random.uniform(np.log(100), np.log(2500)) + np.linspace(0, glide, _LENGTH))
    wave = np.sin(2 * np.pi * hertz.cumsum() / RATE)
    # A buzz at the pitch of a voice is too like a vowel to teach anything.
    return np.tanh(5 * wave) if hertz.min() > _HIGHEST_VOICE_HZ and random.random() < 0.5 else wave


def _hiss(random: np.random.Generator) -> Floats:
    hertz = np.fft.rfftfreq(_LENGTH, 1 / RATE)
    slope = (1 + hertz / random.uniform(50, 2000)) ** random.uniform(-2, 0.5)
    return np.fft.irfft(np.fft.rfft(random.normal(size=_LENGTH)) * slope)


def _bursts(random: np.random.Generator) -> Floats:
    length = round(random.uniform(0.05, 0.5) * RATE)
    burst = np.logspace(0, random.choice([0, -3, -3]), length)
    return np.resize(np.pad(burst, (round(random.uniform(0.05, 0.8) * RATE), 0)), _LENGTH)
