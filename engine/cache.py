"""Keeps the arrays that training computes, so that an interrupted run resumes and other recipes reuse them."""

import hashlib
import zipfile
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.storage import cache_folder, replacing

Arrays: TypeAlias = dict[str, NDArray[Any]]


def digest(*parts: object) -> str:
    """A key for arrays by content, and for anything else by its repr."""
    sha = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            sha.update(f"{part.dtype}{part.shape}".encode())
            sha.update(np.ascontiguousarray(part).data)
        else:
            sha.update(f"{part!r}\0".encode())
    return sha.hexdigest()[:40]


def cached(kind: str, key: str, compute: Callable[[], Arrays]) -> Arrays:
    """The stored arrays, or those of `compute` if they are missing or damaged."""
    path = cache_folder() / kind / key[:2] / f"{key}.npz"
    try:
        with path.open("rb") as file:
            return dict(np.load(file))
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        arrays = compute()
    with replacing(path, durable=False) as scratch:
        np.savez(scratch, allow_pickle=False, **arrays)
    return arrays
