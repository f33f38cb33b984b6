"""Calls openSMILE's C library directly.

The `opensmile` package takes a second to import, gives one output a pass, and fails on paths with accents.
"""

import ctypes
import importlib.util
import locale
import math
import os
import platform
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_void_p
from functools import cache
from pathlib import Path

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import tr

# Each part is a file in resources/opensmile, with these sinks.
_SINKS = {"functionals": ("functionals",), "names": ("names",), "frames": ("descriptors", "deltas")}
_STEP_SECONDS, _LOOKAHEAD_SECONDS = 0.01, 0.2
_RowsCallback = ctypes.CFUNCTYPE(c_int, c_void_p, c_long, c_long, c_void_p, c_void_p)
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


def run_smile(config: str, parts: tuple[str, ...], samples: Floats, rate: int) -> list[Floats]:
    """The rows that reach the parts' sinks in one pass. A clip too short for any row gives one row of NaN."""
    with _instance(config, parts, rate) as smile:
        _write(smile, samples)
        _end_input(smile)
        return _run(smile, parts)


def run_smile_growing(config: str, parts: tuple[str, ...], blocks: Iterator[Floats], rate: int) -> list[Floats]:
    """The numbers of `run_smile` for the joined blocks, worked out while they arrive."""
    ahead, ended = 0, False

    def keep_ahead(_: object = None) -> None:
        # Called between two of openSMILE's steps. Were it ever to run dry, its jitter would depend on the timing.
        nonlocal ahead, ended
        ahead -= math.ceil(rate * _STEP_SECONDS)
        while ahead < _LOOKAHEAD_SECONDS * rate and not ended:
            if (block := next(blocks, None)) is None:
                ended = True
                _end_input(smile)
            else:
                ahead += len(block)
                _write(smile, block)

    with _instance(config, (*parts, "pace"), rate) as smile, _listening(smile, "pace", keep_ahead):
        keep_ahead()
        return _run(smile, parts)


@cache
def column_names(config: str, part: str) -> list[str]:
    names, name = [], c_char_p()
    with _instance(config, (part,), 16000) as smile:
        for sink in _SINKS[part]:
            for index in range(_width(smile, sink)):
                _call("smile_extsink_get_element_name", smile, sink.encode(), index, byref(name))
                names.append((name.value or b"").decode())
    return names


@cache
def package_folder() -> Path:
    spec = importlib.util.find_spec("opensmile")
    if spec is None or not spec.submodule_search_locations:
        raise TussisError(tr("This needs openSMILE, which this copy of Tussis was built without."))
    return Path(next(iter(spec.submodule_search_locations))) / "core"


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
def _instance(config: str, parts: tuple[str, ...], rate: int) -> Iterator[int]:
    configs = package_folder() / "config"
    options = {
        "source": configs / "shared/standard_external_wave_input.conf.inc",
        "sink": RESOURCES / "opensmile" / "sinks.conf.inc",
        **{part: f"{part}.conf.inc" for part in parts},
        "bufferModeRbConf": configs / "shared/BufferModeRb.conf.inc",
        "frameModeFunctionalsConf": configs / "shared/FrameModeFunctionals.conf.inc",
        "sampleRate": str(rate),
    }
    words = [_encoded(word) for key, value in options.items() for word in (key, str(value))]
    smile = _library().smile_new()
    try:
        pairs = (c_char_p * len(words))(*words)
        _call("smile_initialize", smile, _encoded(str(configs / config)), len(options), pairs, 0, 0, 0, None)
        yield smile
    finally:
        _library().smile_free(smile)


def _encoded(path: str) -> bytes:
    """On Windows, openSMILE opens files by their names in the ANSI code page."""
    if sys.platform != "win32":
        return os.fsencode(path)
    try:
        return path.encode(locale.getencoding())
    except UnicodeEncodeError:
        raise TussisError(
            tr("{path}: openSMILE cannot open this. Install Tussis in a folder with a plain name.", path=path)
        ) from None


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


def _write(smile: int, samples: Floats) -> None:
    # openSMILE's own cast would wrap +1.0 around to −32768.
    if pcm := (samples * 32768).clip(-32768, 32767).astype(np.int16).tobytes():
        _call("smile_extaudiosource_write_data", smile, b"extsource", pcm, len(pcm))


def _end_input(smile: int) -> None:
    _call("smile_extaudiosource_set_external_eoi", smile, b"extsource")


def _run(smile: int, parts: tuple[str, ...]) -> list[Floats]:
    rows: dict[str, list[Floats]] = {sink: [] for part in parts for sink in _SINKS[part]}
    with ExitStack() as listeners:
        for sink, found in rows.items():
            listeners.enter_context(_listening(smile, sink, found.append))
        _call("smile_run", smile)
    return [
        np.concatenate(found) if found else np.full((1, _width(smile, sink)), np.nan, np.float32)
        for sink, found in rows.items()
    ]


@contextmanager
def _listening(smile: int, sink: str, receive: Callable[[Floats], None]) -> Iterator[None]:
    """Keeps the C callback alive for the length of the block."""

    def hand_over(data: int, count: int, width: int, _meta: int, _user: int) -> int:
        receive(np.frombuffer(ctypes.string_at(data, 4 * count * width), np.float32).reshape(count, width))
        return 1

    callback = _RowsCallback(hand_over)
    _call("smile_extsink_set_data_callback_ex", smile, sink.encode(), callback, None)
    yield
