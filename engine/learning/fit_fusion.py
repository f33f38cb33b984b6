"""Fits the late fusion to the members' inner validation margins."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from sklearn.linear_model import LinearRegression

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.evaluation.calibrate import fit_line
from tussis.engine.evaluation.sample import Sample
from tussis.engine.learning.member import centre_and_spread
from tussis.engine.models.fusion import Fusion

type FusionKind = Literal["mean", "least-squares"]

# A member that did worse than chance says next to nothing. It is not turned around.
SMALLEST_SLOPE = 0.01
_FEWEST_IN_BAND = 10


def fit_fusion(kind: FusionKind, margins: Floats, telephone: Flags, sample: Sample, shares: Sequence[float]) -> Fusion:
    """`margins` has one column a member. A mean weights them by `shares`."""
    matched, shifts = sample.controlling_weights(), _telephone_shifts(margins, telephone, sample)
    aligned = margins + np.outer(telephone, shifts)
    centres, spreads = np.array([centre_and_spread(column, matched) for column in aligned.T]).T
    lines = np.array([fit_line(sample, column) for column in ((aligned - centres) / spreads).T])
    slopes = lines[:, 0].clip(min=SMALLEST_SLOPE) / spreads
    fusion = Fusion(
        telephone_shifts=shifts.tolist(),
        slopes=slopes.tolist(),
        offsets=(np.where(lines[:, 0] > SMALLEST_SLOPE, lines[:, 1], 0) - slopes * centres).tolist(),
        inputs="margins",
        weights=(np.array(shares) / spreads).tolist(),
        bias=0,
    )
    if kind == "least-squares":
        weights = LinearRegression().fit(fusion.probabilities(margins, telephone), sample.labels).coef_
        fusion = fusion.model_copy(update={"inputs": "probabilities", "weights": weights.tolist()})
    centre, spread = centre_and_spread(fusion.score(margins, telephone), matched)
    return fusion.model_copy(update={"weights": [each / spread for each in fusion.weights], "bias": -centre / spread})


def _telephone_shifts(margins: Floats, telephone: Flags, sample: Sample) -> Floats:
    """What brings the two bands' midpoints together. A learner favours the class that is commoner in each band."""
    bands = [~telephone, telephone]
    if min(sample.take(band).fewest_people() for band in bands) < _FEWEST_IN_BAND:
        return np.zeros(margins.shape[1])
    wide, narrow = (sample.take(band).controlling_weights() @ margins[band] for band in bands)
    return wide - narrow
