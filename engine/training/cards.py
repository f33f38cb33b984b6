"""A card of the kind that the labels call for."""

from typing import Any

import numpy as np

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.evaluation.calibrate import fit_calibration
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample
from tussis.engine.learning.fit_blend import prediction_radius
from tussis.engine.models.card import Card, Estimate
from tussis.engine.models.fusion import Blend
from tussis.engine.models.kinds import AnyCard, ClassCard, NumberCard


def make_card(sample: Sample, trained_on: Integers, held_out: Floats, **fields: Any) -> AnyCard:
    """`fields` are those that every kind has, and the evaluation."""
    learnt = sample.take(trained_on)
    if isinstance(learnt, ClassSample):
        return ClassCard(classes=list(learnt.classes), shares=learnt.shares().tolist(), **fields)
    if isinstance(learnt, NumberSample):
        mean, bounds = (tamed := learnt.tamed()).mean(), (tamed.min(), tamed.max())
        radius = prediction_radius(learnt.labels - mean, learnt.people)
        value, low, high = Blend(weights=[], offsets=[mean], radius=radius, bounds=bounds).score(np.zeros((1, 0)))
        return NumberCard(usual=Estimate(value=value, low=low, high=high), **fields)
    return Card(calibration=fit_calibration(sample, held_out), **fields)
