"""The learning curve: a recipe's nested evaluation, with ever more of the people to learn from."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset, Source
from tussis.engine.datasets.measuring import measure_dataset
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import FEWEST_PEOPLE, Bootstrap
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import Fold, Plan, Split, cross_validation, deal_people
from tussis.engine.exploring.control import control_sentence
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Estimate
from tussis.engine.training.appraisal import check_measurable
from tussis.engine.training.one_sound import OneSound, checked_dataset
from tussis.engine.training.plan import make_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.words.language import tr

# People are dealt into eighths. In this order, any run of them is spread evenly over the deal, and so over the classes.
_EIGHTHS = np.array([0, 4, 2, 6, 1, 5, 3, 7])
_HALF, _ALL = 4, 8
# For each number of eighths, how many different choices of people are averaged. Small ones vary most.
_DRAWS = {1: 3, 2: 3, _HALF: 2, 6: 1, _ALL: 1}
# A gain in AUC that nobody would double a study for.
_NEGLIGIBLE = 0.02


class Point(NamedTuple):
    people: int
    recordings: int
    """Both as learnt from in a fold, on average."""
    auc: Estimate


@dataclass(frozen=True, eq=False)
class Curve:
    dataset: Dataset
    points: list[Point]
    gain: Estimate
    """From half of the people to all, paired."""
    half: Point

    @property
    def verdict(self) -> str:
        last = self.points[-1]
        values = {"half": self.half.people, "all": last.people, "gain": self.gain}
        if last.auc.low <= 0.5:
            return tr(
                "Even with {all:,} people to learn from, the AUC of {auc} is not shown to beat guessing, so this curve "
                "cannot say whether more would help.",
                all=last.people,
                auc=last.auc,
            )
        if self.gain.low > 0 and self.gain.high >= _NEGLIGIBLE:
            return tr(
                "Going from {half:,} to {all:,} people raised the AUC by {gain}, so more people would probably help, "
                "though the next doubling may bring less.",
                **values,
            )
        if self.gain.high < _NEGLIGIBLE:
            return tr(
                "Going from {half:,} to {all:,} people changed the AUC by only {gain}, so more of the same are "
                "unlikely to help this recipe much.",
                **values,
            )
        return tr(
            "Going from {half:,} to {all:,} people changed the AUC by {gain}, which is too uncertain to say whether "
            "more would help.",
            **values,
        )

    def __str__(self) -> str:
        return f"{self.verdict} {control_sentence(self.dataset)}".rstrip()


def trace_curve(source: Source, recipe: Recipe, seed: int, job: Job) -> Curve:
    """Every point is tested on the same people, who are those that training would test on."""
    if recipe.has_parts:
        raise TussisError(tr("A learning curve takes a recipe for one sound, with no questions. Choose another."))
    dataset = checked_dataset(source, recipe)
    _plans(dataset, recipe, seed)
    measured = measure_dataset(dataset, recipe.preparation, recipe.views, job, recipe.lowest_rate)
    dataset, sample = measured.dataset, measured.dataset.sample
    plans = _plans(dataset, recipe, seed)
    check_measurable(dataset)
    # Trials in other rooms set a model's limits, and have no part in its AUC.
    untried = recipe.model_copy(update={"validation": recipe.validation.model_copy(update={"tried": 0})})
    experiment, tested = OneSound(measured, plans[_ALL], untried, seed, job).experiment, plans[_ALL].tested
    counted = tested[sample.take(tested).matched_weights() > 0]
    bootstrap, scores, points = Bootstrap(sample.take(counted)), {}, {}
    for number, (eighths, plan) in enumerate(plans.items(), start=1):
        stage = tr("Point {number} of {count}", number=number, count=len(plans))
        scores[eighths] = experiment.held_out(sample, plan, job, stage).scores[:, counted]
        sizes = [(len(np.unique(sample.people[fold.outer.train])), len(fold.outer.train)) for fold in plan.folds]
        people, recordings = map(round, np.mean(sizes, axis=0))
        points[eighths] = Point(people, recordings, bootstrap.estimate(metrics.auc, scores[eighths]))
    gain = bootstrap.difference(metrics.auc, scores[_ALL], scores[_HALF])
    return Curve(dataset, list(points.values()), gain, points[_HALF])


def _plans(dataset: Dataset, recipe: Recipe, seed: int) -> dict[int, Plan]:
    """By the eighths that are learnt from. A size that leaves too few people in a class is passed over."""
    sample = dataset.sample
    whole = make_plan(dataset, sample, recipe.validation, seed)
    plans = {each: smaller_plan(whole, sample, each, recipe.validation.inner_folds, seed) for each in _DRAWS}
    if not plans[_HALF]:
        raise TussisError(
            tr(
                "{path}: has too few people for a learning curve, which must also learn from half of them.",
                path=dataset.source.table,
            )
        )
    return {eighths: plan for eighths, plan in plans.items() if plan}


def smaller_plan(whole: Plan, sample: Sample, eighths: int, inner_folds: int, seed: int) -> Plan | None:
    """Its test parts are those of `whole`. Each choice of people counts as a repeat."""
    if eighths == _ALL:
        return whole
    folds = []
    for draw in range(-(-_DRAWS[eighths] // whole.repeats)):
        for position, fold in enumerate(whole.folds):
            everyone = sample.take(fold.outer.train)
            dealt = deal_people(everyone, _ALL, (seed, position, 2))
            train = fold.outer.train[np.isin(dealt, np.roll(_EIGHTHS, -draw * eighths)[:eighths])]
            if not _can_learn(sample.take(train), everyone):
                return None
            inner = cross_validation(sample, train, inner_folds, (seed, position, 3))
            folds.append(Fold(Split(train, fold.outer.test), inner, draw * whole.repeats + fold.repeat, fold.number))
    return replace(whole, folds=folds)


def _can_learn(part: Sample, everyone: Sample) -> bool:
    """Training accepts five people in a class, and so learns from four."""
    lacks_a_class = part.kind != "number" and set(part.labels) != set(everyone.labels)
    return len(part) > 0 and not lacks_a_class and part.fewest_people() >= FEWEST_PEOPLE - 1
