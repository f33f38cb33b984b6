"""Checks of an installation. Each says what it found, or raises a TussisError that says what to do."""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tussis.engine.audio.devices import find_microphones
from tussis.engine.audio.recorder import Recorder
from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.weights import checked_weights, is_fetched
from tussis.engine.jobs.background import in_background
from tussis.engine.models.library import Library
from tussis.engine.sounds import detection
from tussis.engine.storage.folders import cache_folder, data_folder
from tussis.engine.storage.settings import load_settings, settings_path

_LEAST_FREE_BYTES = 200 * 1024**2
_PATIENCE_SECONDS = 10


def check_microphone() -> str:
    # A frozen sound server blocks PortAudio for ever.
    outcome = in_background(_listen, "doctor")
    try:
        return outcome.result(_PATIENCE_SECONDS)
    except TimeoutError:
        raise TussisError("The sound system does not answer. Log out and in again, or restart the computer.") from None


def check_models() -> str:
    library = Library.load()
    if library.problems:
        raise TussisError(f"{' '.join(library.problems)} Delete such a file, or replace it with a good copy.")
    detection.load()
    ready = [model for model in library.models if not model.missing_networks]
    for model in ready:
        model.load()
    optional = [f" For {each.card.name}, run `tussis models fetch`." for each in library.models if each not in ready]
    return f"{', '.join(model.card.name for model in ready)} load.{''.join(optional)}"


def check_networks() -> str:
    fetched = [network for network in NETWORKS.values() if is_fetched(network.name)]
    for network in fetched:
        checked_weights(network)
    return f"intact: {', '.join(each.name for each in fetched)}." if fetched else "none is fetched, and none has to be."


def check_settings() -> str:
    load_settings()
    return f"{settings_path()} is readable." if settings_path().exists() else "none are stored yet."


def _check_folder(folder: Path, variable: str) -> str:
    existing = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise TussisError(
            f"{folder}: cannot be written ({error.strerror}). Change its permissions, or set {variable} to another."
        ) from error
    free = shutil.disk_usage(existing).free
    if free < _LEAST_FREE_BYTES:
        raise TussisError(f"{folder}: has only {free / 1e6:.0f} MB free. Make room, or set {variable} to another disk.")
    return f"{folder}, with {free / 1e9:.1f} GB free."


def _listen() -> str:
    microphones = find_microphones()
    name = load_settings().microphone or microphones.default
    recorder, heard = Recorder(name, 0), False
    while not (heard or recorder.failure() or recorder.warning()):
        time.sleep(0.05)
        heard = bool(recorder.fresh_samples().any())
    if recorder.failure():
        raise TussisError(f"“{name}” does not answer. Plug it in again, or choose another microphone in the window.")
    recorder.close()
    if warning := recorder.warning():
        raise TussisError(f"“{name}”: {warning}")
    return f"“{name}” delivers sound at {recorder.rate / 1000:g} kHz."


CHECKS: dict[str, Callable[[], str]] = {
    "Microphone": check_microphone,
    "Models": check_models,
    "Networks": check_networks,
    "Settings": check_settings,
    "Data folder": lambda: _check_folder(data_folder(), "TUSSIS_DATA"),
    "Cache folder": lambda: _check_folder(cache_folder(), "TUSSIS_CACHE"),
}
