"""Brings regions from files into a project, and back, with their annotators."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from tussis.engine.projects.region_files import write_regions
from tussis.engine.projects.region_files.table import regions_in
from tussis.engine.projects.region_files.tiers import DEFAULT_TIER
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.tables.table import Table
from tussis.engine.words.language import tr

_BY = "@"
_TIER_NUMBER = re.compile(rf" \d+(?={_BY})")


def export_regions(project: ProjectStore, path: Path, regions: Collection[Marked], audio: Path, seconds: float) -> None:
    """Each tier is called TIER@ANNOTATOR. Audacity has no tiers, so several people's names follow their labels."""
    if path.suffix.lower() == ".txt":
        several = len({each.annotator for each in regions}) > 1
        named = [region._replace(label=region.label + f"{_BY}{by}" * several) for _, region, by in regions]
    else:
        named = [region._replace(tier=f"{region.tier or DEFAULT_TIER}{_BY}{by}") for _, region, by in regions]
    write_regions(path, named, audio, seconds)
    project.note_copies([path])


def import_regions(project: ProjectStore, recording: int, regions: Sequence[Region], annotator: str) -> int:
    """They are the annotator's, but for those that an export gave to someone whom the project knows."""
    known, tiers, found = (
        sorted({*project.annotators(), annotator}, key=len, reverse=True),
        {each.tier for each in regions},
        [],
    )
    for region in regions:
        # Regions that overlapped were moved to numbered tiers.
        tier = base if (base := _TIER_NUMBER.sub("", region.tier, count=1)) in tiers else region.tier
        if by := next((name for name in known if (tier or region.label).endswith(_BY + name)), ""):
            text = (tier or region.label).removesuffix(_BY + by)
            region = region._replace(tier=text * (text != DEFAULT_TIER)) if tier else region._replace(label=text)
        found.append(Marked(recording, region, by or annotator))
    return _add(project, found)


def import_region_table(project: ProjectStore, table: Table, annotator: str) -> str:
    regions, unknown = regions_in(table, project, annotator)
    told = tr("Regions added: {count:,}.", count=_add(project, regions))
    return " ".join(
        [told, *[tr("Rows that lie in no recording of the project: {count:,}.", count=unknown)] * bool(unknown)]
    )


def _add(project: ProjectStore, regions: Sequence[Marked]) -> int:
    """Only those that their annotator does not have yet, so that importing twice doubles nothing. Says how many."""
    with project.transaction():
        tiers, held = project.tiers(), set(project.regions({each.recording for each in regions}).values())
        called = {name: tier for tier in tiers.values() for name in tier.earlier} | tiers
        added = 0
        for recording, region, by in regions:
            if tier := called.get(region.tier):
                region = region._replace(tier=tier.name, label=tier.renamed(region.label))
            if Marked(recording, region, by) not in held:
                added += bool(project.put_region(recording, region, by))
    return added
