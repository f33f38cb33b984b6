"""How the parts of a model, which are sounds and answers, make one result."""

from collections.abc import Mapping
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from tussis.engine.base.arrays import Floats
from tussis.engine.base.schema import Record
from tussis.engine.models.answers import AnswersPart
from tussis.engine.models.fusion import Blend, Fusion
from tussis.engine.models.kinds import AnyCard, margin_count

# Each set of parts is fitted and measured, and six have 63 of them.
MOST_PARTS = 6


class Combination(Record):
    """For people who gave just these parts."""

    parts: list[str]
    fusion: Fusion | Blend
    """Its members are the parts."""
    card: AnyCard
    """With the figures that these parts reach."""

    @model_validator(mode="after")
    def _fusion_fits(self) -> Self:
        if (len(self.fusion.weights), self.fusion.margin_count) != (len(self.parts), margin_count(self.card)):
            raise ValueError("the fusion does not fit the parts")
        return self

    def score(self, leanings: Mapping[str, Floats]) -> Floats:
        """With one row a person."""
        shape = (-1, self.fusion.margin_count) if self.fusion.margin_count else (-1,)
        return self.fusion.score(np.stack([np.reshape(leanings[name], shape) for name in self.parts], axis=-1), False)


class Joining(Record):
    answers: AnswersPart | None = None
    combinations: list[Combination] = Field(min_length=1)
    """Those that enough people gave to be measured."""

    def best_for(self, leanings: Mapping[str, Floats]) -> Combination | None:
        """The one that takes most of these parts."""
        possible = (each for each in self.combinations if leanings.keys() >= set(each.parts))
        return max(possible, key=lambda each: len(each.parts), default=None)
