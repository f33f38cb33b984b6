"""Combines the members' margins into one score."""

from typing import Literal

import numpy as np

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

    def probabilities(self, margins: Floats, telephone: Flags | bool) -> Floats:
        """Each member's own opinion, as if the two classes were equally common. The last axis is the members."""
        return sigmoid(self._aligned(margins, telephone) * np.array(self.slopes) + np.array(self.offsets))

    def score(self, margins: Floats, telephone: Flags | bool) -> Floats:
        inputs = (self.probabilities if self.inputs == "probabilities" else self._aligned)(margins, telephone)
        return inputs @ np.array(self.weights) + self.bias

    def _aligned(self, margins: Floats, telephone: Flags | bool) -> Floats:
        return margins + np.multiply.outer(telephone, self.telephone_shifts)
