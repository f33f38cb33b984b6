"""Keeps the arrays that training computes, so that an interrupted run resumes and other recipes reuse them."""

import hashlib
import shutil
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from tussis.engine.storage.files import private_cache, private_folder, replacing, restrict_to_owner, writing
from tussis.engine.storage.folders import cache_folder

type Arrays = dict[str, NDArray[Any]]
Kind = Literal["features", "replays", "members"]

# A damaged zip directory can drop an array without any error.
_SEAL = "seal"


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


def cached(kind: Kind, key: str, compute: Callable[[], Arrays]) -> Arrays:
    """The stored arrays, or those of `compute` if they are missing or damaged."""
    path = cache_folder() / kind / key[:2] / f"{key}.npz"
    # zipfile and numpy each have many ways to fail on a damaged file.
    with suppress(Exception), path.open("rb") as file:
        stored = dict(np.load(file))
        if stored.pop(_SEAL) == _seal(key, stored):
            return stored
    arrays = compute()
    private_folder(private_cache() / kind)
    with replacing(path, durable=False) as scratch:
        np.savez(scratch, allow_pickle=False, **arrays, **{_SEAL: _seal(key, arrays)})
        restrict_to_owner(scratch)
    return arrays


def empty_cache() -> None:
    """All of it, because its keys do not tell whose recordings they are."""
    for folder in (cache_folder() / kind for kind in get_args(Kind)):
        with writing(folder), suppress(FileNotFoundError):
            shutil.rmtree(folder)


def _seal(key: str, arrays: Arrays) -> str:
    return digest(key, *arrays, *arrays.values())
