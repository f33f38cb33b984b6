"""Finding, decoding and saving audio files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np
import soundfile
from numpy.typing import NDArray

from engine.audio.clip import Clip
from engine.errors import TussisError
from engine.storage import replacing

AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".m4a", ".ogg", ".opus", ".webm", ".amr", ".3gp", ".aac", ".aif", ".aiff", ".caf",
    ".mp4", ".oga", ".wma",
)  # fmt: skip
LONGEST_SECONDS = 600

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
            raise TussisError(f"{path}: holds no audio files ({', '.join(AUDIO_SUFFIXES)}).")
        found += inside
    return list(dict.fromkeys(found))


def read_clip(path: Path) -> Clip:
    """Decode a file by its content, whatever its extension says."""
    try:
        with path.open("rb", buffering=0) as file:
            # FFmpeg reads big-endian WAV files in the wrong byte order, without complaint.
            big_endian = file.read(4) == b"RIFX"
            file.seek(0)
            return _decode_big_endian(file, path) if big_endian else _decode(file, path)
    except (av.FFmpegError, soundfile.LibsndfileError) as error:
        cause = "the file is empty" if path.stat().st_size == 0 else "it is damaged, or not a supported kind of audio"
        raise TussisError(f"{path}: cannot be read: {cause}.") from error
    except OSError as error:
        raise TussisError(f"{path}: cannot be read: {error.strerror}.") from error


def save_clip(clip: Clip, path: Path) -> None:
    """Write a WAV file of floats, which reads back bit for bit and so gives the same result."""
    with replacing(path) as scratch, scratch.open("wb") as file:
        soundfile.write(file, clip.samples, clip.rate, format="WAV", subtype="FLOAT")


def _looks_like_audio(file: Path) -> bool:
    # macOS leaves a "._name.wav" with no audio beside each file on a foreign disk.
    return file.suffix.lower() in AUDIO_SUFFIXES and not file.name.startswith("._") and not file.is_dir()


def _check_length(seconds: float, path: Path) -> None:
    if seconds > LONGEST_SECONDS:
        raise TussisError(f"{path}: is longer than the limit of {LONGEST_SECONDS // 60} minutes.")


def _decode_big_endian(file: BinaryIO, path: Path) -> Clip:
    with soundfile.SoundFile(file.fileno(), closefd=False) as wave:
        _check_length(wave.frames / wave.samplerate, path)
        return Clip.from_channels(wave.read(dtype="float32", always_2d=True).T, wave.samplerate)


def _decode(file: BinaryIO, path: Path) -> Clip:
    # Opened by descriptor, so that FFmpeg never sees the extension.
    with (
        open(file.fileno(), "rb", closefd=False) as nameless,
        av.open(nameless, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore") as container,
    ):
        if not container.streams.audio:
            raise TussisError(f"{path}: cannot be read: it has no audio track.")
        stream = container.streams.audio[0]
        blocks: list[NDArray[Any]] = []
        seconds, rate = 0.0, 0
        for block, block_rate in _blocks(container, stream):
            if blocks and (block_rate, len(block)) != (rate, len(blocks[0])):
                raise TussisError(f"{path}: cannot be read: its sample rate or channels change part-way.")
            blocks.append(block)
            rate = block_rate
            seconds += block.shape[1] / rate
            _check_length(seconds, path)
    if not blocks:
        raise TussisError(f"{path}: cannot be read: it holds no audio.")
    return Clip.from_channels(np.concatenate(blocks, axis=1), rate)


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
