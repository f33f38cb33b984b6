import time
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from tussis.engine.audio.files import find_recordings, read_clip
from tussis.engine.base.errors import TussisError


class Race(NamedTuple):
    title: str
    peer: str
    target: float
    own_seconds: float
    peer_seconds: float


def timed(work, runs=3):
    """What it gives when it warms up, and its quickest run after that."""
    outcome, seconds = work(), []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return outcome, min(seconds)


def race(title, peer, target, ours, *theirs, tolerance=0, runs=3):
    """Of several ways to run the peer, the quickest counts. Only Tussis limits its libraries' threads."""
    with threadpool_limits(1):
        found, own_seconds = timed(ours, runs)
    outcomes = [timed(each, runs) for each in theirs]
    for expected, _ in outcomes:
        np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance, err_msg=title)
    return Race(title, peer, target, own_seconds, min(seconds for _, seconds in outcomes))


def unclipped(folder, count):
    """The opensmile package wraps a full-scale sample around, so such clips cannot agree."""

    def usable(path):
        try:
            return 0.01 < np.abs(read_clip(path).samples).max() < 0.99
        except TussisError:
            return False

    paths = (path for path in find_recordings([folder]) if usable(path))
    return [path for _, path in zip(range(count), paths, strict=False)]
