"""A recipe is a TOML file that names the preparation, the members and their fusion."""

from collections import Counter
from operator import not_
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from tussis.engine.base.errors import TussisError
from tussis.engine.base.plugins import listed_in
from tussis.engine.base.schema import Record, explain, kinds_of
from tussis.engine.evaluation.sample import Kind
from tussis.engine.features.extraction import View
from tussis.engine.features.feature_set import feature_set
from tussis.engine.features.networks.weights import unfetched
from tussis.engine.features.preparation import Preparation
from tussis.engine.learning import learners, reductions
from tussis.engine.learning.fit_fusion import FusionKind
from tussis.engine.learning.member import Member
from tussis.engine.models.joining import MOST_PARTS
from tussis.engine.rooms.augmentation import Augmentation
from tussis.engine.tables.table import fold
from tussis.engine.training.plan import Validation
from tussis.engine.training.recipe_files import bundled_or_file, read_toml, recipe_path
from tussis.engine.words.conditions import sound_family
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import Text, joined, phrase


class Recipe(Record):
    version: Literal[1] = 1
    description: Text
    published: str = ""
    """The test figure of the paper that it comes from."""
    sound: str = "cough"
    """Taken where neither the table nor --sound says what was recorded."""
    fusion: FusionKind = "mean"
    precomputed: bool = False
    """Declares that a table's feature columns were computed just as this recipe would."""
    lowest_rate: int | None = Field(default=None, ge=8000)
    """The model refuses audio sampled more slowly. By default, the rate that 95% of its recordings reach."""
    preparation: Preparation
    augmentation: Augmentation | None = None
    validation: Validation = Validation()
    members: list[Member] = Field(min_length=1)
    answers: list[str] = Field(default=[], exclude_if=not_)
    """Columns of the table that the model takes too, and that Screen asks for."""

    @model_validator(mode="after")
    def _steadiness_has_copies(self) -> Self:
        if not self.augmentation and any(member.steadiness for member in self.members):
            raise ValueError("steadiness: needs an [augmentation] table, whose copies it compares")
        return self

    @model_validator(mode="after")
    def _parts_are_few(self) -> Self:
        if len({member.sound for member in self.members}) + bool(self.answers) > MOST_PARTS:
            raise ValueError(f"members: may have up to {MOST_PARTS} sounds, with the answers counting as one")
        if len(set(map(fold, self.answers))) < len(self.answers):
            raise ValueError("answers: names a column twice")
        return self

    @property
    def has_parts(self) -> bool:
        return bool(self.answers) or len({member.sound for member in self.members}) > 1

    def by_sound(self) -> list[Recipe]:
        """One without parts for each sound."""
        found = []
        for sound in dict.fromkeys(member.sound for member in self.members):
            members = [member for member in self.members if member.sound == sound]
            cuts = self.preparation.only_coughs and sound_family(fold(sound or "cough")) == "cough"
            preparation = self.preparation.model_copy(update={"only_coughs": cuts})
            found.append(self.model_copy(update={"members": members, "answers": [], "preparation": preparation}))
        return found

    @property
    def views(self) -> list[View]:
        return list(dict.fromkeys(member.view for member in self.members))

    def member_names(self) -> list[str]:
        """Their titles. Those that are alike are told apart by their level, and else by a number."""
        names = [member.title for member in self.members]
        for marks in ([member.level for member in self.members], range(1, len(names) + 1)):
            counts = Counter(names)
            names = [f"{name} ({mark})" if counts[name] > 1 else name for name, mark in zip(names, marks, strict=True)]
        return names

    def require(self) -> None:
        if missing := self._missing_networks():
            raise TussisError(
                f"The recipe needs pretrained weights that are not on this computer: {', '.join(missing)}. Get them "
                f"with “tussis models fetch {' '.join(missing)}”, or leave those members out with --skip-missing."
            )
        for member in self.members:
            feature_set(member.features).require()
            member.learner.require()

    def check_serves(self, kind: Kind) -> None:
        parts = (part for member in self.members for part in (member.reduction, member.learner))
        for part in (part for part in parts if part and kind == "number" and not part.takes_numbers):
            raise TussisError(
                tr(
                    "The recipe's “{part}” is for classes, and cannot learn a number. Choose a recipe without it, such "
                    "as compare-svm.",
                    part=part.kind,
                )
            )

    def without_missing_networks(self) -> Recipe:
        missing = self._missing_networks()
        members = [member for member in self.members if member.features not in missing]
        if not missing or not members:
            return self
        description = joined([self.description, phrase("run-without", names=", ".join(missing))])
        return self.model_copy(update={"members": members, "description": description})

    def _missing_networks(self) -> list[str]:
        return unfetched(member.features for member in self.members)


def read_recipe(
    name_or_file: str | PathLike[str], budget: str | PathLike[str] | None = None, *, skip_missing: bool = False
) -> Recipe:
    path = recipe_path(name_or_file)
    recipe = _validated(str(path), read_toml(path))
    if budget is not None:
        budget_path = bundled_or_file("budget", budget)
        recipe = _validated(f"{path} with {budget_path}", _within(recipe.model_dump(mode="json"), budget_path))
    return recipe.without_missing_networks() if skip_missing else recipe


def _within(tables: dict[str, Any], budget_path: Path) -> dict[str, Any]:
    """A budget has one table for `validation`, and one for each kind of learner or reduction that it limits."""
    budget = read_toml(budget_path)
    known = ["validation", *kinds_of([*listed_in(learners, "LEARNERS"), *listed_in(reductions, "REDUCTIONS")])]
    for name, table in budget.items():
        if name not in known or not isinstance(table, dict):
            raise TussisError(f"{budget_path}: {name}: must be a table called one of {', '.join(known)}.")
    tables["validation"] |= budget.get("validation", {})
    for member in tables["members"]:
        for part in filter(None, (member["learner"], member["reduction"])):
            part |= budget.get(part["kind"], {})
    return tables


def _validated(origin: str, tables: dict[str, Any]) -> Recipe:
    place = ""
    try:
        if isinstance(blocks := tables.get("members"), list):
            members: list[Member] = []
            for number, block in enumerate(blocks, start=1):
                place = f"members[{number}]: "
                members += map(Member.model_validate, _one_for_each("features", _one_for_each("sound", [block])))
            place, tables = "", tables | {"members": members}
        return Recipe.model_validate(tables)
    except ValidationError as error:
        raise TussisError(f"{origin}: {place}{explain(error)}.") from error


def _one_for_each(key: str, blocks: list[Any]) -> list[Any]:
    found = []
    for block in blocks:
        names = block.get(key) if isinstance(block, dict) else None
        found += [block | {key: name} for name in names] if names and isinstance(names, list) else [block]
    return found
