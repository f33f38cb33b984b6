"""Reads a table as people save it: any usual separator, a title above the header, empty rows, stray spaces."""

import csv
import io
import itertools
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from engine.datasets.workbook import sheet_cells
from engine.errors import TussisError, unreadable
from engine.language import tr
from engine.spreadsheet import without_guard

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
            raise TussisError(
                tr("{path}: has no column “{name}”. {listed}", path=self.path, name=name, listed=_listed(self.header))
            )
        if len(positions) > 1:
            raise TussisError(
                tr(
                    "{path}: has {count} columns called “{name}”. Rename all but one.",
                    path=self.path,
                    count=len(positions),
                    name=name,
                )
            )
        return [row.cells[positions[0]] for row in self.rows]

    def words(self, name: str) -> list[str]:
        """A column in a form for comparing, with "" for each way to write a missing value."""
        return ["" if fold(cell) in _BLANKS else fold(cell) for cell in self.column(name)]

    def take(self, rows: Iterable[int]) -> "Table":
        return replace(self, rows=[self.rows[index] for index in rows])

    def mistake(self, index: int, cause: str) -> TussisError:
        return TussisError(tr("{path}, line {line}: {cause}", path=self.path, line=self.rows[index].line, cause=cause))

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.header):
            positions.setdefault(fold(name), []).append(position)
        return positions


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split()).casefold()


def read_table(path: Path, heading: str | None = None, separators: str = _SEPARATORS) -> Table:
    """The header is the first line that has `heading` as one of several cells, or else the first of the fullest."""
    header, *rows = (
        _sheet_rows(path, heading) if path.suffix.lower() == ".xlsx" else _text_rows(path, heading, separators)
    )
    width = len(header.cells)
    for row in rows:
        if any(row.cells[width:]):
            raise TussisError(
                tr(
                    "{path}, line {line}: has {count} cells, but the header has {width}.",
                    path=path,
                    line=row.line,
                    count=len(row.cells),
                    width=width,
                )
            )
    # Joined tables repeat their header.
    body = [Row(row.line, row.cells[:width] + [""] * (width - len(row.cells))) for row in rows]
    body = [row for row in body if row.cells != header.cells]
    if not body:
        raise TussisError(tr("{path}: has a header but no rows.", path=path))
    return Table(path, header.cells, body)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_BYTES:
            raise TussisError(
                tr(
                    "{path}: is larger than the limit of {megabytes} MB.",
                    path=path,
                    megabytes=LARGEST_BYTES // 1024**2,
                )
            )
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise unreadable(path, error) from error
    except UnicodeDecodeError as error:
        raise TussisError(
            tr("{path}: is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.", path=path)
        ) from error


def _sheet_rows(path: Path, heading: str | None) -> list[Row]:
    rows = list(_filled(enumerate(sheet_cells(path, LARGEST_BYTES), start=1)))
    _, line = _find_header(path, {"": rows[:_HEADER_WITHIN_LINES]}, heading)
    return [row for row in rows if row.line >= line]


def _text_rows(path: Path, heading: str | None, separators: str) -> list[Row]:
    text = read_text(path)
    opening = "".join(itertools.islice(io.StringIO(text), _HEADER_WITHIN_LINES))
    try:
        separator, line = _find_header(path, {each: list(_split(opening, each)) for each in separators}, heading)
        # An open quote would swallow the rest of the file, and this last line with it.
        *rows, end = (row for row in _split(f"{text}\nend", separator) if row.line >= line)
        if end.cells != ["end"]:
            raise csv.Error("it ends inside a cell")
    except (csv.Error, ValueError) as error:
        raise TussisError(
            tr("{path}: is not a readable table. Look for a quote that is not closed.", path=path)
        ) from error
    return rows


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return _filled((reader.line_num, list(map(without_guard, cells))) for cells in reader)


def _filled(lines: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    rows = (Row(line, [cell.strip() for cell in cells]) for line, cells in lines)
    return (row for row in rows if any(row.cells))


def _find_header(path: Path, by_separator: dict[str, list[Row]], heading: str | None) -> tuple[str, int]:
    candidates = [(sum(map(bool, row.cells)), each, row) for each, rows in by_separator.items() for row in rows]
    if not candidates:
        raise TussisError(tr("{path}: is empty.", path=path))
    if heading is None:
        return _likeliest_header(by_separator)
    headers = [
        (row.line, -count, each)
        for count, each, row in candidates
        if count > 1 and fold(heading) in map(fold, row.cells)
    ]
    if not headers:
        raise TussisError(
            tr(
                "{path}: has no column “{name}”. {listed}",
                path=path,
                name=heading,
                listed=_listed(max(candidates, key=lambda c: c[0])[2].cells),
            )
        )
    line, _, separator = min(headers)
    return separator, line


def _likeliest_header(by_separator: dict[str, list[Row]]) -> tuple[str, int]:
    """The separator is the one that gives most rows one width. A title above the header fills fewer of its cells."""

    def evenness(rows: list[Row]) -> tuple[int, int]:
        widths = Counter(len(row.cells) for row in rows)
        return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 1))

    separator = max(by_separator, key=lambda each: evenness(by_separator[each]))
    filled = [sum(map(bool, row.cells)) for row in by_separator[separator]]
    # A header may leave one cell blank, above the row numbers.
    enough = max(max(filled) - 1, min(max(filled), 2))
    return separator, next(
        row.line for row, count in zip(by_separator[separator], filled, strict=True) if count >= enough
    )


def _listed(header: list[str]) -> str:
    return tr("Its columns are: {names}", names=", ".join(header[:15]) + (", …" if len(header) > 15 else "."))
