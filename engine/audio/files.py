"""Finding, reading and saving audio files."""

import errno
import io
import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.decoding import LEEWAY_SECONDS, Blocks, TooLong, Undecodable, decode
from tussis.engine.base.errors import TussisError
from tussis.engine.storage.failures import unreadable
from tussis.engine.storage.files import SCRATCH_PREFIX, refuse_pipe, replacing
from tussis.engine.words.language import tr

AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".m4a", ".ogg", ".opus", ".webm", ".amr", ".3gp", ".aac", ".aif", ".aiff", ".caf",
    ".mp4", ".oga", ".wma", ".w64", ".rf64", ".bwf",
)  # fmt: skip
LONGEST_SECONDS = 600
_LOWEST_RATE, _HIGHEST_RATE = 1000, 384_000
# Ten minutes of stereo at 192 kHz fit.
_MOST_SAMPLES = 250_000_000
_MOST_BYTES_SENT = 1024**3


def find_recordings(paths: Iterable[Path]) -> list[Path]:
    """The named files, and the audio files anywhere below the named folders, each once.

    A subfolder that cannot be searched is listed too, so that reading it tells the user why.
    """
    found: list[Path] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = sorted(audio_below(path))
        if not inside:
            raise TussisError(tr("{path}: holds no audio files ({names}).", path=path, names=", ".join(AUDIO_SUFFIXES)))
        found += inside
    return list(dict.fromkeys(found))


def audio_below(folder: Path) -> Iterator[Path]:
    """Follows links, but searches each folder once, by its shortest path, and never leads back up."""
    root = folder.resolve()
    searched, waiting = {root, *root.parents}, deque([folder])
    while waiting:
        place = waiting.popleft()
        try:
            with os.scandir(place) as listing:
                entries = sorted(listing, key=lambda entry: (entry.is_symlink(), entry.name))
        except OSError:
            yield place
            continue
        for entry in entries:
            path = place / entry.name
            if entry.is_symlink() and not os.path.exists(path):  # noqa: PTH110, which takes a loop of links too
                # It may lead to a disk that is not plugged in.
                yield from [path] * (not path.suffix[1:].isalpha() or _looks_like_audio(entry.name))
            elif not entry.is_dir():
                yield from [path] * _looks_like_audio(entry.name)
            elif (real := path.resolve()) not in searched:
                searched.add(real)
                waiting.append(path)


@dataclass(frozen=True)
class AudioFile:
    """Takes its content along when it is pickled, since a cluster's workers need not share a disk."""

    path: Path
    content: bytes | OSError | TussisError | None = None

    def read(self) -> Clip:
        """Decode it by its content, whatever its extension says."""
        [clip] = decoded_blocks(self, LONGEST_SECONDS, math.inf)
        return clip

    @contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        """Without a name, so that FFmpeg never sees the extension."""
        if isinstance(self.content, Exception):
            raise self.content
        if self.content is not None:
            yield io.BytesIO(self.content)
            return
        if "\0" in str(self.path):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        refuse_pipe(self.path)
        with self.path.open("rb", buffering=0) as named, open(named.fileno(), "rb", closefd=False) as file:
            yield file

    def can_be_sent(self) -> bool:
        """A missing file can, as its error."""
        return not os.path.isfile(self.path) or self.path.stat().st_size <= _MOST_BYTES_SENT  # noqa: PTH113

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            if not self.can_be_sent():
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            with self.opened() as file:
                return _received, (str(self.path), file.read())
        except (OSError, TussisError) as error:
            return _received, (str(self.path), error)


def _received(path: str, content: bytes | OSError | TussisError) -> AudioFile:
    """Through text, because a Windows path cannot be made on Linux."""
    return AudioFile(Path(path), content)


def read_clip(path: Path) -> Clip:
    return AudioFile(path).read()


def decoded_blocks(
    file: AudioFile, longest_seconds: float, piece_seconds: float, report: Callable[[int, int], None] | None = None
) -> Iterator[Clip]:
    """The recording in pieces of at least `piece_seconds`, but for the last. `report` gets the bytes read, of all."""
    try:
        with file.opened() as content:
            size = content.seek(0, io.SEEK_END)
            content.seek(0)
            for piece in _pieces(decode(content, longest_seconds), longest_seconds, piece_seconds):
                if report:
                    report(content.tell(), size)
                yield piece
    except TooLong as error:
        minutes, hours = longest_seconds / 60, longest_seconds / 3600
        limit = (
            tr("{path}: is longer than the limit of {hours:g} hours.", path=file.path, hours=hours)
            if hours > 1
            else tr("{path}: is longer than the limit of {minutes:g} minutes.", path=file.path, minutes=minutes)
        )
        raise TussisError(limit) from error
    except Undecodable as cause:
        raise TussisError(tr("{path}: cannot be read: {cause}.", path=file.path, cause=cause)) from cause
    except OSError as error:
        raise unreadable(file.path, error) from error


def save_clip(clip: Clip, path: Path) -> None:
    """Write a WAV file of floats, which reads back bit for bit and so gives the same result."""
    # Through memory, because libsndfile does not pass on a failure to write.
    content = io.BytesIO()
    soundfile.write(content, clip.samples, clip.rate, format="WAV", subtype="FLOAT")
    with replacing(path) as scratch:
        scratch.write_bytes(content.getbuffer())


def _pieces(decoded: Blocks, longest_seconds: float, piece_seconds: float) -> Iterator[Clip]:
    blocks: list[NDArray[Any]] = []
    shape, length, handed_over = None, 0, 0
    for block, rate in decoded:
        if shape not in (None, (rate, len(block))):
            raise Undecodable(tr("its sample rate or channels change part-way"))
        if not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
            limits = {"lowest": _LOWEST_RATE // 1000, "highest": _HIGHEST_RATE // 1000}
            raise Undecodable(tr("its sample rate is outside the limits of {lowest} to {highest} kHz", **limits))
        if length - handed_over >= piece_seconds * rate:
            yield Clip.from_channels(_emptied(blocks), rate, eventful=piece_seconds < math.inf)
            handed_over = length
        blocks.append(block)
        shape, length = (rate, len(block)), length + block.shape[1]
        if length > (longest_seconds + LEEWAY_SECONDS) * rate:
            raise TooLong
        if (length - handed_over) * len(block) > _MOST_SAMPLES:
            raise Undecodable(tr("its channels hold more than the limit of {count:,} samples", count=_MOST_SAMPLES))
    if not length:
        raise Undecodable(tr("it holds no audio"))
    yield Clip.from_channels(_emptied(blocks), rate, eventful=piece_seconds < math.inf)


def _emptied(blocks: list[NDArray[Any]]) -> NDArray[Any]:
    joined = np.concatenate(blocks, axis=1)
    blocks.clear()
    return joined


def _looks_like_audio(name: str) -> bool:
    # macOS leaves a "._name.wav" with no audio beside each file on a foreign disk, and a killed Tussis half a file.
    return name.lower().endswith(AUDIO_SUFFIXES) and not name.startswith(("._", SCRATCH_PREFIX))
