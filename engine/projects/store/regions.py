"""The regions of a project's recordings, their tiers, and the proposals that wait for a person."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tussis.engine.projects.schemes import MOST_CHOICES, Scheme
from tussis.engine.projects.store.labels import Schemes
from tussis.engine.projects.store.recordings import Among, Recordings, among

_LATEST_SECONDS = 10**7


class Region(NamedTuple):
    start: float
    stop: float
    label: str
    tier: str = ""

    @property
    def is_possible(self) -> bool:
        return 0 <= self.start <= self.stop <= _LATEST_SECONDS


class Marked(NamedTuple):
    recording: int
    region: Region
    annotator: str


class Regions(Schemes, Recordings):
    def tiers(self, annotator: str | None = None) -> dict[str, Scheme]:
        """A region may say anything, so a tier's classes also take in the first labels that are in use.

        With `annotator`, those are only theirs.
        """
        plain = Scheme("", "classes", of_regions=True)
        found = {"": plain.extended(["cough"])} | self._schemes(of_regions=True)
        used: dict[str, dict[str, None]] = {}
        for by, name, label in self.region_groups():
            if annotator in (None, by):
                used.setdefault(name, {})[label] = None
        for name, labels in used.items():
            tier = found.get(name, Scheme(name, "classes", of_regions=True))
            parts = [part for label in labels for part in tier.parts(label) if tier.kind != "number"]
            found[name] = tier.extended(parts[: MOST_CHOICES // 2])
        return found

    def region_groups(self) -> list[tuple[str, str, str]]:
        """Each annotator, tier and label that occur together, the oldest first."""
        return list(self._rows("SELECT annotator, tier, label FROM regions GROUP BY 1, 2, 3 ORDER BY min(id)"))

    def rename_tier(self, old: str, new: str) -> None:
        with self.transaction():
            self._rename_scheme(old, new, of_regions=True)
            self._rows("UPDATE regions SET tier = ? WHERE tier = ?", new, old)

    def tier_values(self, tier: str) -> list[str]:
        return [label for (label,) in self._rows("SELECT DISTINCT label FROM regions WHERE tier = ?", tier)]

    def replace_tier_values(self, tier: str, replacements: Mapping[str, str]) -> None:
        query = "UPDATE regions SET label = new.value FROM json_each(?) AS new WHERE tier = ? AND label = new.key"
        self._rows(query, json.dumps(replacements), tier)

    def regions(self, only: Among = None) -> dict[int, Marked]:
        """By their numbers, in the order of recording and time."""
        query = "SELECT id, recording, annotator, start, stop, label, tier FROM regions"
        rows = self._rows(f"{query} WHERE {among(only)} ORDER BY recording, start, id")
        return {number: Marked(recording, Region(*rest), by) for number, recording, by, *rest in rows}

    def annotators(self) -> set[str]:
        query = "SELECT annotator FROM regions UNION SELECT annotator FROM labels"
        return {name for (name,) in self._rows(query)}

    def put_region(self, recording: int, region: Region, annotator: str, number: int | None = None) -> int:
        self.check_held(recording)
        return self._one(
            "REPLACE INTO regions VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id", number, recording, *region, annotator
        )

    def delete_region(self, number: int) -> None:
        self._rows("DELETE FROM regions WHERE id = ?", number)

    def proposals(self, recording: int, annotator: str) -> list[Region]:
        """Those that the annotator has not reviewed."""
        rows = self._rows(
            "SELECT start, stop FROM proposals WHERE recording = ?1 AND start NOT IN "
            "(SELECT start FROM reviews WHERE recording = ?1 AND annotator = ?2) ORDER BY start",
            *(recording, annotator),
        )
        label = self.cough_label()
        return [Region(start, stop, label) for start, stop in rows]

    def review(self, recording: int, annotator: str, starts: Iterable[float]) -> None:
        self._many("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?)", ((recording, annotator, each) for each in starts))

    def reviews(self, recording: int) -> dict[str, set[float]]:
        """By annotator, the starts of what they have reviewed."""
        found: dict[str, set[float]] = {}
        for annotator, start in self._rows("SELECT annotator, start FROM reviews WHERE recording = ?", recording):
            found.setdefault(annotator, set()).add(start)
        return found

    def marked_counts(self, label: str, only: Among = None) -> dict[int, dict[str, int]]:
        """For each recording, how often each who has worked on its first tier has marked this label."""
        found: dict[int, dict[str, int]] = {}
        for recording, annotator, count in self._rows(
            f"SELECT recording, annotator, sum(label = ?) FROM regions WHERE tier = '' AND {among(only)} GROUP BY 1, 2 "
            f"UNION ALL SELECT DISTINCT recording, annotator, 0 FROM reviews WHERE {among(only)}",
            label,
        ):
            found.setdefault(recording, {}).setdefault(annotator, count)
        return found

    def reviewed_counts(self, annotator: str, only: Among = None) -> dict[int, int]:
        query = "SELECT recording, count(*) FROM reviews JOIN proposals USING (recording, start) WHERE annotator = ?"
        return dict(self._rows(f"{query} AND {among(only)} GROUP BY 1", annotator))

    def cough_label(self) -> str:
        """What the class of the proposals is called now."""
        tier = self._schemes(of_regions=True).get("")
        return tier.renamed("cough") if tier else "cough"

    def reviewed(self) -> list[tuple[int, str]]:
        """Each recording with each annotator who has reviewed a proposal in it."""
        return list(self._rows("SELECT DISTINCT recording, annotator FROM reviews"))
