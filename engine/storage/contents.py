"""Tells files apart by what they hold, whatever their names."""

import hashlib
import stat
from functools import lru_cache
from pathlib import Path

_PART_BYTES, _PARTS = 256 * 1024, 4


def content_key(path: Path) -> str:
    """Its size, then a digest. Of a large file, only parts are read. Empty if it cannot be read."""
    try:
        status = path.stat()
        return (
            _key(path, status.st_size, status.st_ctime_ns, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else ""
        )
    except OSError, ValueError:
        return ""


@lru_cache(maxsize=200_000)
def _key(path: Path, size: int, *_times: int) -> str:
    """Remembered, because a project that was moved asks for every file at each use."""
    sha = hashlib.sha256()
    with path.open("rb") as file:
        for start in range(0, size, max(size // _PARTS, _PART_BYTES)):
            file.seek(start)
            sha.update(file.read(_PART_BYTES))
    return f"{size}-{sha.hexdigest()[:20]}"


def size_in(key: str) -> int:
    return int(key.partition("-")[0])
