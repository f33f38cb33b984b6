"""The coughs that `count` has found, as files of regions."""

import os
from collections.abc import Sequence
from pathlib import Path

from tussis.engine.counting.counter import Count
from tussis.engine.counting.files import Counted
from tussis.engine.projects.region_files import write_regions
from tussis.engine.projects.store import Region
from tussis.engine.storage.files import replacing
from tussis.engine.tables.paths import shared_depth


def cough_regions(count: Count) -> list[Region]:
    return [Region(each.start, each.stop, "cough") for each in count.coughs]


def write_cough_regions(folder: Path, counted: Sequence[Counted], suffix: str) -> None:
    """A file for each recording, laid out as the recordings are. `folder` must be new or empty."""
    paths = [Path(os.path.abspath(each.path)) for each in counted]  # noqa: PTH100, since resolve() would follow links
    shared_parts = shared_depth(path.parent.parts for path in paths)
    places = [Path(*path.parts[max(shared_parts, 1) :]) for path in paths]
    # night.wav and night.m4a must not share a file.
    stems_differ = len({str(place.with_suffix("")).casefold() for place in places}) == len(places)
    with replacing(folder) as scratch:
        scratch.mkdir()
        for place, (audio, count, _) in zip(places, counted, strict=True):
            if count:
                name = (place.stem if stems_differ else place.name) + suffix
                write_regions(scratch / place.with_name(name), cough_regions(count), audio, count.seconds)
