"""From the bytes of an audio file to blocks of samples."""

import io
from collections.abc import Iterator
from typing import Any, BinaryIO, TypeAlias

import av
import numpy as np
import soundfile
from numpy.typing import NDArray

from engine.audio.wave_header import WaveHeader, read_wave_header
from engine.language import tr

Blocks: TypeAlias = Iterator[tuple[NDArray[Any], int]]
"""Samples of shape (channels, n), with their rate."""

# Plain containers only: FFmpeg would otherwise follow a playlist to other files or to the network.
_CONTAINERS = "wav,w64,flac,mp3,mov,ogg,matroska,amr,aac,aiff,caf,asf"
_AMR_FRAME_SECONDS = 0.02
_AMR_PAUSE_BYTES = 6
_BLOCK_FRAMES = 65536
# Codecs drop or add a few frames at the ends.
_LEEWAY_SECONDS = 0.25
_LONGEST_OGG_PAGE = 65307


class Undecodable(Exception):
    """The message completes "cannot be read: "."""


class TooLong(Exception):
    pass


def decode(file: BinaryIO, longest_seconds: float) -> Blocks:
    """Raises TooLong at once where a header gives the length. Otherwise that is for the caller to notice."""
    opening, wave = file.read(12), read_wave_header(file)
    if not opening:
        raise Undecodable(tr("the file is empty"))
    if (wave and wave.held < wave.promised) or (opening[:4] == b"OggS" and _ends_inside_a_page(file)):
        raise _truncated()
    file.seek(0)
    try:
        if opening[:4] == b"RIFX":
            # FFmpeg reads these WAV files in the wrong byte order, without complaint.
            with soundfile.SoundFile(file) as sound:
                blocks = sound.blocks(_BLOCK_FRAMES, dtype="float32", always_2d=True)
                yield from ((block.T, sound.samplerate) for block in blocks)
        elif wave and wave.padded:
            yield from _padded_blocks(file, wave)
        else:
            options = {"format_whitelist": _CONTAINERS} | ({"ignore_length": "1"} if wave and wave.unfinished else {})
            with av.open(file, "r", container_options=options, metadata_errors="ignore") as container:
                yield from _container_blocks(container, longest_seconds)
    except (av.FFmpegError, soundfile.LibsndfileError) as error:
        # A phone writes an MP4 file's index last.
        raise (_truncated() if opening[4:8] == b"ftyp" and not _boxes_fit(file) else _damaged()) from error


def _container_blocks(container: av.container.InputContainer, longest_seconds: float) -> Blocks:
    if not container.streams.audio:
        raise Undecodable(tr("it has no audio track"))
    stream = container.streams.audio[0]
    if stream.codec_context is None:
        raise _damaged()
    promised, reached = _promised_seconds(container, stream), 0.0
    if promised > longest_seconds + _LEEWAY_SECONDS:
        raise TooLong
    packets = container.demux(stream)
    for packet in packets:
        if packet.is_corrupt and container.format.name in ("w64", "caf"):
            raise _truncated()
        try:
            frames = stream.decode(packet)
        except av.FFmpegError as error:
            if not stream.codec_context.name.startswith("amr") or packet.size > _AMR_PAUSE_BYTES:
                raise (_damaged() if any(each.size for each in packets) else _truncated()) from error
            # FFmpeg cannot decode the frames with which AMR marks a pause.
            frames = []
            yield np.zeros((1, round(stream.rate * _AMR_FRAME_SECONDS)), np.float32), stream.rate
        if packet.pts is not None and packet.time_base:
            reached = float((packet.pts + (packet.duration or 0)) * packet.time_base)
        for frame in frames:
            values = frame.to_ndarray()
            yield values if frame.format.is_planar else values.reshape(-1, frame.layout.nb_channels).T, frame.rate
    if reached < promised - _LEEWAY_SECONDS:
        raise _truncated()


def _promised_seconds(container: av.container.InputContainer, stream: av.AudioStream) -> float:
    """0 where the file does not say, and FFmpeg has only guessed from the bit rate."""
    kind = container.format.name.partition(",")[0]
    if kind == "matroska":
        return container.duration / av.time_base if container.duration and len(container.streams) == 1 else 0
    # An MP3 file has a length only in the encoder's header, which also gives the stream a late start.
    stated = kind in ("wav", "flac", "mov", "aiff", "ogg") or (kind == "mp3" and bool(stream.start_time))
    return float(stream.duration * stream.time_base) if stated and stream.duration and stream.time_base else 0


def _padded_blocks(file: BinaryIO, wave: WaveHeader) -> Blocks:
    """FFmpeg takes these for floats."""
    file.seek(wave.start)
    frames, at_once = wave.held // (4 * wave.channels), _BLOCK_FRAMES // wave.channels + 1
    for done in range(0, frames, at_once):
        block = np.frombuffer(file.read(4 * wave.channels * min(at_once, frames - done)), "<i4")
        # The standard leaves the lowest byte empty, and ALSA the highest.
        yield (block << 8 if (block & 0xFF).any() else block).reshape(-1, wave.channels).T, wave.rate


def _ends_inside_a_page(file: BinaryIO) -> bool:
    file.seek(max(file.seek(0, io.SEEK_END) - _LONGEST_OGG_PAGE, 0))
    page = b"OggS" + file.read().rpartition(b"OggS")[2]
    return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])


def _boxes_fit(file: BinaryIO) -> bool:
    """Whether an MP4 file has its index, and nothing runs past its end."""
    end, position, indexed = file.seek(0, io.SEEK_END), 0, False
    while position < end:
        file.seek(position)
        head = file.read(16)
        size = int.from_bytes(head[:4])
        position += max(int.from_bytes(head[8:]) if size == 1 else size or end - position, 8)
        indexed |= head[4:8] == b"moov"
    return indexed and position == end


def _truncated() -> Undecodable:
    return Undecodable(tr("it is truncated, so part of the recording is missing. Copy or record it again"))


def _damaged() -> Undecodable:
    return Undecodable(tr("it is damaged, or not a supported kind of audio"))
