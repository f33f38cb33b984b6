"""The boxes of an MP4 file. FFmpeg holds its whole index in memory, 600 MB for two days, so a long one is read here."""

import io
import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import BinaryIO, NamedTuple

# About an hour of AAC.
MANY_PACKETS = 150_000
_PARENTS = (b"moov", b"trak", b"edts", b"mdia", b"minf", b"stbl")
_INDEX = (b"stsz", b"stco", b"co64", b"stsc", b"stts", b"stss", b"ctts", b"sbgp", b"sgpd")
_MOST_BOXES, _LARGEST_BOX = 1000, 1024**2
_ROWS_AT_ONCE = 4096


class Box(NamedTuple):
    name: bytes
    start: int
    """Of its content."""
    stop: int


class LongTrack(NamedTuple):
    file: BinaryIO
    boxes: dict[bytes, Box]
    header: bytes
    """A file with this track and no index, from which FFmpeg can set up the decoder."""
    skipped_seconds: float
    """The encoder's delay, or what was trimmed away in an editor."""
    seconds: float

    def packets(self) -> Iterator[bytes]:
        """Raises EOFError where one lies beyond the end of the file."""
        file, boxes = self.file, self.boxes
        sizes = (size for (size,) in _rows(file, boxes[b"stsz"], ">I", 8))
        offsets = _rows(file, boxes[b"co64"], ">Q") if b"co64" in boxes else _rows(file, boxes[b"stco"], ">I")
        # Each row holds from its first chunk up to the next row's.
        for (first, packets, _), (following, *_) in pairwise(chain(_rows(file, boxes[b"stsc"], ">III"), [(2**32,)])):
            for (offset,) in islice(offsets, max(following - first, 0)):
                for size in islice(sizes, packets):
                    file.seek(offset)
                    if len(packet := file.read(min(size, _LARGEST_BOX))) < size:
                        raise EOFError
                    yield packet
                    offset += size


def is_whole(file: BinaryIO) -> bool:
    """Whether it has its index, and nothing runs past its end."""
    end, indexed, reached = file.seek(0, io.SEEK_END), False, 0
    for box in _boxes(file, 0, end):
        indexed, reached = indexed or box.name == b"moov", box.stop
    return indexed and reached == end


def long_track(file: BinaryIO) -> LongTrack | None:
    """The first audio track, if it is long and plain: one index, and no cuts but at its ends."""
    end = file.seek(0, io.SEEK_END)
    # Whatever is odd about a file is left for FFmpeg to judge.
    with suppress(KeyError, ZeroDivisionError, OverflowError, RecursionError):
        movie = {box.name: box for box in islice(_boxes(file, 0, end), _MOST_BOXES)}[b"moov"]
        parts = _children(file, movie)
        named = {box.name: box for box in parts}
        if movie.stop > end or b"mvex" in named:
            return None
        for track in (box for box in parts if box.name == b"trak"):
            # The first of a name, because QuickTime has a second handler further in.
            boxes = {box.name: box for box in reversed(_descendants(file, track))}
            if _number(file, boxes[b"hdlr"].start + 8).to_bytes(4) == b"soun":
                return _plain_track(file, named[b"mvhd"], track, boxes)
    return None


def _plain_track(file: BinaryIO, movie_header: Box, track: Box, boxes: dict[bytes, Box]) -> LongTrack | None:
    one_size, packets = (_number(file, boxes[b"stsz"].start + each) for each in (4, 8))
    if one_size or packets < MANY_PACKETS or b"stsc" not in boxes or not {b"stco", b"co64"} & set(boxes):
        return None
    # The header's own length overflows after a day, and some recorders leave it unset.
    ticks = sum(count * each for count, each in _rows(file, boxes[b"stts"], ">II"))
    scale = _ticks_a_second(file, boxes[b"mdhd"])
    skipped, seconds = 0.0, ticks / scale
    if edits := boxes.get(b"elst"):
        width = _width(file, edits)
        length, start = (_number(file, edits.start + 8 + each, width) for each in (0, width))
        if _number(file, edits.start + 4) != 1 or start > ticks:
            return None
        skipped = start / scale
        seconds = min(length / _ticks_a_second(file, movie_header) or seconds, seconds - skipped)
    header = _packed(b"moov", _without_index(file, movie_header) + _without_index(file, track))
    return LongTrack(file, boxes, header, skipped, seconds)


def _without_index(file: BinaryIO, box: Box) -> bytes:
    if box.name in _PARENTS:
        return _packed(box.name, b"".join(_without_index(file, each) for each in _children(file, box)))
    file.seek(box.start)
    wanted = box.name not in _INDEX and box.stop - box.start <= _LARGEST_BOX
    return _packed(box.name, file.read(box.stop - box.start)) if wanted else b""


def _boxes(file: BinaryIO, start: int, stop: int) -> Iterator[Box]:
    while start < stop:
        file.seek(start)
        head = file.read(16)
        size = int.from_bytes(head[:4])
        opening = 16 if size == 1 else 8
        size = max(int.from_bytes(head[8:]) if size == 1 else size or stop - start, opening)
        yield Box(head[4:8], start + opening, start + size)
        start += size


def _children(file: BinaryIO, parent: Box) -> list[Box]:
    return [box for box in islice(_boxes(file, parent.start, parent.stop), _MOST_BOXES) if box.stop <= parent.stop]


def _descendants(file: BinaryIO, parent: Box) -> list[Box]:
    """The nearer ones first."""
    children = _children(file, parent)
    return children + [each for box in children if box.name in _PARENTS for each in _descendants(file, box)]


def _rows(file: BinaryIO, table: Box, layout: str, count_at: int = 4) -> Iterator[tuple[int, ...]]:
    first, size = table.start + count_at + 4, struct.calcsize(layout)
    count = min(_number(file, table.start + count_at), (table.stop - first) // size)
    for done in range(0, count, _ROWS_AT_ONCE):
        file.seek(first + done * size)
        yield from struct.iter_unpack(layout, file.read(size * min(_ROWS_AT_ONCE, count - done)))


def _ticks_a_second(file: BinaryIO, header: Box) -> int:
    return _number(file, header.start + 4 + 2 * _width(file, header))


def _width(file: BinaryIO, box: Box) -> int:
    """Of its times, which depends on its version."""
    return 8 if _number(file, box.start, 1) else 4


def _number(file: BinaryIO, position: int, width: int = 4) -> int:
    file.seek(position)
    return int.from_bytes(file.read(width))


def _packed(name: bytes, content: bytes) -> bytes:
    return (len(content) + 8).to_bytes(4) + name + content
