"""Joins what several parts tell about a person. Each one's evidence counts for a share of what it does alone."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.calibrate import fit_line
from tussis.engine.evaluation.figures import FEWEST_PEOPLE
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample, scored
from tussis.engine.learning.fit_blend import fit_blend, prediction_radius
from tussis.engine.learning.fit_fusion import SMALLEST_SLOPE
from tussis.engine.models.fusion import Blend, Fusion, log_softmax

type Bounds = tuple[float | None, float | None]


def fit_shares(sample: Sample, evidence: Floats, bounds: Sequence[Bounds]) -> Floats:
    """One for each part on the last axis: 1 if it tells something new, and 0 if it only repeats the others."""
    if isinstance(sample, NumberSample):
        truth = sample.within_strata(sample.standard())
        within = sample.within_strata(evidence[:, 0]) / (sample.tamed().std() or 1)

        def loss(line: Floats) -> float:
            return float(np.mean((truth - within @ line[:-1]) ** 2))
    elif isinstance(sample, ClassSample):
        priors, own = sample.log_shares_by(sample.strata)[sample.strata], sample.targets()
        centred = sample.within_strata(evidence)

        def loss(line: Floats) -> float:
            return -float((own * log_softmax(centred @ line[:-1] + priors)).sum()) / len(own)
    else:
        weights, signs = sample.controlling_weights(), np.where(sample.labels, -1, 1)

        def loss(line: Floats) -> float:
            return float(weights @ np.logaddexp(0, signs * (evidence @ line[:-1] + line[-1])))

    return minimize(loss, [*[0.5] * len(bounds), 0], bounds=[*bounds, (None, None)]).x[:-1]


class Evidence:
    """Each part's, which is 0 where it is missing: a log likelihood ratio, or how far a number lies from the mean."""

    def __init__(self, sample: Sample, leanings: Floats) -> None:
        """`leanings` are from validation, with the parts on the last axis and NaN for a missing one."""
        self._given = scored(np.moveaxis(leanings, -1, 0)).T
        kept = self._given.any(axis=1)
        self._sample, self._given, leanings = sample.take(kept), self._given[kept], leanings[kept]
        lines = [
            self._line(self._sample.take(given), leanings[given, ..., part]) for part, given in enumerate(self._given.T)
        ]
        self._slopes, self._offsets = (np.stack(each, axis=-1) for each in zip(*lines, strict=True))
        self._values = np.nan_to_num(leanings * self._slopes + self._offsets)

    def fusion(self, parts: Sequence[int]) -> Fusion | Blend:
        """From the leanings of just these parts to a score."""
        sample, chosen = self._sample, list(parts)
        # Alone, a part keeps its order even where it tells nothing.
        shares = fit_shares(sample, self._values[..., chosen], [(SMALLEST_SLOPE, 1)] * len(chosen))
        weights, offsets = (shares * self._slopes[chosen]).tolist(), self._offsets[..., chosen] @ shares
        if isinstance(sample, ClassSample):
            offsets = offsets + np.log(sample.shares())
            return Blend(weights=weights, offsets=offsets.tolist(), doubt=sample.doubt())
        if isinstance(sample, NumberSample):
            truth, complete = sample.tamed(), self._given[:, chosen].all(axis=1)
            rows = complete | (sample.take(complete).fewest_people() < FEWEST_PEOPLE)
            errors = sample.labels - truth.mean() - self._values[:, 0, chosen] @ shares
            radius, bounds = prediction_radius(errors[rows], sample.people[rows]), (truth.min(), truth.max())
            return Blend(weights=weights, offsets=(offsets + truth.mean()).tolist(), radius=radius, bounds=bounds)
        zeros = [0.0] * len(chosen)
        return Fusion(
            telephone_shifts=zeros, slopes=zeros, offsets=zeros, inputs="margins", weights=weights, bias=float(offsets)
        )

    @staticmethod
    def _line(sample: Sample, leanings: Floats) -> tuple[Floats, Floats]:
        """Against the part's own people, so that merely having given it says nothing."""
        if not isinstance(sample, ClassSample | NumberSample):
            slope, intercept = fit_line(sample, leanings)
            return np.array(max(slope, SMALLEST_SLOPE)), np.array(intercept * (slope > SMALLEST_SLOPE))
        blend = fit_blend("mean", leanings[..., None], sample, [1])
        usual = np.log(sample.shares()) if isinstance(sample, ClassSample) else sample.targets().mean()
        return np.array(blend.weights[0]), np.array(blend.offsets) - usual
