"""Saves a new recording in a folder beside the project."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import save_clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store import ProjectStore
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.files import writing
from tussis.engine.words.language import tr


class AddedClip(NamedTuple):
    number: int
    flaw: str
    """What is wrong with it, though it was kept."""


def add_clip(project: ProjectStore, clip: Clip, details: Mapping[str, str]) -> AddedClip:
    """Refuses what training would leave out. A clipped recording still has something to teach."""
    problem = quality_problem(clip, "")
    if problem and problem.kind != "clipped":
        raise TussisError(tr("Not saved. {reason}", reason=problem.reason))
    folder = project.path.with_name(f"{project.name}-recordings")
    with writing(folder):
        folder.mkdir(0o700, exist_ok=True)
    path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.wav"
    save_clip(clip, path)
    filled = {name: value for name, value in details.items() if value} | {"date": f"{datetime.now():%Y-%m-%d}"}
    with project.transaction():
        number = project.add_recording(project.set_folder(folder), path.name, filled)
        project.set_contents({number: content_key(path)})
    return AddedClip(number, problem.reason if problem else "")
