"""Finds a project's recordings again after they were moved or renamed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tussis.engine.audio.files import audio_below
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.store import Entry, ProjectStore
from tussis.engine.storage.contents import content_key, size_in
from tussis.engine.tables.paths import is_storable, is_there, locate
from tussis.engine.words.language import tr


def relink(project: ProjectStore, moved_to: Path, job: Job) -> str:
    """By content, anywhere below `moved_to`. By name only where the project never knew the content."""
    entries, moved_to = project.entries(), moved_to.absolute()
    missing = [
        entry
        for entry, file in zip(entries, project.files(entries), strict=True)
        if not is_there(file) or entry.is_another(file)
    ]
    found = dict(_by_content([entry for entry in missing if entry.content], moved_to, job))
    unknown = [entry for entry in missing if not entry.content]
    named = zip(unknown, locate(moved_to, [entry.path for entry in unknown]), strict=True)
    found |= {entry: file for entry, file in named if is_there(file) and is_storable(file)}
    if not found:
        example = " " + tr("It should hold, for example, {path}.", path=missing[0].path) if missing else ""
        raise TussisError(
            tr(
                "{moved_to}: holds none of the project's missing recordings.{example}",
                moved_to=moved_to,
                example=example,
            )
        )
    contents = {entry.id: entry.content or content_key(file) for entry, file in found.items()}
    with project.transaction():
        folder = project.set_folder(moved_to)
        for entry, file in found.items():
            project.move_recording(entry.id, folder, file.relative_to(moved_to).as_posix())
        project.set_contents(contents)
    told = tr("Found {found:,} recordings again.", found=len(found))
    left = len(missing) - len(found)
    return f"{told} {tr('{count:,} are still missing.', count=left)}" if left else told


def _by_content(entries: list[Entry], folder: Path, job: Job) -> Iterator[tuple[Entry, Path]]:
    sizes, candidates = {size_in(entry.content) for entry in entries}, []
    for file in filter(is_storable, audio_below(folder)) if entries else ():
        job.check()
        with suppress(OSError):
            if file.stat().st_size in sizes:
                candidates.append(file)
    files: dict[str, list[Path]] = {}
    for file, key in zip(candidates, job.map(content_key, candidates, tr("Looking")), strict=True):
        files.setdefault(key, []).append(file)
    for entry in (entry for entry in entries if entry.content in files):
        # Among equal files, the one that kept its name.
        tails = (entry.path, Path(entry.path).name, "")
        yield entry, next(file for tail in tails for file in files[entry.content] if file.as_posix().endswith(tail))
