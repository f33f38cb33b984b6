"""Features of any width as a few coordinates, in which distance says how different two recordings sound."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr

DIMENSIONS = 50
# The axes are found from this many rows, and the rest pass through in blocks: 100,000 rows of ComParE take 2.5 GB.
_ROWS_AT_ONCE = 4000
# Or one wild value would take an axis for itself.
_MOST_DEVIATIONS = 8


class Space(NamedTuple):
    """No label has a part in it. Its unit is the spread of the whole dataset."""

    points: Floats
    """Principal components, the widest first."""
    rests: Floats
    """How far each recording lies off those components."""
    oddest: Integers
    """The feature in which each lies farthest from the mean."""


def space_of(rows: Sequence[Floats], job: Job) -> Space:
    """Each of `rows` has the shape (1, features)."""
    # scikit-learn is slow to load.
    from sklearn.utils.extmath import randomized_svd

    def read(indices: Integers) -> Floats:
        return np.concatenate([rows[index] for index in indices.tolist()], dtype=np.float32)

    def standard(block: Floats) -> Floats:
        block -= mean
        block /= spread
        return block

    everyone, stage = np.arange(len(rows)), tr("Scaling the features")
    job.report(stage, 0, len(rows))
    sample = read(np.random.default_rng(0).permutation(everyone)[:_ROWS_AT_ONCE])
    mean, spread = sample.mean(axis=0, dtype=np.float64), sample.std(axis=0, dtype=np.float64)
    unit = np.float32(np.sqrt(np.count_nonzero(spread) or 1))
    spread[spread == 0] = 1
    sample = standard(sample).clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS, out=sample)
    axes = randomized_svd(sample, min(DIMENSIONS, *sample.shape), random_state=0)[2]
    parts = []
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        job.report(stage, start, len(rows))
        block = standard(read(everyone[start : start + _ROWS_AT_ONCE]))
        oddest = np.abs(block).argmax(axis=1)
        points = block.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS, out=block) @ axes.T
        block -= points @ axes
        parts.append((points / unit, np.linalg.norm(block, axis=1) / unit, oddest))
    return Space(*map(np.concatenate, zip(*parts, strict=True)))
