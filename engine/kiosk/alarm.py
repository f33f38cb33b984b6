"""A danger sign's call for staff. It outlasts a crash or a power cut, until staff answer it."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.kiosk.folder import kiosk_folder

_RATE, _BEEP_SECONDS, _FADE_SECONDS = 16_000, 0.25, 0.02


def alarm_sound() -> Clip:
    time = np.arange(round(_RATE * _BEEP_SECONDS)) / _RATE
    envelope = 0.6 * np.minimum(1, np.minimum(time, _BEEP_SECONDS - time) / _FADE_SECONDS)
    beeps = [envelope * np.sin(2 * np.pi * hertz * time) for hertz in (988, 784, 988, 784)]
    return Clip(np.concatenate(beeps).astype(np.float32), _RATE)


def alarm_is_raised() -> bool:
    return _marker().exists()


def set_alarm(raised: bool) -> None:
    """A failing disk must neither silence it nor keep it sounding."""
    with suppress(OSError):
        _marker().touch() if raised else _marker().unlink()


def _marker() -> Path:
    return kiosk_folder() / "alarm"
