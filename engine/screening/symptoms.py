"""The optional symptom questions."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from tussis.engine.base.schema import Record
from tussis.engine.models.answers import Question
from tussis.engine.models.card import Card
from tussis.engine.models.model_file import BUNDLED_FOLDER
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.self_report import DANGER_SIGNS
from tussis.engine.words.language import mid_sentence, tr, translatable

SYMPTOMS = {
    "breathing": translatable("Trouble breathing"),
    "fever": translatable("Fever"),
    "cough": translatable("A cough"),
    "cold": translatable("A cold"),
    "sore-throat": translatable("A sore throat"),
    "loss-of-smell": translatable("Loss of smell"),
    "fatigue": translatable("Tiredness"),
    "muscle-pain": translatable("Muscle pain"),
    "diarrhoea": translatable("Diarrhoea"),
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


def listed_symptoms(reported: Collection[str]) -> str:
    listed = ", ".join(mid_sentence(tr(text)) for name, text in (DANGER_SIGNS | SYMPTOMS).items() if name in reported)
    return tr("Reported symptoms: {listed}.", listed=listed) if listed else tr("Reported symptoms: none.")


@cache
def symptom_model() -> SymptomModel:
    return SymptomModel.model_validate_json(SYMPTOM_MODEL_PATH.read_bytes())


def screen_symptoms(reported: Collection[str], model: SymptomModel | None = None) -> Result:
    """An empty collection means "none of these". Skipped questions get no result at all."""
    model = model or symptom_model()
    score = model.bias + model.any_symptom * bool(reported)
    score += sum(weight for name, weight in model.weights.items() if name in reported)
    return Result(model.symptomatic_card if reported else model.card, score, {})


def symptom_of(question: Question) -> str | None:
    """The one of Screen's own questions that answers a model's."""
    name = question.name.replace("_", "-").replace(" ", "-")
    return name if question.kind == "yes-no" and name in SYMPTOMS else None
