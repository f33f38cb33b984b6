"""Records what the original networks answer, for the tests to compare with."""

from collections.abc import Callable

import numpy as np

from tests.engine.features.seeded_networks import REFERENCES
from tussis.engine.base.arrays import Floats

# Keeps outputs at the scale of trained networks, where an absolute tolerance means something and biases matter.
_LARGEST_OUTPUT = 10


def save_references(name: str, run_seeded: Callable[[float], Floats], published: Floats | None = None) -> None:
    """`run_seeded` takes the gain of the seeded weights. `published` is the output with the real ones."""
    gain = 2.0
    while not np.abs(seeded := run_seeded(gain)).max() < _LARGEST_OUTPUT:
        gain *= 0.9
    outputs = {"seeded": seeded} if published is None else {"seeded": seeded, "published": published}
    np.savez_compressed(REFERENCES / f"{name}.npz", allow_pickle=False, gain=gain, **outputs)
