"""A recipe is a TOML file that names the preparation, the members and their fusion."""

import tomllib
from collections import Counter
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from engine.audio.preparation import Preparation
from engine.datasets.table import read_text
from engine.errors import TussisError
from engine.features.extraction import View
from engine.features.feature_set import feature_set
from engine.learning.fit_fusion import FusionKind
from engine.learning.member import Member
from engine.schema import Record, explain
from engine.storage import RESOURCES

RECIPES_FOLDER = RESOURCES / "recipes"


class Validation(Record):
    folds: int = Field(default=5, ge=2, le=100)
    inner_folds: int = Field(default=5, ge=2, le=100)
    repeats: int = Field(default=1, ge=1, le=100)
    choose_by: Literal["auc", "uar"] = "auc"
    shuffled_labels: bool = True
    """Run once more with the labels shuffled, which shows what chance looks like."""


class Recipe(Record):
    version: Literal[1] = 1
    description: str
    fusion: FusionKind = "mean"
    precomputed: bool = False
    """Declares that a table's feature columns were computed just as this recipe would."""
    lowest_rate: int | None = Field(default=None, ge=8000)
    """The model refuses audio sampled more slowly. By default, the lowest rate that it was trained on."""
    preparation: Preparation
    validation: Validation = Validation()
    members: list[Member] = Field(min_length=1)

    @property
    def views(self) -> list[View]:
        return list(dict.fromkeys(member.view for member in self.members))

    def member_names(self) -> list[str]:
        """Their titles, numbered where two are alike."""
        titles = [member.title for member in self.members]
        counts = Counter(titles)
        return [f"{t} ({titles[: index + 1].count(t)})" if counts[t] > 1 else t for index, t in enumerate(titles)]

    def require(self) -> None:
        for member in self.members:
            feature_set(member.features).require()
            member.learner.require()


def recipe_names() -> list[str]:
    return sorted(path.stem for path in RECIPES_FOLDER.glob("*.toml"))


def recipe_path(name_or_file: str) -> Path:
    if name_or_file in recipe_names():
        return RECIPES_FOLDER / f"{name_or_file}.toml"
    if Path(name_or_file).is_file():
        return Path(name_or_file)
    raise TussisError(f"{name_or_file}: is neither a recipe file nor one of {', '.join(recipe_names())}.")


def read_recipe(name_or_file: str) -> Recipe:
    path = recipe_path(name_or_file)
    tables = read_toml(path)
    blocks = tables.get("members")
    if not isinstance(blocks, list):
        return _validated(path, tables)
    # A block that lists several feature sets stands for one member each. Its mistakes are named by the block.
    members = []
    for number, block in enumerate(blocks, start=1):
        listed = isinstance(block, dict) and isinstance(block.get("features"), list) and block["features"]
        for member in [block | {"features": name} for name in listed] if listed else [block]:
            try:
                members.append(Member.model_validate(member))
            except ValidationError as error:
                raise TussisError(f"{path}: members[{number}]: {explain(error)}.") from error
    return _validated(path, tables | {"members": members})


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise TussisError(f"{path}: is not valid TOML: {error}.") from error


def _validated(path: Path, tables: dict[str, Any]) -> Recipe:
    try:
        return Recipe.model_validate(tables)
    except ValidationError as error:
        raise TussisError(f"{path}: {explain(error)}.") from error
