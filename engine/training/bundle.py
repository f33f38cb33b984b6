"""How each bundled model is trained, as listed in resources/models/bundle.toml."""

from pathlib import Path

from engine.datasets.dataset import Source
from engine.models.library import BUNDLED_FOLDER
from engine.schema import Record
from engine.training.recipe import read_toml
from engine.training.train import About


class Bundled(Record):
    recipe: str
    source: Source
    about: About


def bundled_models(data: Path) -> list[Bundled]:
    """With their tables looked for under `data`."""
    blocks = read_toml(BUNDLED_FOLDER / "bundle.toml")["models"]
    return [
        Bundled.model_validate(b | {"source": b["source"] | {"table": data / b["source"]["table"]}}) for b in blocks
    ]
