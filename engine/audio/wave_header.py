"""What a WAV file's header promises, which FFmpeg does not tell."""

import io
import re
import struct
from typing import BinaryIO, NamedTuple

# What recorders write while they do not know the length yet, besides 0.
_UNKNOWN_FROM = 0x7FFF0000
_FLOATS, _EXTENSIBLE = 3, 0xFFFE
_MOST_CHUNKS = 1000
_SMALLEST_OVERRUN, _TAGS_BYTES = 1024, 4096


class WaveHeader(NamedTuple):
    channels: int
    rate: int
    padded: bool
    """24 bits in 4 bytes."""
    start: int
    held: int
    """Bytes of audio in the file."""
    promised: int
    unfinished: bool
    """The recorder never wrote the final length, so the audio runs to the end of the file."""
    joined: bool
    """Another whole WAV file follows."""
    floats: bool


def read_wave_header(file: BinaryIO) -> WaveHeader | None:
    """None for another kind of file, or one too damaged to say."""
    file_size = file.seek(0, io.SEEK_END)
    file.seek(0)
    opening, chunks = file.read(12), {}
    if opening[:4] not in (b"RIFF", b"RIFX", b"RF64", b"BW64") or opening[8:] != b"WAVE":
        return None
    order = ">" if opening[:4] == b"RIFX" else "<"
    try:
        for _ in range(_MOST_CHUNKS):
            name, size = struct.unpack(f"{order}4sI", file.read(8))
            start = file.tell()
            if name == b"data":
                break
            chunks[name] = file.read(min(size, 40)).ljust(40, b"\0")
            file.seek(start + size + size % 2)
        tag, channels, rate, _, frame, bits, _, valid = struct.unpack_from(f"{order}HHIIHHHH", chunks[b"fmt "])
    except struct.error, KeyError:
        return None
    large = b"ds64" in chunks
    size = struct.unpack_from("<Q", chunks[b"ds64"], 8)[0] if large else size
    rest = file_size - start
    unfinished = (size >= _UNKNOWN_FROM and not large) or (size < rest and _audio_goes_on(file, start, size, rest))
    padded = order == "<" and frame == 4 * channels > 0 and (valid if tag == _EXTENSIBLE else bits) == 24
    size = rest if unfinished else size
    file.seek(min(start + size + size % 2, file_size))
    joined = bool(re.search(rb"(?s)RIFF....WAVEfmt ", file.read(_TAGS_BYTES)))
    floats = (struct.unpack_from(f"{order}H", chunks[b"fmt "], 24)[0] if tag == _EXTENSIBLE else tag) == _FLOATS
    return WaveHeader(channels, rate, padded, start, min(size, rest), size, unfinished, joined, floats)


def _audio_goes_on(file: BinaryIO, start: int, size: int, rest: int) -> bool:
    """Some recorders update the length only now and then. Tags and other chunks may follow a true one."""
    file.seek(start + size)
    after = file.read(9).removeprefix(b"\0" * (size % 2))
    named = re.match(rb"[A-Za-z0-9_ ]{4}", after) and int.from_bytes(after[4:8], "little") <= rest - size
    return not size or not (named or after[:3] in (b"ID3", b"TAG", b"APE") or rest - size < _SMALLEST_OVERRUN)
