"""Readers for the publishers' weight files. None needs a framework, and none runs code from the file."""

from pathlib import Path
from typing import Any

from numpy.typing import NDArray


def read_tensors(path: Path) -> dict[str, NDArray[Any]]:
    from safetensors.numpy import load_file

    return load_file(path)
