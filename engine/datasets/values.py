"""Numbers and dates in a table, however they are spelt. What could mean two things is an error, never a guess."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

import numpy as np
from dateutil import parser

from engine.arrays import Floats
from engine.datasets.table import Row, Table, word
from engine.language import tr

_DAY_AND_MONTH = re.compile(r"(\d{1,2})([./-])(\d{1,2})\2\d{2,4}\b")
_SPREADSHEET_DAY = re.compile(r"[34]\d{4}([.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def numbers(table: Table, names: Sequence[str]) -> Floats:
    """One column for each name, with NaN for a missing value."""
    return np.array(list(number_rows(table, names))).reshape(len(table.rows), len(names))


def number_rows(table: Table, names: Sequence[str]) -> Iterator[Floats]:
    positions = [table.position(name) for name in names]

    def picked(row: Row) -> list[str]:
        return list(map(list(row.cells).__getitem__, positions))

    decimal_comma = not any("." in "".join(picked(row)) for row in table.rows)
    for index, cells in enumerate(map(picked, table.rows)):
        try:
            # Nearly every row of a large table is plain, and this is many times quicker.
            yield np.array([cell.replace(",", ".") for cell in cells] if decimal_comma else cells, np.float64)
        except ValueError:
            yield np.array([_number(table, index, *each, decimal_comma) for each in zip(names, cells, strict=True)])


def _number(table: Table, index: int, name: str, cell: str, decimal_comma: bool) -> float:
    text = word(cell).replace("−", "-")
    try:
        return float((text.replace(",", ".") if decimal_comma else text) or "nan")
    except ValueError:
        cause = tr("“{cell}” under “{name}” is not a plain number such as 1234.5.", cell=cell, name=name)
        raise table.mistake(index, cause) from None


def holds_dates(table: Table, name: str) -> bool:
    """Whether the heading says so, or every filled cell starts like a date."""
    filled = [cell for cell in table.words(name) if cell]
    start_like_dates = all(re.match(r"\d{1,4}([./-])\w+\1\d{1,4}", cell) for cell in filled)
    return bool(filled) and (start_like_dates or bool(re.search(r"(?<![a-z])date", name.casefold())))


def dates(table: Table, name: str) -> list[date | None]:
    cells = table.words(name)
    day_first = _day_comes_first(table, name, cells)
    parsed: dict[str, date | None] = {"": None}
    for index, cell in enumerate(cells):
        if cell not in parsed:
            try:
                parsed[cell] = _date(cell, day_first)
            except (ValueError, OverflowError):
                raise table.mistake(
                    index, tr("“{cell}” under “{name}” is not a date such as 2020-08-31.", cell=cell, name=name)
                ) from None
    return [parsed[cell] for cell in cells]


def _date(cell: str, day_first: bool) -> date:
    if _SPREADSHEET_DAY.fullmatch(cell):
        return _SPREADSHEET_EPOCH + timedelta(int(cell[:5]))
    day_first = day_first and bool(_DAY_AND_MONTH.match(cell))
    found = parser.parse(cell.upper(), dayfirst=day_first, ignoretz=True, default=datetime(1, 1, 1))
    if found.year == 1:
        raise ValueError("no year")
    return found.date()


def _day_comes_first(table: Table, name: str, cells: list[str]) -> bool:
    matches = [(index, match) for index, cell in enumerate(cells) if (match := _DAY_AND_MONTH.match(cell))]
    day_first = any(int(match[1]) > 12 or match[2] == "." for _, match in matches)
    month_first = any(int(match[3]) > 12 for _, match in matches)
    unclear = [index for index, match in matches if int(match[1]) != int(match[3])]
    if unclear and day_first == month_first:
        cause = tr(
            "the dates under “{name}”, such as “{cell}”, could start with the day or the month. Write them as"
            " 2020-08-31.",
            name=name,
            cell=cells[unclear[0]],
        )
        raise table.mistake(unclear[0], cause)
    return day_first
