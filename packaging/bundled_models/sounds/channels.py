"""What rooms, microphones and codecs do to a waveform. Every kind of sound gets the same, so they reveal no corpus."""

import numpy as np
import soxr
from scipy.signal import fftconvolve

from tussis.engine.audio.clip import Clip
from tussis.engine.rooms.backgrounds import hiss, log_uniform
from tussis.engine.rooms.echoes import drawn_response
from tussis.engine.rooms.effects import CODECS, coded
from tussis.engine.sounds.frames import RATE, TINY

TELEPHONE_RATE = 8000


def altered(clip: Clip, speed: float, random: np.random.Generator) -> Clip:
    """Played at `speed`, and perhaps in another room, in noise, overdriven, over a telephone or through a codec."""
    samples = soxr.resample(clip.samples, clip.rate * speed, RATE, "MQ")
    if random.random() < 0.55:
        samples = fftconvolve(samples, drawn_response(RATE, log_uniform(0.15, 1.2, random), (-12, 12), 1, random))
    samples = samples / (np.abs(samples).max() + TINY)
    if random.random() < 0.2:
        samples = samples + hiss(len(samples), RATE, random) * 10 ** random.uniform(-3, -1.5)
    drive = log_uniform(1, 8, random) if random.random() < 0.3 else 1
    clip = Clip((0.8 * (samples * drive).clip(-1, 1)).astype(np.float32), RATE)
    if random.random() < 0.2:
        clip = clip.at_rate(TELEPHONE_RATE)
    if random.random() < 0.35:
        codec = str(random.choice(CODECS, p=(0.45, 0.4, 0.15)))
        clip = coded(clip, codec, int(random.choice([8000, 16000, 24000, 32000])))
    return clip
