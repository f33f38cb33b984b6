"""Information gain and gain ratio of numeric features, after Fayyad and Irani's discretisation, as in WEKA."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import xlogy

from tussis.engine.base.arrays import Flags, Floats, Integers

_VALUES_AT_ONCE = 60_000


class Merits(NamedTuple):
    gain: Floats
    ratio: Floats


def merits(rows: Floats, labels: Flags) -> Merits:
    """In bits, for each column. A feature that no cut divides scores 0."""
    gain, ratio = np.zeros((2, rows.shape[1]))
    size = len(rows)
    # n·log₂ n for every count, so that an entropy is a few look-ups.
    table = xlogy(np.arange(size + 1), np.arange(size + 1)) / np.log(2)
    block = max(1, _VALUES_AT_ONCE // size)
    for first in range(0, rows.shape[1], block):
        columns = np.ascontiguousarray(rows[:, first : first + block].T)
        order = columns.argsort(axis=1)
        # The sorted features lie end to end, so that one pass cuts a span of each.
        values, running = np.take_along_axis(columns, order, axis=1).ravel(), np.r_[0, labels[order].cumsum()]
        edges = _edges(values, running, size, table)
        sizes, feature = np.diff(edges), edges[:-1] // size
        bits = _bits(labels.sum(), size, table) - np.bincount(feature, _bits(np.diff(running[edges]), sizes, table))
        spread, divided = table[size] - np.bincount(feature, table[sizes]), np.flatnonzero(np.bincount(feature) > 1)
        gain[first + divided], ratio[first + divided] = bits[divided] / size, bits[divided] / spread[divided]
    return Merits(gain, ratio)


def _bits(positives: Integers | np.integer, sizes: Integers | int, table: Floats) -> Floats:
    """The entropy of the labels, times their number."""
    return table[sizes] - (table[positives] + table[sizes - positives])


def _edges(values: Floats, running: Integers, size: int, table: Floats) -> Integers:
    """Where each feature starts, and where it is cut."""
    edges = [np.arange(0, len(values) + 1, size)]
    starts, stops = edges[0][:-1], edges[0][1:]
    while (wide := stops - starts > 1).any():
        starts, stops = starts[wide], stops[wide]
        below = _best_cuts(values, running, starts, stops - starts, table)
        edges.append(cuts := (starts + below)[below > 0])
        starts, stops = np.r_[starts[below > 0], cuts], np.r_[cuts, stops[below > 0]]
    return np.sort(np.concatenate(edges))


def _best_cuts(values: Floats, running: Integers, starts: Integers, size: Integers, table: Floats) -> Integers:
    """For each span, how many values lie below its best cut, or 0 if that fails the MDL criterion."""
    total, firsts = running[starts + size] - running[starts], np.cumsum(size - 1) - (size - 1)

    def for_each_cut(of_spans: NDArray[Any]) -> NDArray[Any]:
        return of_spans.repeat(size - 1)

    sizes = np.arange(1, (size - 1).sum() + 1) - for_each_cut(firsts)
    places = sizes + for_each_cut(starts)
    below, candidates = running[places] - for_each_cut(running[starts]), values[places] > values[places - 1]
    bits = _bits(below, sizes, table) + _bits(for_each_cut(total) - below, for_each_cut(size) - sizes, table)
    allowed = np.where(candidates, bits, np.inf)
    lowest = np.flatnonzero(allowed == for_each_cut(np.minimum.reduceat(allowed, firsts)))
    best = lowest[np.searchsorted(lowest, firsts)]

    def classes(positives: Integers, count: Integers | int) -> Integers:
        return (positives > 0).astype(int) + (positives < count)

    def weighted_entropy(positives: Integers, count: Integers | int) -> Floats:
        return classes(positives, count) * _bits(positives, count, table) / count

    left, cut, count = below[best], sizes[best], np.add.reduceat(candidates, firsts, dtype=int)
    cost = np.log2(count.clip(min=1)) + np.log2(3.0 ** classes(total, size) - 2) - weighted_entropy(total, size)
    cost += weighted_entropy(left, cut) + weighted_entropy(total - left, size - cut)
    saved = _bits(total, size, table) - bits[best]
    return np.where((count > 0) & (saved > 0) & (saved > cost), cut, 0)
