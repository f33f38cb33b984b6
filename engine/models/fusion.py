"""Combines the members' margins into one score."""

from typing import Literal

import numpy as np

from engine.arrays import Floats
from engine.schema import Record


def sigmoid(values: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(values / 2)


class Fusion(Record):
    """A weighted sum. The score is 0 at the threshold, and has unit spread on the data that it was fitted to."""

    slopes: list[float]
    offsets: list[float]
    inputs: Literal["probabilities", "margins"]
    weights: list[float]
    bias: float

    def probabilities(self, margins: Floats) -> Floats:
        """Each member's own opinion, as if the two classes were equally common. The last axis is the members."""
        return sigmoid(margins * np.array(self.slopes) + np.array(self.offsets))

    def score(self, margins: Floats) -> Floats:
        inputs = self.probabilities(margins) if self.inputs == "probabilities" else margins
        return inputs @ np.array(self.weights) + self.bias
