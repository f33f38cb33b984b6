"""Brings a publisher's weight file into the data folder, from the Hugging Face hub or from a folder."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.catalogue import Checksum, PretrainedNetwork, network_named
from tussis.engine.features.networks.weights import (
    WrongWeights,
    checked_weights,
    fetched_path,
    how_to_fetch,
    read_weights,
)
from tussis.engine.jobs.job import Job
from tussis.engine.storage.failures import unreadable
from tussis.engine.storage.files import replacing
from tussis.engine.words.language import tr

_CHUNK_BYTES = 1 << 18

Report = Callable[[int, int], None]
"""Gets the bytes that have arrived, of all."""


def fetch(name: str, job: Job, folder: Path | None = None) -> None:
    """Progress counts bytes. Without `folder`, weights that are already here and intact are not downloaded again."""
    network = network_named(name)
    if folder is None and _is_intact(network):
        return
    report = partial(job.report, tr("Fetching {title}", title=network.title))
    with replacing(fetched_path(network)) as scratch:
        origin, checksum = _copy(network, folder, scratch, report) if folder else _download(network, scratch, report)
        try:
            read_weights(network, scratch, checksum)
        except WrongWeights as problem:
            raise TussisError(
                tr(
                    "{origin}: is not the weights of {title} ({problem}).",
                    origin=origin,
                    title=network.title,
                    problem=problem,
                )
            ) from problem
        job.check()


def _is_intact(network: PretrainedNetwork) -> bool:
    try:
        checked_weights(network)
    except TussisError:
        return False
    return True


def _copy(network: PretrainedNetwork, folder: Path, target: Path, report: Report) -> tuple[str, Checksum | None]:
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
        source = path.open("rb")
    except OSError as error:
        raise unreadable(path, error) from error
    with source, target.open("wb") as copy:
        for chunk in iter(partial(source.read, _CHUNK_BYTES), b""):
            copy.write(chunk)
            report(copy.tell(), path.stat().st_size)
    return str(path), network.checksum


def _download(network: PretrainedNetwork, target: Path, report: Report) -> tuple[str, Checksum]:
    if not network.on_hub:
        raise TussisError(
            tr(
                "{title} is not on the Hugging Face hub. {how_to_fetch}",
                title=network.title,
                how_to_fetch=how_to_fetch(network),
            )
        )
    # Xet's own client cannot be cancelled, and keeps a second copy in a cache.
    os.environ.update(HF_HUB_DISABLE_XET="1", HF_HUB_DISABLE_TELEMETRY="1")
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.utils import httpx, tqdm  # type: ignore[attr-defined]

    class Progress(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]
            report(self.n, self.total or 0)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            report(self.n, self.total or 0)

    url, folder = hf_hub_url(network.source, network.file_name), target.with_suffix(".parts")
    try:
        file = hf_hub_download(network.source, network.file_name, local_dir=folder, token=False, tqdm_class=Progress)
        Path(file).replace(target)
        # The hub gives a large file's SHA-256 as its ETag.
        return url, network.checksum or Checksum("sha256", get_hf_file_metadata(url, token=False).etag or "")
    # A proxy address that httpx does not know is a ValueError.
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0] or type(error).__name__
        raise TussisError(
            tr(
                "{url}: cannot be downloaded ({cause}). {how_to_fetch}",
                url=url,
                cause=cause,
                how_to_fetch=how_to_fetch(network),
            )
        ) from error
    finally:
        shutil.rmtree(folder, ignore_errors=True)
