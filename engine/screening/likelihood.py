"""What a score means at a given prevalence."""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from tussis.engine.models.card import Card
from tussis.engine.models.fusion import sigmoid
from tussis.engine.words.language import translatable


class Band(StrEnum):
    RAISED = translatable("raised")
    INCONCLUSIVE = translatable("inconclusive")
    NOT_RAISED = translatable("not raised, which does not rule it out")


@dataclass(frozen=True)
class Likelihood:
    probability: float
    low: float
    high: float
    prevalence: float
    band: Band


def likelihood(card: Card, score: float, prevalence: float, *, in_study: bool = False) -> Likelihood:
    """`in_study` gives it for the setting of the model's own study."""
    if not card.better_than_chance:
        return Likelihood(prevalence, prevalence, prevalence, prevalence, Band.INCONCLUSIVE)
    _, lowest, highest = log_ratios = (card.calibration if in_study else card.calibration_in_use).log_ratio(score)
    probability, low, high = sigmoid(np.array(log_ratios) + math.log(prevalence / (1 - prevalence))).tolist()
    band = Band.RAISED if lowest > 0 else Band.NOT_RAISED if highest < 0 else Band.INCONCLUSIVE
    return Likelihood(probability, low, high, prevalence, band)
