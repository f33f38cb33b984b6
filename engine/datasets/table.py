"""Reads a table as people save it: any usual separator, a title above the header, empty rows, stray spaces."""

import csv
import io
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from engine.errors import TussisError

LARGEST_BYTES = 500 * 1024**2
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 30
_BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "?", "-"}


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row] = field(repr=False)

    def has(self, name: str) -> bool:
        return fold(name) in self._positions

    def column(self, name: str) -> list[str]:
        """The cells under a heading, found whatever its letter case."""
        positions = self._positions.get(fold(name), [])
        if not positions:
            raise TussisError(f"{self.path}: has no column “{name}”. {_listed(self.header)}")
        if len(positions) > 1:
            raise TussisError(f"{self.path}: has {len(positions)} columns called “{name}”. Rename all but one.")
        return [row.cells[positions[0]] for row in self.rows]

    def words(self, name: str) -> list[str]:
        """A column in a form for comparing, with "" for each way to write a missing value."""
        return ["" if fold(cell) in _BLANKS else fold(cell) for cell in self.column(name)]

    def take(self, rows: Iterable[int]) -> "Table":
        return replace(self, rows=[self.rows[index] for index in rows])

    def mistake(self, index: int, cause: str) -> TussisError:
        return TussisError(f"{self.path}, line {self.rows[index].line}: {cause}")

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.header):
            positions.setdefault(fold(name), []).append(position)
        return positions


def fold(text: str) -> str:
    return " ".join(text.split()).casefold()


def read_table(path: Path, heading: str, separators: str = _SEPARATORS) -> Table:
    """The header is the first line that has `heading` as one of several cells."""
    text = read_text(path)
    try:
        separator, header_line = _find_header(path, text, heading, separators)
        # An open quote would swallow the rest of the file, and this last line with it.
        header, *rows, end = (row for row in _rows(f"{text}\nend", separator) if row.line >= header_line)
        if end.cells != ["end"]:
            raise csv.Error("it ends inside a cell")
    except (csv.Error, ValueError) as error:
        raise TussisError(f"{path}: is not a readable table. Look for a quote that is not closed.") from error
    width = len(header.cells)
    for row in rows:
        if any(row.cells[width:]):
            raise TussisError(f"{path}, line {row.line}: has {len(row.cells)} cells, but the header has {width}.")
    # Joined tables repeat their header.
    body = [Row(row.line, row.cells[:width] + [""] * (width - len(row.cells))) for row in rows]
    body = [row for row in body if row.cells != header.cells]
    if not body:
        raise TussisError(f"{path}: has a header but no rows.")
    return Table(path, header.cells, body)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_BYTES:
            raise TussisError(f"{path}: is larger than the limit of {LARGEST_BYTES // 1024**2} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise TussisError(f"{path}: cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise TussisError(f"{path}: is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.") from error


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        stripped = [cell.strip() for cell in cells]
        if any(stripped):
            yield Row(reader.line_num, stripped)


def _find_header(path: Path, text: str, heading: str, separators: str) -> tuple[str, int]:
    opening = "".join(itertools.islice(io.StringIO(text), _HEADER_WITHIN_LINES))
    candidates = [(separator, row) for separator in separators for row in _rows(opening, separator)]
    if not candidates:
        raise TussisError(f"{path}: is empty.")

    def filled(candidate: tuple[str, Row]) -> int:
        return sum(map(bool, candidate[1].cells))

    headers = [each for each in candidates if filled(each) > 1 and fold(heading) in map(fold, each[1].cells)]
    if not headers:
        raise TussisError(f"{path}: has no column “{heading}”. {_listed(max(candidates, key=filled)[1].cells)}")
    separator, header = min(headers, key=lambda each: (each[1].line, -filled(each)))
    return separator, header.line


def _listed(header: list[str]) -> str:
    return f"Its columns are: {', '.join(header[:15])}{', …' if len(header) > 15 else '.'}"
