"""The exact nearest neighbours of every point, outside its own group."""

import numpy as np

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr

_VALUES_AT_ONCE = 8_000_000
_BUNDLE = 32


def nearest(points: Floats, groups: Integers, count: int, job: Job) -> tuple[Integers, Floats]:
    """Indices and distances, the nearest first. Where too few lie outside a point's group, the distance is infinite."""
    # In this order a group is one slice, which is quick to strike out.
    order = np.argsort(groups, kind="stable")
    ordered, size = points[order].astype(np.float32), len(points)
    starts, stops = (np.searchsorted(groups[order], groups[order], side).tolist() for side in ("left", "right"))
    bundles = max(-(-size // _BUNDLE), count)
    # One product then gives each squared distance, less the asking point's own square.
    asking = np.column_stack([-2 * ordered, np.ones(size, np.float32)])
    known = np.zeros((bundles * _BUNDLE, asking.shape[1]), np.float32)
    known[:size] = np.column_stack([ordered, np.square(ordered).sum(axis=1)])

    def search(first: int) -> tuple[Integers, Floats]:
        rows = range(first, min(first + step, size))
        far = asking[first : rows.stop] @ known.T
        far[:, size:] = np.inf
        for line, row in zip(far, rows, strict=True):
            line[starts[row] : stops[row]] = np.inf
        # The nearest lie in the bundles with the smallest minima, and a minimum is far cheaper than a partition.
        best = far.reshape(len(rows), _BUNDLE, bundles).min(axis=1).argpartition(count - 1)[:, :count]
        candidates = (best[:, :, None] + bundles * np.arange(_BUNDLE)).reshape(len(rows), -1)
        chosen = np.take_along_axis(candidates, np.take_along_axis(far, candidates, 1).argsort()[:, :count], 1)
        struck, chosen = np.isinf(np.take_along_axis(far, chosen, 1)), chosen.clip(max=size - 1)
        distances = np.linalg.norm(ordered[chosen] - ordered[first : rows.stop, None], axis=2)
        return order[chosen], np.where(struck, np.inf, distances)

    step = max(_VALUES_AT_ONCE // len(known), 1)
    indices, distances = zip(*job.map(search, range(0, size, step), tr("Finding neighbours")), strict=True)
    back = np.argsort(order)
    return np.concatenate(indices)[back], np.concatenate(distances)[back]
