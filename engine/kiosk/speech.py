"""Spoken prompts, made on this computer by the program eSpeak NG."""

import shutil
import subprocess

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr, translatable

NO_SPEECH = translatable("Spoken prompts need the program espeak-ng. Install it with: sudo apt install espeak-ng")
_PROGRAM, _WORDS_A_MINUTE = "espeak-ng", 150
_RATE, _HEADER_BYTES = 22_050, 44


def can_speak() -> bool:
    return shutil.which(_PROGRAM) is not None


def spoken(text: str, language: str) -> Clip:
    # Through standard input, because other accounts can read a program's arguments.
    command = [_PROGRAM, "--stdin", "--stdout", "-b", "1", "-v", language, "-s", str(_WORDS_A_MINUTE)]
    try:
        wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True, timeout=10).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise TussisError(tr(NO_SPEECH)) from error
    return Clip.from_channels(np.frombuffer(wave[_HEADER_BYTES:], "<i2")[None], _RATE)
