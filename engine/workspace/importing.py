"""Brings a folder of recordings or a table into a project."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from engine.audio.clip import Clip
from engine.audio.files import AUDIO_SUFFIXES, find_recordings, save_clip
from engine.datasets.labels import usual_meaning
from engine.datasets.paths import Locator, is_there
from engine.datasets.project import IMPORTED, NEGATIVE, POSITIVE, UNSURE, Project
from engine.datasets.project_table import DISPUTED
from engine.datasets.table import Row, Table, fold, read_table
from engine.errors import TussisError
from engine.jobs import Job
from engine.language import later, tr

Role = Literal["file", "label", "speaker", "split", "sound", "note", "other", "ignore"]
ROLES: dict[Role, str] = {
    "file": later("file"),
    "label": later("label"),
    "speaker": later("speaker"),
    "split": later("split"),
    "sound": later("sound"),
    "note": later("note"),
    "other": later("other"),
    "ignore": later("ignore"),
}
CLASS_COLUMN = "class"

_HEADINGS: dict[Role, str] = {
    "file": r"(audio|wav|sound)?[ _]?(file|path)[ _]?(name|path)?|audio|recording|clip",
    "speaker": r"(speaker|subject|participant|patient|person)([ _]?id)?",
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

    def columns(self, role: Role) -> list[str]:
        return [heading for heading, given in self.roles.items() if given == role]

    def questions(self) -> dict[tuple[str, str], int]:
        """Each label that could mean either class, by column and value, with its number of rows."""
        counts = Counter((name, word) for name in self.columns("label") for word in self.table.words(name) if word)
        return {key: count for key, count in sorted(counts.items()) if self._usual(*key) is None}

    def files(self) -> list[Path | None]:
        """None for a row that names no recording, such as a total under the table."""
        names, locate = self.table.column(self.columns("file")[0]), Locator(self.audio)
        with_extensions = _names_audio([name.casefold() for name in names])
        files = (locate(name) if name else None for name in names)
        return [None if file and with_extensions and not file.suffix and not is_there(file) else file for file in files]

    def check(self) -> None:
        for role in ("file", "speaker", "split", "sound", "note"):
            count = len(self.columns(role))
            if count > 1 or (role == "file" and not count):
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
                self.table.words(column).index(word),
                tr(
                    "say whether “{word}” under “{column}” is positive, negative or neither. On the command line, use"
                    " --positive, --negative or --unlabelled.",
                    word=word,
                    column=column,
                ),
            )

    def run(self, project: Project, job: Job) -> str:
        """All or nothing. A file that is in the project already gets the table's labels and columns anew."""
        self.check()
        files, folders = self.files(), project.folders()
        known = {folders[entry.folder] / entry.path: entry for entry in project.entries()}
        labels = {
            self._stored_name(name): [self._meaning(name, w) for w in self.table.words(name)]
            for name in self.columns("label")
        }
        kept = [name for name, role in self.roles.items() if role in ("speaker", "split", "sound", "other")]
        details = {self._stored_name(name): self.table.column(name) for name in kept}
        notes = [cell for name in self.columns("note") for cell in self.table.column(name)] or [""] * len(files)
        added = 0
        with project.transaction():
            folder = project.set_folder(self.audio)
            for task in labels:
                project.add_task(task)
            for index, file in enumerate(files):
                if index % 500 == 0:
                    job.report(tr("Importing"), index, len(files))
                if file is None:
                    continue
                own = {name: cells[index] for name, cells in details.items() if cells[index]}
                if entry := known.get(file):
                    number = entry.id
                    project.add_details(number, own)
                else:
                    path = file.relative_to(self.audio) if file.is_relative_to(self.audio) else file
                    number, added = project.add_recording(folder, path.as_posix(), own), added + 1
                for task, values in labels.items():
                    if values[index]:
                        project.set_label(number, task, IMPORTED, values[index])
                if notes[index] and not (entry and notes[index] in entry.note):
                    project.set_note(number, notes[index], "")
        named = [file for file in files if file]
        counts = {
            later("{count:,} were there already and are updated"): len(named) - added,
            later("{count:,} cannot be found"): sum(not is_there(file) for file in named),
            later("{count:,} rows name no file"): len(files) - len(named),
        }
        return (
            "; ".join(
                [tr("Added {added:,} recordings", added=added), *(tr(what, count=n) for what, n in counts.items() if n)]
            )
            + "."
        )

    def _stored_name(self, heading: str) -> str:
        role = self.roles[heading]
        return fold(self.names.get(heading, heading)) if role in ("label", "other") else role

    def _meaning(self, column: str, word: str) -> str:
        return self.meanings.get((column, word), self._usual(column, word) or "")

    def _usual(self, column: str, word: str) -> str | None:
        if word in (UNSURE, DISPUTED):
            return UNSURE
        meaning = usual_meaning(word, self.names.get(column, column))
        return None if meaning is None else POSITIVE if meaning else NEGATIVE


def plan_import(source: Path) -> ImportPlan:
    source = source.resolve()
    table = _folder_table(source) if source.is_dir() else read_table(source)
    headings = [heading for heading in table.header if heading]
    roles: dict[str, Role] = dict.fromkeys(headings, "other")
    for role, pattern in _HEADINGS.items():
        matches = [heading for heading in headings if re.fullmatch(pattern, fold(heading))]
        roles |= dict.fromkeys(matches if role == "label" else matches[:1], role)
    for role, fits in (("file", _names_audio), ("label", _says_yes_or_no)):
        if role not in roles.values():
            roles |= dict.fromkeys([h for h in headings if roles[h] == "other" and fits(table.words(h))][:1], role)
    return ImportPlan(table, source if source.is_dir() else source.parent, roles)


def add_clip(project: Project, clip: Clip, details: Mapping[str, str]) -> int:
    """Saves a new recording in a folder beside the project."""
    folder = project.path.with_name(f"{project.name}-recordings")
    path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.wav"
    save_clip(clip, path)
    filled = {name: value for name, value in details.items() if value} | {"date": f"{datetime.now():%Y-%m-%d}"}
    with project.transaction():
        return project.add_recording(project.set_folder(folder), path.name, filled)


def relink(project: Project, moved_to: Path) -> str:
    """Points each of the project's folders at `moved_to` if more of its recordings are there."""
    entries, found = project.entries(), 0
    for number, folder in project.folders().items():
        paths = [entry.path for entry in entries if entry.folder == number]
        before, after = (sum(is_there(place / path) for path in paths) for place in (folder, moved_to))
        if after > before:
            project.set_folder(moved_to, number)
            found += after - before
    if not found:
        example = " " + tr("It should hold, for example, {path}.", path=entries[0].path) if entries else ""
        raise TussisError(
            tr(
                "{moved_to}: holds none of the project's missing recordings.{example}",
                moved_to=moved_to,
                example=example,
            )
        )
    return tr("Found {found:,} recordings again.", found=found)


def _folder_table(folder: Path) -> Table:
    """The first level of subfolders, where there are several, is offered as a label."""
    paths = [file.relative_to(folder) for file in find_recordings([folder])]
    classes = [path.parts[0] if len(path.parts) > 1 else "" for path in paths]
    header = ["file", CLASS_COLUMN][: 2 if len(set(classes) - {""}) > 1 else 1]
    rows = [
        Row(line, [path.as_posix(), name][: len(header)])
        for line, (path, name) in enumerate(zip(paths, classes, strict=True), 1)
    ]
    return Table(folder, header, rows)


def _names_audio(words: list[str]) -> bool:
    return 2 * sum(word.endswith(AUDIO_SUFFIXES) for word in words) > len(words)


def _says_yes_or_no(words: list[str]) -> bool:
    return {usual_meaning(word, "") for word in words if word} == {True, False}
