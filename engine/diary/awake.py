"""Asks the system not to sleep. The request ends with this program, however that ends."""

import ctypes
import subprocess
import sys
from contextlib import suppress

# Each holds the request for as long as `cat` runs, which is until its input closes.
_COMMANDS = {
    "linux": ["systemd-inhibit", "--what=sleep", "--who=Tussis", "--why=Counting coughs", "cat"],
    "darwin": ["caffeinate", "-i", "cat"],
}
_CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 0x1


class Awake:
    """Make and release it on one thread."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._granted = False
        if sys.platform == "win32":
            self._granted = bool(ctypes.windll.kernel32.SetThreadExecutionState(_CONTINUOUS | _SYSTEM_REQUIRED))
        elif command := _COMMANDS.get(sys.platform):
            with suppress(OSError):
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)

    @property
    def held(self) -> bool:
        return self._granted or (self._process is not None and self._process.poll() is None)

    def release(self) -> None:
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(_CONTINUOUS)
        if self._process:
            self._process.terminate()
            self._process.communicate()
        self._process, self._granted = None, False
