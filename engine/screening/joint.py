"""How a cough model's result is added to the symptom answers', and how well the two do together."""

from functools import cache

from pydantic import Field, TypeAdapter

from tussis.engine.base.schema import Record
from tussis.engine.models.card import Card, Estimate, Figures
from tussis.engine.models.model_file import BUNDLED_FOLDER
from tussis.engine.storage.cache import digest

JOINTS_PATH = BUNDLED_FOLDER / "covid-joints.json"


class JointFigures(Record):
    together: Figures
    answers_alone: Estimate
    """The AUC on the same people."""
    gain: Estimate
    """In AUC over the answers alone, with a paired interval."""


class Joint(Record):
    """The log likelihood ratio is the answers' plus `weight` times the sound's."""

    model: str
    pair: str
    """The `pair_key` of the two cards that it was fitted for."""
    weight: float = Field(ge=0, le=1)
    """The share of what the sound tells that the answers have not told already."""
    everyone: JointFigures
    symptomatic: JointFigures


def pair_key(answers: Card, sound: Card) -> str:
    """It changes when either model is trained or calibrated again."""
    return digest(answers.calibration, sound.calibration, sound.transfer)


def joint_of(answers: Card, sound: Card) -> Joint | None:
    """None for a pair that was never measured together."""
    key = pair_key(answers, sound)
    return next((each for each in _bundled() if each.pair == key), None)


@cache
def _bundled() -> list[Joint]:
    return TypeAdapter(list[Joint]).validate_json(JOINTS_PATH.read_bytes())
