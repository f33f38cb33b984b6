"""A model of several parts. Each sound has a model of its own inside it, with its own limits."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self, TypeIs

from tussis.engine.base.errors import TussisError
from tussis.engine.features.extraction import View
from tussis.engine.models.card import Card
from tussis.engine.models.joining import Joining
from tussis.engine.models.kinds import AnyCard
from tussis.engine.models.model import AnyModel, Model
from tussis.engine.words.language import tr


@dataclass(frozen=True, eq=False)
class JoinedModel:
    card: AnyCard
    joining: Joining
    parts: list[AnyModel]

    @classmethod
    def of(cls, card: AnyCard, joining: Joining, parts: Iterable[AnyModel]) -> Self:
        return cls(card, joining, [replace(each, whole=joining) for each in parts])

    @property
    def views(self) -> list[View]:
        return list(dict.fromkeys(view for part in self.parts for view in part.views))

    @property
    def missing_networks(self) -> list[str]:
        return list(dict.fromkeys(name for part in self.parts for name in part.missing_networks))

    def require(self) -> None:
        for part in self.parts:
            part.require()

    def load(self) -> None:
        for part in self.parts:
            part.load()


type WholeModel = AnyModel | JoinedModel
"""What a model file holds."""


def listeners(models: Iterable[WholeModel]) -> list[AnyModel]:
    """Models that each take one sound."""
    return [part for model in models for part in (model.parts if isinstance(model, JoinedModel) else [model])]


def covers(model: WholeModel, other: WholeModel) -> bool:
    return any(mine.covers(theirs) for mine in listeners([model]) for theirs in listeners([other]))


def says_yes_or_no(model: WholeModel) -> TypeIs[Model]:
    return isinstance(model, Model) and isinstance(model.card, Card)


def yes_or_no(model: WholeModel) -> Model:
    """For the uses that take no other kind."""
    if not says_yes_or_no(model):
        raise TussisError(
            tr("“{name}” is not a model of yes or no from one sound, which this needs.", name=model.card.name)
        )
    return model
