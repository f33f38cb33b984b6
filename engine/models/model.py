"""A trained model in memory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from pydantic import Field, JsonValue, model_validator

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.base.inference import open_session
from tussis.engine.base.schema import Record
from tussis.engine.features.extraction import View
from tussis.engine.features.feature_set import Level, feature_set
from tussis.engine.features.networks.weights import unfetched
from tussis.engine.features.preparation import Preparation
from tussis.engine.models.band import band_problem, true_rate
from tussis.engine.models.card import Card
from tussis.engine.models.fusion import Blend, Fusion
from tussis.engine.models.joining import Joining
from tussis.engine.models.kinds import AnyCard, question
from tussis.engine.models.limits import Limits, safe_limits
from tussis.engine.models.training_set import TrainingSet
from tussis.engine.rooms.acoustics import acoustics
from tussis.engine.words.language import tr


class MemberInput(Record):
    name: str
    features: str
    level: Level
    revision: str

    @property
    def view(self) -> View:
        return View(self.features, self.level)


class Manifest(Record):
    """How to run a model, and how it was made."""

    preparation: Preparation
    lowest_rate: int
    """Audio sampled more slowly lacks part of the band that the model learnt from."""
    members: list[MemberInput] = Field(min_length=1)
    fusion: Fusion | Blend
    recipe: dict[str, JsonValue]
    fingerprints: list[str]
    """Of the training recordings, so that an evaluation can leave them out."""
    training_set: TrainingSet | None = None
    """For altered copies of them, and their speakers. Models from before version 3 have none."""

    @model_validator(mode="after")
    def _fusion_fits_members(self) -> Self:
        fusion = self.fusion
        lists = [fusion.telephone_shifts, fusion.slopes, fusion.offsets] if isinstance(fusion, Fusion) else []
        if any(len(each) != len(self.members) for each in (*lists, fusion.weights)):
            raise ValueError("the fusion does not fit the members")
        return self


@dataclass(frozen=True, eq=False)
class Model[Described: AnyCard = Card]:
    card: Described
    manifest: Manifest
    read_graphs: Callable[[], list[bytes]]
    whole: Joining | None = None
    """If it is one sound of a model of several parts."""

    @property
    def graphs(self) -> list[bytes]:
        """For each member, an ONNX graph from its rows of features to its margin, or to one for each class."""
        return self.read_graphs()

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.card, self.manifest, self.graphs.copy, self.whole)

    @property
    def views(self) -> list[View]:
        return list(dict.fromkeys(member.view for member in self.manifest.members))

    @property
    def limits(self) -> Limits:
        return self.card.limits or safe_limits(self.card.sound, self.manifest.lowest_rate)

    @property
    def missing_networks(self) -> list[str]:
        return unfetched(view.features for view in self.views)

    def refusal(self, clip: Clip) -> Problem | None:
        """Why the clip lies outside what the model was shown to hold in, with what to do."""
        if reason := band_problem(true_rate(clip, self.card.sound), self.manifest.lowest_rate):
            return Problem("narrow band", reason)
        return self.limits.problem(acoustics(clip))

    def covers(self, other: AnyModel) -> bool:
        """Whether it answers the same question for every sample rate that the other takes, or takes its columns."""
        if self.card.condition == other.card.condition and question(self.card) != question(other.card):
            return True
        same_question = (self.card.condition, self.card.sound) == (other.card.condition, other.card.sound)
        return same_question and self.manifest.lowest_rate <= other.manifest.lowest_rate

    def require(self) -> None:
        """Raise a TussisError that says what to do if the model cannot run on this machine."""
        for member in self.manifest.members:
            features = feature_set(member.features)
            features.require()
            if member.level not in features.levels:
                raise self._damaged(tr("a member does not fit its features"))
            if features.revision != member.revision:
                raise TussisError(
                    tr(
                        "The model “{name}” was trained on another version of the {title} features. Train it again.",
                        name=self.card.name,
                        title=features.title,
                    )
                )

    def load(self) -> None:
        """Do now the slow part of a first result."""
        self.require()
        _ = self._sessions

    def margins(self, features: Mapping[View, Floats]) -> Floats:
        """The members are the last axis."""
        pairs, fusion = zip(self.manifest.members, self._sessions, strict=True), self.manifest.fusion
        shape = (fusion.margin_count,) if fusion.margin_count else ()
        try:
            found = [session.run(None, {"rows": features[each.view]})[0].reshape(shape) for each, session in pairs]
            margins = np.stack(found, axis=-1, dtype=np.float64)
        except Exception as error:  # onnxruntime's errors share no other base.
            raise self._damaged(tr("a member's graph does not run")) from error
        if not np.isfinite(margins).all():
            raise self._damaged(tr("a member gives no number"))
        return margins

    def _damaged(self, cause: str) -> TussisError:
        return TussisError(tr("The model “{name}” is damaged: {cause}.", name=self.card.name, cause=cause))

    @cached_property
    def _sessions(self) -> list[Any]:
        graphs = self.graphs
        try:
            sessions = list(map(open_session, graphs))
            inputs = [[(each.name, each.shape[1:]) for each in session.get_inputs()] for session in sessions]
        except Exception as error:
            raise self._damaged(tr("a member's graph cannot be read")) from error
        if inputs != [[("rows", [len(member.view.columns())])] for member in self.manifest.members]:
            raise self._damaged(tr("a member does not fit its features"))
        return sessions


type AnyModel = Model[AnyCard]
