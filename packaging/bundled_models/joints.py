"""Fits and measures each cough model's weight beside the symptom answers, on the Coswara people who gave both.

In each outer fold the symptom model, the cough model and the weight are all fitted without the people that it tests.
Only the share of a slope that holds at a new site is the finished model's, and so is the calibration of a model from
another collection.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bundled_models.symptoms import fit_answers, read_answers
from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.datasets.dataset import Dataset, Source
from tussis.engine.datasets.measuring import measure_dataset
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.calibrate import fit_calibration, fit_line
from tussis.engine.evaluation.figures import Bootstrap, measure
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import Plan
from tussis.engine.jobs.job import Job
from tussis.engine.learning.fit_joining import fit_shares
from tussis.engine.models.model import Model
from tussis.engine.screening.joint import Joint, JointFigures, pair_key
from tussis.engine.screening.symptoms import symptom_model
from tussis.engine.training.evaluate import evaluate_model
from tussis.engine.training.nested import Experiment
from tussis.engine.training.plan import Validation, cross_validation_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.replays import Replayer
from tussis.engine.training.robustness import ordinary_scores
from tussis.engine.training.train import checked_dataset
from tussis.engine.words.phrases import phrase


@dataclass(frozen=True)
class Heard:
    """A cough model's scores of people whom it had not heard."""

    dataset: Dataset
    plan: Plan
    fitted_on: list[Floats]
    """For each fold, those of its training people."""
    tested: Floats
    """One row a repeat."""
    at_new_site: Callable[[Floats, tuple[float, float]], Floats]
    """The log ratios that a user is shown, from scores and the fold's own calibration."""


def heard_in_training(model: Model, recipe: Recipe, source: Source, job: Job) -> Heard:
    """For a model that learnt from these people. It is trained again in each fold, and tested in an ordinary room."""
    measured = measure_dataset(
        checked_dataset(source, recipe), recipe.preparation, recipe.views, job, recipe.lowest_rate
    )
    sample = measured.dataset.sample
    plan = cross_validation_plan(sample, recipe.validation, 0)
    replayer = Replayer(recipe.preparation, recipe.views, model.manifest.lowest_rate, recipe.augmentation)
    replays = replayer.replay(measured, plan.tested, 0, job)
    held_out = Experiment(recipe, replays, 0).held_out(sample, plan, job)
    in_rooms, transfer = ordinary_scores(replays, held_out.replayed), model.card.transfer
    assert in_rooms is not None
    assert transfer is not None
    return Heard(
        measured.dataset,
        plan,
        held_out.inner_scores,
        in_rooms,
        lambda scores, line: transfer.share * np.polyval(line, scores),
    )


def heard_from_outside(model: Model, source: Source, job: Job) -> Heard:
    """For a model that learnt from another collection."""
    evaluated = evaluate_model(model, source, job)
    plan = cross_validation_plan(evaluated.dataset.sample, Validation(repeats=5), 0)
    return Heard(
        evaluated.dataset,
        plan,
        [evaluated.scores[0, fold.outer.train] for fold in plan.folds],
        evaluated.scores.repeat(plan.repeats, axis=0),
        lambda scores, _: np.array(model.card.log_ratios(scores)),
    )


def fit_joint(model: Model, heard: Heard, participants: Path) -> Joint:
    asked, answers = read_answers(participants)
    row_of = {speaker: row for row, speaker in enumerate(asked.speakers)}
    rows, sample = np.array([row_of[speaker] for speaker in heard.dataset.speakers]), heard.dataset.sample
    symptomatic, weights = answers[rows].any(axis=1), []
    alone, together, centred = np.full((3, *heard.tested.shape), np.nan)
    for fold, scores in zip(heard.plan.folds, heard.fitted_on, strict=True):
        train, test = fold.outer
        told, threshold = _answers_log_ratios(asked.sample, answers, without=rows[test])
        line, known = fit_line(sample.take(train), scores), ~np.isnan(heard.tested[fold.repeat, test])
        weights.append(fit_weight(sample.take(train), told[rows[train]], np.polyval(line, scores)) * (line[0] > 0))
        place = fold.repeat, test[known]
        alone[place] = told[rows[test[known]]]
        together[place] = alone[place] + weights[-1] * heard.at_new_site(heard.tested[place], line)
        centred[place] = together[place] - threshold
    return Joint(
        model=model.card.name,
        pair=pair_key(symptom_model().card, model.card),
        weight=round(float(np.mean(weights)), 3),
        everyone=_figures(sample, together, alone, np.ones_like(symptomatic)),
        symptomatic=_figures(sample, centred, alone + centred - together, symptomatic),
    )


def fit_weight(sample: Sample, answers: Floats, sound: Floats) -> float:
    """Of the sound's log ratios beside the answers': 1 if it tells something new, and 0 if it only repeats them.

    The answers get a slope of their own here, or the sound would take the credit for making up for theirs.
    """
    return float(fit_shares(sample, np.column_stack([sound, answers]), [(0, 1), (0, None)])[0])


def _answers_log_ratios(sample: Sample, answers: Floats, without: Integers) -> tuple[Floats, float]:
    """Everyone's, and the one that lies midway between the classes among people with symptoms."""
    others = np.setdiff1d(np.arange(len(sample)), without)
    line, threshold = fit_answers(answers[others], sample.take(others))
    scores = answers @ line.weights + line.bias
    calibration = fit_calibration(sample.take(others), scores[None, others])
    return np.array([calibration.log_ratio(score)[0] for score in scores]), calibration.log_ratio(threshold)[0]


def _figures(sample: Sample, together: Floats, alone: Floats, among: Flags) -> JointFigures:
    rows = np.flatnonzero(among & ~np.isnan(together).all(axis=0))
    rows = rows[sample.take(rows).matched_weights() > 0]
    sample, together, alone = sample.take(rows), together[:, rows], alone[:, rows]
    figures, bootstrap = measure(phrase("pairs", strata=phrase("month")), sample, together), Bootstrap(sample)
    assert figures is not None
    return JointFigures(
        together=figures,
        answers_alone=bootstrap.estimate(metrics.auc, alone),
        gain=bootstrap.difference(metrics.auc, together, alone),
    )
