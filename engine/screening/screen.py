"""The one path from a recording to results, for the window and the command line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.audio.files import read_clip
from engine.audio.quality import quality_problem, rate_problem
from engine.conditions import condition
from engine.errors import TussisError
from engine.features.extraction import extract, feature_problem
from engine.jobs import Job
from engine.models.card import Card
from engine.models.model import Model
from engine.screening.likelihood import Likelihood, likelihood


@dataclass(frozen=True)
class Result:
    card: Card
    score: float
    """Independent of prevalence. 0 is the threshold at which the card's UAR was measured."""
    member_scores: dict[str, float]

    def likelihood(self, prevalences: Mapping[str, float]) -> Likelihood:
        name = self.card.condition
        return likelihood(self.card, self.score, prevalences.get(name, condition(name).prevalence))


@dataclass(frozen=True)
class Screening:
    sound: str
    status: Literal["ok", "rejected", "error"]
    reason: str = ""
    results: list[Result] = field(default_factory=list)


class _Refusal(Exception):
    pass


def warm_up(models: Sequence[Model], job: Job) -> None:
    """Load now what the first result would wait for."""
    for model in models:
        job.check()
        model.load()


def screen_clip(clip: Clip, sound: str, models: Sequence[Model], job: Job) -> Screening:
    """Apply each model that was made for this sound."""
    problem = quality_problem(clip, sound)
    if problem:
        return Screening(sound, "rejected", problem)
    results, refusals = [], []
    for model in models:
        if model.card.sound == sound:
            try:
                results.append(_apply(model, clip, job))
            except _Refusal as refusal:
                refusals.append(str(refusal))
    if not results and not refusals:
        refusals.append(f"None of the models was made for the sound “{sound}”.")
    return Screening(sound, "ok" if results else "rejected", " ".join(dict.fromkeys(refusals)), results)


def screen_file(path: Path, sound: str, models: Sequence[Model], job: Job) -> Screening:
    """An unreadable file is an outcome like any other, so that a batch goes on."""
    try:
        clip = read_clip(path)
    except TussisError as error:
        return Screening(sound, "error", str(error))
    return screen_clip(clip, sound, models, job)


def pool(screenings: Sequence[Screening]) -> Screening:
    """Several clips of one person as one outcome: each model's scores are averaged."""
    by_model: dict[str, list[Result]] = {}
    for screening in screenings:
        for result in screening.results:
            by_model.setdefault(result.card.name, []).append(result)
    results = [
        Result(
            group[0].card,
            float(np.mean([result.score for result in group])),
            {name: float(np.mean([each.member_scores[name] for each in group])) for name in group[0].member_scores},
        )
        for group in by_model.values()
    ]
    used = sum(screening.status == "ok" for screening in screenings)
    reason = "" if used == len(screenings) else f"{used} of {len(screenings)} recordings could be used."
    return Screening(screenings[0].sound, "ok" if results else "rejected", reason, results)


def _apply(model: Model, clip: Clip, job: Job) -> Result:
    model.require()
    manifest = model.manifest
    if problem := rate_problem(clip, manifest.lowest_rate):
        raise _Refusal(problem)
    samples = manifest.preparation.apply(clip)
    stage = f"Analysing the {model.card.sound}"
    extracted = job.map(lambda view: extract(view, samples, manifest.preparation.rate, job), model.views, stage)
    features = dict(zip(model.views, extracted, strict=True))
    for view, rows in features.items():
        if problem := feature_problem(view, rows, model.card.sound):
            raise _Refusal(problem)
    margins: Floats = model.margins(features)
    names = [member.name for member in manifest.members]
    member_scores = dict(zip(names, manifest.fusion.probabilities(margins).tolist(), strict=True))
    return Result(model.card, float(manifest.fusion.score(margins)), member_scores)
