"""Information gain and gain ratio of numeric features, after Fayyad and Irani's discretisation, as in WEKA."""

from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from tussis.engine.base.arrays import Flags, Floats, Integers

_VALUES_AT_ONCE = 250_000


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
        values, sorted_labels = np.take_along_axis(columns, order, axis=1), labels[order]
        # Most features fail the first cut, so that one is tried for the whole block at once.
        for index in np.flatnonzero(_best_cuts(values, sorted_labels, table)):
            edges = np.array([0, *_all_cuts(values[index], sorted_labels[index], table), size])
            sizes, positives = np.diff(edges), np.add.reduceat(sorted_labels[index].astype(int), edges[:-1])
            bits = _bits(labels.sum(), size, table) - _bits(positives, sizes, table).sum()
            gain[first + index], ratio[first + index] = bits / size, bits / (table[size] - table[sizes].sum())
    return Merits(gain, ratio)


def _bits(positives: Integers | np.integer, sizes: Integers | int, table: Floats) -> Floats:
    """The entropy of the labels, times their number."""
    return table[sizes] - (table[positives] + table[sizes - positives])


def _all_cuts(values: Floats, labels: Flags, table: Floats) -> list[int]:
    cuts, open_spans = [], [(0, len(values))]
    while open_spans:
        start, stop = open_spans.pop()
        if stop - start > 1 and (cut := int(_best_cuts(values[None, start:stop], labels[None, start:stop], table)[0])):
            cuts.append(start + cut)
            open_spans += [(start, start + cut), (start + cut, stop)]
    return sorted(cuts)


def _best_cuts(values: Floats, labels: Flags, table: Floats) -> Integers:
    """For each sorted feature, how many values lie below its best cut, or 0 if that fails the MDL criterion."""
    size = values.shape[1]
    running = labels.cumsum(axis=1)
    total, below, sizes = running[:, -1], running[:, :-1], np.arange(1, size)
    candidates = values[:, 1:] > values[:, :-1]
    bits = _bits(below, sizes, table) + _bits(total[:, None] - below, size - sizes, table)
    best = np.where(candidates, bits, np.inf).argmin(axis=1)
    each = np.arange(len(values))

    def classes(positives: Integers, count: Integers | int) -> Integers:
        return (positives > 0).astype(int) + (positives < count)

    def weighted_entropy(positives: Integers, count: Integers | int) -> Floats:
        return classes(positives, count) * _bits(positives, count, table) / count

    left, cut, count = below[each, best], best + 1, candidates.sum(axis=1)
    cost = np.log2(count.clip(min=1)) + np.log2(3.0 ** classes(total, size) - 2) - weighted_entropy(total, size)
    cost += weighted_entropy(left, cut) + weighted_entropy(total - left, size - cut)
    saved = _bits(total, size, table) - bits[each, best]
    return np.where((count > 0) & (saved > 0) & (saved > cost), cut, 0)
