"""Reads a table as people save it: any usual separator, a title above the header, empty rows, stray spaces."""

import csv
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from tussis.engine.audio.files import AUDIO_SUFFIXES
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.storage.spreadsheet import without_guard
from tussis.engine.tables import headings
from tussis.engine.tables.cells import compact
from tussis.engine.tables.text_file import LONGEST_LINE, MOST_LINES, count_lines, text_lines
from tussis.engine.tables.workbook import Worksheet, visible_sheets
from tussis.engine.words.language import tr

MOST_COLUMNS, MOST_CELLS = 50_000, 250_000_000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 30
_END = "end-of-the-table"
_BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "?", "-"}
_WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:[.,]0{1,2})?")
_EXPORTED_SHEETS = ["recordings", "labels", "regions"]

# While a wrong separator is tried, a whole line is one cell.
csv.field_size_limit(LONGEST_LINE)


class SeveralSheets(TussisError):
    def __init__(self, path: Path, names: list[str]) -> None:
        message = tr(
            "{path}: several sheets could be the table: {names}. Hide the others, or on the command line name one "
            "with --sheet.",
            path=path,
            names=", ".join(names),
        )
        super().__init__(message)
        self.names = names


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row] = field(repr=False)
    uncalculated: dict[int, str] = field(default_factory=dict)
    """By position, a cell that makes its column unusable: a formula with no stored value."""

    def has(self, name: str) -> bool:
        return fold(name) in self._positions

    def heading(self, pattern: re.Pattern[str]) -> str | None:
        """The first that fits."""
        return next((name for name in self.header if pattern.fullmatch(fold(name))), None)

    def readable(self) -> list[str]:
        """The folded headings for which `column` raises no error."""
        single = {name: places[0] for name, places in self._positions.items() if name and len(places) == 1}
        return [name for name, position in single.items() if position not in self.uncalculated]

    def position(self, name: str) -> int:
        """Of a heading, found whatever its letter case."""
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
        if cell := self.uncalculated.get(positions[0]):
            raise TussisError(
                tr(
                    "{path}: cell {cell} holds a formula with no stored value. Open the file in a spreadsheet "
                    "program, and save it.",
                    path=self.path,
                    cell=cell,
                )
            )
        return positions[0]

    def column(self, name: str) -> list[str]:
        position = self.position(name)
        return [row.cells[position] for row in self.rows]

    def words(self, name: str) -> list[str]:
        """A column in a form for comparing, with "" for each way to write a missing value."""
        return list(map(word, self.column(name)))

    def keys(self, name: str) -> list[str]:
        """`words`, in which 7, 7.0 and 007 are the same too."""
        return list(map(key, self.column(name)))

    def take(self, rows: Iterable[int]) -> Table:
        return replace(self, rows=[self.rows[index] for index in rows])

    def mistake(self, index: int, cause: str) -> TussisError:
        return TussisError(tr("{path}, line {line}: {cause}", path=self.path, line=self.rows[index].line, cause=cause))

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.header):
            positions.setdefault(fold(name), []).append(position)
        return positions


@dataclass(frozen=True, kw_only=True)
class ManagedTable(Table):
    """One that Tussis keeps itself, as in a project. Its paths are exact, and it knows what its files held."""

    problem_with: Callable[[int, Path], Problem | None]
    """Takes a row's line and its file."""
    excluded: Mapping[int, str]
    """The reasons, by line."""
    origin: Callable[[str, int], str]
    """For a label and a row's line, where its value comes from."""
    overruled: Callable[[str, int], str]
    """For a label and a row's line, the imported value that people have put another in the place of."""


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split()).casefold()


def word(cell: str) -> str:
    folded = fold(cell)
    return "" if folded in _BLANKS else folded


def key(cell: str) -> str:
    folded = word(cell)
    return number[1] if (number := _WHOLE_NUMBER.fullmatch(folded)) else folded


def names_audio(words: Sequence[str]) -> bool:
    return 2 * sum(each.endswith(AUDIO_SUFFIXES) for each in words) > len(words)


def read_table(
    path: Path, heading: str | None = None, separators: str = _SEPARATORS, *, sheet: str | None = None
) -> Table:
    """The header is the first line that has `heading` as one of several cells, or else the first of the fullest."""
    if path.suffix.lower() != ".xlsx":
        return _table(path, _text_rows(path, heading, separators))
    with visible_sheets(path) as sheets:
        chosen = _chosen_sheet(path, sheets, heading, sheet)
        _, line = _find_header(path, {"": _opening(chosen)}, heading)
        line = chosen.header_end(line)
        table = _table(path, (row for row in _filled(chosen.lines(filled=True)) if row.line >= line))
        return replace(table, uncalculated=chosen.uncalculated(line))


def _table(path: Path, rows: Iterator[Row]) -> Table:
    header, body = list(next(rows).cells), list[Row]()
    width = len(header)
    for row in rows:
        cells = list(row.cells)
        check_size(path, len(body) + 1, width)
        if any(cells[width:]):
            raise TussisError(
                tr(
                    "{path}, line {line}: has {count} cells, but the header has {width}.",
                    path=path,
                    line=row.line,
                    count=len(cells),
                    width=width,
                )
            )
        cells = cells[:width] + [""] * (width - len(cells))
        # Joined tables repeat their header.
        if cells != header:
            body.append(Row(row.line, compact(cells)))
    if not body:
        raise TussisError(tr("{path}: has a header but no rows.", path=path))
    return Table(path, header, body)


def check_size(path: Path, rows: int, columns: int) -> None:
    if rows > MOST_LINES or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise TussisError(
            tr(
                "{path}: is past the limit of {rows:,} lines, {columns:,} columns or {cells:,} cells.",
                path=path,
                rows=MOST_LINES,
                columns=MOST_COLUMNS,
                cells=MOST_CELLS,
            )
        )


def _chosen_sheet(path: Path, sheets: list[Worksheet], heading: str | None, name: str | None) -> Worksheet:
    named = [sheet for sheet in sheets if name is None or fold(sheet.name) == fold(name)]
    if not named:
        listed = ", ".join(sheet.name for sheet in sheets)
        raise TussisError(tr("{path}: has no such sheet. It shows: {names}.", path=path, names=listed))
    if len(named) == 1 or [sheet.name for sheet in named[:3]] == _EXPORTED_SHEETS:
        return named[0]
    cells = {sheet: {fold(cell) for row in _opening(sheet) for cell in row.cells} for sheet in named}
    fitting = [sheet for sheet in named if (fold(heading) in cells[sheet] if heading else cells[sheet])]
    # A codebook names the columns too, but no recordings.
    for fits in (headings.FILE.fullmatch, lambda cell: cell.endswith(AUDIO_SUFFIXES)):
        fitting = [sheet for sheet in fitting if any(map(fits, cells[sheet]))] or fitting
    if len(fitting) > 1:
        raise SeveralSheets(path, [sheet.name for sheet in fitting])
    return [*fitting, *named][0]


def _opening(sheet: Worksheet) -> list[Row]:
    return list(itertools.islice(_filled(sheet.lines()), _HEADER_WITHIN_LINES))


def _text_rows(path: Path, heading: str | None, separators: str) -> Iterator[Row]:
    check_size(path, count_lines(path), 1)
    opening = list(itertools.islice(text_lines(path), _HEADER_WITHIN_LINES))
    check_size(path, 1, max((line.count(each) for line in opening for each in separators), default=0))
    try:
        separator, line = _find_header(path, {each: list(_split(opening, each)) for each in separators}, heading)
        # An open quote would swallow the rest of the file, and this last line with it.
        rows = (row for row in _split(itertools.chain(text_lines(path), [_END]), separator) if row.line >= line)
        last = next(rows)
        for row in rows:
            yield last
            last = row
        if last.cells != [_END]:
            raise csv.Error("it ends inside a cell")
    except csv.Error as error:
        raise TussisError(
            tr("{path}: is not a readable table. Look for a quote that is not closed.", path=path)
        ) from error


def _split(lines: Iterable[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    unguarded = (list(map(without_guard, cells)) if "'" in "".join(cells) else cells for cells in reader)
    return _filled((reader.line_num, cells) for cells in unguarded)


def _filled(lines: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    rows = (Row(line, list(map(str.strip, cells))) for line, cells in lines)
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

    separator = max(filter(by_separator.get, by_separator), key=lambda each: evenness(by_separator[each]))
    filled = [sum(map(bool, row.cells)) for row in by_separator[separator]]
    # A header may leave one cell blank, above the row numbers.
    enough = max(max(filled) - 1, min(max(filled), 2))
    return separator, next(
        row.line for row, count in zip(by_separator[separator], filled, strict=True) if count >= enough
    )


def _listed(header: Sequence[str]) -> str:
    return tr("Its columns are: {names}", names=", ".join(header[:15]) + (", …" if len(header) > 15 else "."))
