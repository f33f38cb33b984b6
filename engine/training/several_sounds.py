"""Trains a model of several sounds and answers, and measures it with and without each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.answers import answer_caveats, question_of, visit_answers
from tussis.engine.datasets.dataset import Dataset, Source
from tussis.engine.datasets.measuring import Measured, measure_dataset
from tussis.engine.datasets.visits import Visits, visits_of
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import Plan
from tussis.engine.jobs.job import Job
from tussis.engine.learning.fit_joining import Evidence
from tussis.engine.models.answers import design
from tussis.engine.models.joined_model import JoinedModel, listeners
from tussis.engine.models.joining import Combination, Joining
from tussis.engine.training.appraisal import check_measurable
from tussis.engine.training.baselines import metadata_baselines, shuffled_baseline
from tussis.engine.training.joined_cards import combination_cards, whole_card
from tussis.engine.training.joined_folds import (
    AnswerLeanings,
    Parts,
    SoundLeanings,
    as_they_came,
    joined_scores,
    plan_for_sound,
)
from tussis.engine.training.nested import HeldOut
from tussis.engine.training.one_sound import About, OneSound, Trained, checked_dataset
from tussis.engine.training.plan import make_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.words.conditions import SYMPTOM_ANSWERS
from tussis.engine.words.language import tr


def checked_sounds(source: Source, recipe: Recipe) -> list[tuple[Dataset, Recipe]]:
    """Each sound's rows and members. All have the same classes."""
    parts = [(checked_dataset(source, each), each) for each in recipe.by_sound()]
    if len(parts) > 1 and not (
        parts[0][0].table.has("sound") and all(all(each.table.words("sound")) for each, _ in parts)
    ):
        raise TussisError(tr("{path}: needs a column “sound” that is filled in every row.", path=source.table))
    if len({each.sound for each, _ in parts}) < len(parts):
        raise TussisError(tr("The recipe names one sound in two ways. Give each member its sound."))
    classes = visits_of([each for each, _ in parts]).dataset.classes if source.kind == "classes" else []
    return [(replace(each, source=each.source.model_copy(update={"classes": classes})), own) for each, own in parts]


def train_joined(source: Source, recipe: Recipe, about: About, seed: int, job: Job) -> Trained:
    checked = checked_sounds(source, recipe)
    about, listed = about.naming(checked[0][0]), visits_of([each for each, _ in checked])
    for name in recipe.answers:
        question_of(listed.every_row, name)
    measured = [measure_dataset(each, own.preparation, own.views, job, own.lowest_rate) for each, own in checked]
    visits = visits_of([each.dataset for each in measured])
    dataset, sample = visits.dataset, visits.dataset.sample
    plan = make_plan(dataset, sample, recipe.validation, seed)
    check_measurable(dataset)
    learnt = np.flatnonzero(np.isin(np.concatenate(visits.of_rows), plan.final.outer.train)).tolist()
    questions = [question_of(visits.every_row.take(learnt), name) for name in recipe.answers]
    sounds = [
        OneSound(each, plan_for_sound(plan, rows, each.dataset, each.dataset.sample), own, seed, job)
        for each, rows, (_, own) in zip(measured, visits.of_rows, checked, strict=True)
    ]
    asked = (
        [AnswerLeanings(sample, questions, design(questions, visit_answers(visits, questions)))] if questions else []
    )
    held_out, scores = _held_out(visits, sounds, asked, sample, plan, job)
    baselines = shuffled_baseline(
        dataset,
        recipe.validation,
        seed,
        lambda mixed, folds: as_they_came(_held_out(visits, sounds, asked, mixed, folds, job)[1]),
    )

    parts, final = [], []
    for sound, own, rows in zip(sounds, held_out, visits.of_rows, strict=True):
        trained, inner = sound.finish(about, own, metadata_baselines(sound.measured, sound.plan), job)
        parts.append(trained)
        final.append(SoundLeanings(sample, rows).of(np.arange(len(rows)), inner))
    evidence = Evidence(sample, np.stack([*final, *(each.tested(plan.final.inner) for each in asked)], axis=-1))
    names = [*(each.dataset.sound for each in measured), *[SYMPTOM_ANSWERS] * len(asked)]
    baselines += metadata_baselines(Measured(dataset, [], {}), plan)
    cards = combination_cards(dataset, plan, scores, names, parts[0].model.card, job)
    joining = Joining(
        answers=asked[0].fit(plan.final.outer.train) if asked else None,
        combinations=[
            Combination(parts=[names[each] for each in chosen], fusion=evidence.fusion(chosen), card=card)
            for chosen, card in cards.items()
        ],
    )
    whole = as_they_came(scores)
    card = whole_card(dataset, plan, whole, baselines, [each.model.card for each in parts], joining, about)
    card = card.model_copy(update={"caveats": [*card.caveats, *answer_caveats(visits, questions)]})
    model = JoinedModel.of(card, joining, listeners(each.model for each in parts))
    searches = [search for each in parts for search in each.searches]
    return Trained(model, recipe, dataset, whole, None, whole, searches, seed)


def _held_out(
    visits: Visits, sounds: Sequence[OneSound], asked: Sequence[AnswerLeanings], sample: Sample, plan: Plan, job: Job
) -> tuple[list[HeldOut], dict[Parts, Floats]]:
    """`sample` may have shuffled labels."""
    held_out, leanings, shuffled = [], [], sample is not visits.dataset.sample
    for sound, rows in zip(sounds, visits.of_rows, strict=True):
        dataset = sound.measured.dataset
        own = sample.take(rows) if shuffled else dataset.sample
        own_plan = plan_for_sound(plan, rows, dataset, own) if shuffled else sound.plan
        held_out.append(sound.experiment.held_out(own, own_plan, job, tr("Shuffled labels") * shuffled))
        leanings.append(SoundLeanings(sample, rows).in_folds(own_plan, held_out[-1]))
    leanings += [replace(each, sample=sample).in_folds(plan) for each in asked]
    return held_out, joined_scores(sample, plan, leanings)
