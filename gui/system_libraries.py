"""Says which packages to install when Qt cannot start. Qt itself blames one library, whichever is missing."""

import ctypes
import os
import sys

from tussis.engine.base.errors import TussisError

_FOR_QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_XCB_VERSIONS = {
    "cursor": 0, "icccm": 4, "image": 0, "keysyms": 1, "randr": 0, "render": 0, "render-util": 0, "shape": 0, "shm": 0,
    "sync": 1, "util": 1, "xfixes": 0, "xkb": 1,
}  # fmt: skip
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    **{f"libxcb-{name}.so.{version}": f"libxcb-{name}{version}" for name, version in _XCB_VERSIONS.items()},
}


def window_problem(cause: str = "") -> str | None:
    """What stands in the way of a window, with its remedy. `cause` is what Qt said, if it was tried."""
    if sys.platform == "linux":
        platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
        wanted = _FOR_QT | (_FOR_X11 if platform == "xcb" or cause else {})
        if missing := {name: package for name, package in wanted.items() if not _loads(name)}:
            packages = " ".join(missing.values())
            return f"Qt needs {', '.join(missing)}. On Debian or Ubuntu, run: sudo apt install {packages}"
        if platform == "xcb" and not os.environ.get("DISPLAY"):
            return "There is no screen, as DISPLAY is not set. Start Tussis on a desktop, or see: tussis --help"
    return f"Qt cannot start: {cause}" if cause else None


def check_window() -> str:
    try:
        from PySide6 import QtCore, QtWidgets  # noqa: F401
    except ImportError as error:
        raise TussisError(window_problem(str(error))) from error
    if problem := window_problem():
        raise TussisError(problem)
    return f"Qt {QtCore.qVersion()} has its libraries."


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        # It may fail for want of another, which then has its own entry.
        return not str(error).partition(": ")[0].endswith(library)
    return True
