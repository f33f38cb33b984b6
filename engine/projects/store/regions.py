"""The regions of a project's recordings, their tiers, and the proposals that wait for a person."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tussis.engine.projects.schemes import MOST_CHOICES, Scheme
from tussis.engine.projects.store.labels import Schemes
from tussis.engine.projects.store.recordings import Among, Recordings, among

_LATEST_SECONDS = 10**7
# The proposals that an annotator has reviewed, or has drawn a region around. A long one, as of talk, may hold coughs.
_DEALT_WITH = """
    SELECT recording, start FROM reviews JOIN proposals USING (recording, start) WHERE annotator = ?1 AND {0}
    UNION SELECT recording, p.start FROM regions r CROSS JOIN proposals p USING (recording)
    WHERE annotator = ?1 AND tier = '' AND r.stop - r.start < 1.5 AND p.start BETWEEN r.start - 2 AND r.stop
    AND (p.start + p.stop) / 2 BETWEEN r.start AND r.stop AND {0}
"""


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
        query = "SELECT annotator FROM regions UNION SELECT annotator FROM labels UNION SELECT annotator FROM reviews"
        return {name for (name,) in self._rows(query)}

    def put_region(self, recording: int, region: Region, annotator: str, number: int | None = None) -> int:
        self.check_held(recording)
        return self._one(
            "REPLACE INTO regions VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id", number, recording, *region, annotator
        )

    def delete_region(self, number: int) -> None:
        self._rows("DELETE FROM regions WHERE id = ?", number)

    def proposals(self, recording: int, annotator: str) -> list[Region]:
        """Those that the annotator has not dealt with."""
        query = "SELECT start, stop FROM proposals WHERE recording = ?2 AND start NOT IN (SELECT start FROM ({}))"
        rows = self._rows(query.format(_DEALT_WITH.format("recording = ?2")) + " ORDER BY start", annotator, recording)
        label = self.cough_label()
        return [Region(start, stop, label) for start, stop in rows]

    def review(self, recording: int, annotator: str, starts: Iterable[float]) -> None:
        self._many("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?)", ((recording, annotator, each) for each in starts))

    def reviewed_counts(self, annotator: str, only: Among = None) -> dict[int, int]:
        query = f"SELECT recording, count(*) FROM ({_DEALT_WITH.format(among(only))}) GROUP BY 1"
        return dict(self._rows(query, annotator))

    def reject_regions(self, recording: int, adjudicator: str, numbers: Iterable[int]) -> None:
        self._many("REPLACE INTO rejections VALUES (?, ?, ?)", ((each, recording, adjudicator) for each in numbers))

    def rejected(self, recording: int) -> set[int]:
        return {number for (number,) in self._rows("SELECT region FROM rejections WHERE recording = ?", recording)}

    def lanes(self, only: Among = None, label: str = "") -> dict[tuple[int, str], dict[str, int]]:
        """For each recording and tier, all who have worked on it, each with their count of regions with this label."""
        found: dict[tuple[int, str], dict[str, int]] = {}
        for recording, tier, annotator, count in self._rows(
            f"SELECT recording, tier, annotator, sum(label = ?) FROM regions WHERE {among(only)} GROUP BY 1, 2, 3 "
            f"UNION ALL SELECT DISTINCT recording, '', annotator, 0 FROM reviews WHERE {among(only)} "
            "UNION ALL SELECT DISTINCT recording, tier, rejections.annotator, 0 FROM rejections "
            f"JOIN regions USING (recording) WHERE id = region AND {among(only)}",
            label,
        ):
            found.setdefault((recording, tier), {}).setdefault(annotator, count)
        return found

    def rename_annotator(self, old: str, new: str) -> None:
        """Where both have given a label, the new name's stays."""
        with self.transaction():
            for table in ("labels", "imported_opinions", "regions", "reviews", "rejections"):
                self._rows(f"UPDATE OR IGNORE {table} SET annotator = ? WHERE annotator = ?", new, old)
                self._rows(f"DELETE FROM {table} WHERE annotator = ?", old)
            self._rows("UPDATE decisions SET adjudicator = ? WHERE adjudicator = ?", new, old)

    def cough_label(self) -> str:
        """What the class of the proposals is called now."""
        tier = self._schemes(of_regions=True).get("")
        return tier.renamed("cough") if tier else "cough"
