"""Who is trained on and who is tested. One person never lies on both sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Integers
from tussis.engine.evaluation.sample import Sample
from tussis.engine.words.phrases import Text


class Split(NamedTuple):
    train: Integers
    test: Integers


@dataclass(frozen=True, eq=False)
class Fold:
    """An outer split, and the inner splits of its training part on which every choice is made."""

    outer: Split
    inner: list[Split]
    repeat: int = 0
    number: int | None = None
    """Within its repeat. None if it tests nobody."""


@dataclass(frozen=True, eq=False)
class Plan:
    folds: list[Fold]
    final: Fold
    """Trains the model that is saved."""
    method: Text

    @property
    def tested(self) -> Integers:
        return np.unique(np.concatenate([fold.outer.test for fold in self.folds]))

    @property
    def repeats(self) -> int:
        return self.folds[-1].repeat + 1


def deal_people(sample: Sample, parts: int, seed: int | Sequence[int]) -> Integers:
    """Each recording's part. People are dealt out like cards, so each part gets its share of each class and stratum."""
    _, first, person = np.unique(sample.people, return_index=True, return_inverse=True)
    chance = np.random.default_rng(seed).random(len(first))
    order = np.lexsort((chance, sample.strata[first], sample.dealing_order(person)))
    return (np.argsort(order) % parts)[person]


def cross_validation(sample: Sample, rows: Integers, parts: int, seed: Sequence[int]) -> list[Split]:
    """Fewer parts than asked for where a class has too few people to be in each."""
    among = sample.take(rows)
    parts = max(min(parts, among.fewest_people()), 2)
    dealt = deal_people(among, parts, seed)
    return [Split(rows[dealt != part], rows[dealt == part]) for part in range(parts)]


def nested_plan(sample: Sample, outer: Sequence[Sequence[Split]], inner_parts: int, seed: int, method: Text) -> Plan:
    """`outer` lists the splits of each repeat."""

    def fold(split: Split, repeat: int, number: int | None) -> Fold:
        return Fold(split, cross_validation(sample, split.train, inner_parts, (seed, repeat, 1)), repeat, number)

    everyone = np.arange(len(sample))
    folds = [fold(split, repeat, number) for repeat, splits in enumerate(outer) for number, split in enumerate(splits)]
    return Plan(folds, fold(Split(everyone, everyone[:0]), 0, None), method)
