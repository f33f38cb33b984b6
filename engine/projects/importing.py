"""Brings a folder of recordings or a table into a project."""

import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tussis.engine.audio.files import AUDIO_SUFFIXES, find_recordings
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.columns import Columns, Facts, Role, usual_roles
from tussis.engine.projects.merging import ADDED, Incoming, merge, outcome, place_of
from tussis.engine.projects.schemes import DISPUTED
from tussis.engine.projects.store import ProjectStore
from tussis.engine.tables import audformat_folder, headings
from tussis.engine.tables.labels import UNSURE, label_words, usual_meanings
from tussis.engine.tables.paths import is_storable, locate
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import Row, Table, fold, names_audio, read_table
from tussis.engine.words.language import tr, translatable

CLASS_COLUMN = "class"
_SKIPPED_NAMED = 5
_SPAN_ROLES: tuple[Role, ...] = ("start", "end")

_ANNOTATOR = re.compile("annotator|rater")


@dataclass(kw_only=True)
class ImportPlan(Columns):
    audio: Path
    """The folder that its file names start from."""
    _located: dict[tuple[Path, str], list[Path]] = field(default_factory=dict)

    def files(self) -> list[Path | None]:
        """None for a row that names no recording, such as a total under the table."""
        names = self.table.column(column := self.columns("file")[0])
        if (self.audio, column) not in self._located:
            self._located[self.audio, column] = locate(self.audio, names)
        with_extensions = names_audio([name.casefold() for name in names])
        return [
            file if name and (file.suffix or not with_extensions or os.path.lexists(file)) else None
            for name, file in zip(names, self._located[self.audio, column], strict=True)
        ]

    def needed(self) -> list[Role]:
        return ["file", *_SPAN_ROLES] if self.columns("start") + self.columns("end") else ["file"]

    def check(self) -> None:
        if not is_storable(self.audio):
            raise TussisError(tr("{path}: the name holds bytes that are not text. Rename it.", path=self.audio))
        super().check()

    def run(self, project: ProjectStore, job: Job) -> str:
        """All or nothing. A file that is in the project already gets the table's labels and columns anew."""
        self.check()
        files, (schemes, facts) = self.files(), self.read(project.tasks())
        skipped = {file: reason for file in files if file and (reason := _why_skipped(file))}
        usable = [None if file in skipped else file for file in files]
        rows = self._once_each(usable, facts)
        counts = merge(project, self.audio, schemes, rows, job)
        counts[translatable("{count:,} rows repeat a file")] = len(usable) - usable.count(None) - len(rows)
        counts[translatable("{count:,} rows name no file")] = files.count(None)
        counts[translatable("{count:,} are skipped")] = len(skipped)
        added = tr("Added {added:,} recordings", added=counts.pop(ADDED, 0))
        return " ".join([outcome(counts, added), *list(skipped.values())[:_SKIPPED_NAMED]])

    def _once_each(self, files: list[Path | None], facts: list[Facts]) -> list[Incoming]:
        rows: dict[object, tuple[int, Incoming]] = {}
        timed = self.columns("start") + self.columns("end")
        for index, (file, span, given) in enumerate(zip(files, spans(self.table, timed), facts, strict=True)):
            if not file:
                continue
            for name, time in zip((headings.SPAN_START, headings.SPAN_END), span, strict=True) if timed else ():
                given.details[name] = str(time) if time < math.inf else ""
            first, (_, _, earlier) = rows.setdefault(place_of(file, span), (index, Incoming(file, span, given)))
            if first != index:
                self._add_to(earlier, given, first, index)
        return [row for _, row in rows.values()]

    def _add_to(self, earlier: Facts, given: Facts, first: int, index: int) -> None:
        for (task, annotator), value in given.labels.items():
            if value and earlier.labels.get((task, annotator), "") not in ("", value):
                cause = tr(
                    "lists the same recording as line {line}, with another label for {task}.",
                    line=self.table.rows[first].line,
                    task=task,
                )
                raise self.table.mistake(index, cause)
        earlier.labels.update({name: cell for name, cell in given.labels.items() if not earlier.labels.get(name)})
        earlier.details.update({name: cell for name, cell in given.details.items() if not earlier.details[name]})
        earlier.notes.extend([note for note in given.notes if note not in earlier.notes])


def plan_import(source: Path | Table, sheet: str | None = None) -> ImportPlan:
    if isinstance(source, Table):
        table, audio = source, source.path.parent.resolve()
    elif (source := source.resolve()).is_dir():
        table, audio = _folder_table(source), source
    else:
        table, audio = read_table(source, sheet=sheet), source.parent
    roles = usual_roles(table)
    names = list(roles)
    timed = [name for column in span_columns(table) for name in names if fold(name) == fold(column)]
    roles |= dict(zip(timed, _SPAN_ROLES, strict=False))
    tests: dict[Role, Callable[[list[str]], bool]] = {"file": names_audio, "label": _says_yes_or_no}
    for role, fits in tests.items():
        if role not in roles.values():
            others = (name for name in names if roles[name] == "other")
            roles |= dict.fromkeys([name for name in others if fits(label_words(table, name))][:1], role)
    plan = ImportPlan(table, roles, audio=audio)
    if (rater := table.heading(_ANNOTATOR)) and _has_second_opinions(plan, rater):
        roles[rater] = "annotator"
    return plan


def _has_second_opinions(plan: ImportPlan, rater: str) -> bool:
    """Otherwise the labels are the data's own, whoever typed them in."""
    known = [heading for role in ("file", *_SPAN_ROLES) for heading in plan.columns(role)]
    recordings = list(zip(*map(plan.table.column, known), strict=True))
    return len(set(zip(recordings, plan.table.column(rater), strict=False))) > len(set(recordings))


def _why_skipped(file: Path) -> str:
    if not is_storable(file):
        return tr("{path}: the name holds bytes that are not text. Rename it.", path=repr(os.fsencode(file))[2:-1])
    if os.path.lexists(file) and not (os.path.isfile(file) or file.suffix.lower() in AUDIO_SUFFIXES):  # noqa: PTH113
        return tr("{path}: is a folder that cannot be read, or a link that leads nowhere.", path=file)
    return ""


def _folder_table(folder: Path) -> Table:
    """The first level of subfolders, where there are several, is offered as a label."""
    if (folder / audformat_folder.MARKER).is_file():
        return audformat_folder.read_audformat(folder)
    paths = [file.relative_to(folder) for file in find_recordings([folder])]
    classes = [path.parts[0] if len(path.parts) > 1 else "" for path in paths]
    header = ["file", CLASS_COLUMN][: 2 if len(set(classes) - {""}) > 1 else 1]
    rows = [
        Row(line, [path.as_posix(), name][: len(header)])
        for line, (path, name) in enumerate(zip(paths, classes, strict=True), 1)
    ]
    return Table(folder, header, rows)


def _says_yes_or_no(words: list[str]) -> bool:
    sure = set(words) - {"", UNSURE, DISPUTED}
    meanings = usual_meanings(sure, "")
    return meanings.keys() == sure and set(meanings.values()) == {True, False}
