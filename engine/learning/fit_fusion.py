"""Fits the late fusion to the members' inner validation margins."""

from typing import Literal, TypeAlias

import numpy as np
from sklearn.linear_model import LinearRegression

from engine.arrays import Floats
from engine.evaluation.calibrate import fit_line
from engine.evaluation.sample import Sample
from engine.learning.member import centre_and_spread
from engine.models.fusion import Fusion

FusionKind: TypeAlias = Literal["mean", "non-negative", "least-squares"]

# A member that did worse than chance says next to nothing. It is not turned around.
_SMALLEST_SLOPE = 0.01


def fit_fusion(kind: FusionKind, margins: Floats, sample: Sample) -> Fusion:
    """`margins` has one column a member."""
    matched = sample.controlling_weights()
    centres, spreads = np.array([centre_and_spread(column, matched) for column in margins.T]).T
    lines = np.array([fit_line(sample, column) for column in ((margins - centres) / spreads).T])
    slopes = lines[:, 0].clip(min=_SMALLEST_SLOPE) / spreads
    offsets = np.where(lines[:, 0] > _SMALLEST_SLOPE, lines[:, 1], 0) - slopes * centres
    fusion = Fusion(
        slopes=slopes.tolist(), offsets=offsets.tolist(), inputs="margins", weights=(1 / spreads).tolist(), bias=0
    )
    if kind == "least-squares":
        weights = LinearRegression().fit(fusion.probabilities(margins), sample.labels).coef_
        fusion = fusion.model_copy(update={"inputs": "probabilities", "weights": weights.tolist()})
    elif kind == "non-negative":
        weights = LinearRegression(positive=True).fit(margins, sample.labels, matched).coef_
        fusion = fusion.model_copy(update={"weights": weights.tolist()}) if weights.any() else fusion
    centre, spread = centre_and_spread(fusion.score(margins), matched)
    return fusion.model_copy(update={"weights": [each / spread for each in fusion.weights], "bias": -centre / spread})
