"""Brings a publisher's weight file into the data folder, from the Hugging Face hub or from a folder."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from engine.errors import TussisError
from engine.features.networks.catalogue import Checksum, Network, network_named
from engine.features.networks.weights import WrongWeights, checked_weights, fetched_path, how_to_fetch, read_weights
from engine.jobs import Job
from engine.language import tr
from engine.storage import replacing

_CHUNK_BYTES = 1 << 18
_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class _Transfer:
    origin: str
    chunks: Iterator[bytes]
    size: int
    checksum: Checksum | None


def fetch(name: str, job: Job, folder: Path | None = None) -> None:
    """Progress counts bytes. Without `folder`, weights that are already here and intact are not downloaded again."""
    network = network_named(name)
    if folder is not None:
        _store(network, _from_folder(network, folder), job)
    elif not _is_intact(network):
        _store(network, _from_hub(network), job)


def _is_intact(network: Network) -> bool:
    try:
        checked_weights(network)
    except TussisError:
        return False
    return True


def _store(network: Network, source: AbstractContextManager[_Transfer], job: Job) -> None:
    stage = tr("Fetching {title}", title=network.title)
    with source as transfer, replacing(fetched_path(network)) as scratch:
        job.report(stage, 0, transfer.size)
        with scratch.open("wb") as file:
            for chunk in transfer.chunks:
                file.write(chunk)
                job.report(stage, file.tell(), transfer.size)
        try:
            read_weights(network, scratch, transfer.checksum)
        except WrongWeights as problem:
            raise TussisError(
                tr(
                    "{origin}: is not the weights of {title} ({problem}).",
                    origin=transfer.origin,
                    title=network.title,
                    problem=problem,
                )
            ) from problem
        job.check()


@contextmanager
def _from_folder(network: Network, folder: Path) -> Iterator[_Transfer]:
    # Every hub file has the same name, so one folder holds several networks only in subfolders.
    places = (folder / network.name, folder / network.source.rpartition("/")[2], folder)
    path = next((place / network.file_name for place in places if (place / network.file_name).is_file()), None)
    if path is None:
        raise TussisError(
            tr(
                "{folder}: holds neither {file_name} nor {name}/{file_name}.",
                folder=folder,
                file_name=network.file_name,
                name=network.name,
            )
        )
    try:
        with path.open("rb") as file:
            yield _Transfer(
                str(path), iter(lambda: file.read(_CHUNK_BYTES), b""), path.stat().st_size, network.checksum
            )
    except OSError as error:
        raise TussisError(tr("{path}: cannot be read ({error}).", path=path, error=error.strerror or error)) from error


@contextmanager
def _from_hub(network: Network) -> Iterator[_Transfer]:
    if not network.on_hub:
        raise TussisError(
            tr(
                "{title} is not on the Hugging Face hub. {how_to_fetch}",
                title=network.title,
                how_to_fetch=how_to_fetch(network),
            )
        )
    from huggingface_hub import get_hf_file_metadata, get_session, hf_hub_url
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    url = hf_hub_url(network.source, network.file_name)
    try:
        published = get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS)
        # The hub gives a large file's SHA-256 as its ETag.
        checksum = network.checksum or Checksum("sha256", published.etag or "")
        with get_session().stream("GET", url, follow_redirects=True, timeout=_TIMEOUT_SECONDS) as response:
            response.raise_for_status()
            yield _Transfer(url, response.iter_bytes(_CHUNK_BYTES), published.size or 0, checksum)
    except (httpx.HTTPError, OSError) as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise TussisError(
            tr(
                "{url}: cannot be downloaded ({cause}). {how_to_fetch}",
                url=url,
                cause=cause,
                how_to_fetch=how_to_fetch(network),
            )
        ) from error
