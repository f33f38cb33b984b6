"""Starts and stops a recording on the sound itself. It goes by the samples that it has heard, never by the clock."""

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.room import FRAME_SECONDS, level_db
from tussis.engine.base.arrays import Floats

# The tap that led here is still ringing.
_SETTLE_SECONDS = 0.4
_LEAD_SECONDS = 0.3
_ONSET_FRAMES = 4
_ABOVE_ROOM_DB, _QUIETEST_ONSET_DB = 15, -48
_BELOW_PEAK_DB = 30
_PAUSE_SECONDS = {"vowel": 0.7, "speech": 2.5}
_USUAL_PAUSE_SECONDS = 1.5


class Listener:
    def __init__(self, sound: str, rate: int, longest_seconds: float, room_db: float) -> None:
        self._rate, self._frame = rate, round(rate * FRAME_SECONDS)
        self._threshold = max(room_db + _ABOVE_ROOM_DB, _QUIETEST_ONSET_DB)
        self._pause = round(_PAUSE_SECONDS.get(sound, _USUAL_PAUSE_SECONDS) / FRAME_SECONDS)
        self._longest = round(longest_seconds / FRAME_SECONDS)
        self._waiting: Floats = np.zeros(0, np.float32)
        self._frames: list[Floats] = []
        self._heard = self._loud_run = self._quiet_run = 0
        self._peak = -120.0
        self.started = False

    @property
    def waited_seconds(self) -> float:
        return 0 if self.started else self._heard * FRAME_SECONDS

    def taken_since(self, count: int) -> Floats:
        """The take so far, after its first `count` samples."""
        frames = self._frames[count // self._frame :] if self.started else []
        return np.concatenate([np.zeros(0, np.float32), *frames])

    def hear(self, samples: Floats) -> Clip | None:
        """The take, once the sound has come and gone."""
        waiting = np.concatenate([self._waiting, samples])
        whole = len(waiting) // self._frame * self._frame
        self._waiting = waiting[whole:]
        for frame in waiting[:whole].reshape(-1, self._frame):
            if self._ends_with(frame):
                return Clip(np.concatenate(self._frames), self._rate)
        return None

    def _ends_with(self, frame: Floats) -> bool:
        level = level_db(frame)
        self._frames.append(frame)
        self._heard += 1
        if not self.started:
            loud = level >= self._threshold and self._heard * FRAME_SECONDS > _SETTLE_SECONDS
            self._loud_run = self._loud_run + 1 if loud else 0
            self.started = self._loud_run >= _ONSET_FRAMES
            del self._frames[: -round(_LEAD_SECONDS / FRAME_SECONDS) - _ONSET_FRAMES]
            return False
        self._peak = max(self._peak, level)
        self._quiet_run = self._quiet_run + 1 if level < max(self._threshold, self._peak - _BELOW_PEAK_DB) else 0
        return self._quiet_run >= self._pause or len(self._frames) >= self._longest
