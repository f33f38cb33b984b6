"""The array types that the engine passes around, and a sliding maximum, which numpy lacks."""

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
