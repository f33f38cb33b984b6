"""Finding, decoding and saving audio files."""

import errno
import io
import math
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np
import soundfile
from numpy.typing import NDArray

from engine.audio.clip import Clip
from engine.errors import TussisError, unreadable
from engine.language import tr
from engine.storage import replacing

AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".m4a", ".ogg", ".opus", ".webm", ".amr", ".3gp", ".aac", ".aif", ".aiff", ".caf",
    ".mp4", ".oga", ".wma",
)  # fmt: skip
LONGEST_SECONDS = 600
_MOST_BYTES_SENT = 1024**3

# Plain containers only: FFmpeg would otherwise follow a playlist to other files or to the network.
_CONTAINERS = "wav,w64,flac,mp3,mov,ogg,matroska,amr,aac,aiff,caf,asf"
_AMR_FRAME_SECONDS = 0.02
_AMR_PAUSE_BYTES = 6


def find_recordings(paths: Iterable[Path]) -> list[Path]:
    """The named files, and the audio files anywhere below the named folders, each once."""
    found: list[Path] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = sorted(file for file in path.rglob("*") if _looks_like_audio(file))
        if not inside:
            raise TussisError(tr("{path}: holds no audio files ({names}).", path=path, names=", ".join(AUDIO_SUFFIXES)))
        found += inside
    return list(dict.fromkeys(found))


@dataclass(frozen=True)
class AudioFile:
    """Takes its content along when it is pickled, since a cluster's workers need not share a disk."""

    path: Path
    content: bytes | OSError | None = None

    def read(self) -> Clip:
        """Decode it by its content, whatever its extension says."""
        [clip] = decoded_blocks(self, LONGEST_SECONDS, math.inf)
        return clip

    @contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        """Without a name, so that FFmpeg never sees the extension."""
        if isinstance(self.content, OSError):
            raise self.content
        if self.content is not None:
            yield io.BytesIO(self.content)
            return
        with self.path.open("rb", buffering=0) as named, open(named.fileno(), "rb", closefd=False) as file:
            yield file

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            if self.path.stat().st_size > _MOST_BYTES_SENT:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            return AudioFile, (self.path, self.path.read_bytes())
        except OSError as error:
            return AudioFile, (self.path, error)


def read_clip(path: Path) -> Clip:
    return AudioFile(path).read()


def decoded_blocks(file: AudioFile, longest_seconds: float, piece_seconds: float) -> Iterator[Clip]:
    """The recording in pieces of at least `piece_seconds`, but for the last."""
    blocks: list[NDArray[Any]] = []
    path, shape, seconds, handed_over = file.path, None, 0.0, 0.0
    for block, rate in _file_blocks(file):
        if shape not in (None, (rate, len(block))):
            raise TussisError(tr("{path}: cannot be read: its sample rate or channels change part-way.", path=path))
        if seconds - handed_over >= piece_seconds:
            yield Clip.from_channels(np.concatenate(blocks, axis=1), rate)
            blocks, handed_over = [], seconds
        blocks.append(block)
        shape, seconds = (rate, len(block)), seconds + block.shape[1] / rate
        if seconds > longest_seconds:
            raise TussisError(
                tr(
                    "{path}: is longer than the limit of {minutes:g} minutes.",
                    path=path,
                    minutes=longest_seconds / 60,
                )
            )
    if not seconds:
        raise TussisError(tr("{path}: cannot be read: it holds no audio.", path=path))
    yield Clip.from_channels(np.concatenate(blocks, axis=1), rate)


def save_clip(clip: Clip, path: Path) -> None:
    """Write a WAV file of floats, which reads back bit for bit and so gives the same result."""
    with replacing(path) as scratch, scratch.open("wb") as file:
        soundfile.write(file, clip.samples, clip.rate, format="WAV", subtype="FLOAT")


def _looks_like_audio(file: Path) -> bool:
    # macOS leaves a "._name.wav" with no audio beside each file on a foreign disk.
    return file.suffix.lower() in AUDIO_SUFFIXES and not file.name.startswith("._") and not file.is_dir()


def _file_blocks(audio: AudioFile) -> Iterator[tuple[NDArray[Any], int]]:
    path = audio.path
    try:
        with audio.opened() as file:
            opening = file.read(4)
            file.seek(0)
            if opening == b"RIFX":
                # FFmpeg reads these WAV files in the wrong byte order, without complaint.
                with soundfile.SoundFile(file) as wave:
                    yield from (
                        (block.T, wave.samplerate) for block in wave.blocks(65536, dtype="float32", always_2d=True)
                    )
                return
            with av.open(file, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore") as container:
                if not container.streams.audio:
                    raise TussisError(tr("{path}: cannot be read: it has no audio track.", path=path))
                yield from _blocks(container, container.streams.audio[0])
    except (av.FFmpegError, soundfile.LibsndfileError) as error:
        cause = tr("the file is empty") if not opening else tr("it is damaged, or not a supported kind of audio")
        raise TussisError(tr("{path}: cannot be read: {cause}.", path=path, cause=cause)) from error
    except OSError as error:
        raise unreadable(path, error) from error


def _blocks(container: av.container.InputContainer, stream: av.AudioStream) -> Iterator[tuple[NDArray[Any], int]]:
    """Yield samples of shape (channels, n), with their rate."""
    for packet in container.demux(stream):
        try:
            frames = stream.decode(packet)
        except (av.error.PatchWelcomeError, av.error.InvalidDataError):
            if not stream.codec_context.name.startswith("amr") or packet.size > _AMR_PAUSE_BYTES:
                raise
            # FFmpeg cannot decode the frames with which AMR marks a pause.
            yield np.zeros((1, round(stream.rate * _AMR_FRAME_SECONDS)), np.float32), stream.rate
            continue
        for frame in frames:
            values = frame.to_ndarray()
            yield values if frame.format.is_planar else values.reshape(-1, frame.layout.nb_channels).T, frame.rate
