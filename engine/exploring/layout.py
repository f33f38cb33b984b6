"""Lays points out in a plane by t-SNE, so that neighbours stay neighbours.

scikit-learn's can neither be cancelled nor report its progress, and is too slow for 100,000 points. Here the repulsion
is a convolution on a grid, so that a step's time grows only with the number of points.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.exploring.neighbours import nearest
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr

type _Places = NDArray[np.complexfloating[Any, Any]]
type _Kernels = Callable[[int, float], tuple[_Places, Floats]]

_NEIGHBOURS = 15
# So few have no neighbourhoods to keep.
_FEWEST = 16
# The steps of each phase, and how much the attraction is exaggerated. More than 1 keeps like clusters together.
_PHASES = ((100, 12), (300, 1.5))
_MOMENTUM, _LONGEST_STEP = 0.8, 2
_CELL, _MOST_CELLS, _CELLS_STEP = 0.5, 384, 16
_CORNERS = np.array([0, 1, 1j, 1 + 1j])


def lay_out(points: Floats, job: Job) -> Floats:
    """x and y within ±1. `points` are principal components, and the first two are the start."""
    flat = np.pad(points[:, :2], ((0, 0), (0, 2 - points[:, :2].shape[1])))
    places: _Places = flat @ np.array([1, 1j])
    if len(points) >= _FEWEST and places.std():
        count = min(_NEIGHBOURS, len(points) // 4)
        places = _descend(places / places.std(), nearest(points, np.arange(len(points)), count, job)[0], job)
    # Screens are wide, so the long side is turned to lie flat.
    places = places * np.exp(-0.5j * np.angle(np.square(places - places.mean()).sum()))
    found = np.column_stack([places.real, places.imag]).astype(np.float64)
    found -= (found.max(axis=0) + found.min(axis=0)) / 2
    return found / (np.abs(found).max() or 1)


def _descend(start: _Places, neighbours: Integers, job: Job) -> _Places:
    size, kernels = len(start), lru_cache(1)(_kernels)
    places = (0.01 * start).astype(np.complex64)
    speed = np.zeros_like(places)
    exaggerations = [exaggeration for steps, exaggeration in _PHASES for _ in range(steps)]
    for step, exaggeration in enumerate(exaggerations):
        job.check()
        if step % 10 == 0:
            job.report(tr("Laying out the map"), step, len(exaggerations))
        speed *= _MOMENTUM
        speed += size * _repulsion(places, kernels) / exaggeration - _attraction(places, neighbours)
        speed /= (np.abs(speed) / _LONGEST_STEP).clip(min=1)
        places += speed
    return places


def _attraction(places: _Places, neighbours: Integers) -> _Places:
    """Each link pulls at both of its ends."""
    pulls = places[:, None] - places[neighbours]
    pulls *= 1 / (1 + np.square(pulls.real) + np.square(pulls.imag))
    back = np.zeros_like(places)
    np.add.at(back, neighbours.ravel(), pulls.ravel())
    return (pulls.sum(axis=1) - back) / (2 * neighbours.shape[1])


def _repulsion(places: _Places, kernels: _Kernels) -> _Places:
    from scipy.fft import fft2, ifft2

    x, y = places.real - places.real.min(), places.imag - places.imag.min()
    extent, cell = max(x.max(), y.max()), _CELL
    # A small cloud needs a finer grid, and a large one a coarser.
    while extent / cell > _MOST_CELLS - 2:
        cell *= 1.25
    while 0 < extent / cell < _CELLS_STEP / 2:
        cell /= 2
    # Twice as wide as the cloud, so that the convolution does not wrap round.
    side = 2 * _CELLS_STEP * (int(extent / cell + 2) // _CELLS_STEP + 1)
    (right, column), (up, row) = np.modf(x / cell), np.modf(y / cell)
    shares = np.array([(1 - right) * (1 - up), right * (1 - up), (1 - right) * up, right * up])
    nodes = row.astype(int) * side + column.astype(int) + np.array([0, 1, side, side + 1])[:, None]
    density = fft2(np.bincount(nodes.ravel(), shares.ravel(), side**2).astype(np.float32).reshape(side, side))
    push, closeness = kernels(side, cell)
    own = np.vdot(shares @ shares.T, _closeness(cell * (_CORNERS[:, None] - _CORNERS)))
    total = (np.square(np.abs(density)) * closeness).sum(dtype=np.float64) / side**2 - own
    return (ifft2(density * push).ravel()[nodes] * shares).sum(axis=0) / np.float32(total)


def _kernels(side: int, cell: float) -> tuple[_Places, Floats]:
    from scipy.fft import fft2

    steps = np.fft.fftfreq(side) * side * cell
    offsets = (steps + 1j * steps[:, None]).astype(np.complex64)
    return fft2(offsets * _closeness(offsets) ** 2), fft2(_closeness(offsets)).real


def _closeness(offsets: _Places) -> Floats:
    return 1 / (1 + np.square(np.abs(offsets)))
