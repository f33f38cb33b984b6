"""Writes files so that a failure loses nothing, and refuses outputs that would."""

import os
import platform
import shutil
import uuid
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.failures import too_large
from tussis.engine.storage.folders import cache_folder
from tussis.engine.words.language import either, tr

SCRATCH_PREFIX = ".tussis-"
# It names this computer, because on a shared disk another one's process numbers mean nothing here.
_OWN_SCRATCH = f"{SCRATCH_PREFIX}{zlib.crc32(platform.node().encode()):x}-"


def private_cache() -> Path:
    """Made if need be. A folder that the user named may be shared, so it keeps its mode if it is there."""
    with writing(cache_folder()):
        cache_folder().mkdir(0o700, parents=True, exist_ok=True)
    return cache_folder()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write into a message that names `path`."""
    try:
        yield
    except OSError as error:
        message = tr("{path}: cannot be written ({error}).", path=path, error=error.strerror or error)
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
            message += " " + tr("If it is open in another program, close it there.")
        raise TussisError(message) from error


def restrict_to_owner(path: Path) -> None:
    """Its owner's alone. Some mounts have no such modes."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & 0o700)


def private_folder(folder: Path) -> Path:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    restrict_to_owner(folder)
    return folder


def check_input(path: Path, largest_bytes: int) -> None:
    """Refuses at once what could never be read to its end."""
    refuse_pipe(path)
    if os.path.isfile(path) and path.stat().st_size > largest_bytes:  # noqa: PTH113
        raise too_large(path, largest_bytes)


def refuse_pipe(path: Path) -> None:
    """Reading one could wait for ever."""
    with suppress(OSError):
        if path.is_fifo() or path.is_char_device():
            cause = tr("it is a pipe or a device, not a file")
            raise TussisError(tr("{path}: cannot be read: {cause}.", path=path, cause=cause))


@contextmanager
def replacing(
    path: Path, *, durable: bool = True, keep_existing: bool = False, private: bool = False
) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` once the block has finished, so a failure loses nothing.

    It may be made a folder, which then takes the place of an empty one. With `keep_existing`, a file that another
    program has made meanwhile stays. A `private` file is its owner's alone.
    """
    with writing(path):
        # A link stays a link.
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        if durable:
            _remove_abandoned(target.parent)
        scratch = target.with_name(f"{_OWN_SCRATCH}{os.getpid()}-{uuid.uuid4().hex[:12]}{path.suffix}")
        try:
            if private:
                scratch.touch(0o600)
            yield scratch
            # Or a power cut could leave the new name on a file that was never written.
            if durable and scratch.is_file():
                with scratch.open("r+b") as file:
                    os.fsync(file.fileno())
            # A file that was private stays so. Most are new, and some mounts refuse.
            with suppress(OSError):
                scratch.chmod(scratch.stat().st_mode & (target.stat().st_mode | 0o700))
            if scratch.is_dir() and target.is_dir():
                target.rmdir()
            if keep_existing:
                # It fails if the name is taken, and on a disk that has no links.
                with suppress(OSError):
                    target.hardlink_to(scratch)
            if not (keep_existing and target.exists()):
                scratch.replace(target)
        finally:
            _remove(scratch)


def _remove_abandoned(folder: Path) -> None:
    """What a killed program was writing, which may be a recording."""
    for scratch in folder.glob(f"{_OWN_SCRATCH}*"):
        import psutil

        writer = scratch.name.removeprefix(_OWN_SCRATCH).partition("-")[0]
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
    if path.exists():
        # Windows lets nobody replace a file that is open in Excel.
        with writing(path):
            path.open("r+b").close()


def check_unnamed_output(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    """For a name that Tussis chose. `is_ours` tells from a file's content whether Tussis wrote it."""
    check_output(path, [])
    if path.exists() and path.stat().st_size and not is_ours(path.read_bytes()):
        raise TussisError(
            tr("{path}: would be replaced, but is not as Tussis wrote it. Move it, or choose another name.", path=path)
        )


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
