"""The forms in which a caller may give a table of labelled recordings."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source
from tussis.engine.projects.as_table import project_source
from tussis.engine.projects.store import is_project
from tussis.engine.tables.data_frame import frame_table
from tussis.engine.tables.table import Table

if TYPE_CHECKING:
    from pandas import DataFrame

TableLike: TypeAlias = "str | os.PathLike[str] | DataFrame"
"""A `Project` is a path too."""
Words: TypeAlias = str | bool | int | Sequence[str | bool | int] | None


class TableOptions(TypedDict, total=False):
    """They mean what the commands' options of these names do."""

    positive: Words
    negative: Words
    speaker: str | None
    split: str | None
    strata: str | None
    sound: str | None
    sheet: str | None
    ignore: Words


def words(given: Words) -> list[str]:
    return [] if given is None else [str(given)] if isinstance(given, str | int) else list(map(str, given))


def path_or_table(given: TableLike) -> Path | Table:
    if isinstance(given, str | os.PathLike):
        return Path(given)
    from pandas import DataFrame

    if not isinstance(given, DataFrame):
        raise TussisError(f"{given!r:.60}: is not a path, a DataFrame or a project.")
    return frame_table(given)


def source_of(table: TableLike, label: str, options: TableOptions, **more: Any) -> Source:
    given: dict[str, Any] = {**options, **more, "label": label}
    given["ignored"], given["subsets"] = given.pop("ignore", None), given.pop("subset", None)
    given |= {name: words(given.get(name)) for name in ("positive", "negative", "ignored", "subsets")}
    found = path_or_table(table)
    if isinstance(found, Table):
        return Source(table=found.path, content=found, **given)
    return project_source(found, **given) if is_project(found) else Source(table=found, **given)
