"""Says when a recording holds what was asked for, so that it can stop by itself."""

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.room import FRAME_SECONDS, level_db
from tussis.engine.base.arrays import Floats
from tussis.engine.sounds.detection import detect

WANTED_COUGHS = 3
_MOST_BELOW_PEAK_DB, _LEAST_BELOW_PEAK_DB = 30, 18
_ABOVE_ROOM_DB, _QUIETEST_SOUND_DB, _DIGITAL_SILENCE_DB = 10, -55, -90
_SHORTEST_PAUSE_SECONDS = 1
# Someone who has coughed once may be drawing breath, and a reader pauses between sentences.
_LONG_PAUSE_SECONDS = 3


class Enough:
    """It waits for a pause, and then asks the sound classifier, so a slammed door or a word does not end it."""

    def __init__(self, sound: str, rate: int) -> None:
        self._sound, self._rate, self._frame = sound, rate, round(rate * FRAME_SECONDS)
        self._samples: list[Floats] = []
        self._waiting: Floats = np.zeros(0, np.float32)
        self._levels: list[float] = []
        self._judged: tuple[int, float] = (-1, np.inf)
        """The last loud frame when the classifier was asked, and the pause that ends the recording after it."""

    def hear(self, samples: Floats) -> bool:
        self._samples.append(samples)
        waiting = np.concatenate([self._waiting, samples])
        whole = len(waiting) // self._frame * self._frame
        self._waiting = waiting[whole:]
        self._levels += map(level_db, waiting[:whole].reshape(-1, self._frame))
        if not whole:
            return False
        levels = np.array(self._levels)
        # Some microphones start with digital silence, which is not the room's level.
        live = levels[levels > _DIGITAL_SILENCE_DB]
        above_room = np.quantile(live if len(live) else levels, 0.05) + _ABOVE_ROOM_DB
        # Where a vowel fills the recording, its quietest part is no room.
        lowest, highest = levels.max() - _MOST_BELOW_PEAK_DB, levels.max() - _LEAST_BELOW_PEAK_DB
        threshold = max(np.clip(above_room, lowest, highest), _QUIETEST_SOUND_DB)
        last = int(np.flatnonzero(levels > threshold).max(initial=-1))
        pause = (len(levels) - 1 - last) * FRAME_SECONDS
        if last < 0 or pause < _SHORTEST_PAUSE_SECONDS:
            return False
        if abs(last - self._judged[0]) * FRAME_SECONDS > 0.2:
            self._judged = last, self._pause_needed()
        return pause >= self._judged[1]

    def _pause_needed(self) -> float:
        heard = detect(Clip(np.concatenate(self._samples), self._rate))
        if not heard.holds(self._sound):
            return np.inf
        done = self._sound == "vowel" or (self._sound == "cough" and len(heard.coughs) >= WANTED_COUGHS)
        return _SHORTEST_PAUSE_SECONDS if done else _LONG_PAUSE_SECONDS
