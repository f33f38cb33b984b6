"""From the bytes of an audio file to blocks of samples."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import av
import numpy as np
import soundfile
from numpy.typing import NDArray

from tussis.engine.audio import mp3, mp4
from tussis.engine.audio.wave_header import WaveHeader, read_wave_header
from tussis.engine.words.language import tr

type Blocks = Iterator[tuple[NDArray[Any], int]]
"""Samples of shape (channels, n), with their rate."""
type Packet = av.Packet[Any]

# Plain containers only: FFmpeg would otherwise follow a playlist to other files or to the network.
_CONTAINERS = "wav,w64,flac,mp3,mov,ogg,matroska,amr,aac,aiff,caf,asf"
_AMR_FRAME_SECONDS = 0.02
_AMR_PAUSE_BYTES = 6
_BLOCK_FRAMES = 65536
# Codecs drop or add a few frames at the ends.
LEEWAY_SECONDS = 0.25
_LONGEST_OGG_PAGE = 65307
_OTHER_PCM_OPENINGS = (b"riff", b"FORM", b"caff")
# Resampling a clipped recording overshoots a little, and it is still clipped.
_OVERSHOOT = 1.1
_LOUDEST_ON_UNIT_SCALE, _INTEGER_SCALES = 64, (2**15, 2**23, 2**31)


class Undecodable(Exception):
    """The message completes "cannot be read: "."""


class TooLong(Exception):
    pass


def decode(file: BinaryIO, longest_seconds: float) -> Blocks:
    """Raises TooLong at once where a header gives the length. Otherwise that is for the caller to notice."""
    scale = _full_scale(file, longest_seconds)
    file.seek(0)
    for block, rate in _blocks(file, longest_seconds):
        yield block if scale == 1 else block / scale, rate


def _full_scale(file: BinaryIO, longest_seconds: float) -> float:
    """Floats have no ceiling: a mix can peak above 1, and some programs store 16-bit numbers as they are."""
    floats = _holds_floats(file)
    file.seek(0)
    blocks = _blocks(file, longest_seconds) if floats else ()
    peak = max((float(np.abs(block).max(initial=0, where=np.isfinite(block))) for block, _ in blocks), default=0)
    scales = _INTEGER_SCALES if peak > _LOUDEST_ON_UNIT_SCALE else (1,)
    return next((scale for scale in scales if peak <= _OVERSHOOT * scale), peak)


def _holds_floats(file: BinaryIO) -> bool:
    opening = file.read(4)
    if opening not in _OTHER_PCM_OPENINGS:
        return bool((wave := read_wave_header(file)) and wave.floats)
    file.seek(0)
    with suppress(av.FFmpegError, EOFError), _opened(file) as container:
        return _audio_stream(container).codec_context.name.startswith("pcm_f")
    return False


def _blocks(file: BinaryIO, longest_seconds: float) -> Blocks:
    opening, wave = file.read(12), read_wave_header(file)
    if not opening:
        raise Undecodable(tr("the file is empty"))
    if wave and wave.joined:
        raise Undecodable(tr("it is several WAV files put end to end. Join them in an audio editor"))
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
        elif opening[4:8] == b"ftyp" and (track := mp4.long_track(file)):
            yield from _long_track_blocks(track, longest_seconds)
        else:
            file.seek(0)
            with _opened(file, unfinished=bool(wave and wave.unfinished)) as container:
                if container.format.name == "mp3":
                    yield from _mp3_blocks(file, container, longest_seconds)
                else:
                    yield from _container_blocks(container, longest_seconds)
    except (mp3.Gap, av.FFmpegError, soundfile.LibsndfileError, EOFError) as error:
        # A phone writes an MP4 file's index last.
        raise (_truncated() if opening[4:8] == b"ftyp" and not mp4.is_whole(file) else _damaged()) from error


def _opened(file: BinaryIO, *, unfinished: bool = False) -> av.container.InputContainer:
    options = {"format_whitelist": _CONTAINERS} | ({"ignore_length": "1"} if unfinished else {})
    return av.open(file, "r", container_options=options)


def _container_blocks(container: av.container.InputContainer, longest_seconds: float) -> Blocks:
    stream = _audio_stream(container)
    promised, reached = _promised_seconds(container, stream), 0
    # A WebM file's duration counts from 0, though a piece of a longer stream starts later.
    late = (container.start_time or 0) / av.time_base if container.format.name.startswith("matroska") else 0
    if promised - late > longest_seconds + LEEWAY_SECONDS:
        raise TooLong

    def packets() -> Iterator[Packet]:
        nonlocal reached
        for packet in container.demux(stream):
            if packet.is_corrupt and container.format.name in ("w64", "caf"):
                raise _truncated()
            if packet.pts is not None:
                reached = packet.pts + (packet.duration or 0)
            yield packet

    tick, decoded, late_start = float(stream.time_base or 0), 0.0, None
    for block, rate in _gathered(_frames(stream, packets())):
        decoded += block.shape[1] / rate
        late_start = reached * tick - decoded if late_start is None else late_start
        # In these, FFmpeg steps over a damaged part without complaint, and every later time would be wrong.
        if container.format.name in ("flac", "ogg") and reached * tick - decoded > late_start + LEEWAY_SECONDS:
            raise _damaged()
        yield block, rate
    if reached * tick < promised - LEEWAY_SECONDS:
        raise _truncated()


def _mp3_blocks(file: BinaryIO, container: av.container.InputContainer, longest_seconds: float) -> Blocks:
    stream = _audio_stream(container)
    promised, decoded = mp3.promised_seconds(file, stream.cctx.rate), 0.0
    if promised > longest_seconds + LEEWAY_SECONDS:
        raise TooLong
    for block, rate in _gathered(mp3.frames(stream, container.demux(stream))):
        decoded += block.shape[1] / rate
        yield block, rate
    if decoded < promised - LEEWAY_SECONDS:
        raise _truncated()
    if not decoded:
        raise _damaged()


def _long_track_blocks(track: mp4.LongTrack, longest_seconds: float) -> Blocks:
    if track.seconds > longest_seconds + LEEWAY_SECONDS:
        raise TooLong
    with av.open(io.BytesIO(track.header), "r", "mov") as container:
        stream = _audio_stream(container)
        position, rate = 0, 1
        for block, rate in _gathered(_frames(stream, map(av.Packet, filter(None, track.packets())))):
            # Opus's decoder drops the encoder's delay itself, and says so once it has begun.
            position = position or stream.cctx.delay
            first, last = (round((track.skipped_seconds + each) * rate) - position for each in (0, track.seconds))
            position += block.shape[1]
            yield block[:, max(first, 0) : max(last, 0)], rate
    if position / rate < track.skipped_seconds + track.seconds - LEEWAY_SECONDS:
        raise _truncated()


def _audio_stream(container: av.container.InputContainer) -> av.AudioStream:
    if not container.streams.audio:
        raise Undecodable(tr("it has no audio track"))
    if container.streams.audio[0].codec_context is None:
        raise _damaged()
    return container.streams.audio[0]


def _frames(stream: av.AudioStream, packets: Iterator[Packet]) -> Iterator[av.AudioFrame]:
    for packet in packets:
        try:
            yield from stream.decode(packet)
        except av.FFmpegError as error:
            if not stream.codec_context.name.startswith("amr") or packet.size > _AMR_PAUSE_BYTES:
                raise (_damaged() if any(each.size for each in packets) else _truncated()) from error
            # FFmpeg cannot decode the frames with which AMR marks a pause.
            silence = np.zeros((1, round(stream.cctx.rate * _AMR_FRAME_SECONDS)), np.float32)
            pause = av.AudioFrame.from_ndarray(silence, "fltp", "mono")
            pause.rate = stream.cctx.rate
            yield pause


def _gathered(frames: Iterator[av.AudioFrame]) -> Blocks:
    """Many frames at a time, because making an array of each takes as long as decoding it."""

    def emptied() -> Blocks:
        if (joined := waiting.read()) is not None:
            values = joined.to_ndarray()
            yield values if joined.format.is_planar else values.reshape(-1, joined.layout.nb_channels).T, joined.rate

    waiting = av.AudioFifo()
    for frame in frames:
        frame.pts = None
        try:
            waiting.write(frame)
        except ValueError:
            # The format changed.
            yield from emptied()
            waiting = av.AudioFifo()
            waiting.write(frame)
        if waiting.samples >= _BLOCK_FRAMES:
            yield from emptied()
    yield from emptied()


def _promised_seconds(container: av.container.InputContainer, stream: av.AudioStream) -> float:
    """0 where the file does not say, and FFmpeg has only guessed from the bit rate."""
    kind = container.format.name.partition(",")[0]
    if kind == "matroska":
        return container.duration / av.time_base if container.duration and len(container.streams) == 1 else 0
    stated = kind in ("wav", "flac", "mov", "aiff", "ogg")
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


def _truncated() -> Undecodable:
    return Undecodable(tr("it is truncated, so part of the recording is missing. Copy or record it again"))


def _damaged() -> Undecodable:
    return Undecodable(tr("it is damaged, or not a supported kind of audio"))
