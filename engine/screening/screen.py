"""The one path from a recording to results, for the window, the kiosk, the commands and Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.features.extraction import extract_all, feature_problem
from tussis.engine.jobs.job import Job
from tussis.engine.models.band import TELEPHONE_RATE, true_rate
from tussis.engine.models.fusion import Fusion
from tussis.engine.models.model import AnyModel
from tussis.engine.rooms.acoustics import Acoustics, acoustics
from tussis.engine.screening.head_start import HeadStart
from tussis.engine.screening.joined import joined_outcome, with_parts_joined
from tussis.engine.screening.outcomes import Outcome, Result, outcome_of
from tussis.engine.screening.wording import wrong_sound
from tussis.engine.sounds import detection
from tussis.engine.words.conditions import ANY_SOUND, SOUNDS, sound_name
from tussis.engine.words.language import tr


@dataclass(frozen=True)
class Screening:
    sound: str
    status: Literal["ok", "rejected", "error"]
    reason: str = ""
    outcomes: list[Outcome] = field(default_factory=list)
    coughs: list[tuple[float, float]] | None = None
    """The start and end of each, where the recording was checked and found to hold coughs."""
    acoustics: Acoustics | None = None
    cause: str = ""
    """The kind of problem, where the recording's quality or its room is the reason."""

    @property
    def results(self) -> list[Result]:
        return [each for each in self.outcomes if isinstance(each, Result)]


class _Refusal(TussisError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.reason)
        self.problem = problem


def warm_up(models: Sequence[AnyModel], job: Job) -> None:
    """Load now what the first result would wait for."""
    detection.load()
    for model in models:
        job.check()
        model.load()


def screen_clip(
    clip: Clip,
    models: Sequence[AnyModel],
    job: Job,
    sound: str | None = None,
    *,
    trust: bool = False,
    head_start: HeadStart | None = None,
    scored_part: Clip | None = None,
) -> Screening:
    """For each condition, apply the first model that was made for the recording's sound and conditions.

    Without `sound`, it is detected. A given one is checked, unless `trust` is set or the classifier does not know it.
    With `scored_part`, the rest of the recording serves only to judge the sound and the room.
    """
    if problem := quality_problem(clip, sound or ""):
        return Screening(sound or "", "rejected", problem.reason, cause=problem.kind)
    coughs, open_minded = None, [each for each in models if each.card.sound == ANY_SOUND and (trust or not sound)]
    if sound is None or (sound in SOUNDS and not trust):
        wanted = [sound] if sound else [each for each in SOUNDS if any(model.card.sound == each for model in models)]
        heard = detection.detect(clip)
        sound = next(filter(heard.holds, wanted), ANY_SOUND if open_minded else None)
        if sound is None:
            return Screening(heard.sound, "rejected", wrong_sound(heard.sound, wanted))
        if problem := quality_problem(clip, sound):
            return Screening(sound, "rejected", problem.reason, cause=problem.kind)
        coughs = [(each.start, each.stop) for each in heard.coughs] if sound == "cough" else None
    results: dict[str, Outcome] = {}
    refusals: dict[str, Problem] = {}
    for model in models:
        if (model.card.sound == sound or model in open_minded) and model.card.condition not in results:
            try:
                model.require()
                if problem := model.refusal(clip):
                    raise _Refusal(problem)
                results[model.card.condition] = score_clip(model, scored_part or clip, job, head_start)
            except _Refusal as refusal:
                # A later model takes a narrower band, so what it minds is what the person has to change.
                refusals[model.card.condition] = refusal.problem
    problems = [problem for name, problem in refusals.items() if name not in results]
    reasons = [problem.reason for problem in problems]
    if not results and not reasons:
        reasons.append(tr("None of the models was made for the sound “{sound}”.", sound=sound_name(sound)))
    reason = " ".join(dict.fromkeys(reasons))
    cause = problems[0].kind if problems else ""
    return Screening(
        sound, "ok" if results else "rejected", reason, list(results.values()), coughs, acoustics(clip), cause
    )


def pool(
    screenings: Sequence[Screening], models: Sequence[AnyModel], answers: Mapping[str, str] | None = None
) -> Screening:
    """Several clips of one person as one outcome: each model's scores are averaged."""
    # Backwards, so that the model which is asked first wins a tie.
    by_model: dict[str, list[Outcome]] = {model.card.name: [] for model in reversed(models)}
    for screening in screenings:
        for result in screening.outcomes:
            by_model[result.card.name].append(result)
    # Two models' scores cannot be averaged, so for each condition the one that heard most clips speaks.
    groups = {group[0].card.condition: group for group in sorted(by_model.values(), key=len) if group}.values()
    results = [with_parts_joined(group, answers or {})[0] if group[0].given else _mean(group) for group in groups]
    pooled = {result.card.name for result in results}
    used = sum(any(result.card.name in pooled for result in screening.outcomes) for screening in screenings)
    reason = (
        ""
        if used == len(screenings)
        else tr("{used} of {count} recordings could be used.", used=used, count=len(screenings))
    )
    return Screening(
        " and ".join(dict.fromkeys(result.card.sound for result in results)),
        "ok" if results else "rejected",
        reason,
        results,
    )


def _mean(group: Sequence[Outcome]) -> Outcome:
    members = [each.member_scores for each in group if isinstance(each, Result)]
    means = {name: float(np.mean([each[name] for each in members])) for first in members[:1] for name in first}
    return outcome_of(group[0].card, np.mean([each.score for each in group], axis=0), means)


def score_clip(model: AnyModel, clip: Clip, job: Job, head_start: HeadStart | None = None) -> Outcome:
    """For a clip whose sound and room have been judged."""
    manifest = model.manifest
    samples = manifest.preparation.apply(clip)
    stage = tr("Analysing the {sound}", sound=sound_name(model.card.sound))
    features = head_start.features(model, samples) if head_start else {}
    remaining = [view for view in model.views if view not in features]
    features |= extract_all(remaining, samples, manifest.preparation.rate, job, stage)
    for view, rows in features.items():
        if problem := feature_problem(view, rows, model.card.sound):
            raise _Refusal(Problem("not measurable", problem))
    margins, telephone = model.margins(features), true_rate(clip, model.card.sound) <= TELEPHONE_RATE
    fusion, names = manifest.fusion, [member.name for member in manifest.members]
    opinions = fusion.probabilities(margins, telephone).tolist() if isinstance(fusion, Fusion) else []
    score = fusion.score(margins, telephone)
    if not model.whole:
        return outcome_of(model.card, score, dict(zip(names, opinions, strict=False)))
    if outcome := joined_outcome(model.whole, {model.card.sound: score[0] if model.card.kind == "number" else score}):
        return outcome
    raise _Refusal(Problem("not measurable", tr("The model was not measured on this sound.")))
