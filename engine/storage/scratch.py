"""Working data that may be too large for memory."""

import tempfile
import threading
import weakref
from typing import Any

from tussis.engine.storage.files import private_cache, writing
from tussis.engine.storage.folders import cache_folder

_MOST_BYTES_IN_MEMORY = 16 * 1024**2


class Scratch:
    """Bytes that move to a nameless file in the cache folder once they are many. Any thread may read."""

    def __init__(self, content: bytes = b"") -> None:
        self._lock = threading.Lock()
        self._file = tempfile.SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY, dir=str(cache_folder()))  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self.size = 0
        self.append(content)

    def append(self, content: bytes) -> None:
        with self._lock, writing(cache_folder()):
            if self.size + len(content) > _MOST_BYTES_IN_MEMORY:
                private_cache()
            self._file.seek(self.size)
            self._file.write(content)
            self._file.flush()
            self.size += len(content)

    def read(self, start: int, count: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(count)

    def __reduce__(self) -> tuple[Any, ...]:
        return Scratch, (self.read(0, self.size),)
