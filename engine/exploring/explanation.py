"""Which parts of a recording move a model's score: each is turned down in the audio, which is then screened again."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.excerpts import Audio
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.measuring import short_fingerprint
from tussis.engine.exploring.patches import Patches
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel, listeners
from tussis.engine.models.model import AnyModel
from tussis.engine.screening.outcomes import ClassReading, NumberReading, Outcome
from tussis.engine.screening.screen import screen_clip
from tussis.engine.tables.table import fold
from tussis.engine.words.conditions import SOUNDS, sound_family
from tussis.engine.words.language import tr, translatable

LONGEST_SECONDS = 30
SOUND, SILENCE, ABOVE, CUT = "sound", "silence", "above the band", "cut"
_WARNINGS = {
    SILENCE: translatable("Turning down only the silence changes the score by {change:+.3g}."),
    ABOVE: translatable("Turning down only what lies above the sound's band changes the score by {change:+.3g}."),
    CUT: translatable("Cutting off the silence at both ends changes the score by {change:+.3g}."),
}
# A part outside the sound matters if it moves the score at least this much, against the sound's strongest band.
_TELLING_SHARE = 0.5
_SEVERAL = 3


@dataclass(frozen=True, eq=False)
class Explanation:
    """An effect is the score less the score without that part. NaN where what was left could not be scored."""

    model: AnyModel
    meaning: str
    """What the score says, as a sentence."""
    score: float
    patches: Patches
    effects: Floats
    """For each patch."""
    band_effects: Floats
    """For each band of the sound, without its silences."""
    outside_effects: dict[str, float]
    """For SILENCE, ABOVE and CUT as wholes, since a steady hum survives the loss of any one patch."""

    @property
    def telling(self) -> list[str]:
        """The parts outside the sound that move the score about as much as the sound does, or more."""
        inside = np.nan_to_num(np.abs(np.r_[self.band_effects, self.effects[~self.patches.outside]])).max()
        return [name for name, effect in self.outside_effects.items() if abs(effect) > _TELLING_SHARE * inside]

    @property
    def _jumps(self) -> bool:
        """Whether the strongest effect is a step in the path to the score, and not that of one patch's content."""
        effects = np.nan_to_num(np.abs(self.effects))
        return bool(effects.any() and np.isclose(effects, effects.max(), rtol=1e-3, atol=0).sum() >= _SEVERAL)

    def strongest(self) -> Iterator[tuple[int, int]]:
        """The stretch and the band of each patch, the strongest first."""
        for position in np.argsort(-np.abs(self.effects), axis=None, kind="stable").tolist():
            yield divmod(position, self.effects.shape[1])

    def place(self, stretch: int, band: int) -> str:
        return SILENCE if self.patches.silent[stretch] else ABOVE if self.patches.above[band] else SOUND

    def where(self, stretch: int, band: int) -> str:
        (start, end), (low, high) = self.patches.times[stretch:][:2], self.patches.hertz[band:][:2] / 1000
        return tr("{start:.2f} to {end:.2f} s, {low:g} to {high:g} kHz", start=start, end=end, low=low, high=high)

    def __str__(self) -> str:
        told = [tr("The score is {score:.3g}.", score=self.score), self.meaning]
        if self.telling:
            told.append(
                tr(
                    "Much of what moves it lies outside the sound, so the model may be hearing the room, the "
                    "microphone or the cut."
                )
            )
            told += [tr(_WARNINGS[name], change=-self.outside_effects[name]) for name in self.telling]
        if np.nan_to_num(self.effects).any():
            told.append(tr("The strongest single part is {where}.", where=self.where(*next(self.strongest()))))
        else:
            told.append(tr("No single part moves it."))
        if self._jumps:
            told.append(
                tr(
                    "Several parts have the very same effect, as when the model passes over a whole cough without any "
                    "one of them."
                )
            )
        if short_fingerprint(self.patches.clip) in self.model.manifest.fingerprints:
            told.append(tr("The model was trained on this recording, and may simply remember it."))
        if not self.model.card.better_than_chance:
            told.append(tr("The model is not shown to be better than guessing."))
        return " ".join(told)


def explain_score(
    audio: Audio, whole: WholeModel, job: Job, *, sound: str | None = None, towards: str | None = None
) -> Explanation:
    """Of a model's classes, it explains `towards`, or else the one that scores highest.

    As in screening, a given `sound` is trusted. It picks the part of a model of several sounds.
    """
    clip = audio.read()
    if clip.seconds > LONGEST_SECONDS:
        raise TussisError(
            tr(
                "{path}: is too long to be explained. The limit is {seconds} s.",
                path=audio.path,
                seconds=LONGEST_SECONDS,
            )
        )
    parts = listeners([whole])
    # The classifier cannot check a sound that it does not know.
    is_known = any(each.card.sound in SOUNDS for each in parts)
    sound = sound_family(fold(sound or "")) or (None if is_known else parts[0].card.sound)
    untouched = screen_clip(clip, parts, job.silent(), sound, trust=True)
    if not untouched.outcomes:
        raise TussisError(f"{audio.path}: {untouched.reason}")
    sound, outcome = untouched.sound, untouched.outcomes[0]
    model = next((each for each in parts if each.card.sound == sound), parts[0])
    value, meaning = _scale(outcome, towards)
    patches, score = Patches.of(clip, model.manifest.preparation.rate), value(outcome.score)

    def effect(changed: Clip) -> float:
        # The untouched recording stands in for the checks of quality and room, which a hole in the sound would upset.
        found = screen_clip(clip, [model], job.silent(), sound, trust=True, scored_part=changed).outcomes
        return score - value(found[0].score) if found else np.nan

    silence = np.broadcast_to(patches.silent[:, None], patches.shape)
    masks = [
        *(patches.one(*place) for place in np.ndindex(patches.shape)),
        *(band & ~patches.outside for band in np.eye(patches.shape[1], dtype=bool)),
        silence,
        np.broadcast_to(patches.above, patches.shape),
    ]
    *each, in_silence, above = job.map(
        lambda mask: effect(patches.masked(mask)) if mask.any() else 0.0, masks, tr("Scoring without each part")
    )
    effects, band_effects = np.split(np.array(each), [silence.size])
    outside = {SILENCE: in_silence, ABOVE: above, CUT: effect(patches.trimmed())}
    return Explanation(model, meaning, score, patches, effects.reshape(patches.shape), band_effects, outside)


def _scale(outcome: Outcome, towards: str | None) -> tuple[Callable[[Any], float], str]:
    """How to make one number of an outcome's score, and what that number says."""
    card = outcome.card
    classes = outcome.card.classes if isinstance(outcome, ClassReading) else []
    if towards and fold(towards) not in map(fold, classes):
        raise TussisError(
            f"“{towards}” is not a class of the model {card.name}. It has: {', '.join(classes) or 'none'}."
        )
    if isinstance(outcome, NumberReading):
        return itemgetter(0), tr("It is the estimate of “{name}”.", name=card.condition)
    if not classes:
        return float, tr("A higher one speaks for “{name}”.", name=card.condition)
    chosen = list(map(fold, classes)).index(fold(towards)) if towards else int(np.argmax(outcome.score))

    def log_odds(score: list[float]) -> float:
        """Unlike a probability, it still moves where the model is nearly sure."""
        return float(score[chosen] - np.logaddexp.reduce(np.delete(score, chosen)))

    return log_odds, tr("A higher one speaks for “{name}”.", name=classes[chosen])
