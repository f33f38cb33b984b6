"""What a model of classes or of a number says about a recording."""

import math
from dataclasses import dataclass

from tussis.engine.models.card import Estimate
from tussis.engine.models.kinds import ClassCard, NumberCard


@dataclass(frozen=True)
class ClassReading:
    card: ClassCard
    score: list[float]
    """The logarithms of the probabilities, whether or not the model is better than chance."""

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

    @property
    def estimate(self) -> Estimate:
        value, low, high = self.score
        return Estimate(value=value, low=low, high=high) if self.card.better_than_chance else self.card.usual


type Reading = ClassReading | NumberReading
