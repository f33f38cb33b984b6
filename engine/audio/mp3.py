"""MP3 files, which have no container: they are joined, padded and tagged by putting bytes together."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import av

# Up to half a second of sound. More that is no tag, with audio after it, has taken the place of audio.
_MOST_STRAY_BYTES = 8192
_TAG_WITHIN_BYTES, _TAG_HEADER_BYTES = 256, 10
_FIRST_FRAME_BYTES, _LONGEST_FRAME_BYTES = 64, 1441


class Gap(Exception):
    pass


def promised_seconds(file: BinaryIO, rate: int) -> float:
    """From the encoder's header, or 0. FFmpeg guesses from the bit rate instead if anything was added to the file."""
    position = file.tell()
    file.seek(0)
    file.seek(_tag_bytes(file.read(_TAG_HEADER_BYTES)))
    header = re.search(rb"(?s)(?:Xing|Info)...(.)(....)", file.read(_FIRST_FRAME_BYTES))
    file.seek(position)
    if not (header and header[1][0] & 1 and rate):
        return 0
    return struct.unpack(">I", header[2])[0] * (1152 if rate >= 32_000 else 576) / rate


def frames(stream: av.AudioStream, packets: Iterator[av.Packet[Any]]) -> Iterator[av.AudioFrame]:
    """All in the first one's format, without what lies between them."""
    stray, tag_left, sync = 0, 0, b""
    first: av.AudioFrame | None = None
    converters: dict[tuple[int, str], av.AudioResampler] = {}
    for packet in packets:
        if tag_left > 0:
            tag_left -= packet.size
            continue
        try:
            decoded, sync = stream.decode(packet), sync or bytes(packet)[:2]
        except av.FFmpegError:
            if tag := _tag_bytes(bytes(packet)[:_TAG_WITHIN_BYTES]):
                stray, tag_left = 0, tag - packet.size
                continue
            stray, decoded = stray + packet.size, _after_stray_bytes(stream, bytes(packet), sync)
        for frame in decoded:
            if stray > _MOST_STRAY_BYTES:
                raise Gap
            stray, first, kind = 0, first or frame, (frame.rate, frame.layout.name)
            if kind == (first.rate, first.layout.name):
                yield frame
            else:
                frame.pts = None
                if kind not in converters:
                    converters[kind] = av.AudioResampler(first.format, first.layout, first.rate)
                yield from converters[kind].resample(frame)


def _after_stray_bytes(stream: av.AudioStream, content: bytes, sync: bytes) -> list[av.AudioFrame]:
    """FFmpeg joins them to the next frame, and would lose it with them."""
    with suppress(av.FFmpegError):
        if (start := content.find(sync, max(len(content) - _LONGEST_FRAME_BYTES, 1))) > 0 and sync:
            return stream.decode(av.Packet(content[start:]))
    return []


def _tag_bytes(opening: bytes) -> int:
    """Where an ID3 tag that starts in these bytes ends, or 0."""
    tag = re.search(rb"(?s)ID3[\2-\4]..([\0-\x7f]{4})", opening)
    return tag.end() + sum(byte << shift for byte, shift in zip(tag[1], (21, 14, 7, 0), strict=True)) if tag else 0
