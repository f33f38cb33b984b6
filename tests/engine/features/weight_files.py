"""Writes seeded weights in each publisher's file format, without the publishers' frameworks."""

import pickle
import struct
from dataclasses import replace
from itertools import groupby

import h5py
import numpy as np
from safetensors.numpy import save_file

from tests.engine.features.seeded_networks import REFERENCES, seeded_tensor
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.graphs import weight_shapes


def reference(name):
    with np.load(REFERENCES / f"{name}.npz") as arrays:
        return dict(arrays)


def seeded_weights(name):
    gain = float(reference(name)["gain"])
    return {tensor: seeded_tensor(tensor, shape, gain) for tensor, shape in weight_shapes(name).items()}


def pin(monkeypatch, name, checksum):
    """Changes the checksum that the catalogue expects, since seeded weights cannot have the published one."""
    monkeypatch.setitem(NETWORKS, name, replace(NETWORKS[name], checksum=checksum))
    return NETWORKS[name]


def write_weights(path, tensors):
    path.parent.mkdir(parents=True, exist_ok=True)
    writers = {".safetensors": save_file, ".h5": _write_keras, ".pth": _write_pytorch, ".ckpt": _write_tensorflow}
    writers[path.suffix](tensors, path)
    return path


def _write_keras(tensors, path):
    with h5py.File(path, "w") as file:
        layer_names = []
        for position, names in groupby(tensors, lambda name: name.partition("/")[0]):
            named = {f"layer_{name}:0": tensors[name] for name in names}
            for layer_name, weights in ((f"activation_{position}", {}), (f"layer_{position}", named)):
                layer_names.append(layer_name)
                layer = file.create_group(layer_name)
                layer.attrs["weight_names"] = np.array(list(weights), "S")
                layer.update(weights)
        file.attrs["layer_names"] = np.array(layer_names, "S")


def _write_pytorch(tensors, path):
    def literal(value):
        return pickle.dumps(value, 2)[2:-1]

    def described(name, array):
        storage = b"(" + literal("storage") + b"ctorch\nFloatStorage\n" + literal(name) + literal("cpu")
        storage += literal(array.size) + literal(None) + pickle.TUPLE + pickle.BINPERSID
        layout = literal(0) + literal(array.shape) + literal(tuple(stride // 4 for stride in array.strides))
        return literal(name) + b"ctorch._utils\n_rebuild_tensor\n(" + storage + layout + pickle.TUPLE + pickle.REDUCE

    with path.open("wb") as file:
        for header in (0x1950A86A20F9469CFC6C, 1001, {"little_endian": True}):
            pickle.dump(header, file, 2)
        items = b"".join(described(name, array) for name, array in tensors.items())
        file.write(b"ccollections\nOrderedDict\n)R(" + items + pickle.SETITEMS + pickle.STOP)
        pickle.dump(list(tensors), file, 2)
        for array in tensors.values():
            file.write(struct.pack("<q", array.size) + array.tobytes())


def _write_tensorflow(tensors, path):
    def varint(value):
        return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + varint(value >> 7)

    def field(number, data):
        return varint(number << 3 | 2) + varint(len(data)) + data

    def described(name, array):
        shape = b"".join(field(2, varint(1 << 3) + varint(size)) for size in array.shape)
        return field(1, field(1, name.encode()) + field(2, shape))

    with path.open("wb") as file:

        def block(*values):
            start = file.tell()
            for value in values:
                file.writelines([varint(0), varint(0), varint(len(value)), value])
            file.write(struct.pack("<II", 0, 1))
            handle = varint(start) + varint(file.tell() - start)
            file.write(bytes(5))
            return handle

        handles = [block(field(1, b"".join(described(name, array) for name, array in tensors.items())))]
        for name, array in tensors.items():
            handles.append(block(field(2, field(1, name.encode()) + field(3, field(5, array.tobytes())))))
        footer = block() + block(*handles)
        file.write(footer.ljust(40, b"\0") + struct.pack("<Q", 0xDB4775248B80FB57))
