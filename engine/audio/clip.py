"""A mono recording in memory."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
import soxr
from numpy.typing import NDArray

from engine.arrays import Floats

Found = TypeVar("Found")

# Lossy codecs overshoot full scale a little. Anything beyond this was stored on another scale.
_LARGEST_OVERSHOOT = 4.0


def resampled(samples: Floats, rate: int, wanted_rate: int) -> Floats:
    return samples if rate == wanted_rate else soxr.resample(samples, rate, wanted_rate)


@dataclass(frozen=True, eq=False)
class Clip:
    """float32 samples within ±1, and their rate in Hz."""

    samples: Floats
    rate: int

    @classmethod
    def from_channels(cls, channels: NDArray[Any], rate: int) -> "Clip":
        """The one conversion for files and microphones, from integers or floats of shape (channels, samples)."""
        values: Floats = channels.astype(np.float32)
        if channels.dtype.kind in "iu":
            limits = np.iinfo(channels.dtype)
            half_range = (limits.max - limits.min + 1) // 2
            values = (values - (limits.min + half_range)) / half_range
        if values.size == 0:
            return cls(np.zeros(0, np.float32), rate)
        values = np.nan_to_num(values, copy=False, posinf=1, neginf=-1)
        # A mix would halve the level beside a dead channel, and cancel out against an inverted one.
        mono = values[values.var(axis=1, dtype=np.float64).argmax()]
        peak = np.abs(mono).max()
        return cls(mono / peak if peak > _LARGEST_OVERSHOOT else mono.clip(-1, 1), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def fingerprint(self) -> str:
        """Equal for two clips with the same decoded content, whatever their files are called."""
        return hashlib.sha256(str(self.rate).encode() + self.samples.tobytes()).hexdigest()[:32]


def once_per_clip(measure: Callable[[Clip], Found]) -> Callable[[Clip], Found]:
    """Remembers what was found for as long as the clip lives, and no longer."""
    known: WeakKeyDictionary[Clip, Found] = WeakKeyDictionary()

    @wraps(measure)
    def remembering(clip: Clip) -> Found:
        if clip not in known:
            known[clip] = measure(clip)
        return known[clip]

    return remembering
