"""The data of a run as it then was: the table with its settled labels, and what each file held."""

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from tussis.engine.audio.files import find_recordings
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.base.schema import Record
from tussis.engine.datasets.dataset import Source, speaker_column
from tussis.engine.jobs.job import Job
from tussis.engine.projects.runs.record import WITHDRAWN, FolderUsed, RunRecord, reading, record_of
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.runs import Run, RunRow
from tussis.engine.storage.cache import digest
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.files import SCRATCH_PREFIX
from tussis.engine.tables.paths import is_there
from tussis.engine.tables.table import ManagedTable, Row, fold, key
from tussis.engine.words.language import tr

_FOLDERS: tuple[Literal["noises", "unlabelled"], ...] = ("noises", "unlabelled")
_NAMED = 3


class RowFacts(Record):
    cells: list[str]
    excluded: str | None = None
    problem: Problem | None = None
    origin: str = ""
    overruled: str = ""


class Snapshot:
    """Train on its `source`, which notes each file as the training takes it up."""

    def __init__(self, source: Source, job: Job) -> None:
        table = source.content
        assert isinstance(table, ManagedTable)
        self._table, self._job = table, job
        self._files: dict[Path, str] = {}
        self._digests: dict[int, str] = {}
        self._problems: dict[int, Problem] = {}
        self.source = source.model_copy(update={"content": replace(table, problem_with=self._note)})
        folders = {name: folder.absolute() for name in _FOLDERS if (folder := getattr(source, name))}
        self._folders = {name: _folder_used(each, table.path, job) for name, each in folders.items() if each.exists()}

    def fields(self) -> dict[str, Any]:
        """Its part of a `RunRecord`."""
        return {
            "project": self.source.table.name,
            "options": self.source.model_dump(mode="json", exclude={"table", "content", *_FOLDERS}),
            "folders": self._folders,
            "header": self._table.header,
            "rows": len(self._table.rows),
        }

    def rows(self) -> list[RunRow]:
        table, label = self._table, fold(self.source.label)
        column = speaker_column(table, self.source.label)
        people = table.keys(column) if column else [""] * len(table.rows)

        def facts(row: Row) -> str:
            found = RowFacts(
                cells=list(row.cells),
                excluded=table.excluded.get(row.line),
                problem=self._problems.get(row.line),
                origin=table.origin(label, row.line),
                overruled=table.overruled(label, row.line),
            )
            return json.dumps(found.model_dump(exclude_defaults=True))

        pairs = zip(table.rows, people, strict=True)
        return [RunRow(row.line, person, self._digests.get(row.line), facts(row)) for row, person in pairs]

    def _note(self, recording: int, file: Path) -> Problem | None:
        if problem := self._table.problem_with(recording, file):
            self._problems[recording] = problem
            return problem
        if file not in self._files:
            self._job.check()
            self._files[file] = _whole_digest(file)
        self._digests[recording] = self._files[file]
        return None


def stored_rows(project: ProjectStore, run: Run) -> list[tuple[RunRow, RowFacts]]:
    width = len(record_of(project, run).header)
    with reading(project, run):
        rows = [(row, RowFacts.model_validate(json.loads(row.facts))) for row in project.run_rows(run)]
        if any(len(facts.cells) != width for _, facts in rows):
            raise ValueError("a row does not fit the header")
    return rows


def kept_together(project: ProjectStore, run: Run) -> dict[int, str]:
    """For each recording that the run took up, the group that no fold parted: its speaker then, or else its file."""
    record, rows = record_of(project, run), stored_rows(project, run)
    with reading(project, run):
        named = record.options.get("speaker")
        column = list(map(fold, record.header)).index(fold(str(named))) if named else None
    return {
        row.recording: (row.person if column is None else key(facts.cells[column])) or row.digest
        for row, facts in rows
        if row.digest
    }


def restored_source(project: ProjectStore, run: Run, job: Job) -> Source:
    """The run's table, pointing to where its files are now. It refuses if they are not all as they were."""
    if run.withdrawn:
        raise TussisError(f"{project.path}: {run.title}: {tr(WITHDRAWN)}")
    record, stored, files = record_of(project, run), stored_rows(project, run), _files_now(project)
    with reading(project, run):
        _check_files(project, run, {(files[row.recording], row.digest) for row, _ in stored if row.digest}, job)
        # One that was missing then must be missing now.
        nowhere = project.path.with_name(f"{SCRATCH_PREFIX}missing")
        rows = [
            Row(row.recording, [str(nowhere if row.digest == "" else files[row.recording]), *facts.cells[1:]])
            for row, facts in stored
        ]
        known, path = {row.recording: facts for row, facts in stored}, project.path.with_name(record.project)
        table = ManagedTable(
            path,
            record.header,
            rows,
            problem_with=lambda line, _: known[line].problem,
            excluded={line: facts.excluded for line, facts in known.items() if facts.excluded is not None},
            origin=lambda _, line: known[line].origin,
            overruled=lambda _, line: known[line].overruled,
        )
        folders = _found_folders(project, run, record, job)
        return Source.model_validate({**record.options, **folders, "table": path, "content": table})


def _files_now(project: ProjectStore) -> dict[int, Path]:
    """A file that moved with the project and was then edited has changed, and is not gone."""
    folders, files = project.folders(), {}
    for entry in project.entries():
        usual, near = folders[entry.folder].file(entry), folders[entry.folder].near / entry.path
        files[entry.id] = near if is_there(near) and not is_there(usual) else usual
    return files


def _check_files(project: ProjectStore, run: Run, wanted: set[tuple[Path, str]], job: Job) -> None:
    files = sorted({file for file, _ in wanted})
    now = dict(zip(files, job.map(_whole_digest, files, tr("Checking the recordings")), strict=True))
    gone = [file for file in files if not now[file]]
    changed = sorted({file for file, then in wanted if now[file] not in ("", then)})
    told = []
    if changed:
        told.append(tr("Recordings that have changed: {count:,} ({names}).", count=len(changed), names=_some(changed)))
    if gone:
        told.append(tr("Recordings that are gone: {count:,} ({names}).", count=len(gone), names=_some(gone)))
        told.append(tr("If they were moved, look for the moved recordings first."))
    if told:
        raise _refusal(project, run, " ".join(told))


def _found_folders(project: ProjectStore, run: Run, record: RunRecord, job: Job) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name, used in record.folders.items():
        places = (each for each in (project.path.parent / used.near, Path(used.far)) if each.exists())
        folder = next((each for each in places if _folder_digest(each, job) == used.digest), None)
        if folder is None:
            raise _refusal(project, run, tr("The folder {folder} has changed or is gone.", folder=used.far))
        if project.withdrawn(map(content_key, find_recordings([folder]))):
            cause = tr("The folder {folder} holds a participant who has withdrawn.", folder=folder)
            raise _refusal(project, run, cause)
        found[name] = folder
    return found


def _refusal(project: ProjectStore, run: Run, cause: str) -> TussisError:
    return TussisError(tr("{path}: {run} cannot be repeated. {cause}", path=project.path, run=run.title, cause=cause))


def _some(files: Sequence[Path]) -> str:
    return ", ".join([*map(str, files[:_NAMED]), *["…"] * (len(files) > _NAMED)])


def _folder_used(folder: Path, project: Path, job: Job) -> FolderUsed:
    near = Path(os.path.relpath(folder, project.parent)) if folder.drive == project.drive else folder
    return FolderUsed(near=near.as_posix(), far=str(folder), digest=_folder_digest(folder, job))


def _folder_digest(folder: Path, job: Job) -> str:
    try:
        files = find_recordings([folder])
    except TussisError:
        return ""
    return digest(*job.map(_whole_digest, files, tr("Checking the recordings")))


def _whole_digest(file: Path) -> str:
    """Unlike `content_key`, of every byte. Empty if it cannot be read."""
    try:
        if not file.is_file():
            return ""
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()
    except OSError:
        return ""
