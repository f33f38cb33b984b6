"""What the sound classifier says about itself, and where it is kept."""

from typing import Literal

from tussis.engine.base.schema import Record
from tussis.engine.storage.folders import RESOURCES

FOLDER = RESOURCES / "sounds"
GRAPH_FILE, CARD_FILE = "classifier.onnx", "card.json"
Unit = Literal["share", "ratio", "an hour"]


class Figure(Record):
    """Measured on held-out recordings, with its 95% interval."""

    title: str
    unit: Unit
    value: float
    low: float
    high: float
    recordings: int

    def __str__(self) -> str:
        style = {"share": ".1%", "ratio": ".2f", "an hour": ".0f"}[self.unit]
        return f"{self.value:{style}} ({self.low:{style}} to {self.high:{style}})"


class Thresholds(Record):
    counting: float
    """The confidence from which a cough is counted."""
    screening: float
    """The score from which a recording's coughs are clear enough to screen."""
    telephone: float
    """The same in the telephone band, where a cough is less distinct."""


class SoundCard(Record):
    version: Literal[2] = 2
    thresholds: Thresholds
    method: str
    trained_on: dict[str, int]
    headlines: list[Figure]
    details: list[Figure]
    settings_tried: int
    """On part of the same data before the recipe was fixed, where they can flatter the figures."""
    caveats: list[str]
    credits: list[str]


def read_card() -> SoundCard:
    return SoundCard.model_validate_json((FOLDER / CARD_FILE).read_bytes())
