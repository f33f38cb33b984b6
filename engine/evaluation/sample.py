"""Who was recorded: the labels, people and strata that every split, weight and figure depends on."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Flags, Floats, Integers, group_means, usual_range

# Strata with this many of each class count evenly. Smaller ones count in proportion, being noisier.
_FULL_STRATUM = 30
# So that the five people whom a class needs become the twenty that a 95% prediction interval does.
QUARTERS = 4

type Kind = Literal["yes-no", "classes", "number"]


@dataclass(frozen=True, eq=False)
class Sample:
    """Its labels are yes or no. Those of its subclasses are classes and numbers."""

    labels: NDArray[Any]
    people: Integers
    strata: Integers
    kind: ClassVar[Kind] = "yes-no"

    @property
    def margin_shape(self) -> tuple[int, ...]:
        """Of what a member says about one recording."""
        return ()

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def score_shape(self) -> tuple[int, ...]:
        """Of what a model says."""
        return self.margin_shape

    def leanings(self, scores: Floats) -> Floats:
        """The scores without their intervals."""
        return scores

    def targets(self) -> Floats:
        """The labels as numbers, with one column for each margin."""
        return self.labels[:, None].astype(np.float64)

    def take(self, rows: Integers | Flags) -> Self:
        return replace(self, labels=self.labels[rows], people=self.people[rows], strata=self.strata[rows])

    def fewest_people(self) -> int:
        """How many people the rarer class has."""
        return min(len(np.unique(self.people[side])) for side in (self.labels, ~self.labels))

    def fewest_matched(self) -> int:
        """As `fewest_people`, among those who share a stratum with the other class."""
        return self.take(self.matched_weights() > 0).fewest_people()

    def unstratified(self) -> Self:
        return replace(self, strata=np.zeros_like(self.strata))

    def dealing_order(self, person: Integers) -> Integers:
        """For each person, a number that those share who are to be spread evenly over the folds."""
        ill, well = (np.bincount(person, side) > 0 for side in (self.labels, ~self.labels))
        return 2 * ~ill + well

    def learning_weights(self, *, by_stratum: bool) -> Floats:
        """The common class has a mean weight of 1, so that C means what it does in the papers."""
        matched = self.controlling_weights() if by_stratum else self.unstratified().matched_weights()
        return matched * 2 * np.bincount(self.labels[matched > 0]).max()

    def matched_weights(self) -> Floats:
        """Weights under which the stratum says nothing about the label. Each class sums to a half.

        A stratum that lacks one class gets no weight. If all do, every weight is zero.
        """
        cells = self.strata * 2 + self.labels
        sizes = np.bincount(cells, minlength=2 * (self.strata.max(initial=0) + 1))
        shares = sizes.reshape(-1, 2).min(axis=1).clip(max=_FULL_STRATUM)
        return shares[self.strata] / sizes[cells] / max(2 * shares.sum(), 1)

    def controlling_weights(self) -> Floats:
        """Matched weights, or plain class-balancing ones in a part of the data too small to match."""
        matched = self.matched_weights()
        return matched if matched.any() else self.unstratified().matched_weights()

    def within_strata(self, values: Floats) -> Floats:
        """Less the mean of each one's stratum."""
        return values - group_means(self.strata, values, self.strata.max() + 1)[self.strata]

    def resamples(self, count: int) -> Floats:
        """How often each recording occurs in each bootstrap draw of whole people. Shape (count, recordings)."""
        _, person = np.unique(self.people, return_inverse=True)
        size = person.max() + 1
        draws = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), count)
        return draws.astype(np.float32)[:, person]


@dataclass(frozen=True, eq=False)
class ClassSample(Sample):
    """Its labels are positions in `classes`. A part of the data may lack some of them."""

    classes: tuple[str, ...]
    trained_shares: Floats | None = None
    """How common the classes are where the model learns, which a part of the data need not show."""
    kind = "classes"

    @property
    def margin_shape(self) -> tuple[int, ...]:
        return (len(self.classes),)

    def targets(self) -> Floats:
        return np.eye(len(self.classes))[self.labels]

    def against_the_rest(self) -> list[Sample]:
        return [Sample(self.labels == each, self.people, self.strata) for each in range(len(self.classes))]

    def shares(self) -> Floats:
        """How common each class is. One that is absent counts as half a recording."""
        sizes = np.bincount(self.labels, minlength=len(self.classes)).clip(min=0.5)
        return sizes / sizes.sum()

    def doubt(self) -> float:
        """Platt's: even people who are perfectly separated cannot show certainty."""
        return 1 / (2 + len(np.unique(self.people)))

    def log_shares_by(self, strata: Integers) -> Floats:
        """One row a stratum, up to a constant."""
        held = np.full((strata.max() + 1, len(self.classes)), 0.5)
        np.add.at(held, (strata, self.labels), 1)
        return np.log(held)

    def people_by_class(self) -> Integers:
        pairs = np.unique(self.people * len(self.classes) + self.labels)
        return np.bincount(pairs % len(self.classes), minlength=len(self.classes))

    def fewest_people(self) -> int:
        """Of the classes that are present, if two are."""
        people = self.people_by_class()
        present = people[people > 0]
        return int(present.min()) if len(present) > 1 else 0

    def fewest_matched(self) -> int:
        """Two classes are enough to control for a confounder. One that shares no stratum then gets no AUC."""
        return sorted([0, 0, *(each.fewest_matched() for each in self.against_the_rest())])[-2]

    def dealing_order(self, person: Integers) -> Integers:
        """By the rarest class that each person has."""
        rarity, order = self.people_by_class().argsort(kind="stable").argsort(), np.full(person.max() + 1, len(self))
        np.minimum.at(order, person, rarity[self.labels])
        return order

    def matched_weights(self) -> Floats:
        """Within each stratum, the classes that it holds weigh the same."""
        count = len(self.classes)
        cells = np.bincount(self.strata * count + self.labels, minlength=count * (self.strata.max(initial=0) + 1))
        sizes = cells.reshape(-1, count)
        weights = np.sort(sizes)[self.strata, -2].clip(max=_FULL_STRATUM) / sizes[self.strata, self.labels]
        return weights / (weights.sum() or 1)

    def learning_weights(self, *, by_stratum: bool) -> Floats:
        matched = self.controlling_weights() if by_stratum else self.unstratified().matched_weights()
        return matched / matched[matched > 0].min()


@dataclass(frozen=True, eq=False)
class NumberSample(Sample):
    kind = "number"

    @property
    def margin_shape(self) -> tuple[int, ...]:
        return (1,)

    @property
    def score_shape(self) -> tuple[int, ...]:
        return (3,)

    def leanings(self, scores: Floats) -> Floats:
        return scores[..., 0]

    def targets(self) -> Floats:
        return self.tamed()[:, None]

    def tamed(self) -> NDArray[np.float64]:
        """The labels to learn from. A wild one counts as the nearest that is not, or it would decide the whole fit."""
        return self.labels.clip(*usual_range(self.labels))

    def standard(self) -> Floats:
        tamed = self.tamed()
        return (tamed - tamed.mean()) / (tamed.std() or 1)

    def fewest_people(self) -> int:
        """A quarter of the people, or else those who do not have the commonest value."""
        return min(len(np.unique(self.people)) // QUARTERS, len(np.unique(self.people[self._unusual()])))

    def dealing_order(self, person: Integers) -> Integers:
        """Those who differ from the commonest value come together, however few they are."""
        means, unusual = group_means(person, self.labels, person.max() + 1), np.bincount(person, self._unusual()) > 0
        return QUARTERS * unusual + np.searchsorted(np.quantile(means, np.linspace(0, 1, QUARTERS + 1)[1:-1]), means)

    def _unusual(self) -> Flags:
        values, counts = np.unique(self.labels, return_counts=True)
        return ~np.isin(self.labels, values[counts.argsort(kind="stable")[-1:]])

    def matched_weights(self) -> Floats:
        """A stratum counts if its values vary."""
        first = np.zeros(self.strata.max(initial=0) + 1)
        first[self.strata] = self.labels
        varies = (np.bincount(self.strata, self.labels != first[self.strata]) > 0)[self.strata]
        return varies / (int(varies.sum()) or 1)

    def learning_weights(self, *, by_stratum: bool) -> Floats:
        return np.ones(len(self))


def scored(scores: Floats) -> Flags:
    """One row a repeat and one column a recording, also where a score is several numbers."""
    return ~np.isnan(scores if scores.ndim == 2 else scores[..., 0])
