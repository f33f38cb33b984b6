"""The optional symptom questions. Their result is kept apart from the audio's."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from engine.language import later
from engine.models.card import Card
from engine.models.model_file import BUNDLED_FOLDER
from engine.schema import Record
from engine.screening.screen import Result

SYMPTOMS = {
    "breathing": later("Trouble breathing"),
    "fever": later("Fever"),
    "cough": later("A cough"),
    "cold": later("A cold"),
    "sore-throat": later("A sore throat"),
    "loss-of-smell": later("Loss of smell"),
    "fatigue": later("Tiredness"),
    "muscle-pain": later("Muscle pain"),
    "diarrhoea": later("Diarrhoea"),
}
SYMPTOM_MODEL_PATH = BUNDLED_FOLDER / "covid-symptoms.json"


class SymptomModel(Record):
    version: Literal[1] = 1
    weights: dict[str, float]
    any_symptom: float
    bias: float
    card: Card
    symptomatic_card: Card
    """For people who report any symptom. Telling them apart is harder, so their figures are lower."""


@cache
def symptom_model() -> SymptomModel:
    return SymptomModel.model_validate_json(SYMPTOM_MODEL_PATH.read_bytes())


def screen_symptoms(reported: Collection[str], model: SymptomModel | None = None) -> Result:
    """An empty collection means "none of these". Skipped questions get no result at all."""
    model = model or symptom_model()
    score = model.bias + model.any_symptom * bool(reported)
    score += sum(weight for name, weight in model.weights.items() if name in reported)
    return Result(model.symptomatic_card if reported else model.card, score, {})
