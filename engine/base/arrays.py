"""The array types that the engine passes around, and a few functions that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating[Any]]
type Integers = NDArray[np.integer[Any]]
type Flags = NDArray[np.bool_]


def nearby_maximum(values: Floats, before: int, after: int) -> Floats:
    """For values that are not negative."""
    found, covered, width = np.pad(values, (before, after)), 1, before + after + 1
    while covered < width:
        step = min(covered, width - covered)
        found, covered = np.maximum(found[:-step], found[step:]), covered + step
    return found


def group_means(groups: Integers, values: Floats, count: int) -> Floats:
    """Along the first axis, without the values that are NaN. A group that has none gets NaN."""
    sums, sizes = np.zeros((2, count, *values.shape[1:]))
    np.add.at(sums, groups, np.nan_to_num(values))
    np.add.at(sizes, groups, ~np.isnan(values))
    return sums / np.where(sizes, sizes, np.nan)


def usual_range(values: Floats) -> tuple[float, float]:
    """The lowest and the highest that are not wild, as a 999 for "not known" is.

    A wild one lies further from the middle 80% than three times its width.
    """
    low, high = np.quantile(values, [0.1, 0.9], method="nearest").tolist()
    reach = 3 * (high - low) or np.inf
    usual = values[(low - reach <= values) & (values <= high + reach)]
    return float(usual.min()), float(usual.max())
