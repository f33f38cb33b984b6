"""A mono recording in memory."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import soxr
from numpy.typing import NDArray

from tussis.engine.base.arrays import Floats

# Lossy codecs overshoot full scale a little. Anything beyond this was stored on another scale.
_LARGEST_OVERSHOOT = 4.0
# Most recordings have less, and stay bit for bit as they are.
_SMALLEST_OFFSET = 3e-4
_EVENT_RATIO, _FAINTEST_EVENT = 4, 1e-6


def resampled(samples: Floats, rate: int, wanted_rate: int) -> Floats:
    return samples if rate == wanted_rate else soxr.resample(samples, rate, wanted_rate)


@dataclass(frozen=True, eq=False)
class Clip:
    """float32 samples within ±1, and their rate in Hz."""

    samples: Floats
    rate: int

    @classmethod
    def from_channels(cls, channels: NDArray[Any], rate: int, *, eventful: bool = False) -> Clip:
        """The one conversion for files and microphones, from integers or floats of shape (channels, samples).

        It takes the loudest channel. With `eventful`, one in which something happens beats a steady noise.
        """
        if channels.size == 0:
            return cls(np.zeros(0, np.float32), rate)
        # A mix would halve the level beside a dead channel, and cancel out against an inverted one.
        each = map(_as_floats, channels)

        def merit(values: Floats) -> tuple[float, float]:
            return _loudest_event(values, rate) if eventful else 0, _variance(values)

        mono = next(each) if len(channels) == 1 else max(each, key=merit)
        peak = max(mono.max(), -mono.min())
        return cls(mono / peak if peak > _LARGEST_OVERSHOOT else mono.clip(-1, 1, out=mono), rate)

    def centred(self) -> Clip:
        """Without a DC offset, which no ear hears but which moves pitch and energy features."""
        if not len(self.samples):
            return self
        first, last = (int(np.argmax(each != each[:1])) for each in (self.samples, self.samples[::-1]))
        # A constant stretch at either end is digital silence, whatever its level.
        body = slice(first if first > 1 else 0, len(self.samples) - (last if last > 1 else 0))
        sound = self.samples[body]
        offset = float(sound.mean(dtype=np.float64)) if len(sound) else 0
        if abs(offset) < _SMALLEST_OFFSET:
            return self
        samples = np.zeros_like(self.samples)
        samples[body] = (sound - offset).clip(-1, 1)
        return Clip(samples, self.rate)

    def at_rate(self, rate: int) -> Clip:
        return self if rate == self.rate else Clip(resampled(self.samples, self.rate, rate), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def fingerprint(self) -> str:
        """Equal for two clips with the same decoded content, whatever their files are called."""
        return hashlib.sha256(str(self.rate).encode() + self.samples.tobytes()).hexdigest()[:32]


def _variance(values: Floats) -> float:
    """In double precision, with no copy."""
    return float(np.einsum("i,i", values, values, dtype=np.float64) / len(values) - values.mean(dtype=np.float64) ** 2)


def _loudest_event(values: Floats, rate: int) -> float:
    """The power by which the loudest 50 ms stand out from the background, or 0 if nothing does."""
    size = min(rate // 20, len(values))
    blocks = values[: len(values) // size * size].reshape(-1, size)
    powers = np.einsum("ij,ij->i", blocks, blocks, dtype=np.float64) / size - blocks.mean(1, np.float64) ** 2
    excess = float(powers.max() - _EVENT_RATIO * np.median(powers))
    return excess if excess > _FAINTEST_EVENT else 0


def _as_floats(channel: NDArray[Any]) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        values: Floats = channel.astype(np.float32)
    if channel.dtype.kind == "f":
        return np.nan_to_num(values, copy=False, posinf=1, neginf=-1)
    limits = np.iinfo(channel.dtype)
    half_range = (limits.max - limits.min + 1) // 2
    values -= limits.min + half_range
    values /= half_range
    return values


def once_per_clip[Found](measure: Callable[[Clip], Found]) -> Callable[[Clip], Found]:
    """Remembers what was found for as long as the clip lives, and no longer."""
    known: WeakKeyDictionary[Clip, Found] = WeakKeyDictionary()

    @wraps(measure)
    def remembering(clip: Clip) -> Found:
        if clip not in known:
            known[clip] = measure(clip)
        return known[clip]

    return remembering
