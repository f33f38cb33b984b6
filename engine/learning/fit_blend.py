"""Fits the fusion of classes and numbers to the members' inner validation margins."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize, nnls

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.evaluation.sample import ClassSample, NumberSample
from tussis.engine.learning.fit_fusion import SMALLEST_SLOPE, FusionKind
from tussis.engine.models.fusion import Blend, log_softmax

COVERAGE = 0.95
# In log odds: how far a class's offset is expected to lie from what its share suggests.
_OFFSET_SPREAD = 1


def fit_blend(kind: FusionKind, margins: Floats, sample: ClassSample | NumberSample, shares: Sequence[float]) -> Blend:
    """The margins count only for what they tell within a stratum, so hearing the stratum earns them nothing."""
    centres = margins.mean(axis=0)
    centred = margins - centres
    weights = np.array(shares) / centred.std(axis=(0, 1)).clip(min=1e-9)
    if kind == "least-squares":
        wanted = sample.targets() - sample.targets().mean(axis=0)
        fitted = nnls(centred.reshape(-1, len(shares)), wanted.ravel())[0]
        weights = fitted if fitted.any() else weights
    weights /= max(float((centred @ weights).std()), 1e-9)
    sums = centred @ weights
    blend = _classes(sums, sample) if isinstance(sample, ClassSample) else _number(sums[:, 0], sample)
    weights *= blend.weights[0]
    return blend.model_copy(
        update={"weights": weights.tolist(), "offsets": (np.array(blend.offsets) - centres @ weights).tolist()}
    )


def prediction_radius(errors: Floats, people: Integers) -> float:
    """The conformal one: a new person's error is smaller at least 95 times in 100. Each person counts once."""
    count, weights = len(np.unique(people)), 1 / np.bincount(people)[people]
    level = min(COVERAGE * (count + 1) / count, 1)
    return float(np.quantile(np.abs(errors), level, weights=weights, method="inverted_cdf"))


def _number(sums: Floats, sample: NumberSample) -> Blend:
    truth, within = sample.tamed(), sample.within_strata(sums)
    slope = max(float(within @ truth) / max(float(within @ within), 1e-9), SMALLEST_SLOPE * truth.std())
    # As if each recording had been left out of the line.
    errors = (sample.labels - truth.mean() - slope * sums) / (1 - (1 + sums**2) / len(sums)).clip(min=0.5)
    radius, bounds = prediction_radius(errors, sample.people), (truth.min(), truth.max())
    return Blend(weights=[slope], offsets=[truth.mean()], radius=radius, bounds=bounds)


def _classes(sums: Floats, sample: ClassSample) -> Blend:
    """Multinomial logistic regression with one slope. Each stratum has its own offsets while the slope is found."""
    count, truth = len(sample.classes), sample.targets()
    doubt = sample.doubt()
    wanted = truth * (1 - doubt) + doubt * truth.mean(axis=0)

    def fit(strata: Integers, slopes: tuple[float, float | None]) -> tuple[float, Floats]:
        priors = sample.log_shares_by(strata)

        def loss(line: Floats) -> tuple[float, Floats]:
            shifts = line[1:].reshape(-1, count)
            logs = log_softmax(line[0] * sums + (priors + shifts)[strata])
            excess, gradient = np.exp(logs) - wanted, shifts / _OFFSET_SPREAD**2
            penalty = (gradient * shifts).sum() / 2
            np.add.at(gradient, strata, excess)
            return penalty - (wanted * logs).sum(), np.r_[(excess * sums).sum(), gradient.ravel()]

        bounds = [slopes, *[(None, None)] * priors.size]
        line = minimize(loss, np.r_[slopes[0], np.zeros(priors.size)], jac=True, bounds=bounds).x
        return float(line[0]), priors + line[1:].reshape(-1, count)

    slope, _ = fit(np.unique(sample.strata, return_inverse=True)[1], (SMALLEST_SLOPE, None))
    return Blend(weights=[slope], offsets=fit(np.zeros_like(sample.strata), (slope, slope))[1][0].tolist(), doubt=doubt)
