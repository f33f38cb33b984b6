"""A model on disk: a zip archive of JSON and ONNX graphs. Loading one runs no code."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from engine.errors import TussisError, unreadable
from engine.language import tr
from engine.models.card import Card
from engine.models.model import Manifest, Model
from engine.schema import explain
from engine.storage import replacing

MODEL_SUFFIX = ".tussis"
FORMAT_VERSION = 1
LARGEST_BYTES = 2 * 1024**3


def save_model(model: Model, path: Path) -> None:
    entries = {
        "format.json": json.dumps({"format": "tussis-model", "version": FORMAT_VERSION}).encode(),
        "card.json": model.card.model_dump_json(indent=1).encode(),
        "manifest.json": model.manifest.model_dump_json(indent=1).encode(),
        **{_graph_name(index): graph for index, graph in enumerate(model.graphs)},
    }
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, content in entries.items():
            # A ZipInfo has a fixed date, so the same model is always the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def read_model(path: Path, *, lazily: bool = False) -> Model:
    """`lazily` leaves the graphs in the file until they are needed, so it suits only a file that will stay."""
    with _opened(path) as archive:
        card = Card.model_validate_json(archive.read("card.json"))
        manifest = Manifest.model_validate_json(archive.read("manifest.json"))
    read_graphs = partial(_read_graphs, path, len(manifest.members))
    return Model(card, manifest, read_graphs if lazily else read_graphs().copy)


def _read_graphs(path: Path, count: int) -> list[bytes]:
    with _opened(path) as archive:
        return [archive.read(_graph_name(index)) for index in range(count)]


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_BYTES:
                raise TussisError(
                    tr(
                        "{path}: unpacks to more than the limit of {gigabytes} GB.",
                        path=path,
                        gigabytes=LARGEST_BYTES // 1024**3,
                    )
                )
            if json.loads(archive.read("format.json"))["version"] > FORMAT_VERSION:
                raise TussisError(
                    tr("{path}: was made by a newer version of Tussis. Update Tussis to use it.", path=path)
                )
            yield archive
    except OSError as error:
        raise unreadable(path, error) from error
    except ValidationError as error:
        raise TussisError(tr("{path}: is a damaged model: {cause}.", path=path, cause=explain(error))) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise TussisError(tr("{path}: is not a Tussis model, or is damaged.", path=path)) from error


def _graph_name(index: int) -> str:
    return f"members/{index}.onnx"
