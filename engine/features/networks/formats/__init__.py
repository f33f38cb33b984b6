"""Readers for the publishers' weight files. None needs a framework, and none runs code from the file."""

from pathlib import Path
from typing import Any

from numpy.typing import NDArray


def read_tensors(path: Path) -> dict[str, NDArray[Any]]:
    from safetensors.numpy import load_file

    from tussis.engine.features.networks.formats import keras, pytorch, tensorflow

    if path.suffix == ".safetensors":
        return load_file(path)
    return {".h5": keras, ".pth": pytorch, ".ckpt": tensorflow}[path.suffix].read_tensors(path)
