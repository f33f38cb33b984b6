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
    return at_prevalence(card.calibration.log_ratio(score) if in_study else log_ratios(card, score), prevalence)


def log_ratios(card: Card, score: float) -> tuple[float, float, float]:
    """The log likelihood ratio, and the ends of its 95% interval."""
    return card.calibration_in_use.log_ratio(score) if card.better_than_chance else (0, 0, 0)


def at_prevalence(ratios: tuple[float, float, float], prevalence: float) -> Likelihood:
    probability, low, high = sigmoid(np.array(ratios) + math.log(prevalence / (1 - prevalence))).tolist()
    band = Band.RAISED if ratios[1] > 0 else Band.NOT_RAISED if ratios[2] < 0 else Band.INCONCLUSIVE
    return Likelihood(probability, low, high, prevalence, band)
