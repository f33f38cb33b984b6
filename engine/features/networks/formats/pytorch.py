"""State dicts in the format of PyTorch before 1.6: five pickles, then each storage's length and bytes."""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_MAGIC_NUMBER = 0x1950A86A20F9469CFC6C
_ITEM_TYPES = {"FloatStorage": "<f4", "LongStorage": "<i8"}


class _Tensor(NamedTuple):
    storage: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]


class _TensorUnpickler(pickle.Unpickler):
    """Builds only dictionaries and descriptions of tensors. It imports nothing that the file names."""

    item_types: dict[str, str]

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor" | "_rebuild_tensor_v2":
                return lambda *fields: _Tensor(*fields[:4])
            case "torch" | "torch.cuda", _ if name in _ITEM_TYPES:
                return _ITEM_TYPES[name]
        raise pickle.UnpicklingError(f"it holds {module}.{name}, which is not a tensor")

    def persistent_load(self, saved: Any) -> str:
        _, item_type, storage, *_ = saved
        self.item_types[storage] = item_type
        return storage


def read_tensors(path: Path) -> dict[str, NDArray[Any]]:
    item_types: dict[str, str] = {}
    with path.open("rb") as file:

        def next_pickle() -> Any:
            unpickler = _TensorUnpickler(file)
            unpickler.item_types = item_types
            return unpickler.load()

        if next_pickle() != _MAGIC_NUMBER:
            raise ValueError("it does not start like one")
        _protocol, _system, tensors, storage_order = (next_pickle() for _ in range(4))
        storages = {}
        for storage in storage_order:
            item_type = np.dtype(item_types[storage])
            count = int.from_bytes(file.read(8), "little")
            storages[storage] = np.frombuffer(file.read(count * item_type.itemsize), item_type, count)
    return {name: _view(tensor, storages[tensor.storage]) for name, tensor in tensors.items()}


def _view(tensor: _Tensor, storage: NDArray[Any]) -> NDArray[Any]:
    # Unlike as_strided, this constructor refuses a view that reaches outside its buffer.
    strides = [stride * storage.itemsize for stride in tensor.strides]
    return np.ndarray(tensor.shape, storage.dtype, storage, tensor.offset * storage.itemsize, strides)
