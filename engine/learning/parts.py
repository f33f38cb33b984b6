"""What a reduction and a learner offer. Their fields are the keys of their table in a recipe."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal, Protocol

from pydantic import BeforeValidator, Field

from tussis.engine.base.arrays import Floats
from tussis.engine.base.schema import Record
from tussis.engine.features.feature_set import Level
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph

type Setting = dict[str, float]
"""One point of a search, such as {"C": 0.01}."""

type Choices[Value] = Annotated[
    list[Value], Field(min_length=1), BeforeValidator(lambda given: given if isinstance(given, list) else [given])
]
"""The values to search. A recipe may give a single one bare."""


class FittedStep(Protocol):
    """A fitted change of features."""

    def __call__(self, bags: Bags) -> Bags: ...

    def export(self, graph: Graph, rows: str) -> str: ...


class Scorer(Protocol):
    """A fitted learner. It gives each clip a margin, above 0 for a positive or a large number."""

    def __call__(self, bags: Bags) -> Floats: ...

    def export(self, graph: Graph, rows: str) -> str:
        """Add nodes whose output, averaged, is the margin of the clip with these rows."""
        ...


class Reduction(Record):
    kind: str
    takes_numbers: ClassVar[bool] = True
    selects: ClassVar[bool] = False
    """Whether it picks among the features, which a report then lists by group."""
    enough_rows: ClassVar[int | None] = None
    """If set, it is fitted to clips drawn at random until they have this many rows."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    def level_after(self, level: Level) -> Level:
        """Raise ValueError for a level that the reduction cannot take."""
        return level

    def check(self, columns: Sequence[str]) -> None:
        """Raise ValueError if the reduction does not fit these columns."""

    def settings(self) -> list[Setting]:
        return [{}]

    @abstractmethod
    def fit(self, examples: Examples, columns: Sequence[str], setting: Setting, seed: int) -> list[FittedStep]: ...


class Learner(Record):
    kind: str
    scaling: Literal["standard", "range"] = "standard"
    limit: float | None = Field(default=None, gt=0)
    """Scaled features are cut off at plus and minus this, so that one wild value cannot decide a result."""
    takes_numbers: ClassVar[bool] = True
    """Whether it can learn a number. All learn classes, as each against the rest."""
    shares_work: ClassVar[bool] = True
    """Whether its settings are best fitted in one call. If not, they run side by side."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    def check(self, level: Level) -> None:
        """Raise ValueError if the learner cannot take such input."""

    def require(self) -> None:
        """Raise a TussisError if a library that the learner needs is missing."""

    def settings(self, seed: int) -> list[Setting]:
        return [{}]

    @abstractmethod
    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        """One scorer for each setting, all in one call so that they can share work."""
