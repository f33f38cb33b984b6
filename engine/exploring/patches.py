"""Cuts a recording into patches of time and frequency, each of which lies within the sound or outside it."""

import itertools
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from tussis.engine.audio.activity import active_spans, power_envelope
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.sketch import TOP_HERTZ
from tussis.engine.audio.spectra import magnitudes
from tussis.engine.base.arrays import Flags, Floats

_HERTZ = (0, 300, 600, 1000, 1500, 2200, 3000, 4000, 5500, TOP_HERTZ)
_SOUND_COLUMNS, _SILENT_COLUMNS, _MOST_BURSTS = 10, 4, 8
# A cough fades away beyond what counts as active, and a shorter gap than this is no silence.
_MARGIN_SECONDS, _SHORTEST_SECONDS = 0.08, 0.1
_RAMP_SECONDS, _RAMP_HERTZ, _FRAME_SECONDS = 0.01, 50, 0.02
# After a deeper hole, more coughs are no longer taken for coughs, which swamps every other effect.
_MASK_DB = 10
# In powers: what stands out from the background, and how far below its strongest band a sound still reaches.
_OVER_BACKGROUND, _CLEAR_CONTRAST, _FAINTEST_BAND = 4, 30, 1e-6


@dataclass(frozen=True, eq=False)
class Patches:
    """A set of patches is an array of flags, with one row a stretch of time and one column a band."""

    clip: Clip
    times: Floats
    hertz: Floats
    silent: Flags
    """For each stretch."""

    @classmethod
    def of(cls, clip: Clip, rate: int) -> Self:
        """Up to what a model of this `rate` hears."""
        top, edges = min(clip.rate, rate) / 2, _sound_edges(clip)
        lengths, silent = np.diff(edges), np.arange(len(edges) - 1) % 2 == 0
        wanted = np.where(
            silent, _SILENT_COLUMNS / (lengths[silent].sum() or 1), _SOUND_COLUMNS / lengths[~silent].sum()
        )
        counts = np.minimum((lengths * wanted).round(), lengths // _SHORTEST_SECONDS).clip(min=lengths > 0).astype(int)
        starts = [
            np.linspace(*span, count, endpoint=False)
            for span, count in zip(itertools.pairwise(edges), counts, strict=True)
        ]
        hertz = np.array([*(each for each in _HERTZ if each < top), top])
        return cls(clip, np.concatenate([*starts, edges[-1:]]), hertz, np.repeat(silent, counts))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.times) - 1, len(self.hertz) - 1

    @cached_property
    def above(self) -> Flags:
        """For each band, whether the sound ends below it."""
        window = round(_FRAME_SECONDS * self.clip.rate)
        powers = magnitudes(self.clip.samples, window, window, window) ** 2
        silent = self.silent[
            np.searchsorted(self.times[1:-1], (np.arange(len(powers)) + 0.5) * window / self.clip.rate)
        ]
        bins = np.split(np.arange(powers.shape[1]), np.ceil(self.hertz[1:] * _FRAME_SECONDS).astype(int))[:-1]

        def levels(frames: Flags) -> Floats:
            # The median of a band takes no notice of a whistle in it.
            mean = powers[frames].sum(axis=0) / (frames.sum() or 1)
            return np.array([np.median(mean[each]) if len(each) else 0 for each in bins])

        sound = levels(~silent)
        holds = (sound > _OVER_BACKGROUND * levels(silent)) & (sound > _FAINTEST_BAND * sound.max())
        return np.arange(len(holds)) > np.flatnonzero(holds).max() if holds.any() else np.zeros_like(holds)

    @property
    def outside(self) -> Flags:
        return self.silent[:, None] | self.above

    def one(self, stretch: int, band: int) -> Flags:
        chosen = np.zeros(self.shape, bool)
        chosen[stretch, band] = True
        return chosen

    def alone(self, chosen: Flags) -> Clip:
        """Only what lies in these patches."""
        seconds = np.arange(len(self.clip.samples)) / self.clip.rate
        kept = np.zeros_like(self.clip.samples)
        for band in np.flatnonzero(chosen.any(axis=0)):
            kept += self._bands[band] * _gate(seconds, self.times, chosen[:, band], _RAMP_SECONDS)
        return Clip(kept, self.clip.rate)

    def masked(self, chosen: Flags) -> Clip:
        """With these patches turned down, and all else as it was."""
        samples = self.clip.samples - np.float32(1 - 10 ** (-_MASK_DB / 20)) * self.alone(chosen).samples
        return Clip(samples.clip(-1, 1), self.clip.rate)

    def trimmed(self) -> Clip:
        """Without the silence at its ends."""
        first, last = np.flatnonzero(~self.silent)[[0, -1]]
        start, stop = (self.times[[first, last + 1]] * self.clip.rate).round().astype(int)
        return Clip(self.clip.samples[start:stop], self.clip.rate)

    @cached_property
    def _bands(self) -> list[Floats]:
        # With room at the end, so that a filter's ringing does not wrap round.
        length = len(self.clip.samples)
        size = 1 << (length + self.clip.rate // 10).bit_length()
        spectrum, hertz = np.fft.rfft(self.clip.samples, size), np.fft.rfftfreq(size, 1 / self.clip.rate)
        # The last band takes what lies above it too, which the model does not hear.
        gates = (_gate(hertz, self.hertz, each, _RAMP_HERTZ) for each in np.eye(self.shape[1], dtype=bool))
        return [np.fft.irfft(spectrum * gate, size)[:length].astype(np.float32) for gate in gates]


def _gate(places: Floats, edges: Floats, is_open: Flags, ramp: float) -> Floats:
    """1 between the edges that are open and 0 elsewhere, with slopes that add up to 1 and do not click."""
    corners = (edges[1:-1, None] + np.array([-ramp, ramp]) / 2).ravel()
    return np.interp(places, np.r_[edges[0], corners], np.r_[np.repeat(is_open, 2)][:-1]).astype(np.float32)


def _sound_edges(clip: Clip) -> Floats:
    """0, the start and the end of each burst, and the end of the clip."""
    envelope = power_envelope(clip.samples, clip.rate)
    background = np.percentile(envelope, 10)
    # A steady vowel has no background to be seen.
    envelope -= _OVER_BACKGROUND * background * (envelope.max() > _CLEAR_CONTRAST * background)
    spans = active_spans(envelope, round(_MARGIN_SECONDS * clip.rate)) / clip.rate
    gaps = spans[1:, 0] - spans[:-1, 1]
    kept = np.sort(np.argsort(-gaps)[: min(np.count_nonzero(gaps >= _SHORTEST_SECONDS), _MOST_BURSTS - 1)])
    first = spans[0, 0] if spans[0, 0] >= _SHORTEST_SECONDS else 0
    last = spans[-1, 1] if clip.seconds - spans[-1, 1] >= _SHORTEST_SECONDS else clip.seconds
    return np.r_[0, first, np.column_stack([spans[kept, 1], spans[kept + 1, 0]]).ravel(), last, clip.seconds]
