"""Checks a new recording, and saves it in a folder beside the project."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import save_clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.projects.protocol import consented_answers
from tussis.engine.projects.store import ProjectStore
from tussis.engine.screening.wording import wrong_sound
from tussis.engine.sounds.detection import detect
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.files import writing
from tussis.engine.tables.table import fold
from tussis.engine.words.conditions import SOUNDS, sound_family
from tussis.engine.words.language import tr

ANOTHER_SOUND = "another sound"
MAY_BE_KEPT = ("clipped", ANOTHER_SOUND)
"""A clipped recording still has something to teach, and the classifier can be wrong."""


class AddedClip(NamedTuple):
    number: int
    flaw: str
    """What is wrong with it, though it was kept."""


def take_problem(clip: Clip, sound: str) -> Problem | None:
    family = sound_family(fold(sound))
    problem = quality_problem(clip, family)
    if family in SOUNDS and (not problem or problem.kind in MAY_BE_KEPT) and not detect(clip).holds(family):
        return Problem(ANOTHER_SOUND, wrong_sound(detect(clip).sound, [family]))
    return problem


def add_clip(project: ProjectStore, clip: Clip, details: Mapping[str, str], *, trust: bool = False) -> AddedClip:
    """Refuses what training would leave out and, unless told to `trust`, another sound than the one named."""
    answers = consented_answers(project, details.get("speaker", ""))
    problem = take_problem(clip, details.get("sound", ""))
    if problem and not (problem.kind == "clipped" or (trust and problem.kind == ANOTHER_SOUND)):
        raise TussisError(tr("Not saved. {reason}", reason=problem.reason))
    folder = project.beside("recordings")
    with writing(folder):
        folder.mkdir(0o700, exist_ok=True)
    path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.wav"
    save_clip(clip, path)
    filled = {name: value for name, value in {**details, **answers}.items() if value}
    try:
        with project.transaction():
            dated = filled | {"date": f"{datetime.now():%Y-%m-%d}"}
            number = project.add_recording(project.set_folder(folder), path.name, dated)
            project.set_contents({number: content_key(path)})
    except TussisError:
        # A withdrawal could not find it.
        path.unlink()
        raise
    return AddedClip(number, problem.reason if problem else "")
