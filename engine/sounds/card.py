"""What the sound classifier says about itself, and where it is kept."""

from typing import Literal

from engine.schema import Record
from engine.storage import RESOURCES

FOLDER = RESOURCES / "sounds"
GRAPH_FILE, CARD_FILE = "classifier.onnx", "card.json"


class Share(Record):
    """How many held-out recordings met a condition, with the 95% interval of that share."""

    title: str
    met: int
    recordings: int
    people: int
    low: float
    high: float

    def __str__(self) -> str:
        interval = f"{self.low:.1%} to {self.high:.1%}"
        return f"{self.title}: {self.met} of {self.recordings}, {self.met / self.recordings:.1%} ({interval})"


class SoundCard(Record):
    version: Literal[1] = 1
    cough_threshold: float
    """The cough score from which a recording holds a cough."""
    method: str
    trained_on: dict[str, int]
    figures: list[Share]
    settings_tried: int
    """On part of the same data before the recipe was fixed, where they can flatter the figures."""
    caveats: list[str]
    credits: list[str]


def read_card() -> SoundCard:
    return SoundCard.model_validate_json((FOLDER / CARD_FILE).read_bytes())
