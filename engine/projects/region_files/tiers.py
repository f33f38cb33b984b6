"""Praat and ELAN allow no overlap within a tier."""

from collections.abc import Sequence

from tussis.engine.projects.store import Region

DEFAULT_TIER = "regions"


def into_tiers(regions: Sequence[Region]) -> dict[str, list[Region]]:
    """A region that overlaps another, or a point among spans, goes to a numbered tier beside its own."""
    tiers: dict[str, list[Region]] = {}
    for region in sorted(regions):
        own = region.tier or DEFAULT_TIER
        name, number = own, 1
        while name in tiers and not _may_follow(tiers[name][-1], region):
            number += 1
            before, sign, annotator = own.partition("@")
            name = f"{before} {number}{sign}{annotator}"
        tiers.setdefault(name, []).append(region)
    return tiers


def _may_follow(earlier: Region, later: Region) -> bool:
    if earlier.start == earlier.stop:
        return later.start == later.stop > earlier.stop
    return earlier.stop <= later.start < later.stop
