"""From what everyone said of a recording to the one label that counts."""

import statistics
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from tussis.engine.projects.schemes import DISPUTED, Scheme
from tussis.engine.projects.store import IMPORTED, Decision, ProjectStore
from tussis.engine.tables.labels import UNSURE


@dataclass
class Verdicts:
    """For one label. A lock comes first, then an adjudicator's decision, then people's opinions, then the import."""

    scheme: Scheme
    by_annotator: dict[str, dict[int, str]]
    decisions: dict[int, Decision]

    @classmethod
    def read(cls, project: ProjectStore, scheme: Scheme, only: Collection[int] | None = None) -> Self:
        return cls(scheme, project.labels(scheme.name, only), project.decisions(scheme.name, only))

    @property
    def imported(self) -> dict[int, str]:
        return self.by_annotator.get(IMPORTED, {})

    @cached_property
    def settled(self) -> dict[int, str]:
        """A sure opinion overrules an unsure one, and sure ones that differ are disputed."""
        if self.scheme.locked:
            return dict(self.imported)
        agreed: dict[int, str] = {}
        for annotator, labels in self.by_annotator.items():
            for recording, value in labels.items() if annotator != IMPORTED else ():
                earlier = agreed.setdefault(recording, value)
                if value != UNSURE and not self.scheme.same(earlier, value):
                    agreed[recording] = value if earlier == UNSURE else DISPUTED
        return self.imported | agreed | {recording: each.value for recording, each in self.decisions.items()}

    def overruled(self, recording: int) -> str:
        """The imported label, if people have put another in its place."""
        imported = self.imported.get(recording, "")
        return imported if imported and not self.scheme.same(imported, self.settled[recording]) else ""

    def origin(self, recording: int) -> str:
        if self.scheme.locked:
            return "imported and locked as the reference"
        if recording in self.decisions:
            return "settled by an adjudicator"
        count = sum(name != IMPORTED and value != UNSURE for name, value in self.opinions(recording).items())
        return ("imported", "given by one annotator", "agreed by several annotators")[min(count, 2)]

    def opinions(self, recording: int) -> dict[str, str]:
        return {name: labels[recording] for name, labels in self.by_annotator.items() if recording in labels}

    def starting_point(self, recording: int, annotator: str, *, settle: bool, blind: bool = False) -> str:
        """What the annotator has said. Tags that they have not touched start as they were imported."""
        if settle:
            own = decision.value if (decision := self.decisions.get(recording)) else ""
        else:
            own = self.by_annotator.get(annotator, {}).get(recording, "")
        return own or self.imported.get(recording, "") * (self.scheme.kind == "tags" and not blind)

    def majority(self, recording: int) -> str:
        """What over half of the people who were sure said, or the median of numbers. Empty where they are split."""
        values = [value for name, value in self.opinions(recording).items() if name != IMPORTED and value != UNSURE]
        if self.scheme.kind == "number":
            return f"{statistics.median(map(float, values)):.12g}"
        votes = Counter(part for value in values for part in self.scheme.parts(value))
        won = [part for part, count in votes.items() if 2 * count > len(values)]
        if self.scheme.kind == "tags":
            return "" if len(values) / 2 in votes.values() else self.scheme.joined(won)
        return "".join(won)

    def update(self, fresh: Verdicts, recordings: Collection[int]) -> None:
        """With what was read again for these recordings."""
        for recording in recordings:
            self.decisions.pop(recording, None)
            for held in (*self.by_annotator.values(), self.settled):
                held.pop(recording, None)
        for annotator, labels in fresh.by_annotator.items():
            self.by_annotator.setdefault(annotator, {}).update(labels)
        self.decisions.update(fresh.decisions)
        self.settled.update(fresh.settled)
