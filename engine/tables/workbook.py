"""The visible sheets of an xlsx file, as text."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.failures import unreadable
from tussis.engine.storage.files import refuse_pipe
from tussis.engine.words.language import tr

_LARGEST_BYTES = 500 * 1024**2
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# Under a column, where it is no row's value.
_TOTAL = rb"(?:SUM|COUNT|AVERAGE)\w*\(\$?[A-Z]+\$?(?P<top>\d+):\$?[A-Z]+\$?(?!(?P=top)\b)\d+"
# A formula whose result is an empty text has the type "str", and was calculated.
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f\b[^>]*?(?:/>|>(?!%b)[^<]*</f>)(?:<v ?/>|<v></v>)?</c>' % _TOTAL
)


class Worksheet:
    def __init__(self, sheet: Any) -> None:
        self.name: str = sheet.title
        self._sheet = sheet
        # Some programs write a wrong size, and rows past it would be lost.
        sheet.reset_dimensions()

    def lines(self, *, filled: bool = False) -> Iterator[tuple[int, list[str]]]:
        """With `filled`, a cell that is merged downwards stands in each of its rows."""
        merges = self._oddities[0] if filled else {}
        running: list[tuple[int, int, str]] = []
        for line, values in enumerate(self._sheet.iter_rows(values_only=True), start=1):
            cells = list(map(_text, values))
            running = [each for each in running if each[0] >= line]
            for column, _, last_column, last_line in merges.get(line, []):
                text = "".join(cells[column - 1 : column])
                running += [(last_line, each, text) for each in range(column - 1, last_column)]
            for _, position, text in running:
                cells += [""] * (position + 1 - len(cells))
                cells[position] = text
            yield line, cells

    def header_end(self, line: int) -> int:
        """A header of two rows has its plain headings merged down into the second."""
        return max((bounds[3] for bounds in self._oddities[0].get(line, [])), default=line)

    def uncalculated(self, header_line: int) -> dict[int, str]:
        """By column, a cell with a formula whose value no program has stored."""
        from openpyxl.utils import coordinate_to_tuple

        places = {cell: coordinate_to_tuple(cell) for cell in reversed(self._oddities[1])}
        return {column - 1: cell for cell, (line, column) in places.items() if line > header_line}

    @cached_property
    def _oddities(self) -> tuple[dict[int, list[tuple[int, int, int, int]]], list[str]]:
        """openpyxl tells of these only if it holds every cell in memory."""
        from openpyxl.utils import range_boundaries

        with self._sheet._get_source() as source:
            content = source.read()
        merges: dict[int, list[tuple[int, int, int, int]]] = {}
        for bounds in (range_boundaries(each.decode()) for each in _MERGED.findall(content)):
            if bounds[3] > bounds[1]:
                merges.setdefault(bounds[1], []).append(bounds)
        return merges, [each[1].decode() for each in _UNCALCULATED.finditer(content)] if b"<f" in content else []


@contextmanager
def visible_sheets(path: Path) -> Iterator[list[Worksheet]]:
    import openpyxl

    refuse_pipe(path)
    try:
        with path.open("rb") as file:
            if sum(entry.file_size for entry in zipfile.ZipFile(file).infolist()) > _LARGEST_BYTES:
                raise TussisError(
                    tr(
                        "{path}: unpacks to more than the limit of {megabytes} MB.",
                        path=path,
                        megabytes=_LARGEST_BYTES // 1024**2,
                    )
                )
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            yield [Worksheet(sheet) for sheet in sheets if sheet.sheet_state == "visible"]
    except OSError as error:
        raise unreadable(path, error) from error
    except TussisError:
        raise
    except Exception as error:  # openpyxl fails on a damaged file with whatever its parsers raise.
        raise TussisError(tr("{path}: is not an xlsx workbook, or is damaged.", path=path)) from error


def _text(value: object) -> str:
    if isinstance(value, datetime | date):
        return value.isoformat().removesuffix("T00:00:00")
    return "" if value is None else str(value)
