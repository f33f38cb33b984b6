"""Where Tussis keeps things, and how it writes them."""

import os
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from engine.errors import TussisError
from engine.language import either, tr

RESOURCES = Path(__file__).resolve().parents[1] / "resources"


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
    """Yield a scratch path that takes the place of `path` once the block has finished, so a failure loses nothing."""
    scratch = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    with writing(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            yield scratch
            # Or a power cut could leave the new name on a file that was never written.
            if durable:
                with scratch.open("r+b") as file:
                    os.fsync(file.fileno())
            scratch.replace(path)
        finally:
            if scratch.exists():
                scratch.unlink()


def check_output(path: Path, inputs: Iterable[Path], suffixes: Sequence[str] = ()) -> None:
    """Refuse, before any work, an output that cannot be written or that would destroy an input."""
    if path.is_dir():
        raise TussisError(tr("{path}: is a folder. Name a file to write.", path=path))
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise TussisError(tr("{path}: is one of the inputs. Choose another name for the output.", path=path))
    if suffixes and path.suffix.lower() not in suffixes:
        raise TussisError(tr("{path}: the name must end in {suffixes}.", path=path, suffixes=either(suffixes)))
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise TussisError(
            tr(
                "{path}: cannot be written, because {folder} is not a folder that you may write to.",
                path=path,
                folder=folder,
            )
        )
