"""Brings a folder of recordings or a table into a project."""

import math
import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tussis.engine.audio.files import AUDIO_SUFFIXES, find_recordings
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import DISPUTED
from tussis.engine.projects.merging import ADDED, Incoming, merge, place_of
from tussis.engine.projects.store import ProjectStore
from tussis.engine.tables import audformat_folder, headings
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE, label_words, usual_meanings
from tussis.engine.tables.paths import is_storable, locate
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import Row, Table, fold, names_audio, read_table
from tussis.engine.words.language import tr, translatable

Role = Literal["file", "label", "speaker", "split", "sound", "start", "end", "note", "other", "ignore"]
ROLES: dict[Role, str] = {
    "file": translatable("file"),
    "label": translatable("label"),
    "speaker": translatable("speaker"),
    "split": translatable("split"),
    "sound": translatable("sound"),
    "start": translatable("start"),
    "end": translatable("end"),
    "note": translatable("note"),
    "other": translatable("other"),
    "ignore": translatable("ignore"),
}
CLASS_COLUMN = "class"
_SKIPPED_NAMED = 5
_SPAN_ROLES: tuple[Role, ...] = ("start", "end")

_HEADINGS: dict[Role, str] = {
    "file": headings.FILE.pattern,
    "speaker": headings.SPEAKER.pattern,
    "split": r"split|partition",
    "sound": r"sound",
    "note": r"notes?|comments?",
    "label": r"label|class|diagnosis|covid|cold",
}


@dataclass
class ImportPlan:
    """A table, and what its columns mean. The user may change all but the table before `run`."""

    table: Table
    audio: Path
    """The folder that its file names start from."""
    roles: dict[str, Role]
    names: dict[str, str] = field(default_factory=dict)
    """Other names for label columns."""
    meanings: dict[tuple[str, str], str] = field(default_factory=dict)
    """The answers for `questions`: positive, negative, or "" for no label."""
    _located: dict[tuple[Path, str], list[Path]] = field(default_factory=dict)

    def columns(self, role: Role) -> list[str]:
        return [heading for heading, given in self.roles.items() if given == role]

    def questions(self) -> dict[tuple[str, str], int]:
        """Each label that could mean either class, by column and value, with its number of rows."""
        counts = {name: Counter(filter(None, label_words(self.table, name))) for name in sorted(self.columns("label"))}
        usual = {name: self._usual(name) for name in counts}
        return {
            (name, w): count for name in counts for w, count in sorted(counts[name].items()) if w not in usual[name]
        }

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

    def check(self) -> None:
        if not is_storable(self.audio):
            raise TussisError(tr("{path}: the name holds bytes that are not text. Rename it.", path=self.audio))
        for role in ("file", "speaker", "split", "sound", "start", "end", "note"):
            count = len(self.columns(role))
            needed = role == "file" or (role in ("start", "end") and self.columns("start") + self.columns("end"))
            if count > 1 or (needed and not count):
                raise TussisError(
                    tr(
                        "{path}: choose one column as the {role}, from {names}.",
                        path=self.table.path,
                        role=tr(role),
                        names=", ".join(self.roles),
                    )
                )
        taken = Counter(self._stored_name(heading) for heading, role in self.roles.items() if role != "ignore")
        for name in (name for name, count in taken.items() if count > 1 or not name):
            raise TussisError(
                tr("{path}: two columns would be called “{name}”, or one has no name.", path=self.table.path, name=name)
            )
        for column, word in (key for key in self.questions() if key not in self.meanings):
            raise self.table.mistake(
                label_words(self.table, column).index(word),
                tr(
                    "say whether “{word}” under “{column}” is positive, negative or neither. On the command line, use"
                    " --positive, --negative or --unlabelled.",
                    word=word,
                    column=column,
                ),
            )

    def run(self, project: ProjectStore, job: Job) -> str:
        """All or nothing. A file that is in the project already gets the table's labels and columns anew."""
        self.check()
        files = self.files()
        skipped = {file: reason for file in files if file and (reason := _why_skipped(file))}
        usable = [None if file in skipped else file for file in files]
        rows = self._once_each(usable)
        counts = merge(project, self.audio, rows, job)
        counts[translatable("{count:,} rows repeat a file")] = len(usable) - usable.count(None) - len(rows)
        counts[translatable("{count:,} rows name no file")] = files.count(None)
        counts[translatable("{count:,} are skipped")] = len(skipped)
        added = tr("Added {added:,} recordings", added=counts.pop(ADDED))
        told = "; ".join([added, *(tr(what, count=count) for what, count in counts.items() if count)])
        return " ".join([f"{told}.", *list(skipped.values())[:_SKIPPED_NAMED]])

    def _once_each(self, files: list[Path | None]) -> list[Incoming]:
        rows: dict[object, tuple[int, Incoming]] = {}
        for index, row in self._incoming(files):
            first, earlier = rows.setdefault(place_of(row.file, row.span), (index, row))
            for task, value in row.labels.items():
                if value and earlier.labels[task] not in ("", value):
                    cause = tr(
                        "lists the same recording as line {line}, with another label for {task}.",
                        line=self.table.rows[first].line,
                        task=task,
                    )
                    raise self.table.mistake(index, cause)
            for held, given in ((earlier.labels, row.labels), (earlier.details, row.details)):
                held.update({name: cell for name, cell in given.items() if not held[name]})
            earlier.notes.extend([note for note in row.notes if note not in earlier.notes])
        return [row for _, row in rows.values()]

    def _incoming(self, files: list[Path | None]) -> Iterator[tuple[int, Incoming]]:
        table, timed = self.table, self.columns("start") + self.columns("end")
        kept = [name for name, role in self.roles.items() if role in ("speaker", "split", "sound", "other")]
        details = {self._stored_name(name): table.column(name) for name in kept}
        own_spans = spans(table, timed)
        for side, name in enumerate((headings.SPAN_START, headings.SPAN_END) if timed else ()):
            details[name] = [str(span[side]) if span[side] < math.inf else "" for span in own_spans]
        labels = {self._stored_name(name): self._labels(name) for name in self.columns("label")}
        notes = [table.column(name) for name in self.columns("note")]
        for index, file in enumerate(files):
            if file:
                own_labels = {name: each[index] for name, each in labels.items()}
                own_details = {name: each[index] for name, each in details.items()}
                own_notes = [each[index] for each in notes if each[index]]
                yield index, Incoming(file, own_spans[index], own_labels, own_details, own_notes)

    def _stored_name(self, heading: str) -> str:
        role = self.roles[heading]
        if role in ("label", "other"):
            return fold(self.names.get(heading, heading))
        return {"start": headings.SPAN_START, "end": headings.SPAN_END}.get(role, role)

    def _labels(self, column: str) -> list[str]:
        usual = self._usual(column)
        return [self.meanings.get((column, word), usual.get(word, "")) for word in label_words(self.table, column)]

    def _usual(self, column: str) -> dict[str, str]:
        meanings = usual_meanings(label_words(self.table, column), self.names.get(column, column))
        sure = {word: POSITIVE if meaning else NEGATIVE for word, meaning in meanings.items()}
        return sure | dict.fromkeys((UNSURE, DISPUTED), UNSURE)


def plan_import(source: Path | Table, sheet: str | None = None) -> ImportPlan:
    if isinstance(source, Table):
        table, audio = source, source.path.parent.resolve()
    elif (source := source.resolve()).is_dir():
        table, audio = _folder_table(source), source
    else:
        table, audio = read_table(source, sheet=sheet), source.parent
    names = [heading for heading in table.header if heading]
    uncalculated = [name for position, name in enumerate(table.header) if position in table.uncalculated and name]
    roles: dict[str, Role] = dict.fromkeys(names, "other")
    roles |= dict.fromkeys(uncalculated, "ignore")
    for role, pattern in _HEADINGS.items():
        matches = [heading for heading in names if re.fullmatch(pattern, fold(heading))]
        roles |= dict.fromkeys(matches if role == "label" else matches[:1], role)
    timed = [name for column in span_columns(table) for name in names if fold(name) == fold(column)]
    roles |= dict(zip(timed, _SPAN_ROLES, strict=False))
    for role, fits in (("file", names_audio), ("label", _says_yes_or_no)):
        if role not in roles.values():
            others = (name for name in names if roles[name] == "other")
            roles |= dict.fromkeys([name for name in others if fits(label_words(table, name))][:1], role)
    return ImportPlan(table, audio, roles)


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
