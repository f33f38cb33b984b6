"""Regions that come from a file, or that the sound classifier proposes."""

from collections.abc import Iterable

from engine.audio.track import Track
from engine.datasets.project import Project, Region
from engine.jobs import Job
from engine.language import tr
from engine.sounds import detection

_PIECE_SECONDS = 120


def propose_coughs(track: Track, job: Job) -> list[Region]:
    def coughs(start: int) -> list[Region]:
        events = detection.detect(track.clip(start, start + _PIECE_SECONDS)).events
        return [
            Region(round(start + e.start, 3), round(start + e.stop, 3), e.sound) for e in events if e.sound == "cough"
        ]

    starts = range(0, int(track.seconds) + 1, _PIECE_SECONDS)
    return [region for found in job.map(coughs, starts, tr("Finding coughs")) for region in found]


def new_regions(project: Project, recording: int, regions: Iterable[Region]) -> list[Region]:
    """Those that the recording does not have yet, so that importing a file twice doubles nothing."""
    held = set(project.regions(recording).values())
    return [region for region in regions if region not in held]
