"""Fits how much of a model's calibration holds at a site that it has never heard."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import truncnorm

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.calibrate import fit_calibration
from tussis.engine.evaluation.sample import Sample
from tussis.engine.models.calibration import Calibration, Transfer


def fit_transfer(study: Calibration, collections: Sequence[tuple[Sample, Floats]]) -> Transfer:
    """From the finished model's scores on other collections. Its own study counts only towards how much they differ."""
    lines = [fit_calibration(sample, scores[None]) for sample, scores in collections]
    slopes = np.array([line.slope for line in lines])
    # Of their mean slope: from each one's few people, or from how they scatter if that is more.
    variance = max(np.mean([line.slope_variance for line in lines]), slopes.var(ddof=min(len(lines) - 1, 1))) / len(
        lines
    )
    # A new site keeps between none and all of the study's slope, each as likely beforehand. So a weak model is
    # neither turned around by a few collections, nor trusted more than at home.
    centre, spread = slopes.mean(), np.sqrt(variance)
    kept = truncnorm.mean(-centre / spread, (study.slope - centre) / spread, centre, spread) if study.slope > 0 else 0
    midpoints = [float(sample.controlling_weights() @ scores) for sample, scores in collections]
    return Transfer(
        collections=len(collections),
        share=kept / study.slope if kept else 0,
        slope_variance=variance + np.var([study.slope, *slopes], ddof=1),
        midpoint=float(np.mean(midpoints)),
        midpoint_variance=float(np.var([0, *midpoints], ddof=1)) * (1 + 1 / len(midpoints)),
    )
