"""How far two annotators agree."""

from collections.abc import Mapping
from dataclasses import dataclass

from tussis.engine.tables.labels import POSITIVE, UNSURE
from tussis.engine.words.language import number, tr


@dataclass(frozen=True)
class Agreement:
    shared: int
    """Recordings that both labelled, and neither as unsure."""
    kappa: float | None
    """Cohen's. None where chance alone would give full agreement."""
    disagreements: list[int]

    def __str__(self) -> str:
        kappa = tr("not defined") if self.kappa is None else number(self.kappa, ".2f")
        return tr(
            "Cohen's kappa is {kappa}, on the {shared:,} recordings that both were sure of. They disagree on "
            "{count:,}.",
            kappa=kappa,
            shared=self.shared,
            count=len(self.disagreements),
        )


def agreement(first: Mapping[int, str], second: Mapping[int, str]) -> Agreement:
    shared = sorted(each for each in first.keys() & second.keys() if UNSURE not in (first[each], second[each]))
    disagreements = [each for each in shared if first[each] != second[each]]
    one, other = (sum(labels[each] == POSITIVE for each in shared) for labels in (first, second))
    by_chance = one * (len(shared) - other) + other * (len(shared) - one)
    return Agreement(
        len(shared), 1 - len(disagreements) * len(shared) / by_chance if by_chance else None, disagreements
    )
