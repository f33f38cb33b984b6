"""The models, the sound and the prevalences of one run of screening."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Self

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.excerpts import Audio
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel, covers, listeners
from tussis.engine.models.kinds import AnyCard
from tussis.engine.models.library import Library
from tussis.engine.models.model import AnyModel
from tussis.engine.screening.joined import with_parts_joined
from tussis.engine.screening.screen import Screening, pool, screen_clip
from tussis.engine.sounds.detection import detect
from tussis.engine.storage.settings import load_settings
from tussis.engine.words.conditions import ANY_SOUND, SOUNDS, is_sound, sound_family


@dataclass(frozen=True)
class Screener:
    models: Sequence[AnyModel]
    sound: str | None
    """It is trusted. Without it, the classifier decides."""
    prevalences: Mapping[str, float]
    answers: Mapping[str, str] = field(default_factory=dict)
    """For the models that ask questions."""

    @classmethod
    def of(cls, named: Sequence[WholeModel] = (), sound: str | None = None, prevalences: Sequence[str] = ()) -> Self:
        """Whatever is not given is as in the window."""
        named = list(dict.fromkeys(named))
        wholes = named or Library.load().in_use(load_settings().preferred_models)
        models = listeners(wholes)
        likely = [name for name, card in conditions_of(models).items() if has_prevalence(card)]
        screener = cls(models, _sound(sound, listeners(named)), read_prevalences(prevalences, likely))
        _check_models(wholes)
        for each in named:
            each.load()
        return screener

    @property
    def conditions(self) -> dict[str, AnyCard | None]:
        return conditions_of(self.models)

    def each(self, recordings: Sequence[Audio], job: Job) -> Iterator[Screening]:
        """An unreadable file is an outcome like any other, so that a batch goes on."""
        return job.spread(partial(_screen_one, self), recordings, "Screening")

    def together(self, screenings: Sequence[Screening]) -> tuple[str, Screening]:
        """One person's, with a name for the row."""
        return f"{len(screenings)} recordings together", pool(screenings, self.models, self.answers)


def read_prevalences(given: Sequence[str], conditions: Sequence[str]) -> dict[str, float]:
    """Those in the settings, overruled by texts such as 5%, 0.05 and covid=2%."""
    found = dict(load_settings().prevalences)
    for text in given:
        name, _, number = text.casefold().rpartition("=")
        try:
            share = float(number.removesuffix("%").replace(",", ".")) / (100 if number.endswith("%") else 1)
        except ValueError:
            share = 0
        if not 0 < share < 1:
            raise TussisError(f"--prevalence {text}: give a share between 0 and 1, as 0.05 or 5%.")
        if name and name not in conditions:
            raise TussisError(f"--prevalence {text}: the condition must be one of {', '.join(conditions)}.")
        found |= dict.fromkeys([name] if name else conditions, share)
    return found


def _screen_one(screener: Screener, recording: Audio, job: Job) -> Screening:
    try:
        clip = recording.read()
    except TussisError as error:
        return Screening("", "error", str(error))
    sound = screener.sound or _named_sound(recording, clip, screener.models)
    screening = screen_clip(clip, screener.models, job, sound, trust=True)
    return replace(screening, outcomes=with_parts_joined(screening.outcomes, screener.answers))


def _named_sound(recording: Audio, clip: Clip, models: Sequence[AnyModel]) -> str | None:
    """A part that the classifier does not know is told by the name of its file or its folder."""
    path = getattr(recording, "path", Path())
    unknown = [each.card.sound for each in models if each.whole and each.card.sound not in SOUNDS]
    by_file, by_folder = (
        next((sound for sound in unknown if is_sound(name.casefold(), sound)), None)
        for name in (path.stem, path.parent.name)
    )
    # A folder may be named after a whole study.
    return by_file or (by_folder if by_folder and not detect(clip).sounds else None)


def conditions_of(models: Sequence[AnyModel]) -> dict[str, AnyCard | None]:
    """Each with the card of one of its models, if it has any."""
    return dict.fromkeys(["covid", "cold"]) | {each.card.condition: each.card for each in models}


def has_prevalence(card: AnyCard | None) -> bool:
    return card is None or card.kind == "yes-no"


def _sound(given: str | None, named: Sequence[AnyModel]) -> str | None:
    if given:
        return sound_family(given.casefold())
    sounds = sorted({model.card.sound for model in named if not model.whole} - {ANY_SOUND})
    if set(sounds) <= set(SOUNDS):
        return None
    if len(sounds) > 1:
        raise TussisError(f"These models listen to different sounds ({', '.join(sounds)}). Say which with --sound.")
    return sounds[0]


def _check_models(models: Sequence[WholeModel]) -> None:
    for position, model in enumerate(models):
        for earlier in models[:position]:
            if covers(earlier, model):
                names = f"{earlier.card.name} and {model.card.name}"
                raise TussisError(f"{names} would both fill the column “{model.card.condition}”. Run one at a time.")
        model.require()
