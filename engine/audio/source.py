"""Notices when a sound server has put another microphone in the chosen one's place, which PortAudio does not."""

import shutil
import subprocess

from tussis.engine.audio.devices import find_microphones
from tussis.engine.audio.recorder import Recorder
from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr

_SERVER_DEVICES = ("pulse", "pipewire", "default")


def current_source(microphone: str) -> str:
    """The input that the name means now. Empty for a real device, or where no sound server answers."""
    if microphone not in _SERVER_DEVICES or not shutil.which("pactl"):
        return ""
    try:
        return subprocess.run(["pactl", "get-default-source"], capture_output=True, text=True, timeout=3).stdout.strip()
    except subprocess.TimeoutExpired:
        return ""


def check_source(microphone: str, source: str) -> None:
    if source and current_source(microphone) != source:
        raise TussisError(tr("The chosen microphone ({name}) is not the one that the system offers.", name=source))


def open_microphone(microphone: str, source: str) -> Recorder:
    """It holds no more than the last few seconds."""
    check_source(microphone, source)
    find_microphones()
    return Recorder(microphone, 0)
