"""Writes CSV and xlsx files in which users' text stays text."""

import csv
import io
import itertools
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.files import replacing
from tussis.engine.words.language import tr

# What a spreadsheet would run as a formula, and what would be read back as guarded text. A plain number is neither.
_NEEDS_GUARD = re.compile(r"(?![+-][\d.]+$)'*[=+\-@\t\r]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Sheet(NamedTuple):
    header: Sequence[str]
    rows: Iterable[Sequence[Any]]


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]], *, private: bool = False) -> None:
    # Excel needs the mark to read UTF-8. Elsewhere it would only trip scripts up.
    encoding = "utf-8-sig" if sys.platform == "win32" else "utf-8"
    with (
        replacing(path, private=private) as scratch,
        scratch.open("w", encoding=encoding, errors="replace", newline="") as file,
    ):
        write_rows(file, itertools.chain([header], rows))


def write_rows(file: TextIO, rows: Iterable[Sequence[object]]) -> None:
    csv.writer(file).writerows(map(_guarded, row) for row in rows)


def without_guard(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _NEEDS_GUARD.match(cell[1:]) else cell


def write_workbook(path: Path, sheets: Mapping[str, Sheet], *, private: bool = False) -> None:
    from xlsxwriter import Workbook

    # Through memory, so that no rows are left in the system's temporary folder.
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as workbook:
        for name, (header, rows) in sheets.items():
            sheet = workbook.add_worksheet(name)
            for line, row in enumerate((header, *rows)):
                if line == sheet.xls_rowmax:
                    raise TussisError(tr("{path}: a sheet cannot hold so many rows. Export as CSV.", path=path))
                for column, value in enumerate(row):
                    if not isinstance(value, str):
                        sheet.write_number(line, column, value)
                    elif value:
                        sheet.write_string(line, column, as_xml(value))
    with replacing(path, private=private) as scratch:
        scratch.write_bytes(content.getbuffer())


def as_xml(text: str) -> str:
    """Without the characters that no XML file may hold."""
    return _NOT_IN_XML.sub("\ufffd", text)


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NEEDS_GUARD.match(cell) else cell
