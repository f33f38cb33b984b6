"""Regions that come from a file, or that the cough detector proposes."""

import math
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.excerpts import Span
from tussis.engine.audio.track import Track
from tussis.engine.counting.counter import Count, count_pieces
from tussis.engine.counting.files import Counted
from tussis.engine.jobs.job import Job
from tussis.engine.projects.region_files import write_regions
from tussis.engine.projects.store import ProjectStore, Region
from tussis.engine.storage.files import replacing
from tussis.engine.tables.paths import shared_depth
from tussis.engine.words.language import tr

_PIECE_SECONDS = 10


def propose_coughs(track: Track, span: Span, job: Job) -> list[Region]:
    """Those that start within the span."""

    def pieces() -> Iterator[Clip]:
        for start in range(0, math.ceil(track.seconds), _PIECE_SECONDS):
            job.report(tr("Finding coughs"), start, math.ceil(track.seconds))
            yield track.clip(start, start + _PIECE_SECONDS)

    return [each for each in cough_regions(count_pieces(pieces(), job)) if span[0] <= each.start < span[1]]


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


def new_regions(project: ProjectStore, recording: int, regions: Iterable[Region]) -> list[Region]:
    """Those that the recording does not have yet, so that importing a file twice doubles nothing."""
    held = set(project.regions(recording).values())
    return [region for region in regions if region not in held]
