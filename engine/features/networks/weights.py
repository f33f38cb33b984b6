"""Finds a network's fetched weights, and reads them once they have passed its checks."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.catalogue import NETWORKS, Checksum, PretrainedNetwork, network_named
from tussis.engine.features.networks.formats import read_tensors
from tussis.engine.features.networks.graphs import weight_shapes
from tussis.engine.storage.folders import RESOURCES, data_folder
from tussis.engine.words.language import tr


class WrongWeights(Exception):
    """The file does not hold this network's weights. The message says how that shows."""


@dataclass(frozen=True)
class StoredWeights:
    """Equal for as long as the file stays the same, so it can key a cache."""

    path: Path
    size: int
    modified: int


def fetched_path(network: PretrainedNetwork) -> Path:
    return data_folder() / "networks" / network.name / network.file_name


def weights_path(network: PretrainedNetwork) -> Path:
    """The fetched file, or else the one that a desktop bundle carries."""
    carried = _carried_path(network)
    return carried if carried.is_file() and not fetched_path(network).is_file() else fetched_path(network)


def carry(network: PretrainedNetwork, resources: Path) -> None:
    """Writes only the tensors that Tussis uses into a bundle's resources, with a checksum of their own."""
    from safetensors.numpy import save_file

    path = resources / _carried_path(network).relative_to(RESOURCES)
    path.parent.mkdir(parents=True)
    save_file(checked_weights(network), path)
    path.with_suffix(".sha256").write_text(_file_digest(path, "sha256"), "ascii")


def is_fetched(name: str) -> bool:
    return weights_path(network_named(name)).is_file()


def unfetched(feature_sets: Iterable[str]) -> list[str]:
    """The networks among these feature sets whose weights are not on this computer."""
    return [name for name in dict.fromkeys(feature_sets) if name in NETWORKS and not is_fetched(name)]


def how_to_fetch(network: PretrainedNetwork) -> str:
    command = f"tussis models fetch {network.name}"
    if network.on_hub:
        return tr(
            "Run `{command}` ({megabytes} MB), or `{command} --from FOLDER` if you have the file.",
            command=command,
            megabytes=network.megabytes,
        )
    return tr(
        "Download {source} ({megabytes} MB), then run `{command} --from FOLDER`.",
        source=network.source,
        megabytes=network.megabytes,
        command=command,
    )


def stored_weights(network: PretrainedNetwork) -> StoredWeights:
    if not is_fetched(network.name):
        raise TussisError(
            tr(
                "The weights of {title} have not been fetched. {how_to_fetch}",
                title=network.title,
                how_to_fetch=how_to_fetch(network),
            )
        )
    path = weights_path(network)
    status = path.stat()
    return StoredWeights(path, status.st_size, status.st_mtime_ns)


def weights_digest(network: PretrainedNetwork) -> str:
    """Identifies the weights in use. A pinned checksum does, because no other file gets past `read_weights`."""
    return network.checksum.digest if network.checksum else _stored_digest(stored_weights(network))


def checked_weights(network: PretrainedNetwork) -> dict[str, Floats]:
    path = stored_weights(network).path
    carried = path == _carried_path(network)
    checksum = Checksum("sha256", path.with_suffix(".sha256").read_text("ascii")) if carried else network.checksum
    try:
        return read_weights(network, path, checksum)
    except WrongWeights as problem:
        remedy = how_to_fetch(network)
        raise TussisError(
            tr("{path}: is damaged ({problem}). {how_to_fetch}", path=path, problem=problem, how_to_fetch=remedy)
        ) from problem


def read_weights(network: PretrainedNetwork, path: Path, checksum: Checksum | None) -> dict[str, Floats]:
    """The float32 tensors that the network's graph needs."""
    if checksum and _file_digest(path, checksum.algorithm) != checksum.digest:
        raise WrongWeights(tr("its checksum differs from the published file's"))
    try:
        tensors = read_tensors(path)
    # Each format's parser has its own ways to fail on a damaged file.
    except Exception as error:
        raise WrongWeights(
            tr("it cannot be read as a {suffix} file: {error}", suffix=path.suffix, error=error)
        ) from error
    weights = {}
    for name, shape in weight_shapes(network.name).items():
        if name not in tensors:
            raise WrongWeights(tr("it lacks the tensor {name}", name=name))
        if tensors[name].shape != shape:
            raise WrongWeights(
                tr(
                    "its tensor {name} has the shape {shape}, not {expected}",
                    name=name,
                    shape=tensors[name].shape,
                    expected=shape,
                )
            )
        weights[name] = np.ascontiguousarray(tensors[name], np.float32)
    return weights


def _carried_path(network: PretrainedNetwork) -> Path:
    return RESOURCES / "weights" / network.name / "used.safetensors"


@cache
def _stored_digest(stored: StoredWeights) -> str:
    return _file_digest(stored.path, "sha256")


def _file_digest(path: Path, algorithm: str) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()
