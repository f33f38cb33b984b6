"""The buffer between the audio callback and everything else."""

import numpy as np

from tussis.engine.base.arrays import Floats


class Ring:
    """One thread writes and others read, with no lock: `written` moves only after the samples are in place."""

    def __init__(self, capacity: int, channels: int) -> None:
        self._frames = np.zeros((capacity, channels), np.float32)
        self.written = 0

    def write(self, block: Floats) -> None:
        self._frames[np.arange(self.written, self.written + len(block)) % len(self._frames)] = block
        self.written += len(block)

    def wipe(self) -> None:
        self._frames[:] = 0

    def read(self, start: int, stop: int) -> Floats:
        """The frames from `start` to `stop`, counted from the very first, as far as they are still held."""
        start = max(start, self.written - len(self._frames), 0)
        return self._frames[np.arange(start, min(stop, self.written)) % len(self._frames)]
