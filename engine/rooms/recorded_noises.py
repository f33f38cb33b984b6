"""A folder of real noises, for a recipe's copies."""

import math
from pathlib import Path

import numpy as np

from tussis.engine.audio.activity import power_envelope
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import AudioFile, decoded_blocks, find_recordings
from tussis.engine.base.errors import TussisError

_OPENING_SECONDS, _PIECE_SECONDS = 120, 4
_MOST_FILES, _MOST_PIECES = 1000, 120
_STEADY_WITHIN_DB = 12


def read_noises(folder: Path, rate: int) -> list[Clip]:
    """Its steady stretches, spread evenly over the files. A bark or a sneeze would be taken for the sound itself."""
    files = find_recordings([folder])
    files = files[:: len(files) // _MOST_FILES + 1]
    pieces = [each for file in files for each in _spread(_steady(_opening(file)), _MOST_PIECES // len(files) + 1)]
    if not pieces:
        raise TussisError(f"{folder}: holds no steady noise that lasts a second, such as a fan, traffic or rain.")
    return [piece.at_rate(min(rate, piece.rate)) for piece in _spread(pieces, _MOST_PIECES)]


def _opening(file: Path) -> Clip:
    return next(decoded_blocks(AudioFile(file), math.inf, _OPENING_SECONDS))


def _steady(clip: Clip) -> list[Clip]:
    size = _PIECE_SECONDS * clip.rate
    pieces = (clip.samples[start : start + size] for start in range(0, len(clip.samples) - clip.rate + 1, size))
    levels = ((piece, np.quantile(power_envelope(piece, clip.rate), [0.1, 0.99])) for piece in pieces)
    return [
        Clip(piece.copy(), clip.rate) for piece, (low, high) in levels if low > high / 10 ** (_STEADY_WITHIN_DB / 10)
    ]


def _spread(clips: list[Clip], most: int) -> list[Clip]:
    return clips if len(clips) <= most else [clips[index * len(clips) // most] for index in range(most)]
