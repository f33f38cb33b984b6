"""Who was recorded: the labels, people and strata that every split, weight and figure depends on."""

from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Flags, Floats, Integers

# Strata with this many of each class count evenly. Smaller ones count in proportion, being noisier.
_FULL_STRATUM = 30


@dataclass(frozen=True, eq=False)
class Sample:
    labels: Flags
    people: Integers
    strata: Integers

    def __len__(self) -> int:
        return len(self.labels)

    def take(self, rows: Integers | Flags) -> Sample:
        return Sample(self.labels[rows], self.people[rows], self.strata[rows])

    def fewest_people(self) -> int:
        """How many people the rarer class has."""
        return min(len(np.unique(self.people[side])) for side in (self.labels, ~self.labels))

    def fewest_matched(self) -> int:
        """As `fewest_people`, among those who share a stratum with the other class."""
        return self.take(self.matched_weights() > 0).fewest_people()

    def unstratified(self) -> Sample:
        return Sample(self.labels, self.people, np.zeros_like(self.strata))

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

    def resamples(self, count: int) -> Floats:
        """How often each recording occurs in each bootstrap draw of whole people. Shape (count, recordings)."""
        _, person = np.unique(self.people, return_inverse=True)
        size = person.max() + 1
        draws = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), count)
        return draws.astype(np.float32)[:, person]
