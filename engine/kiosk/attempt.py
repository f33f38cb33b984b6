"""What came of one take: a result for the visitor to confirm, or what to do differently."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tussis.engine.audio.clip import Clip
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.own_sound import OwnSound
from tussis.engine.models.model import Model
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.screen import screen_clip
from tussis.engine.words.language import tr, translatable

# A visitor can neither switch anything off nor change the room, so Screen's remedies are no use here.
_REMEDIES = {
    "talk in the background": translatable("There was talk or an echo. Come closer, and wait for a quiet moment."),
    "too noisy": translatable("The room was too loud for your sound. Come closer to the microphone."),
    "too much echo": translatable("There was too much echo. Come closer to the microphone."),
    "clipped": translatable("That was too loud for the microphone. Move back a little."),
    "too short": translatable("That was too short. Keep it up for a few seconds."),
}
_UNUSABLE = translatable("That sound could not be used. Come closer to the microphone, and try in a quiet moment.")
_NOT_HEARD = {"cough": translatable("No cough was heard."), "vowel": translatable("No steady “aah” was heard.")}


@dataclass(frozen=True, eq=False)
class Attempt:
    problem: str = ""
    """Empty if it has results."""
    results: list[Result] = field(default_factory=list)
    clip: Clip | None = None
    coughs: int = 0


def judge(found: OwnSound, sound: str, models: Sequence[Model], job: Job) -> Attempt:
    if not found.own.any():
        faint = tr("That was faint, so it may have been someone else. Come closer to the microphone.")
        return Attempt(faint if found.distant.any() else tr(_NOT_HEARD.get(sound, translatable("Nothing was heard."))))
    surroundings, alone = found.with_surroundings(), found.alone()
    screening = screen_clip(surroundings, models, job, sound, scored_part=alone)
    if screening.results:
        return Attempt("", screening.results, alone, found.coughs)
    return Attempt(tr(_REMEDIES.get(screening.cause, _UNUSABLE)))
