"""Tells files apart by what they hold, whatever their names."""

import hashlib
import stat
from pathlib import Path

_PART_BYTES, _PARTS = 256 * 1024, 4


def content_key(path: Path) -> str:
    """Its size, then a digest. Of a large file, only parts are read. Empty if it cannot be read."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return ""
        sha, step = hashlib.sha256(), max(status.st_size // _PARTS, _PART_BYTES)
        with path.open("rb") as file:
            for start in range(0, status.st_size, step):
                file.seek(start)
                sha.update(file.read(_PART_BYTES))
    except (OSError, ValueError):
        return ""
    return f"{status.st_size}-{sha.hexdigest()[:20]}"


def size_in(key: str) -> int:
    return int(key.partition("-")[0])
