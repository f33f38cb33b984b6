"""A model on disk: a zip archive of JSON and ONNX graphs. Loading one runs no code."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import explain
from tussis.engine.models.calibration import Transfer
from tussis.engine.models.card import Card
from tussis.engine.models.joined_model import JoinedModel, WholeModel, listeners
from tussis.engine.models.joining import Joining
from tussis.engine.models.kinds import CARDS, AnyCard, margin_count, question
from tussis.engine.models.model import AnyModel, Manifest, Model
from tussis.engine.models.sentence_cards import with_phrases
from tussis.engine.storage.failures import too_new, unreadable
from tussis.engine.storage.files import refuse_pipe, replacing
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import tr

MODEL_SUFFIX = ".tussis"
BUNDLED_FOLDER = RESOURCES / "models"
FORMAT_VERSION = 5
LARGEST_BYTES = 2 * 1024**3
# The marks of about 300,000 recordings.
_LARGEST_JSON_BYTES = 250 * 1024**2


def save_model(model: WholeModel, path: Path) -> None:
    form = {"format": "tussis-model", "version": FORMAT_VERSION, "kind": model.card.kind}
    entries = {"card.json": model.card.model_dump_json(indent=1).encode()}
    if isinstance(model, JoinedModel):
        form["parts"], entries["joining.json"] = len(model.parts), model.joining.model_dump_json().encode()
    for position, part in enumerate(listeners([model])):
        folder = _part_folder(position) * isinstance(model, JoinedModel)
        entries[f"{folder}card.json"] = part.card.model_dump_json(indent=1).encode()
        entries[f"{folder}manifest.json"] = part.manifest.model_dump_json(indent=1).encode()
        entries |= {folder + _graph_name(index): graph for index, graph in enumerate(part.graphs)}
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, content in {"format.json": json.dumps(form).encode(), **entries}.items():
            # A ZipInfo has a fixed date, so the same model is always the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def read_model(path: Path, *, bundled: bool = False) -> WholeModel:
    """A `bundled` file is trusted and will stay, so its graphs are left in it until they are needed."""
    with _opened(path) as archive:
        if not (count := _format(archive).get("parts")):
            return _read_part(path, archive, "", bundled)
        card, joining = _card(archive, ""), Joining.model_validate_json(_entry(archive, "joining.json"))
        parts = [_read_part(path, archive, _part_folder(position), bundled) for position in range(count)]
        cards = [*(each.card for each in parts), *(each.card for each in joining.combinations)]
        if {(each.name, each.condition, question(each)) for each in cards} != {
            (card.name, card.condition, question(card))
        }:
            raise ValueError("the parts do not fit the card")
        if joining.answers and len(joining.answers.weights) != (margin_count(card) or 1):
            raise ValueError("the answers do not fit the card")
        return JoinedModel.of(card, joining, parts)


def _card(archive: zipfile.ZipFile, folder: str) -> AnyCard:
    card = CARDS[_format(archive).get("kind", "yes-no")].model_validate_json(_entry(archive, f"{folder}card.json"))
    card = with_phrases(card) if isinstance(card, Card) and _version(archive) < 4 else card
    # In version 1, only the bundled models said how many settings were tried. Kiosks hold copies of those.
    if _version(archive) == 1 and card.settings_tried:
        return card.model_copy(update={"transfer": borrowed_transfer()})
    return card


def _read_part(path: Path, archive: zipfile.ZipFile, folder: str, bundled: bool) -> AnyModel:
    card, manifest = _card(archive, folder), Manifest.model_validate_json(_entry(archive, f"{folder}manifest.json"))
    if (len(card.evaluation.members), margin_count(card)) != (len(manifest.members), manifest.fusion.margin_count):
        raise ValueError("the card does not fit the members")
    read_graphs = partial(_read_graphs, path, folder, len(manifest.members))
    if bundled:
        return Model(card, manifest, read_graphs)
    # onnx is slow to load.
    from tussis.engine.models.graph_check import graph_problem

    graphs = read_graphs()
    for problem in filter(None, map(graph_problem, graphs)):
        raise TussisError(tr("{path}: is a damaged model: {cause}.", path=path, cause=problem))
    return Model(card, manifest, graphs.copy)


def borrowed_transfer() -> Transfer:
    with _opened(BUNDLED_FOLDER / f"covid-cough{MODEL_SUFFIX}") as archive:
        transfer = Card.model_validate_json(_entry(archive, "card.json")).transfer
    assert transfer is not None
    return transfer.borrowed()


def check_replaceable(path: Path) -> None:
    """A model's name may end in anything, so a slip could name a recording or a table."""
    if path.is_file() and path.stat().st_size and path.suffix != MODEL_SUFFIX:
        try:
            read_model(path)
        except TussisError:
            raise TussisError(tr("{path}: exists, and is not a model. Choose another name.", path=path)) from None


def _read_graphs(path: Path, folder: str, count: int) -> list[bytes]:
    with _opened(path) as archive:
        return [_entry(archive, folder + _graph_name(index)) for index in range(count)]


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    refuse_pipe(path)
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
            if _version(archive) > FORMAT_VERSION:
                raise too_new(path)
            yield archive
    except OSError as error:
        raise unreadable(path, error) from error
    except ValidationError as error:
        raise TussisError(tr("{path}: is a damaged model: {cause}.", path=path, cause=explain(error))) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise TussisError(tr("{path}: is not a Tussis model, or is damaged.", path=path)) from error


def _version(archive: zipfile.ZipFile) -> int:
    return _format(archive)["version"]


def _format(archive: zipfile.ZipFile) -> dict[str, Any]:
    return json.loads(_entry(archive, "format.json"))


def _entry(archive: zipfile.ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    # Only these two are unpacked no further than the size that the archive states.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("another kind of compression")
    if name.endswith(".json") and entry.file_size > _LARGEST_JSON_BYTES:
        raise ValueError("far too large")
    with archive.open(entry) as file:
        return file.read(entry.file_size)


def _graph_name(index: int) -> str:
    return f"members/{index}.onnx"


def _part_folder(position: int) -> str:
    return f"parts/{position}/"
