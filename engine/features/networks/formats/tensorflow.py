"""TensorFlow's one-file (V1) checkpoints: an uncompressed LevelDB table of SavedTensorSlices messages."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_FOOTER_BYTES = 48
_MAGIC_NUMBER = (0xDB4775248B80FB57).to_bytes(8, "little")

# Field numbers in saved_tensor_slice.proto, tensor.proto and tensor_shape.proto.
_META, _DATA = 1, 2
_META_TENSOR = _NAME = _SIZE = 1
_SHAPE = _AXIS = 2
_TENSOR = 3
_FLOATS = 5


class _Cursor:
    def __init__(self, data: memoryview) -> None:
        self.rest = data

    def take(self, count: int) -> memoryview:
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def varint(self) -> int:
        value = 0
        for shift in range(0, 64, 7):
            byte = self.take(1)[0]
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value


def read_tensors(path: Path) -> dict[str, NDArray[Any]]:
    """The float32 variables, by name."""
    description, *slices = (_fields(value) for value in _table_values(memoryview(path.read_bytes())))
    shapes = {
        bytes(tensor[_NAME][0]): [_fields(axis)[_SIZE][0] for axis in _fields(tensor[_SHAPE][0])[_AXIS]]
        for tensor in map(_fields, _fields(description[_META][0])[_META_TENSOR])
    }
    tensors = {}
    for saved in (_fields(message[_DATA][0]) for message in slices):
        name = bytes(saved[_NAME][0])
        if floats := _fields(saved[_TENSOR][0])[_FLOATS]:
            tensors[name.decode()] = np.frombuffer(b"".join(floats), "<f4").reshape(shapes[name])
    return tensors


def _table_values(table: memoryview) -> Iterator[memoryview]:
    if table[-len(_MAGIC_NUMBER) :] != _MAGIC_NUMBER:
        raise ValueError("it does not end like one")
    footer = _Cursor(table[-_FOOTER_BYTES:])
    _metaindex = footer.varint(), footer.varint()
    for handle in _block_values(table, footer):
        yield from _block_values(table, _Cursor(handle))


def _block_values(table: memoryview, handle: _Cursor) -> Iterator[memoryview]:
    offset, size = handle.varint(), handle.varint()
    block = table[offset : offset + size]
    restarts = int.from_bytes(block[-4:], "little")
    entries = _Cursor(block[: -4 * (restarts + 1)])
    while entries.rest:
        _shared_key_size, key_size, value_size = entries.varint(), entries.varint(), entries.varint()
        entries.take(key_size)
        yield entries.take(value_size)


def _fields(message: memoryview) -> dict[int, list[Any]]:
    """A protocol buffer's values by field number: integers for varints, and bytes for the rest."""
    fields: dict[int, list[Any]] = defaultdict(list)
    cursor = _Cursor(message)
    while cursor.rest:
        number, wire_type = divmod(cursor.varint(), 8)
        if wire_type == 0:
            fields[number].append(cursor.varint())
        else:
            fields[number].append(cursor.take(cursor.varint() if wire_type == 2 else {1: 8, 5: 4}[wire_type]))
    return fields
