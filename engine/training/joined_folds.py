"""Nested evaluation of a model of several parts. All share the folds, which are made of people."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from tussis.engine.base.arrays import Floats, Integers, group_means
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.evaluation.logistic import fit_columns
from tussis.engine.evaluation.sample import Sample, scored
from tussis.engine.evaluation.splits import Fold, Plan, Split
from tussis.engine.learning.fit_joining import Evidence
from tussis.engine.models.answers import AnswersPart, Question
from tussis.engine.training.nested import HeldOut
from tussis.engine.training.plan import TooFew, check_enough
from tussis.engine.words.conditions import sound_name
from tussis.engine.words.language import tr

type Parts = tuple[int, ...]
type FoldLeanings = Callable[[int], tuple[Floats, Floats]]
"""For a fold's position, what a part says of each visit in the inner tests, and in the outer one. Elsewhere NaN."""


def plan_for_sound(plan: Plan, visits: Integers, dataset: Dataset, sample: Sample) -> Plan:
    """The plan of the visits, for the recordings of one sound."""
    part = tr("the sound “{sound}”", sound=sound_name(dataset.sound))

    def rows(split: Split) -> Split:
        own = Split(*(np.flatnonzero(np.isin(visits, each)) for each in split))
        if not sample.take(own.train).fewest_people():
            raise TooFew(
                tr("{table}: too few people gave {part} to fill every fold.", table=dataset.source.table, part=part)
            )
        return own

    def fold(whole: Fold) -> Fold:
        inner = [split for split in map(rows, whole.inner) if len(split.test)]
        if len(inner) < len(whole.inner) == 1:
            check_enough(dataset, sample.take(np.zeros(0, int)), part)
        return replace(whole, outer=rows(whole.outer), inner=inner)

    folds = list(map(fold, plan.folds))
    own = Plan(folds, folds[0] if plan.final is plan.folds[0] else fold(plan.final), plan.method)
    check_enough(dataset, sample.take(own.tested), part)
    return own


@dataclass(frozen=True, eq=False)
class SoundLeanings:
    """One take stands for each visit, as in Screen. A mean of several would flatter the figures and the intervals."""

    sample: Sample
    """Of all visits."""
    visits: Integers

    def of(self, rows: Integers, scores: Floats) -> Floats:
        leanings = self.sample.leanings(scores).reshape(len(rows), *self.sample.margin_shape)
        shuffled = np.random.default_rng(0).permutation(len(self.visits))
        taken = np.isin(rows, shuffled[np.unique(self.visits[shuffled], return_index=True)[1]])
        return group_means(self.visits[rows[taken]], leanings[taken], len(self.sample))

    def in_folds(self, plan: Plan, held_out: HeldOut) -> FoldLeanings:
        def leanings(position: int) -> tuple[Floats, Floats]:
            (train, test), repeat = plan.folds[position].outer, plan.folds[position].repeat
            return self.of(train, held_out.inner_scores[position]), self.of(test, held_out.scores[repeat, test])

        return leanings


@dataclass(frozen=True, eq=False)
class AnswerLeanings:
    sample: Sample
    questions: list[Question]
    rows: Floats

    def fit(self, visits: Integers) -> AnswersPart:
        rows = self.rows[visits]
        means = np.nan_to_num(group_means(np.zeros(len(rows), int), rows, 1)[0])
        line = fit_columns(np.where(np.isnan(rows), means, rows), self.sample.take(visits))
        weights = np.atleast_2d(line.line[..., :-1] / line.spread)
        return AnswersPart(questions=self.questions, means=means.tolist(), weights=weights.tolist())

    def tested(self, splits: Sequence[Split]) -> Floats:
        found = np.full((len(self.sample), *self.sample.margin_shape), np.nan)
        for train, test in splits:
            found[test] = self.fit(train).margins(self.rows[test]).reshape(found[test].shape)
        return found

    def in_folds(self, plan: Plan) -> FoldLeanings:
        return lambda position: (self.tested(plan.folds[position].inner), self.tested([plan.folds[position].outer]))


def every_combination(count: int) -> list[Parts]:
    return [each for size in range(1, count + 1) for each in combinations(range(count), size)]


def joined_scores(sample: Sample, plan: Plan, parts: Sequence[FoldLeanings]) -> dict[Parts, Floats]:
    """For each combination, the held-out scores of the visits that have at least its parts."""
    shape = (plan.repeats, len(sample), *sample.score_shape)
    scores = {each: np.full(shape, np.nan) for each in every_combination(len(parts))}
    for position, fold in enumerate(plan.folds):
        inner, outer = (np.stack(each, axis=-1) for each in zip(*(part(position) for part in parts), strict=True))
        evidence, test = Evidence(sample, inner), fold.outer.test
        for chosen, found in scores.items():
            found[fold.repeat, test] = evidence.fusion(chosen).score(outer[test][..., list(chosen)], False)
    return scores


def as_they_came[Part](scores: Mapping[tuple[Part, ...], Floats]) -> Floats:
    """Each visit's score from all the parts that it has."""
    found = np.full_like(next(iter(scores.values())), np.nan)
    for _, own in sorted(scores.items(), key=lambda each: len(each[0])):
        found[scored(own)] = own[scored(own)]
    return found
