"""Where Tussis keeps things."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
_borrowed_caches: list[Path] = []


def data_folder() -> Path:
    """Settings, installed models and fetched networks."""
    return Path(os.environ.get("TUSSIS_DATA") or platformdirs.user_data_path("tussis", appauthor=False))


def cache_folder() -> Path:
    """Whatever training can compute again. Screening never writes here."""
    if _borrowed_caches:
        return _borrowed_caches[-1]
    return Path(os.environ.get("TUSSIS_CACHE") or platformdirs.user_cache_path("tussis", appauthor=False))


@contextmanager
def caching_in(folder: Path) -> Iterator[None]:
    """On all threads. It is for recordings whose features must not outlive the work."""
    _borrowed_caches.append(folder)
    try:
        yield
    finally:
        _borrowed_caches.remove(folder)
