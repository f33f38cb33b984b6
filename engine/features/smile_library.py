"""Calls openSMILE's C library directly.

The `opensmile` package takes a second to import, gives one output a pass, and fails on paths with accents.
"""

import ctypes
import importlib.util
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_char_p, c_float, c_int, c_long, c_void_p
from functools import cache
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.errors import TussisError
from engine.language import tr
from engine.storage import RESOURCES

_RowsCallback = ctypes.CFUNCTYPE(c_int, POINTER(c_float), c_long, c_long, c_void_p, c_void_p)
_SIGNATURES = {
    "smile_initialize": [c_void_p, c_char_p, c_int, c_void_p, c_int, c_int, c_int, c_void_p],
    "smile_run": [c_void_p],
    "smile_free": [c_void_p],
    "smile_error_msg": [c_void_p],
    "smile_extaudiosource_write_data": [c_void_p, c_char_p, c_char_p, c_int],
    "smile_extaudiosource_set_external_eoi": [c_void_p, c_char_p],
    "smile_extsink_set_data_callback_ex": [c_void_p, c_char_p, _RowsCallback, c_void_p],
    "smile_extsink_get_num_elements": [c_void_p, c_char_p, POINTER(c_long)],
    "smile_extsink_get_element_name": [c_void_p, c_char_p, c_long, POINTER(c_char_p)],
}


def run_smile(config: str, sinks: tuple[str, ...], samples: Floats, rate: int) -> list[Floats]:
    """The rows that reach each sink in one pass. A clip too short for any row gives one row of NaN."""
    # openSMILE's own cast would wrap +1.0 around to −32768.
    pcm = (samples * 32768).clip(-32768, 32767).astype(np.int16).tobytes()
    rows: dict[str, list[Floats]] = {sink: [] for sink in sinks}
    callbacks = {sink: _collector(rows[sink]) for sink in sinks}
    with _instance(config, sinks, rate) as smile:
        for sink, callback in callbacks.items():
            _call("smile_extsink_set_data_callback_ex", smile, sink.encode(), callback, None)
        _call("smile_extaudiosource_write_data", smile, b"extsource", pcm, len(pcm))
        _call("smile_extaudiosource_set_external_eoi", smile, b"extsource")
        _call("smile_run", smile)
        return [
            np.concatenate(rows[sink]) if rows[sink] else np.full((1, _width(smile, sink)), np.nan, np.float32)
            for sink in sinks
        ]


@cache
def column_names(config: str, sinks: tuple[str, ...]) -> list[str]:
    names, name = [], c_char_p()
    with _instance(config, sinks, 16000) as smile:
        for sink in sinks:
            for index in range(_width(smile, sink)):
                _call("smile_extsink_get_element_name", smile, sink.encode(), index, byref(name))
                names.append((name.value or b"").decode())
    return names


@cache
def package_folder() -> Path:
    spec = importlib.util.find_spec("opensmile")
    if spec is None or spec.origin is None:
        raise TussisError(tr("This needs openSMILE. Install the Python package “opensmile”."))
    return Path(spec.origin).parent / "core"


@cache
def _library() -> ctypes.CDLL:
    system = {"linux": "manylinux", "darwin": "macosx", "win32": "win"}[sys.platform]
    library = ctypes.CDLL(str(next(package_folder().glob(f"bin/{system}*_{platform.machine().lower()}/*SMILEapi.*"))))
    library.smile_new.restype = c_void_p
    library.smile_error_msg.restype = c_char_p
    for name, arguments in _SIGNATURES.items():
        getattr(library, name).argtypes = arguments
    return library


@contextmanager
def _instance(config: str, sinks: tuple[str, ...], rate: int) -> Iterator[int]:
    configs = package_folder() / "config"
    options = {
        "source": configs / "shared/standard_external_wave_input.conf.inc",
        "sink": RESOURCES / "opensmile" / f"{'-'.join(sinks)}.conf.inc",
        "bufferModeRbConf": configs / "shared/BufferModeRb.conf.inc",
        "frameModeFunctionalsConf": configs / "shared/FrameModeFunctionals.conf.inc",
        "sampleRate": str(rate),
    }
    words = [os.fsencode(word) for key, value in options.items() for word in (key, str(value))]
    smile = _library().smile_new()
    try:
        pairs = (c_char_p * len(words))(*words)
        _call("smile_initialize", smile, os.fsencode(configs / config), len(options), pairs, 0, 0, 0, None)
        yield smile
    finally:
        _library().smile_free(smile)


def _call(function: str, smile: int, *arguments: object) -> None:
    if getattr(_library(), function)(smile, *arguments):
        raise TussisError(
            tr(
                "openSMILE failed in {function}: {cause}",
                function=function,
                cause=os.fsdecode(_library().smile_error_msg(smile) or b""),
            )
        )


def _width(smile: int, sink: str) -> int:
    width = c_long()
    _call("smile_extsink_get_num_elements", smile, sink.encode(), byref(width))
    return width.value


def _collector(rows: list[Floats]) -> object:
    def collect(data: "ctypes._Pointer[c_float]", count: int, width: int, _meta: int, _user: int) -> int:
        rows.append(np.ctypeslib.as_array(data, (count, width)).copy())
        return 1

    return _RowsCallback(collect)
