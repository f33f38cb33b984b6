"""The station's own folder, which only its owner can read."""

import os
import shutil
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.folders import data_folder
from tussis.engine.words.language import tr

_LEAST_FREE_BYTES = 50 * 1024**2


def kiosk_folder() -> Path:
    return data_folder() / "kiosk"


def training_folder() -> Path:
    """It holds copies of recordings while a model is trained, and nothing otherwise."""
    return kiosk_folder() / "training"


def make_private() -> None:
    """For this program's life, every file that it creates is its owner's alone, and a crash dumps no audio."""
    os.umask(0o077)
    if os.name == "posix":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        kiosk_folder().mkdir(parents=True, exist_ok=True)
        kiosk_folder().chmod(0o700)
    except OSError as error:
        raise TussisError(f"{kiosk_folder()}: {error.strerror}.") from error


def space_problem() -> str | None:
    """No visit starts unless there is ample room to store it."""
    if shutil.disk_usage(kiosk_folder()).free < _LEAST_FREE_BYTES:
        return tr("The disk that holds {folder} is full.", folder=kiosk_folder())
    return None
