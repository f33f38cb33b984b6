"""Runs inside the bundle before start.py."""

import ctypes.util
import os
import sys
from pathlib import Path

if sys.platform == "linux":
    # sounddevice would look for PortAudio only among the system's libraries.
    def find_library(name: str, among_the_systems=ctypes.util.find_library) -> str | None:
        carried = Path(sys._MEIPASS).glob(f"lib{name}.so*")
        return next(map(str, carried), None) or among_the_systems(name)

    ctypes.util.find_library = find_library
    # The loader has read this already. Other programs, such as pactl, must not get the bundle's libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
