"""Follows one take, from the visitor's tap to its end. It goes by the samples that it has heard, never by the clock."""

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.kiosk.own_sound import Levels, OwnSound, own_sound
from tussis.engine.screening.enough import WANTED_COUGHS
from tussis.engine.screening.steps import RecordingStep

# The tap that led here is still ringing.
_SETTLE_SECONDS = 0.3
_LOOK_SECONDS = 0.4
PATIENCE_SECONDS = 10
"""For the first sound. A step's own time limit is added to it."""
# One cough can be two bursts, so even a full count waits as long as a person pauses between coughs.
_PAUSE_SECONDS, _PAUSE_FOR_MORE_COUGHS = 2.5, 5


class Listener:
    def __init__(self, step: RecordingStep, rate: int, levels: Levels) -> None:
        self._step, self._rate, self._levels = step, rate, levels
        self._blocks: list[Floats] = []
        self._heard = -round(_SETTLE_SECONDS * rate)
        self._looked_at = 0
        self.coughs = 0

    @property
    def settled(self) -> bool:
        return self._heard > 0

    def hear(self, samples: Floats) -> OwnSound | None:
        """What was found, once the sound has come and gone, or has not come."""
        self._blocks.append(samples[max(-self._heard, 0) :])
        self._heard += len(samples)
        if self._heard - self._looked_at < _LOOK_SECONDS * self._rate:
            return None
        self._looked_at, found = self._heard, self.so_far()
        self.coughs = found.coughs
        if found.own.any():
            too_long = found.take.seconds >= PATIENCE_SECONDS + self._step.longest_seconds
            return found if too_long or found.seconds_since >= self._pause() else None
        return found if found.take.seconds >= PATIENCE_SECONDS else None

    def so_far(self) -> OwnSound:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        # The classifier needs something to hear, even if the visitor ends the take at once.
        samples = np.pad(samples, (0, max(round(_LOOK_SECONDS * self._rate) - len(samples), 0)))
        return own_sound(Clip(samples, self._rate), self._step.sound, self._levels)

    def _pause(self) -> float:
        if self._step.sound == "cough" and self.coughs < WANTED_COUGHS:
            return _PAUSE_FOR_MORE_COUGHS
        return _PAUSE_SECONDS
