"""Where Tussis keeps things, and how it writes them."""

import os
import platform
import shutil
import uuid
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from engine.errors import TussisError
from engine.language import either, tr

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
# It names this computer, because on a shared disk another one's process numbers mean nothing here.
_SCRATCH_PREFIX = f".tussis-{zlib.crc32(platform.node().encode()):x}-"


def data_folder() -> Path:
    """Settings, installed models and fetched networks."""
    return Path(os.environ.get("TUSSIS_DATA") or platformdirs.user_data_path("tussis", appauthor=False))


def cache_folder() -> Path:
    """Whatever training can compute again. Screening never writes here."""
    return Path(os.environ.get("TUSSIS_CACHE") or platformdirs.user_cache_path("tussis", appauthor=False))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write into a message that names `path`."""
    try:
        yield
    except OSError as error:
        raise TussisError(
            tr("{path}: cannot be written ({error}).", path=path, error=error.strerror or error)
        ) from error


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` once the block has finished, so a failure loses nothing.

    It may be made a folder, which then takes the place of an empty one.
    """
    with writing(path):
        # A link stays a link.
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        if durable:
            _remove_abandoned(target.parent)
        scratch = target.with_name(f"{_SCRATCH_PREFIX}{os.getpid()}-{uuid.uuid4().hex[:12]}{path.suffix}")
        try:
            yield scratch
            # Or a power cut could leave the new name on a file that was never written.
            if durable and scratch.is_file():
                with scratch.open("r+b") as file:
                    os.fsync(file.fileno())
            if target.exists():
                # A file that was private stays so.
                scratch.chmod(scratch.stat().st_mode & (target.stat().st_mode | 0o700))
            if scratch.is_dir() and target.is_dir():
                target.rmdir()
            scratch.replace(target)
        finally:
            _remove(scratch)


def _remove_abandoned(folder: Path) -> None:
    """What a killed program was writing, which may be a recording."""
    for scratch in folder.glob(f"{_SCRATCH_PREFIX}*"):
        import psutil

        writer = scratch.name.removeprefix(_SCRATCH_PREFIX).partition("-")[0]
        if writer.isdecimal() and not psutil.pid_exists(int(writer)):
            _remove(scratch)


def _remove(scratch: Path) -> None:
    with suppress(OSError):
        shutil.rmtree(scratch) if scratch.is_dir() else scratch.unlink()


def check_output(path: Path, inputs: Iterable[Path], suffixes: Sequence[str] = ()) -> None:
    """Refuse, before any work, an output that cannot be written or that would destroy an input."""
    if path.is_dir():
        raise TussisError(tr("{path}: is a folder. Name a file to write.", path=path))
    if path.exists() and not path.is_file():
        cause = tr("it is a pipe or a device, not a file")
        raise TussisError(tr("{path}: cannot be written ({error}).", path=path, error=cause))
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise TussisError(tr("{path}: is one of the inputs. Choose another name for the output.", path=path))
    if suffixes and path.suffix.lower() not in suffixes:
        raise TussisError(tr("{path}: the name must end in {suffixes}.", path=path, suffixes=either(suffixes)))
    _check_parent(path)


def check_new_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TussisError(tr("{folder}: is not empty. Choose a new folder.", folder=folder))
    _check_parent(folder)


def _check_parent(path: Path) -> None:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise TussisError(
            tr(
                "{path}: cannot be written, because {folder} is not a folder that you may write to.",
                path=path,
                folder=folder,
            )
        )
