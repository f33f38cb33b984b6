"""The cells of an xlsx file's first sheet, as text."""

import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

from engine.errors import TussisError, unreadable
from engine.language import tr

_LARGEST_BYTES = 500 * 1024**2


def sheet_cells(path: Path) -> Iterator[list[str]]:
    import openpyxl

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
            sheet = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets[0]
            # Some programs write a wrong size, and rows past it would be lost.
            sheet.reset_dimensions()
            yield from (list(map(_text, values)) for values in sheet.iter_rows(values_only=True))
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
