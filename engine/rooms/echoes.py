"""Rooms' impulse responses, by two unrelated methods, so that a model is never tried in a room that it learnt."""

import numpy as np

from tussis.engine.audio.clip import resampled
from tussis.engine.base.arrays import Floats

_SOUND_SPEED = 343
_SABINE = 0.161
_IMAGE_RATE = 48_000


def drawn_response(
    rate: int, seconds: float, tail_db: tuple[float, float], dullness: float, random: np.random.Generator
) -> Floats:
    """The direct sound, a few reflections, and a tail. A dull tail has less treble, and loses it sooner."""
    length, scale = round(seconds * rate), rate / 16_000
    time = np.arange(length) / length
    noise = random.normal(size=length)
    bass = np.convolve(noise, np.hanning(max(round(random.integers(5, 14) * scale), 3)), "same")
    treble = noise * random.uniform(0.3, 1.5) * 1e-3 ** (time * random.uniform(1, 1 + dullness))
    tail = dullness * bass / bass.std() * 1e-3**time + treble
    tail *= np.minimum(1, np.arange(length) / (random.uniform(0.002, 0.03) * rate))
    tail /= np.linalg.norm(tail)
    tail[random.integers(round(16 * scale), round(640 * scale), 8)] += random.normal(0, random.uniform(0, 0.4), 8)
    response = tail * 10 ** (random.uniform(*tail_db) / 20) / np.linalg.norm(tail)
    response[0] = 1
    return response.astype(np.float32)


def mirrored_response(rate: int, size: Floats, seconds: float, metres: float, random: np.random.Generator) -> Floats:
    """A box of this `size` whose echo falls by 60 dB in `seconds`, by the image-source method."""
    mouth = random.uniform((0.8, 0.8, 1.1), (1.5, 1.5, 1.6))
    microphone = mouth + metres * np.array([0.8, 0.58, -0.15])
    absorbed = _SABINE * size.prod() / (2 * (size @ np.roll(size, 1)) * seconds)
    reach = _SOUND_SPEED * seconds
    walls = [np.arange(-int(reach / side), int(reach / side) + 1) for side in size]
    offsets = [
        count * side + np.where(count % 2, side - start, start) - end
        for count, side, start, end in zip(walls, size, mouth, microphone, strict=True)
    ]
    distances = np.sqrt(sum(each**2 for each in np.ix_(*offsets)))
    bounces = np.sum(np.broadcast_arrays(*map(np.abs, np.ix_(*walls))), axis=0)[distances < reach]
    distances = distances[distances < reach]
    # Real walls scatter. Without the signs, the late images would add up to a thump.
    signs = np.where(bounces > 2, random.choice([-1, 1], len(bounces)), 1)
    delays = np.round((distances - distances.min()) / _SOUND_SPEED * _IMAGE_RATE).astype(int)
    response = np.bincount(delays, signs * (1 - absorbed) ** (bounces / 2) / distances)
    return resampled(np.pad(response, (96, 0)).astype(np.float32), _IMAGE_RATE, rate)
