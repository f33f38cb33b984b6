"""Numbers and dates in a table, however they are spelt. What could mean two things is an error, never a guess."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from pathlib import Path

import numpy as np
from dateutil import parser

from tussis.engine.base.arrays import Floats
from tussis.engine.tables import headings
from tussis.engine.tables.table import Row, Table, fold, word
from tussis.engine.words.language import tr

_DAY_AND_MONTH = re.compile(r"(\d{1,2})([./-])(\d{1,2})\2\d{2,4}\b")
_SHORT_DATE = re.compile(r"(\d\d)([./-])(\d\d?)\2(\d\d)\b")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
# 1.2.10 is more likely a version.
LIKE_A_DATE = re.compile(
    rf"(?!\d\.\d\d?\.\d\d$|\d\d\.\d\.\d\d$)\d{{1,4}}([./-])\d\d?\1\d{{2,4}}(?!\d)"
    rf"|(\d\d?[ ./-]{_MONTH}|{_MONTH} \d\d?),?[ ./-]\d\d"
)
# 1,234 could be a thousand or one.
_NUMBER = re.compile(r"[-+−]?(\d+\.?\d*|\.\d+|0,\d+|\d+,(?!\d{3}$)\d+)(e[-+]?\d+)?")
_STUDY_YEARS = 3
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


def holds_numbers(table: Table, name: str) -> bool:
    filled = [cell for cell in table.words(name) if cell]
    return 2 * sum(map(bool, map(_NUMBER.fullmatch, filled))) > len(filled)


def plain_number(cell: str) -> str:
    """With a point and a plain minus, and otherwise as it is written. Empty for anything but a number."""
    text = word(cell)
    plain = text.replace(",", ".").replace("−", "-") if _NUMBER.fullmatch(text) else ""
    return plain if plain and math.isfinite(float(plain)) else ""


def loose_numbers(table: Table, name: str) -> Floats:
    """NaN for an odd cell too, which `odd_cells` names."""
    return np.array([plain_number(cell) or "nan" for cell in table.column(name)], np.float64)


def holds_dates(table: Table, name: str) -> bool:
    """Whether half of the filled cells are dates. Under a heading that says so, they may be spelt in more ways."""
    filled = Counter(filter(None, table.words(name)))
    promised = headings.DATE.fullmatch(fold(name))
    found = sum(count for cell, count in filled.items() if (promised or LIKE_A_DATE.match(cell)) and _date(cell))
    return found > 0 and 2 * found >= filled.total()


def dates(table: Table, name: str) -> list[date | None]:
    """None for an odd cell too, which `odd_cells` names."""
    cells = table.words(name)
    year_first = _year_comes_first(table, name, cells)
    spelt = [f"20{cell}" if year_first and _SHORT_DATE.match(cell) else cell for cell in cells]
    day_first = _day_comes_first(table, name, spelt)
    parsed = {cell: _date(cell, day_first) for cell in set(spelt)}
    return [parsed[cell] for cell in spelt]


def dates_in(path: Path, cells: Sequence[str]) -> dict[str, date | None]:
    """Each cell of a column that is in no table, as `dates` reads it."""
    distinct = list(dict.fromkeys(cells))
    table = Table(path, ["date"], [Row(line, [cell]) for line, cell in enumerate(distinct, 1)])
    return dict(zip(distinct, dates(table, "date"), strict=True)) if holds_dates(table, "date") else {}


def odd_cells(table: Table, name: str) -> list[int]:
    """The rows that hold something else, in a column of dates or of numbers."""
    if holds_dates(table, name):
        unread = [day is None for day in dates(table, name)]
    else:
        unread = np.isnan(loose_numbers(table, name)).tolist() if holds_numbers(table, name) else []
    return [index for index, (odd, cell) in enumerate(zip(unread, table.words(name), strict=False)) if odd and cell]


@lru_cache(maxsize=100_000)
def _date(cell: str, day_first: bool = False) -> date | None:
    if _SPREADSHEET_DAY.fullmatch(cell):
        return _SPREADSHEET_EPOCH + timedelta(int(cell[:5]))
    day_first = day_first and bool(_DAY_AND_MONTH.match(cell))
    try:
        found = parser.parse(cell.upper(), dayfirst=day_first, ignoretz=True, default=datetime(1, 1, 1))
    except ValueError, ArithmeticError:
        return None
    return found.date() if found.year > 1 else None


def _year_comes_first(table: Table, name: str, cells: list[str]) -> bool:
    """In 20-08-13, the year is the number that is no day, or else the one that hardly varies down the column."""
    matches = [(index, match) for index, cell in enumerate(cells) if (match := _SHORT_DATE.match(cell))]
    this_year = date.today().year % 100
    fitting = [(index, match) for index, match in matches if int(match[1]) <= this_year and _date(f"20{match[0]}")]
    if 2 * len(fitting) <= len(matches):
        return False
    # Quantiles, so that one odd cell decides nothing.
    firsts, lasts = (np.array([int(match[part]) for _, match in fitting]) for part in (1, 4))
    first_varies, last_varies = (np.ptp(np.quantile(each, [0.1, 0.9])) > _STUDY_YEARS for each in (firsts, lasts))
    if first_varies != last_varies:
        return bool(last_varies)
    index, match = fitting[0]
    if match[2] == "-" and lasts.max() <= this_year and (firsts != lasts).any():
        cause = tr(
            "the dates under “{name}”, such as “{cell}”, could start or end with the year. Write them as 2020-08-31.",
            name=name,
            cell=cells[index],
        )
        raise table.mistake(index, cause)
    return match[2] == "-"


def _day_comes_first(table: Table, name: str, cells: list[str]) -> bool:
    matches = [(index, match) for index, cell in enumerate(cells) if (match := _DAY_AND_MONTH.match(cell))]
    matches = [(index, match) for index, match in matches if _date(cells[index])]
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
