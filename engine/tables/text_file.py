"""Reads UTF-8 text, and refuses at once what is too large."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.storage.failures import unreadable
from tussis.engine.storage.files import check_input
from tussis.engine.words.language import tr

LARGEST_TEXT_BYTES = 50 * 1024**2
LARGEST_TABLE_BYTES = 2000 * 1024**2
MOST_LINES = 2_000_000
LONGEST_LINE = 10_000_000


def read_text(path: Path) -> str:
    with _reading(path, LARGEST_TEXT_BYTES):
        return path.read_text(encoding="utf-8-sig")


def text_lines(path: Path) -> Iterator[str]:
    with _reading(path, LARGEST_TABLE_BYTES), path.open(encoding="utf-8-sig") as file:
        for line in iter(partial(file.readline, LONGEST_LINE), ""):
            if len(line) == LONGEST_LINE:
                raise TussisError(
                    tr("{path}: has a line past the limit of {count:,} characters.", path=path, count=LONGEST_LINE)
                )
            yield line


def count_lines(path: Path) -> int:
    with _reading(path, LARGEST_TABLE_BYTES), path.open(encoding="utf-8-sig") as file:
        return sum(block.count("\n") for block in iter(partial(file.read, 1 << 20), ""))


@contextmanager
def _reading(path: Path, largest_bytes: int) -> Iterator[None]:
    check_input(path, largest_bytes)
    try:
        yield
    except OSError as error:
        raise unreadable(path, error) from error
    except UnicodeDecodeError as error:
        raise TussisError(
            tr("{path}: is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.", path=path)
        ) from error
