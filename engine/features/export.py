"""Writes features as CSV, Parquet or ARFF, a few recordings at a time."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.storage.files import replacing
from tussis.engine.storage.spreadsheet import write_csv

SUFFIXES = (".csv", ".parquet", ".arff")
_PARQUET_GROUP_VALUES = 8_000_000


class _Row(NamedTuple):
    file: str
    values: Floats


def write_features(path: Path, columns: Sequence[str], features: Iterable[tuple[str, Floats]]) -> None:
    """`features` holds each file's name and rows."""
    writer = {".csv": _write_csv, ".parquet": _write_parquet, ".arff": _write_arff}[path.suffix.lower()]
    writer(path, columns, (_Row(file, row) for file, rows in features for row in rows))


def _write_csv(path: Path, columns: Sequence[str], rows: Iterator[_Row]) -> None:
    write_csv(path, ["file", *columns], ([row.file, *row.values] for row in rows))


def _write_parquet(path: Path, columns: Sequence[str], rows: Iterator[_Row]) -> None:
    import pyarrow
    from pyarrow import parquet

    schema = pyarrow.schema([("file", pyarrow.string()), *((name, pyarrow.float32()) for name in columns)])
    with replacing(path) as scratch, parquet.ParquetWriter(scratch, schema, use_dictionary=False) as writer:
        while group := list(itertools.islice(rows, _PARQUET_GROUP_VALUES // len(columns))):
            files = [row.file.encode(errors="replace").decode() for row in group]
            writer.write_table(pyarrow.table([files, *np.stack([row.values for row in group], axis=1)], schema=schema))


def _write_arff(path: Path, columns: Sequence[str], rows: Iterator[_Row]) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", errors="replace") as file:
        file.write("@relation features\n@attribute file string\n")
        file.writelines(f"@attribute {_quoted(name)} numeric\n" for name in columns)
        file.write("@data\n")
        for row in rows:
            file.write(f"{_quoted(row.file)},{','.join(map(str, row.values)).replace('nan', '?')}\n")


def _quoted(text: str) -> str:
    escaped = text.translate({ord("\\"): "\\\\", ord("'"): "\\'", ord("\n"): "\\n", ord("\r"): "\\r"})
    return f"'{escaped}'"
