"""Writes CSV and xlsx files in which users' text stays text."""

import csv
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine.storage import replacing

# What a spreadsheet would run as a formula, and what would be read back as guarded text. A plain number is neither.
_NEEDS_GUARD = re.compile(r"(?![+-][\d.]+$)'*[=+\-@\t\r]")


class Sheet(NamedTuple):
    header: Sequence[str]
    rows: Iterable[Sequence[Any]]


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Excel needs the mark to read UTF-8. Elsewhere it would only trip scripts up.
    encoding = "utf-8-sig" if sys.platform == "win32" else "utf-8"
    with replacing(path) as scratch, scratch.open("w", encoding=encoding, errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(_guarded, header))
        writer.writerows(map(_guarded, row) for row in rows)


def without_guard(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _NEEDS_GUARD.match(cell[1:]) else cell


def write_workbook(path: Path, sheets: Mapping[str, Sheet]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    def cell(sheet: Any, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        text.data_type = "s"
        return text

    # openpyxl keeps the rows in files of its own, so a full disk can show from the first one on.
    with replacing(path) as scratch:
        workbook = Workbook(write_only=True)
        for name, (header, rows) in sheets.items():
            sheet = workbook.create_sheet(name)
            for row in (header, *rows):
                sheet.append([cell(sheet, value) for value in row])
        workbook.save(scratch)


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NEEDS_GUARD.match(cell) else cell
