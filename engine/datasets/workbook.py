"""The cells of an xlsx file's first sheet, as text."""

import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

from engine.errors import TussisError


def sheet_cells(path: Path, largest_bytes: int) -> Iterator[list[str]]:
    import openpyxl

    try:
        with path.open("rb") as file:
            if sum(entry.file_size for entry in zipfile.ZipFile(file).infolist()) > largest_bytes:
                raise TussisError(f"{path}: unpacks to more than the limit of {largest_bytes // 1024**2} MB.")
            sheet = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets[0]
            # Some programs write a wrong size, and rows past it would be lost.
            sheet.reset_dimensions()
            yield from (list(map(_text, values)) for values in sheet.iter_rows(values_only=True))
    except OSError as error:
        raise TussisError(f"{path}: cannot be read: {error.strerror or error}.") from error
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, IndexError) as error:
        raise TussisError(f"{path}: is not an xlsx workbook, or is damaged.") from error


def _text(value: object) -> str:
    if isinstance(value, datetime | date):
        return value.isoformat().removesuffix("T00:00:00")
    return "" if value is None else str(value)
