"""What a model says about a person: a score for yes or no, the probabilities of classes, or a number."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tussis.engine.base.arrays import Floats
from tussis.engine.models.card import Card, Estimate
from tussis.engine.models.fusion import log_softmax
from tussis.engine.models.joining import Joining
from tussis.engine.models.kinds import AnyCard, ClassCard, NumberCard
from tussis.engine.screening.likelihood import Likelihood, likelihood
from tussis.engine.words.conditions import condition


class Given(NamedTuple):
    """For a model of several parts, what each part that was given says."""

    joining: Joining
    leanings: dict[str, Floats]


@dataclass(frozen=True)
class ClassReading:
    card: ClassCard
    score: list[float]
    """The logarithms of the probabilities, whether or not the model is better than chance."""
    given: Given | None = None

    @property
    def probabilities(self) -> dict[str, float]:
        shares = map(math.exp, self.score) if self.card.better_than_chance else self.card.shares
        return dict(zip(self.card.classes, shares, strict=True))

    @property
    def likeliest(self) -> str:
        return max(self.probabilities.items(), key=lambda each: each[1])[0]


@dataclass(frozen=True)
class NumberReading:
    card: NumberCard
    score: list[float]
    """The estimate and the ends of its interval, whether or not the model is better than chance."""
    given: Given | None = None

    @property
    def estimate(self) -> Estimate:
        value, low, high = self.score
        return Estimate(value=value, low=low, high=high) if self.card.better_than_chance else self.card.usual


@dataclass(frozen=True)
class Result:
    card: Card
    score: float
    """Independent of prevalence. 0 is the threshold at which the card's UAR was measured."""
    member_scores: dict[str, float]
    given: Given | None = None

    def likelihood(self, prevalences: Mapping[str, float], *, in_study: bool = False) -> Likelihood:
        name = self.card.condition
        return likelihood(self.card, self.score, prevalences.get(name, condition(name).prevalence), in_study=in_study)


type Reading = ClassReading | NumberReading
type Outcome = Result | Reading


def outcome_of(card: AnyCard, score: Floats, member_scores: dict[str, float]) -> Outcome:
    if isinstance(card, Card):
        return Result(card, float(score), member_scores)
    if isinstance(card, ClassCard):
        return ClassReading(card, log_softmax(score).tolist())
    return NumberReading(card, score.tolist())
