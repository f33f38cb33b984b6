"""A run's model and report, as the bytes that the project holds."""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from xml.etree import ElementTree

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.models.model_file import MODEL_SUFFIX, read_model, save_model
from tussis.engine.projects.runs.record import damaged, reading
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.runs import Run
from tussis.engine.reports.document import Report
from tussis.engine.reports.sections import Section
from tussis.engine.storage.files import writing
from tussis.engine.words.language import current_language

_LARGEST_REPORT_BYTES = 200 * 1024**2
_DRAWING = {"svg", "defs", "style", "g", "path", "use", "text", "tspan", "clipPath", "rect"}
_STYLE_RULE = "*{stroke-linejoin: round; stroke-linecap: butt}"
"""The one that matplotlib writes."""
_HARMLESS_CALL = re.compile(r"url\(#[\w-]+\)|\b(translate|rotate|scale|matrix)\([-+.,e\d ]*\)")


class StoredReport(Record):
    title: str
    sections: list[Section]
    """In English, as every saved report is."""
    details: dict[str, list[Section]]
    """What the window shows below the card, in English and in the language that it had during the training."""

    def packed(self) -> bytes:
        return zlib.compress(json.dumps(self.model_dump()).encode())

    def whole(self) -> Report:
        return Report(self.title, list(map(_only_drawn, self.sections)))

    def details_now(self) -> list[Section]:
        return list(map(_only_drawn, self.details.get(current_language(), self.details.get("en", []))))


def stored_report(project: ProjectStore, run: Run) -> StoredReport | None:
    if (packed := project.run_report(run)) is None:
        return None
    with reading(project, run):
        return StoredReport.model_validate(json.loads(zlib.decompressobj().decompress(packed, _LARGEST_REPORT_BYTES)))


def model_bytes(model: WholeModel) -> bytes:
    with _model_file() as path:
        save_model(model, path)
        return path.read_bytes()


def stored_model(project: ProjectStore, run: Run) -> WholeModel:
    content = project.run_model(run)
    with _model_file() as path, reading(project, run):
        path.write_bytes(content)
        try:
            return read_model(path)
        except TussisError as error:
            raise damaged(project, run) from error


@contextmanager
def _model_file() -> Iterator[Path]:
    with writing(Path(gettempdir())), TemporaryDirectory(prefix="tussis-") as folder:
        yield Path(folder) / f"model{MODEL_SUFFIX}"


def _only_drawn(section: Section) -> Section:
    """A plot goes into a web page unescaped, and the project may be a stranger's."""
    return section if not section.plot or _is_drawing(section.plot) else replace(section, plot="")


def _is_drawing(svg: str) -> bool:
    # A browser would read comments and the like otherwise than this parser does.
    if "<!" in svg or "<?" in svg:
        return False
    try:
        elements = list(ElementTree.fromstring(svg).iter())
    except ValueError, ElementTree.ParseError:
        return False
    return svg.startswith("<svg") and all(map(_only_draws, elements))


def _only_draws(element: ElementTree.Element) -> bool:
    tag = element.tag.rpartition("}")[2]
    if tag == "style" and (element.text != _STYLE_RULE or len(element)):
        return False
    return tag in _DRAWING and all(_is_inert(*each) for each in element.items())


def _is_inert(attribute: str, value: str) -> bool:
    name = attribute.rpartition("}")[2].lower()
    # CSS has several functions that fetch, and escapes to hide their names, so any other call is refused.
    if name.startswith("on") or name == "base" or re.search(r"[(\\]", _HARMLESS_CALL.sub("", value)):
        return False
    return name != "href" or value.startswith("#")
