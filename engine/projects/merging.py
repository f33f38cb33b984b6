"""Puts imported rows into a project, once each."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tussis.engine.audio.excerpts import Span
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.columns import Facts
from tussis.engine.projects.names import ids_in, loose_id
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Entry, ProjectStore
from tussis.engine.storage.contents import content_key
from tussis.engine.tables.paths import is_there
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.words.language import tr, translatable

_FILES_AT_ONCE = 100

ADDED, MISSING = "added", translatable("{count:,} cannot be found")
_UPDATED = translatable("{count:,} were there already and are updated")
_CHANGED = translatable("{count:,} of those files have changed, so check their labels")
_WITHDRAWN = translatable("{count:,} are skipped, because their participant has withdrawn")
_BLANKED = translatable("{count:,} labels are withdrawn, because the table now leaves them blank")


class Incoming(NamedTuple):
    file: Path
    span: Span
    facts: Facts


def place_of(file: Path, span: Span) -> tuple[str, Span]:
    """The same however the path is spelt."""
    folder, name = os.path.split(file)
    return f"{_real_folder(folder)}/{name}", span


@lru_cache(maxsize=1000)
def _real_folder(folder: str) -> str:
    return os.path.realpath(folder) if is_there(Path(folder)) else os.path.normpath(folder)


def merge(
    project: ProjectStore, audio: Path, schemes: Sequence[Scheme], rows: Sequence[Incoming], job: Job
) -> Counter[str]:
    """All or nothing. Returns how often each thing happened, by its sentence."""
    files = list(dict.fromkeys(row.file for row in rows))
    batches = [files[start : start + _FILES_AT_ONCE] for start in range(0, len(files), _FILES_AT_ONCE)]
    keys = job.map(lambda batch: list(map(content_key, batch)), batches, tr("Reading the files"))
    contents = dict(zip(files, chain.from_iterable(keys), strict=True))
    counts = Counter(dict.fromkeys([ADDED, _UPDATED, _CHANGED, _BLANKED], 0))
    # What the project holds is read under its lock, or two imports at once would each add the same rows.
    with project.transaction():
        held = _Held(project, {(contents[row.file], row.span) for row in rows if contents[row.file]})
        is_withdrawn = project.withdrawal_test()
        folder, new_contents = project.set_folder(audio), dict[int, str]()
        facts, earlier = dict[int, Facts](), dict[int, Entry]()
        for index, row in enumerate(rows):
            if index % 500 == 0:
                job.report(tr("Importing"), index, len(rows))
            content, details = contents[row.file], row.facts.details
            path = (row.file.relative_to(audio) if row.file.is_relative_to(audio) else row.file).as_posix()
            if is_withdrawn and any(map(is_withdrawn, [content, *_people(details.get("speaker", ""), path)])):
                counts[_WITHDRAWN] += 1
                continue
            if entry := held.take(row, content):
                earlier[number := entry.id] = entry
                project.move_recording(number, folder, path)
                if content and entry.content and content != entry.content:
                    counts[_CHANGED] += 1
                    project.set_counts(number, None)
            else:
                number = project.add_recording(folder, path, {name: cell for name, cell in details.items() if cell})
            counts.update([_UPDATED if entry else ADDED, *[MISSING] * (not (content or is_there(row.file)))])
            new_contents |= {number: content} if content else {}
            facts[number] = row.facts
        project.set_contents(new_contents)
        counts.update(apply_facts(project, schemes, facts, earlier))
    return counts


def _people(speaker: str, path: str) -> Iterable[str]:
    """Whose it could be."""
    return [loose_id(speaker)] if speaker else ids_in(path).values()


def apply_facts(
    project: ProjectStore, schemes: Sequence[Scheme], rows: Mapping[int, Facts], earlier: Mapping[int, Entry]
) -> Counter[str]:
    """Stores the labels and notes of all, and the details of those that were there `earlier`."""
    labels: dict[tuple[str, str], dict[int, str]] = {}
    for number, facts in rows.items():
        if entry := earlier.get(number):
            project.import_details(number, facts.details)
        for whose, value in facts.labels.items():
            labels.setdefault(whose, {})[number] = value
        for note in facts.notes:
            if not (entry and note in entry.note):
                project.set_note(number, note, "")
    for scheme in schemes:
        project.put_scheme(scheme)
    blanked = sum(project.import_labels(*whose, values) for whose, values in labels.items())
    return Counter({_BLANKED: blanked})


def outcome(counts: Counter[str], *first: str) -> str:
    told = "; ".join([*first, *(tr(what, count=count) for what, count in counts.items() if count)])
    return told and f"{told}."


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
