"""A member of a recipe: features, an optional reduction and a learner."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from operator import not_
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat, SerializeAsAny, field_validator, model_validator

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.base.plugins import listed_in
from tussis.engine.base.schema import Record, of_kind
from tussis.engine.evaluation.sample import Sample
from tussis.engine.features.extraction import View
from tussis.engine.features.feature_set import Level, feature_set
from tussis.engine.jobs.job import Job
from tussis.engine.learning import learners, reductions
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import FittedStep, Learner, Reduction, Scorer, Setting
from tussis.engine.learning.steps import Keep, Linear, Scale, Steady

_VALUES_IN_A_BATCH = 2_000_000
# For classes and numbers, whose least-squares calibration one wild feature of one recording would flatten.
_USUAL_LIMIT = 5.0


@dataclass(frozen=True, eq=False)
class FittedMember:
    steps: list[FittedStep]
    scorers: Sequence[Scorer]
    """One for each of the examples' tasks."""
    centre: Floats
    spread: Floats
    """With `centre`, puts the margins of different folds and settings on one scale. Both are shaped as a margin."""

    @property
    def converged(self) -> bool:
        return all(not isinstance(each, Linear) or each.converged for each in self.scorers)

    def standardise(self, margins: Floats) -> Floats:
        return (margins - self.centre) / self.spread

    def export(self, width: int) -> bytes:
        graph = Graph(width)
        rows = graph.input
        for step in self.steps:
            rows = step.export(graph, rows)
        margins = [graph.add("ReduceMean", each.export(graph, rows), keepdims=0) for each in self.scorers]
        margin = margins[0]
        if self.centre.shape:
            margin = graph.add("Concat", *(graph.add("Unsqueeze", each, np.array([0])) for each in margins), axis=0)
        return graph.finish(graph.add("Div", graph.add("Sub", margin, self.centre), self.spread), self.centre.shape)


class Member(Record):
    features: str
    sound: str | None = Field(default=None, exclude_if=not_)
    """If the members listen to different ones."""
    level: Level = "clip"
    columns: re.Pattern[str] | None = None
    """Use only the features whose names this expression finds."""
    reduction: SerializeAsAny[Reduction] | None = None
    learner: SerializeAsAny[Learner]
    balance: Literal["weights", "repeat", "strata"] = "weights"
    steadiness: NonNegativeFloat = 0
    """How strongly it is held to give a recording and its copies the same margin."""
    mean_move: NonNegativeFloat = 1
    """How much more `steadiness` minds the move that all copies share, which shifts everybody's score one way."""
    weight: PositiveFloat = 1
    """Its share in a fusion by the mean."""

    @field_validator("features")
    @classmethod
    def _known_features(cls, name: str) -> str:
        try:
            return feature_set(name).name
        except TussisError as error:
            raise ValueError(str(error).rstrip(".")) from error

    @field_validator("learner", mode="before")
    @classmethod
    def _learner(cls, table: Any) -> Record:
        return of_kind(listed_in(learners, "LEARNERS"), table)

    @field_validator("reduction", mode="before")
    @classmethod
    def _reduction(cls, table: Any) -> Record | None:
        return None if table is None else of_kind(listed_in(reductions, "REDUCTIONS"), table)

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        if self.level not in feature_set(self.features).levels:
            raise ValueError(f"level: “{self.features}” has only {', '.join(feature_set(self.features).levels)}")
        if not self.column_names():
            raise ValueError(f"columns: matches no feature of “{self.features}”")
        if self.reduction:
            self.reduction.check(self.column_names())
        self.learner.check(self.reduction.level_after(self.level) if self.reduction else self.level)
        return self

    @property
    def view(self) -> View:
        return View(self.features, self.level)

    @property
    def title(self) -> str:
        parts = [feature_set(self.features).title, self.reduction.title if self.reduction else "", self.learner.title]
        return " · ".join(filter(None, parts))

    def column_names(self) -> list[str]:
        return [name for name in self.view.columns() if not self.columns or self.columns.search(name)]

    def settings(self, seed: int) -> list[tuple[Setting, Setting]]:
        """Every pair of a reduction's and a learner's setting."""
        reduction_settings = self.reduction.settings() if self.reduction else [{}]
        return [(first, second) for first in reduction_settings for second in self.learner.settings(seed)]

    def setting_groups(self, seed: int) -> list[list[int]]:
        """Indices into `settings`, grouped where fitting them together saves work."""
        count, each = len(self.settings(seed)), len(self.learner.settings(seed))
        size = each if self.reduction or self.learner.shares_work else 1
        return [list(range(start, start + size)) for start in range(0, count, size)]

    def fit(
        self,
        train: Sequence[Floats],
        sample: Sample,
        test: Sequence[Floats],
        settings: Sequence[tuple[Setting, Setting]],
        seed: int,
        job: Job,
        originals: Integers | None = None,
    ) -> Iterator[tuple[FittedMember, Floats]]:
        """For each setting, the fitted member and its raw margins for the test clips.

        `train` may go on past `sample`, with copies and unlabelled clips. `originals` says which clip each comes from.
        """
        originals = np.arange(len(sample)) if originals is None else originals
        # A recording shares its weight with its copies.
        weights = np.pad(self._weights(sample), (0, len(train) - len(sample)))[originals]
        weights /= np.bincount(originals)[originals]
        used, sample = np.flatnonzero(weights), sample.take(originals.clip(max=len(sample) - 1))
        limit = self.learner.limit or (None if sample.kind == "yes-no" else _USUAL_LIMIT)
        for reduction_setting in [dict(items) for items in dict.fromkeys(tuple(each.items()) for each, _ in settings)]:
            steps = self._fit_steps(train, sample, weights, reduction_setting, seed, job)
            reduced = Examples(_through(steps, train, used, job), sample.take(used), weights[used])
            steps.append(scale := Scale.fit(reduced.bags.rows, self.learner.scaling, limit))
            scale.overwrite(reduced.bags.rows)
            if self.steadiness and len(moves := _moves(steps, train, originals, job)):
                moves += (self.mean_move**0.5 - 1) * moves.mean(axis=0)
                steps.append(steady := Steady.fit(reduced.bags.rows, moves, self.steadiness))
                reduced = replace(reduced, bags=steady(reduced.bags))
            tested = _through(steps, test, np.arange(len(test)), job) if len(test) else None
            learner_settings = [second for first, second in settings if first == reduction_setting]
            tasks, shape = reduced.tasks(), sample.margin_shape
            for scorers in zip(*(self._learn(task, learner_settings, seed, job) for task in tasks), strict=True):
                scales = [
                    centre_and_spread(scorer(task.bags), task.weights)
                    for scorer, task in zip(scorers, tasks, strict=True)
                ]
                margins = np.zeros(0) if tested is None else np.column_stack([each(tested) for each in scorers])
                centre, spread = (np.reshape(each, shape) for each in zip(*scales, strict=True))
                yield FittedMember(steps, scorers, centre, spread), margins.reshape(-1, *shape)

    def _learn(self, task: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterable[Scorer]:
        # Where people have several classes, all who have a rare one can land in the same fold.
        if (task.sample.labels == task.sample.labels[0]).all():
            return [Linear(np.zeros(task.bags.rows.shape[1]), 0.0)] * len(settings)
        return self.learner.fit(task, settings, seed, job)

    def _fit_steps(
        self, clips: Sequence[Floats], sample: Sample, weights: Floats, setting: Setting, seed: int, job: Job
    ) -> list[FittedStep]:
        steps: list[FittedStep] = (
            [Keep(np.flatnonzero(np.isin(self.view.columns(), self.column_names())))] if self.columns else []
        )
        if not self.reduction:
            return steps
        shown = _drawn(clips, np.flatnonzero(weights), self.reduction.enough_rows, seed)
        examples = Examples(_through(steps, clips, shown, job), sample.take(shown), weights[shown])
        return steps + self.reduction.fit(examples, self.column_names(), setting, seed)

    def _weights(self, sample: Sample) -> Floats:
        weights = sample.learning_weights(by_stratum=self.balance == "strata")
        # To a learner, a whole weight is the same as that many copies.
        return weights.round() if self.balance == "repeat" else weights


def centre_and_spread(values: Floats, weights: Floats) -> tuple[float, float]:
    """Under class-balancing weights, the centre lies midway between the classes."""
    centre = float(np.average(values, weights=weights))
    spread = float(np.sqrt(np.average((values - centre) ** 2, weights=weights)))
    return centre, spread if spread > 1e-9 else 1.0


def _moves(steps: Sequence[FittedStep], clips: Sequence[Floats], originals: Integers, job: Job) -> Floats:
    """From each copy's original to the copy, in mean rows, since their rows need not line up."""
    bags = _through(steps, clips, np.arange(len(clips)), job)
    means = np.array([rows.mean(axis=0) for rows in bags.clips()])
    return (means - means[originals])[originals != np.arange(len(clips))]


def _drawn(clips: Sequence[Floats], among: Integers, enough_rows: int | None, seed: int) -> Integers:
    """Clips at random until they have enough rows."""
    if enough_rows is None:
        return among
    order = np.random.default_rng(seed).permutation(among).tolist()
    totals = accumulate(len(clips[index]) for index in order)
    return np.sort(order[: 1 + sum(1 for _ in takewhile(lambda total: total < enough_rows, totals))])


def _through(steps: Sequence[FittedStep], clips: Sequence[Floats], indices: Integers, job: Job) -> Bags:
    """A few clips at a time, so that only what comes out of the steps is ever held whole."""

    def changed(batch: Integers) -> Bags:
        bags = Bags.of([clips[index] for index in batch.tolist()])
        for step in steps:
            bags = step(bags)
        return bags

    usual_size = np.mean([clips[index].size for index in indices[:: len(indices) // 10 + 1].tolist()])
    count = min(int(usual_size * len(indices) / _VALUES_IN_A_BATCH) + 1, len(indices))
    return Bags.joined(job.map(changed, np.array_split(indices, count), ""))
