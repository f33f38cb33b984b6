"""Marks by which a recording is known again after it was re-encoded, made quieter or trimmed.

A mark is 256 answers to whether one band rose more than its neighbour, around one peak of the sound. It holds no
level, no phase and no time, so the sound cannot be rebuilt from it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats, Integers, nearby_maximum

type Marks = NDArray[np.uint8]
"""One row a mark."""
MARK_BYTES = 32
NO_MARKS: Marks = np.zeros((0, MARK_BYTES), np.uint8)

# The band that a telephone leaves.
_RATE, _FIRST_BIN, _BANDS, _BINS_IN_A_BAND = 8000, 12, 33, 3
_WINDOW, _HOP, _FRAMES, _FRAMES_BEFORE = 320, 160, 9, 2
_TICK, _SMOOTHED_TICKS, _APART_TICKS = 8, 41, 40
_MOST_MARKS, _PEAK_RANGE_DB = 20, 30
_CELL_RANGE_DB, _MOST_EMPTY = 85, 0.15

_MOST_DIFFERING_BITS, _FEWEST_ALLOWED_BITS, _BITS_FOR_REGULARITY = 64, 24, 80
# How much neighbouring answers agree in noise, along the time and along the bands, with a margin.
_USUAL_IN_TIME, _USUAL_IN_BANDS = 0.4, 0.35
_MANY_HOLDERS, _NEARLY_ALL = 4, 0.8
_KEYS, _FEWEST_KEY_BITS, _MOST_CANDIDATES = 48, 10, 6


def sound_marks(clip: Clip) -> Marks:
    samples = clip.centred().at_rate(_RATE).samples
    starts = _peaks(samples)[:, None] + _HOP * (np.arange(_FRAMES) - _FRAMES_BEFORE) - _WINDOW // 2
    starts = starts[(starts[:, 0] >= -_HOP) & (starts[:, -1] <= len(samples) - _WINDOW + _HOP)][: 4 * _MOST_MARKS]
    frames = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[starts + _WINDOW] * np.hanning(_WINDOW)
    bins = np.abs(np.fft.rfft(frames)[..., _FIRST_BIN : _FIRST_BIN + _BANDS * _BINS_IN_A_BAND]) ** 2
    cells = bins.reshape(len(starts), _FRAMES, _BANDS, _BINS_IN_A_BAND).sum(axis=3)
    # Silence gives the same answers in everybody's recording.
    empty = cells <= cells.max(axis=(1, 2), keepdims=True) * 10 ** (-_CELL_RANGE_DB / 10)
    levels = np.log(cells[empty.mean(axis=(1, 2)) <= _MOST_EMPTY][:_MOST_MARKS] + 1e-30)
    return np.packbits(np.diff(np.diff(levels, axis=1), axis=2).reshape(-1, 8 * MARK_BYTES) > 0, axis=1)


def _peaks(samples: Floats) -> Integers:
    """The loudest first."""
    ticks = np.diff(samples[: len(samples) // _TICK * _TICK], prepend=samples[:1]).reshape(-1, _TICK)
    if len(ticks) < _SMOOTHED_TICKS:
        return np.zeros(0, int)
    power = np.convolve(np.einsum("ij,ij->i", ticks, ticks, dtype=np.float64), np.hanning(_SMOOTHED_TICKS), "same")
    around = nearby_maximum(power, _APART_TICKS, _APART_TICKS)
    peaks = np.flatnonzero((power == around) & (power > power.max() * 10 ** (-_PEAK_RANGE_DB / 10)))
    return peaks[np.argsort(-power[peaks], kind="stable")] * _TICK


def alike(wanted: Sequence[Marks], known: Sequence[Marks]) -> Integers:
    """Pairs of an index into each, for the recordings that share a mark."""
    (ours, our_rows), (theirs, their_rows) = _joined(wanted), _joined(known)
    matches = _matches(ours, theirs)
    return _distinct(our_rows[matches[:, 0]], their_rows[matches[:, 1]])


def own_marks(recordings: Sequence[Marks]) -> list[Marks]:
    """Without those of a sound that many of the recordings hold beside their own, such as a spoken prompt."""
    marks, rows = _joined(recordings)
    matches = _matches(marks, marks)
    holders = np.bincount(_distinct(matches[:, 0], rows[matches[:, 1]])[:, 0], minlength=len(marks))
    shared = np.split(holders >= _MANY_HOLDERS, np.cumsum([len(each) for each in recordings]))
    # One that holds little else is one of many copies.
    return [
        each if flags.sum() >= _NEARLY_ALL * len(each) else each[~flags]
        for each, flags in zip(recordings, shared, strict=False)
    ]


def _matches(ours: Marks, theirs: Marks) -> Integers:
    """Pairs of an index into each. The time grows with their number alone."""
    our_words, their_words = ours.view(np.uint64), theirs.view(np.uint64)
    our_allowance, their_allowance = _allowed_bits(ours), _allowed_bits(theirs)
    width, random, pairs = max(len(theirs).bit_length(), _FEWEST_KEY_BITS), np.random.default_rng(0), []
    # Two marks that differ in few bits are very likely to agree in all of at least one small set of them.
    for _ in range(_KEYS):
        bits = random.permutation(8 * MARK_BYTES)[:width]
        our_keys, their_keys = (_keys(marks, bits) for marks in (ours, theirs))
        order, sizes = np.argsort(their_keys, kind="stable"), np.bincount(their_keys, minlength=1 << width)
        firsts, rows = np.cumsum(sizes) - sizes, np.arange(len(ours))
        for place in range(_MOST_CANDIDATES):
            rows = rows[sizes[our_keys[rows]] > place]
            candidates = order[firsts[our_keys[rows]] + place]
            differing = np.bitwise_count(our_words[rows] ^ their_words[candidates]).sum(axis=1)
            same = differing <= np.minimum(our_allowance[rows], their_allowance[candidates])
            pairs.append(rows[same] << 32 | candidates[same])
        pairs = [np.unique(np.concatenate(pairs))]
    return np.column_stack(np.divmod(pairs[0], 1 << 32))


def _distinct(firsts: Integers, seconds: Integers) -> Integers:
    return np.column_stack(np.divmod(np.unique(firsts << 32 | seconds), 1 << 32))


def _allowed_bits(marks: Marks) -> Floats:
    """A gliding pitch gives a regular mark, which other people's glides come close to."""
    frames = marks.view(">u4")
    in_time = 1 - np.bitwise_count(frames[:, 1:] ^ frames[:, :-1]).mean(axis=1) / 32
    in_bands = 1 - np.bitwise_count((frames ^ (frames >> 1)) & 0x7FFFFFFF).mean(axis=1) / 31
    regularity = 2 * ((in_time - _USUAL_IN_TIME).clip(min=0) + (_USUAL_IN_BANDS - in_bands).clip(min=0))
    return (_MOST_DIFFERING_BITS - _BITS_FOR_REGULARITY * regularity).clip(min=_FEWEST_ALLOWED_BITS)


def _joined(each: Sequence[Marks]) -> tuple[Marks, Integers]:
    return np.concatenate([NO_MARKS, *each]), np.repeat(np.arange(len(each)), [len(marks) for marks in each] or 0)


def _keys(marks: Marks, bits: Integers) -> Integers:
    return ((marks[:, bits // 8] >> (bits % 8).astype(np.uint8)) & 1) @ (1 << np.arange(len(bits)))
