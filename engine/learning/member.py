"""A member of a recipe: features, an optional reduction and a learner."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from pydantic import PositiveFloat, SerializeAsAny, field_validator, model_validator

from engine.arrays import Floats
from engine.errors import TussisError
from engine.evaluation.sample import Sample
from engine.features.extraction import View
from engine.features.feature_set import Level, feature_set
from engine.jobs import Job
from engine.learning import learners, reductions
from engine.learning.bags import Bags, Examples
from engine.learning.graph import Graph
from engine.learning.parts import Learner, Reduction, Scorer, Setting, Step
from engine.learning.steps import Keep, Scale
from engine.plugins import listed_in
from engine.schema import Record, of_kind


@dataclass(frozen=True, eq=False)
class FittedMember:
    steps: list[Step]
    scorer: Scorer
    centre: float
    spread: float
    """With `centre`, puts the margins of different folds and settings on one scale."""

    def standardise(self, margins: Floats) -> Floats:
        return (margins - self.centre) / self.spread

    def export(self, width: int) -> bytes:
        graph = Graph(width)
        rows = graph.input
        for step in self.steps:
            rows = step.export(graph, rows)
        margin = graph.add("ReduceMean", self.scorer.export(graph, rows), keepdims=0)
        return graph.finish(graph.add("Div", graph.add("Sub", margin, np.array(self.centre)), np.array(self.spread)))


class Member(Record):
    features: str
    level: Level = "clip"
    columns: re.Pattern[str] | None = None
    """Use only the features whose names this expression finds."""
    reduction: SerializeAsAny[Reduction] | None = None
    learner: SerializeAsAny[Learner]
    balance: Literal["weights", "repeat", "strata"] = "weights"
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

    def fit(
        self,
        train: Sequence[Floats],
        sample: Sample,
        test: Sequence[Floats],
        settings: Sequence[tuple[Setting, Setting]],
        seed: int,
        job: Job,
    ) -> Iterator[tuple[FittedMember, Floats]]:
        """For each setting, the fitted member and its raw margins for the test clips."""
        weights = self._weights(sample)
        used = np.flatnonzero(weights)
        examples = Examples(Bags.of([train[index] for index in used.tolist()]), sample.take(used), weights[used])
        for reduction_setting in [dict(items) for items in dict.fromkeys(tuple(each.items()) for each, _ in settings)]:
            job.check()
            steps, reduced = self._fit_steps(examples, reduction_setting, seed)
            tested = _through(steps, Bags.of(test)) if len(test) else None
            learner_settings = [second for first, second in settings if first == reduction_setting]
            for scorer in self.learner.fit(reduced, learner_settings, seed, job):
                fitted = FittedMember(steps, scorer, *centre_and_spread(scorer(reduced.bags), reduced.weights))
                yield fitted, np.zeros(0) if tested is None else scorer(tested)

    def _fit_steps(self, examples: Examples, setting: Setting, seed: int) -> tuple[list[Step], Examples]:
        steps: list[Step] = []

        def add(*fitted: Step) -> None:
            nonlocal examples
            steps.extend(fitted)
            examples = replace(examples, bags=_through(fitted, examples.bags))

        if self.columns:
            add(Keep(np.flatnonzero(np.isin(self.view.columns(), self.column_names()))))
        if self.reduction:
            add(*self.reduction.fit(examples, self.column_names(), setting, seed))
        add(Scale.fit(examples.bags.rows, self.learner.scaling, self.learner.limit))
        return steps, examples

    def _weights(self, sample: Sample) -> Floats:
        """The common class has a mean weight of 1, so that C means what it does in the papers."""
        matched = sample.controlling_weights() if self.balance == "strata" else sample.unstratified().matched_weights()
        weights = matched * 2 * np.bincount(sample.labels[matched > 0]).max()
        # To a learner, a whole weight is the same as that many copies.
        return weights.round() if self.balance == "repeat" else weights


def centre_and_spread(values: Floats, weights: Floats) -> tuple[float, float]:
    """Under class-balancing weights, the centre lies midway between the classes."""
    centre = float(np.average(values, weights=weights))
    spread = float(np.sqrt(np.average((values - centre) ** 2, weights=weights)))
    return centre, spread if spread > 1e-9 else 1.0


def _through(steps: Sequence[Step], bags: Bags) -> Bags:
    for step in steps:
        bags = step(bags)
    return bags
