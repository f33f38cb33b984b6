"""Combines the members' margins into one score."""

from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.base.schema import Record


def sigmoid(values: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(values / 2)


class Fusion(Record):
    """A weighted sum. The score is 0 at the threshold, and has unit spread on the data that it was fitted to."""

    telephone_shifts: list[float]
    """Added to the margins of telephone-band audio, so that the band alone moves no score."""
    slopes: list[float]
    offsets: list[float]
    inputs: Literal["probabilities", "margins"]
    weights: list[float]
    bias: float
    margin_count: ClassVar[int] = 0
    """Its members' single margins are bare."""

    def probabilities(self, margins: Floats, telephone: Flags | bool) -> Floats:
        """Each member's own opinion, as if the two classes were equally common. The last axis is the members."""
        return sigmoid(self._aligned(margins, telephone) * np.array(self.slopes) + np.array(self.offsets))

    def score(self, margins: Floats, telephone: Flags | bool) -> Floats:
        inputs = (self.probabilities if self.inputs == "probabilities" else self._aligned)(margins, telephone)
        return inputs @ np.array(self.weights) + self.bias

    def _aligned(self, margins: Floats, telephone: Flags | bool) -> Floats:
        return margins + np.multiply.outer(telephone, self.telephone_shifts)


class Blend(Record):
    """The fusion for classes and numbers. Margins have the members on their last axis, and the classes before it."""

    weights: list[float]
    offsets: list[float] = Field(min_length=1)
    """One for each class, or one for the number."""
    doubt: float = Field(default=1e-9, gt=0, le=1)
    """This share of the probability is spread evenly over the classes, since no study is large enough for certainty."""
    radius: float = Field(default=0.0, ge=0)
    """Half the width of a number's 95% prediction interval."""
    bounds: tuple[float, float] = (0.0, 0.0)
    """The lowest and the highest number that it learnt from."""

    @property
    def margin_count(self) -> int:
        return len(self.offsets)

    def score(self, margins: Floats, _telephone: Flags | bool = False) -> Floats:
        """The logarithm of each class's probability, or else the estimate and the ends of its interval."""
        sums = margins @ np.array(self.weights) + np.array(self.offsets)
        if len(self.offsets) > 1:
            return np.log(np.exp(log_softmax(sums)) * (1 - self.doubt) + self.doubt / len(self.offsets))
        # A quantity that was never negative, such as a count, is not said to be.
        return (sums.clip(*self.bounds) + np.array([0, -1, 1]) * self.radius).clip(
            min=0 if self.bounds[0] >= 0 else -np.inf
        )


def log_softmax(values: Floats) -> Floats:
    lowered = values - values.max(axis=-1, keepdims=True)
    return lowered - np.log(np.exp(lowered).sum(axis=-1, keepdims=True))
