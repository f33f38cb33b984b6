"""The forms in which a caller may give a table of labelled recordings."""

import os
from collections.abc import Iterable
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import numpy as np
from pydantic import PlainValidator

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source
from tussis.engine.projects.schemes import kind_named
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import is_project
from tussis.engine.tables.data_frame import frame_table
from tussis.engine.tables.table import Table, fold

if TYPE_CHECKING:
    from pandas import DataFrame

type TableLike = str | os.PathLike[str] | DataFrame
"""A `Project` is a path too."""
type Word = str | float | np.generic


def words(given: object) -> list[str]:
    """As the cells of a table would hold them."""
    values = (
        [] if given is None else list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    )
    if not all(isinstance(each, str | Real | np.generic) for each in values):
        raise ValueError("give a word or a number, or a list of them")
    return list(map(str, values))


type Words = Annotated[Word | Iterable[Word] | None, PlainValidator(words)]


class TableOptions(TypedDict, total=False):
    """They mean what the commands' options of these names do."""

    kind: str | None
    positive: Words
    negative: Words
    speaker: str | None
    split: str | None
    strata: str | None
    sound: str | None
    sheet: str | None
    ignore: Words
    regions: str | None


def path_or_table(given: TableLike) -> Path | Table:
    if isinstance(given, str | os.PathLike):
        return Path(os.path.expanduser(given))  # noqa: PTH111, which would raise for a name such as ~old.csv
    from pandas import DataFrame

    if not isinstance(given, DataFrame):
        raise TussisError(f"{given!r:.60}: is not a path, a DataFrame or a project.")
    return frame_table(given)


def source_of(table: TableLike, label: str, options: TableOptions, *, any_class: bool = False, **more: Any) -> Source:
    given: dict[str, Any] = {**options, **more, "label": label}
    given["ignored"], given["subsets"] = given.pop("ignore", None), given.pop("subset", None)
    given |= {name: words(given.get(name)) for name in ("positive", "negative", "ignored", "subsets")}
    if kind := given.pop("kind", None):
        given["kind"] = _kind_of(label, kind)
    found = path_or_table(table)
    if isinstance(found, Path) and is_project(found):
        return project_source(found, any_class=any_class, **given)
    if given.pop("regions", None):
        raise TussisError("--regions is for a project. In a table, give each span's start and end.")
    return (
        Source(table=found.path, content=found, **given) if isinstance(found, Table) else Source(table=found, **given)
    )


def _kind_of(label: str, text: str) -> str:
    """KIND or NAME=KIND, as for an import."""
    name, _, kind = text.rpartition("=")
    if name and fold(name) != fold(label):
        raise TussisError(f"--kind {text}: the label is “{label}”.")
    if (found := kind_named(kind)) == "tags":
        raise TussisError("--kind tags: a model learns one tag at a time, in a project. Name it with --positive.")
    return found
