"""The forms in which a caller may give recordings."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pandas import DataFrame, Index, Series, isna

from tussis.engine.api.calls import File
from tussis.engine.audio.excerpts import Audio, audio_of
from tussis.engine.audio.files import AudioFile, find_recordings
from tussis.engine.audio.samples import SUBTYPES, Samples
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.store import ProjectStore, is_project
from tussis.engine.tables import headings
from tussis.engine.tables.data_frame import frame_table
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import ManagedTable, Table

type Recordings = File | NDArray[Any] | Iterable[File | NDArray[Any]] | DataFrame

_MOST_CHANNELS = 2


@dataclass(frozen=True)
class Batch:
    items: list[Audio]
    alone: bool = False
    """One file or array was given bare, so a failure is an error and not a row."""
    index: Index | None = None
    offsets: Sequence[float] = ()
    """Where each span starts in its file, for a table."""

    @property
    def names(self) -> list[str]:
        return [str(each.path) for each in self.items]

    def frame(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> DataFrame:
        """One row for each item, with the caller's index if there was one."""
        return DataFrame(list(rows), columns=list(header), index=self.index)

    def aligned(self, frame: DataFrame, sizes: Sequence[int], times: Sequence[str]) -> DataFrame:
        """For a frame with `sizes` rows of each item: the caller's index, and `times` from the start of the file."""
        for name in times if any(self.offsets) else ():
            frame[name] = (frame[name] + np.repeat(self.offsets, sizes)).round(6)
        return frame if self.index is None else frame.set_axis(self.index.repeat(sizes))


def batch_of(given: Recordings, rate: int | None, job: Job) -> Batch:
    batch = _batch(given, rate, job)
    if not batch.items:
        raise TussisError("No recordings were given.")
    if rate and not any(isinstance(each, Samples) for each in batch.items):
        raise TussisError("rate= is the sample rate of an array. A file knows its own; features has resample=.")
    return batch


def samples_of(values: NDArray[Any], rate: int | None, name: str = "array") -> Samples:
    if rate is None:
        raise TussisError(f"{name}: give its sample rate, as in rate=48_000.")
    if values.dtype.name not in SUBTYPES:
        raise TussisError(f"{name}: holds {values.dtype}, but samples must be one of {', '.join(SUBTYPES)}.")
    if values.ndim not in (1, 2) or (values.ndim == 2 and not 0 < min(values.shape) <= _MOST_CHANNELS):
        raise TussisError(
            f"{name}: has the shape {values.shape}, which is not one recording in mono or stereo. Choose a channel, "
            "or give several recordings as a list."
        )
    # soundfile puts the channels last, and librosa first.
    by_channel = values.T if values.ndim == 2 and values.shape[0] < values.shape[1] else values
    return Samples(Path(name), values=by_channel.astype(values.dtype.name, copy=False), rate=rate)


def _batch(given: Recordings, rate: int | None, job: Job) -> Batch:
    given = os.path.expanduser(given) if isinstance(given, str | PathLike) else given  # noqa: PTH111
    if isinstance(given, DataFrame):
        return _rows_of(frame_table(given), given.index, job)
    if isinstance(given, np.ndarray) and given.dtype.kind not in "OU":
        return Batch([samples_of(given, rate)], alone=True)
    if isinstance(given, str | PathLike) and is_project(Path(given)):
        with ProjectStore(Path(given)) as project:
            table = project_table(project)
        return _rows_of(table, Index([row.line for row in table.rows], name="number"), job)
    if isinstance(given, str | PathLike) and given != "":
        return Batch(_items(given, rate, 0), alone=not Path(given).is_dir())
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise _neither(given)
    groups = [_items(each, rate, position) for position, each in enumerate(given)]
    index = given.index.repeat(list(map(len, groups))) if isinstance(given, Series) else None
    return Batch([each for group in groups for each in group], index=index)


def _rows_of(table: Table, index: Index, job: Job) -> Batch:
    names, own_spans = table.column(table.heading(headings.FILE) or "file"), spans(table, span_columns(table))
    items = audio_of(list(map(Path, names)), own_spans, job)
    for position, (row, name) in enumerate(zip(table.rows, names, strict=True)):
        if problem := isinstance(table, ManagedTable) and table.problem_with(row.line, Path(name)):
            items[position] = AudioFile(Path(name), TussisError(f"{name}: {problem.reason}"))
        elif not name:
            items[position] = _blank(position)
    return Batch(items, index=index, offsets=[start for start, _ in own_spans])


def _items(given: object, rate: int | None, position: int) -> list[Audio]:
    if isinstance(given, np.ndarray):
        return [samples_of(given, rate, f"array {position}")]
    if isna(given) is True or (isinstance(given, str) and not given):
        return [_blank(position)]
    if not isinstance(given, str | PathLike):
        raise _neither(given)
    return list(map(AudioFile, find_recordings([Path(os.path.expanduser(given))])))  # noqa: PTH111


def _blank(position: int) -> AudioFile:
    return AudioFile(Path(f"row {position}"), TussisError(f"row {position}: names no recording."))


def _neither(given: object) -> TussisError:
    return TussisError(f"{given!r:.60}: is neither a path nor a numpy array of samples.")
