"""A recipe's copies of each recording, as other rooms and microphones would have given it."""

from collections.abc import Collection, Sequence

import numpy as np
from pydantic import Field

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.base.schema import Record
from tussis.engine.rooms import effects
from tussis.engine.rooms.backgrounds import hiss, hum, log_uniform
from tussis.engine.rooms.echoes import drawn_response

_COLOUR_POINTS_HZ = np.geomspace(100, 16_000, 10)
_TILT = np.linspace(-1, 1, len(_COLOUR_POINTS_HZ))
_NEAREST_SECONDS, _FARTHEST_SECONDS = 0.0002, 0.008
_SPEECH_BAND_RATE = 16_000


class Augmentation(Record):
    """The shares say how many of the copies get each change."""

    copies: int = Field(default=4, ge=1, le=100)
    echo: float = Field(default=0.6, ge=0, le=1)
    reflections: float = Field(default=0.5, ge=0, le=1)
    noise: float = Field(default=0.8, ge=0, le=1)
    hum: float = Field(default=0.2, ge=0, le=1)
    colour: float = Field(default=0.7, ge=0, le=1)
    lost_treble: float = Field(default=0.3, ge=0, le=1)
    suppression: float = Field(default=0.2, ge=0, le=1)
    codec: float = Field(default=0.25, ge=0, le=1)

    def draw(self, random: np.random.Generator) -> list[str]:
        """The changes for one copy. It never sees the label, so both classes are treated alike."""
        return [name for name in CHANGES if random.random() < getattr(self, name)]


CHANGES = [name for name in Augmentation.model_fields if name != "copies"]


def copy_of(clip: Clip, changes: Collection[str], noises: Sequence[Clip], random: np.random.Generator) -> Clip:
    """Half of the noise is real, if there are `noises`."""
    rate = clip.rate
    if "echo" in changes:
        clip = effects.echoed(
            clip, drawn_response(rate, log_uniform(0.2, 1, random), (-14, 8), random.random() ** 2, random)
        )
    if "reflections" in changes:
        count = random.integers(1, 6)
        delays = np.exp(random.uniform(np.log(_NEAREST_SECONDS), np.log(_FARTHEST_SECONDS), count))
        clip = effects.reflected(clip, delays, random.uniform(-0.5, 0.8, count))
    length = len(clip.samples)
    if "noise" in changes:
        real = noises and random.random() < 0.5
        noise = _excerpt(noises, rate, random) if real else hiss(length, rate, random)
        clip = effects.in_noise(clip, noise, random.uniform(14, 42))
    if "hum" in changes:
        clip = effects.in_noise(clip, hum(length, rate, random), random.uniform(20, 45))
    if "colour" in changes:
        gains = random.normal(0, 4, len(_COLOUR_POINTS_HZ)) + random.normal(0, 7) * _TILT
        clip = effects.coloured(clip, log_uniform(40, 400, random), _COLOUR_POINTS_HZ, gains)
    if "lost_treble" in changes:
        highest = log_uniform(0.55 * min(rate, _SPEECH_BAND_RATE) / 2, min(0.95 * rate / 2, 11_000), random)
        clip = effects.without_treble(clip, highest, log_uniform(4, 100, random))
    if "suppression" in changes:
        clip = effects.suppressed(clip, random.uniform(1.5, 5), random.uniform(10, 30))
    if "codec" in changes:
        bits = round(random.choice([24_000, 32_000, 48_000]) * np.sqrt(rate / _SPEECH_BAND_RATE), -3)
        clip = effects.coded(clip, str(random.choice(["libmp3lame", "libopus"])), int(bits)).at_rate(rate)
    return clip


def _excerpt(noises: Sequence[Clip], rate: int, random: np.random.Generator) -> Floats:
    samples = noises[int(random.integers(len(noises)))].at_rate(rate).samples
    return np.roll(samples, random.integers(len(samples)))
