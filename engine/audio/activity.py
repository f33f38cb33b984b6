"""Where in a clip there is sound. Nothing here depends on the gain, or on the silence around the sound."""

from typing import NamedTuple

import numpy as np

from tussis.engine.audio.clip import Clip, once_per_clip
from tussis.engine.base.arrays import Floats, Integers

_ENVELOPE_SECONDS = 0.02
_RANGE_DB = 30.0


class Activity(NamedTuple):
    loudest_power: float
    spans: Floats
    """In seconds."""


@once_per_clip
def activity(clip: Clip) -> Activity:
    envelope = power_envelope(clip.samples, clip.rate)
    return Activity(float(envelope.max()), active_spans(envelope) / clip.rate)


def sound_power(clip: Clip) -> float:
    """The mean power of the sound, without its pauses."""
    spans = np.round(activity(clip).spans * clip.rate).astype(int)
    return float(np.concatenate([clip.samples[start:stop] for start, stop in spans]).var())


def power_envelope(samples: Floats, rate: int) -> Floats:
    """The variance around each sample, which a DC offset leaves unchanged."""
    half = round(rate * _ENVELOPE_SECONDS / 2)
    padded = np.pad(samples, (half + 1, half), mode="edge").astype(np.float64)

    def local_mean(values: Floats) -> Floats:
        # In place, because fresh memory costs more here than the sums do.
        sums = np.cumsum(values, out=values)
        means = sums[2 * half + 1 :] - sums[: len(samples)]
        return np.divide(means, 2 * half + 1, out=means)

    power, means = local_mean(np.square(padded)), local_mean(padded)
    power -= np.square(means, out=means)
    return np.maximum(power, 0, out=power)


def active_spans(envelope: Floats, margin: int = 0) -> Integers:
    """(start, stop) of each stretch within 30 dB of the loudest, widened by `margin` samples and then merged."""
    active = envelope >= envelope.max() * 10 ** (-_RANGE_DB / 10)
    spans = np.flatnonzero(np.diff(active, prepend=False, append=False)).reshape(-1, 2)
    starts, stops = spans[:, 0] - margin, spans[:, 1] + margin
    apart = starts[1:] > stops[:-1]
    return np.column_stack([starts[np.r_[True, apart]], stops[np.r_[apart, True]]]).clip(0, len(envelope))
