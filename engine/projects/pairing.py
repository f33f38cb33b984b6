"""Which regions of two annotators are the same event."""

from collections.abc import Sequence

import numpy as np

from tussis.engine.projects.store import Region

# As the detector is measured. A long region's start is less sharp, so sharing most of their time is enough too.
_NEAR_SECONDS, _LEAST_OVERLAP = 0.2, 0.5


def partners(one: Sequence[Region], other: Sequence[Region]) -> dict[int, int]:
    """By their positions. Each has at most one, and the pairs that overlap best are made first."""
    ours, theirs = (np.array([each[:2] for each in side]).reshape(-1, 2) for side in (one, other))
    order = theirs[:, 0].argsort()
    # A partner starts no farther away than the region is long.
    reach = np.maximum(ours[:, 1] - ours[:, 0], _NEAR_SECONDS) + 1e-6
    firsts, lasts = (theirs[order, 0].searchsorted(ours[:, 0] + side * reach) for side in (-1, 1))
    counts = lasts - firsts
    left = np.arange(len(ours)).repeat(counts)
    right = order[np.arange(counts.sum()) + (firsts - counts.cumsum() + counts).repeat(counts)]
    (start, stop), (other_start, other_stop) = ours[left].T, theirs[right].T
    common = (np.minimum(stop, other_stop) - np.maximum(start, other_start)).clip(min=0)
    overlaps = common / (stop - start + other_stop - other_start - common).clip(min=1e-9)
    apart = np.abs(start - other_start).round(6)
    best = np.lexsort((apart, -overlaps))
    best = best[((apart <= _NEAR_SECONDS) | (overlaps >= _LEAST_OVERLAP))[best]]
    found, taken = dict[int, int](), set[int]()
    for index, partner in zip(left[best].tolist(), right[best].tolist(), strict=True):
        if index not in found and partner not in taken:
            found[index] = partner
            taken.add(partner)
    return found
