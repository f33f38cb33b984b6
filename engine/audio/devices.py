"""PortAudio's devices, and playback. Any of these calls can block on a frozen sound server, so keep them off the UI."""

import atexit
import math
import sys
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

import soxr

from tussis.engine.audio.clip import Clip
from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr

_LONGEST_CUT_NAME = 31
OPEN_STREAMS: WeakSet[Any] = WeakSet()
_playing_until = -math.inf


@dataclass(frozen=True)
class Microphones:
    names: list[str]
    default: str


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise TussisError(
            tr(
                "Recording and playback need the PortAudio library. Install it (on Debian or Ubuntu: sudo apt "
                "install libportaudio2) and start Tussis again. You can still open a file."
            )
        ) from error
    except Exception as error:  # sounddevice's own error type cannot be imported when this happens.
        raise _not_started(error) from error
    # Its clean-up at exit would wait for ever on a frozen sound server.
    atexit.unregister(sounddevice._exit_handler)
    return sounddevice


def find_microphones() -> Microphones:
    """While a stream is open, the list is that of the last look: starting PortAudio again would end the stream."""
    sound = portaudio()
    try:
        # PortAudio notices a device that was plugged in only when it starts again.
        sound.stop()
        if all(stream.closed for stream in OPEN_STREAMS):
            if sound._initialized:
                sound._terminate()
            sound._initialize()
        inputs = input_devices()
    except sound.PortAudioError as error:
        raise _not_started(error) from error
    if not inputs:
        raise TussisError(tr("No microphone was found. Plug one in, and look again."))
    # The default may be another host API's entry for the same microphone.
    default = next((each["name"] for each in sound.query_devices() if each["index"] == sound.default.device[0]), "")
    same = [name for name, device in inputs.items() if device["index"] == sound.default.device[0]]
    return Microphones(list(inputs), [*same, listed_name(default, inputs) or next(iter(inputs))][0])


def input_devices() -> dict[str, dict[str, Any]]:
    """By name. Two devices with one name are numbered."""
    sound, found = portaudio(), dict[str, dict[str, Any]]()
    inputs = [device for device in sound.query_devices() if device["max_input_channels"]]
    # Windows lists each microphone once for every host API. This one gives whole names.
    wasapi = [
        device
        for device in inputs
        if sys.platform == "win32" and "WASAPI" in sound.query_hostapis(device["hostapi"])["name"]
    ]
    for device in wasapi or inputs:
        alike = sum(other["name"] == device["name"] for other in found.values())
        found[f"{device['name']} ({alike + 1})" if alike else device["name"]] = device
    return found


def listed_name(name: str, names: Collection[str]) -> str:
    """The one of `names` that it means, or "". Windows' oldest host API cuts names off."""
    if name in names:
        return name
    longer = [each for each in names if each.startswith(name)] if len(name) == _LONGEST_CUT_NAME else []
    return longer[0] if len(longer) == 1 else ""


def play(clip: Clip, *, loop: bool = False) -> None:
    """Starts playback, and returns."""
    global _playing_until
    sound = portaudio()
    try:
        rate = round(sound.query_devices(kind="output")["default_samplerate"])
        sound.play(soxr.resample(clip.samples, clip.rate, rate), rate, loop=loop)
        _playing_until = math.inf if loop else time.monotonic() + clip.seconds
    except sound.PortAudioError as error:
        raise TussisError(tr("The recording cannot be played: no speaker answered ({error}).", error=error)) from error


def stop_playing() -> None:
    global _playing_until
    try:
        portaudio().stop()
    finally:
        _playing_until = min(_playing_until, time.monotonic())


def played_within(seconds: float) -> bool:
    return time.monotonic() < _playing_until + seconds


def _not_started(error: Exception) -> TussisError:
    return TussisError(tr("The sound system did not start ({error}). You can still open a file.", error=error))
