"""How loud a room is while nobody makes a sound."""

from collections import deque

import numpy as np

from tussis.engine.base.arrays import Floats

FRAME_SECONDS = 0.02
SILENT_DB = -120.0


def level_db(samples: Floats) -> float:
    return float(10 * np.log10(samples.var(dtype=np.float64) + 10 ** (SILENT_DB / 10)))


class Room:
    """The background level: that of the quietest fifth of the last `seconds`."""

    def __init__(self, seconds: float = 10) -> None:
        self._levels: deque[float] = deque(maxlen=round(seconds / FRAME_SECONDS))

    def hear(self, samples: Floats, rate: int) -> None:
        frame = round(rate * FRAME_SECONDS)
        self._levels.extend(
            level_db(samples[start : start + frame]) for start in range(0, len(samples) - frame // 2, frame)
        )

    @property
    def heard_enough(self) -> bool:
        return len(self._levels) == self._levels.maxlen

    @property
    def level(self) -> float:
        return float(np.percentile(self._levels, 20)) if self._levels else SILENT_DB
