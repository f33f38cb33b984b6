"""Whether held-out likelihood ratios mean what they say, and whether acting on them would do any good."""

from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.calibrate import logistic_lines, stacked
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.evaluation.sample import Sample
from tussis.engine.models.card import Estimate

_DRAWS = 300
_FLAT = 1e-6


def calibration_line(sample: Sample, log_ratios: Floats) -> list[Estimate] | None:
    """The slope and the intercept of the labels' log odds on the log ratios. None where the classes do not overlap."""
    sample, values, weights = stacked(sample, log_ratios)
    positives, negatives = (values[side & (weights > 0)] for side in (sample.labels, ~sample.labels))
    if min(positives.max(), negatives.max()) - max(positives.min(), negatives.min()) < _FLAT:
        return None
    draws = np.vstack([weights, sample.resamples(_DRAWS) * weights])
    draws = draws[draws[:, sample.labels].any(axis=1) & draws[:, ~sample.labels].any(axis=1)]
    # A draw in which the classes are wholly apart would give no finite slope without a trace of smoothing.
    lines = logistic_lines(values, sample.labels, draws, 0.1 / len(set(sample.people)))
    lows, highs = np.quantile(lines[1:], [0.025, 0.975], axis=0)
    return [Estimate(value=value, low=low, high=high) for value, low, high in zip(lines[0], lows, highs, strict=True)]


class DecisionCurve(NamedTuple):
    """Net benefit: true positives less false ones weighted by the odds of the risk, for each person tested."""

    risks: Floats
    """At which one would act."""
    model: list[Estimate]
    everyone: Floats


def decision_curve(sample: Sample, log_ratios: Floats, prevalence: float, risks: Floats) -> DecisionCurve:
    """The classes are weighted to the prevalence, so the study's own mix of them does not matter."""
    sample, values, weights = stacked(sample, log_ratios)
    bootstrap, odds = Bootstrap(sample), risks / (1 - risks)

    def benefit_at(harm: float) -> Estimate:
        def benefit(_: Sample, row: Floats, counts: Floats) -> Floats:
            acted = row > np.log(harm * (1 - prevalence) / prevalence)
            with np.errstate(invalid="ignore"):
                hits, false_alarms = (
                    counts @ (weights * side * acted) / (counts @ (weights * side))
                    for side in (sample.labels, ~sample.labels)
                )
            return prevalence * hits - (1 - prevalence) * harm * false_alarms

        return bootstrap.estimate(benefit, values[None])

    return DecisionCurve(risks, list(map(benefit_at, odds.tolist())), prevalence - (1 - prevalence) * odds)
