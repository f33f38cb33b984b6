"""Puts imported rows into a project, once each."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.store import IMPORTED, Entry, ProjectStore
from tussis.engine.storage.contents import content_key
from tussis.engine.tables.paths import is_there
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.words.language import tr, translatable

_FILES_AT_ONCE = 100

ADDED, MISSING = "added", translatable("{count:,} cannot be found")
_UPDATED = translatable("{count:,} were there already and are updated")
_CHANGED = translatable("{count:,} of those files have changed, so check their labels")
_WITHDRAWN = translatable("{count:,} labels are withdrawn, because the table now leaves them blank")


@dataclass(frozen=True)
class Incoming:
    """An empty label or detail takes back one that was imported before."""

    file: Path
    span: Span
    labels: dict[str, str]
    details: dict[str, str]
    notes: list[str]


def place_of(file: Path, span: Span) -> tuple[str, Span]:
    """The same however the path is spelt."""
    folder, name = os.path.split(file)
    return f"{_real_folder(folder)}/{name}", span


@lru_cache(maxsize=1000)
def _real_folder(folder: str) -> str:
    return os.path.realpath(folder) if is_there(Path(folder)) else os.path.normpath(folder)


def merge(project: ProjectStore, audio: Path, rows: Sequence[Incoming], job: Job) -> Counter[str]:
    """All or nothing. Returns how often each thing happened, by its sentence."""
    files = list(dict.fromkeys(row.file for row in rows))
    batches = [files[start : start + _FILES_AT_ONCE] for start in range(0, len(files), _FILES_AT_ONCE)]
    keys = job.map(lambda batch: list(map(content_key, batch)), batches, tr("Reading the files"))
    contents = dict(zip(files, chain.from_iterable(keys), strict=True))
    counts = Counter(dict.fromkeys([ADDED, _UPDATED, _CHANGED, _WITHDRAWN], 0))
    # What the project holds is read under its lock, or two imports at once would each add the same rows.
    with project.transaction():
        held = _Held(project, {(contents[row.file], row.span) for row in rows if contents[row.file]})
        folder, new_contents = project.set_folder(audio), dict[int, str]()
        for task in rows[0].labels if rows else ():
            project.add_task(task)
        for index, row in enumerate(rows):
            if index % 500 == 0:
                job.report(tr("Importing"), index, len(rows))
            content = contents[row.file]
            path = (row.file.relative_to(audio) if row.file.is_relative_to(audio) else row.file).as_posix()
            if entry := held.take(row, content):
                number = entry.id
                project.move_recording(number, folder, path)
                project.set_details(number, row.details)
                counts[_CHANGED] += bool(content and entry.content and content != entry.content)
            else:
                number = project.add_recording(folder, path, {name: cell for name, cell in row.details.items() if cell})
            counts.update([_UPDATED if entry else ADDED, *[MISSING] * (not (content or is_there(row.file)))])
            new_contents |= {number: content} if content else {}
            for task, value in row.labels.items():
                if value or entry:
                    counts[_WITHDRAWN] += bool(project.set_label(number, task, IMPORTED, value)) and not value
            for note in row.notes:
                if not (entry and note in entry.note):
                    project.set_note(number, note, "")
        project.set_contents(new_contents)
    return counts


class _Held:
    """The project's recordings by their content, where the file is gone from its place, and else by that place."""

    def __init__(self, project: ProjectStore, incoming: set[tuple[str, Span]]) -> None:
        table = project_table(project)
        self._placed: dict[tuple[str, Span], Entry] = {}
        self._moved: dict[tuple[str, Span], list[Entry]] = {}
        for entry, row, span in zip(project.entries(), table.rows, spans(table, span_columns(table)), strict=True):
            file = Path(row.cells[0])
            if (entry.content, span) in incoming and (not is_there(file) or entry.is_another(file)):
                self._moved.setdefault((entry.content, span), []).append(entry)
            else:
                self._placed.setdefault(place_of(file, span), entry)

    def take(self, row: Incoming, content: str) -> Entry | None:
        placed, moved = self._placed.get(place_of(row.file, row.span)), self._moved.get((content, row.span))
        if not moved or (placed and placed.content in ("", content)):
            return placed
        namesakes = [entry for entry in moved if Path(entry.path).name == row.file.name]
        return moved.pop(moved.index((namesakes or moved)[0]))
