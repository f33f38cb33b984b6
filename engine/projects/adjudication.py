"""Settles regions. An adjudicator's go into a lane of their own, which then counts in the place of everyone's."""

import statistics
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tussis.engine.projects.pairing import partners
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.words.language import tr

_SUFFIX = " (adjudicated)"


def lane_of(adjudicator: str) -> str:
    return adjudicator + _SUFFIX


def is_adjudicated(annotator: str) -> bool:
    return annotator.endswith(_SUFFIX)


def counting_lanes(annotators: Collection[str]) -> Collection[str]:
    """Of those who have worked on one tier of one recording."""
    return list(filter(is_adjudicated, annotators)) or annotators


class Unsettled(NamedTuple):
    agreed: list[Region]
    """The events that everyone marked with the same label, each at the mean of their times."""
    disputed: list[int]
    """The other regions' numbers."""


def unsettled(project: ProjectStore, recording: int) -> Unsettled:
    """What no adjudicator has accepted or rejected yet."""
    rejected, marked = project.rejected(recording), project.regions([recording])
    tiers = {
        tier: {name: dict[int, Region]() for name in names} for (_, tier), names in project.lanes([recording]).items()
    }
    for number, (_, region, by) in marked.items():
        tiers[region.tier][by][number] = region
    found = Unsettled([], [])
    for lanes in tiers.values():
        settled = [region for name, lane in lanes.items() if is_adjudicated(name) for region in lane.values()]
        waiting = [_waiting(lane, settled, rejected) for name, lane in lanes.items() if not is_adjudicated(name)]
        for numbers in _agreed(waiting):
            same = [lane.pop(number) for lane, number in zip(waiting, numbers, strict=True)]
            start, stop = (round(statistics.fmean(each[side] for each in same), 3) for side in (0, 1))  # type: ignore[misc]
            found.agreed.append(same[0]._replace(start=start, stop=stop))
        found.disputed.extend(number for lane in waiting for number in lane)
    return found


def accept_agreed(project: ProjectStore, recording: int, lane: str) -> Unsettled:
    found = unsettled(project, recording)
    for region in found.agreed:
        project.put_region(recording, region, lane)
    return found


def settle_agreed(project: ProjectStore, adjudicator: str, recordings: Collection[int] | None = None) -> str:
    """Only where two or more have worked on a recording."""
    accepted = disputed = 0
    with project.transaction():
        for recording in {each.recording for each in project.regions(recordings).values()}:
            found = accept_agreed(project, recording, lane_of(adjudicator))
            accepted, disputed = accepted + len(found.agreed), disputed + len(found.disputed)
    return tr(
        "Accepted, because all agree: {count:,}. Regions left to decide: {left:,}.", count=accepted, left=disputed
    )


def counting_regions(project: ProjectStore) -> list[Marked]:
    """Without the annotators' regions where an adjudicator has been."""
    regions, lanes = project.regions().values(), project.lanes()
    return [each for each in regions if each.annotator in counting_lanes(lanes[each.recording, each.region.tier])]


def _waiting(lane: Mapping[int, Region], settled: Sequence[Region], rejected: Collection[int]) -> dict[int, Region]:
    taken = partners(list(lane.values()), settled)
    return {n: each for index, (n, each) in enumerate(lane.items()) if index not in taken and n not in rejected}


def _agreed(lanes: Sequence[Mapping[int, Region]]) -> list[list[int]]:
    if len(lanes) < 2:
        return []
    first, groups = list(lanes[0].values()), {index: [number] for index, number in enumerate(lanes[0])}
    for lane in lanes[1:]:
        numbers, found = list(lane), partners(first, list(lane.values()))
        groups = {
            index: [*group, numbers[found[index]]]
            for index, group in groups.items()
            if index in found and lane[numbers[found[index]]].label == first[index].label
        }
    return list(groups.values())
