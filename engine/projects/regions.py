"""One annotator's changes to a recording's regions."""

import bisect
from collections.abc import Iterable, Sequence

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.adjudication import is_adjudicated
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.words.language import tr

PROPOSED = ""
"""Stands as the annotator of a proposal."""
_LONGEST_COUGH_SECONDS, _WIDEST_GAP_SECONDS = 1.5, 2


class RegionWork:
    """Nobody changes another's region: accepting or correcting it, or a proposal, makes a region of one's own."""

    def __init__(self, project: ProjectStore, recording: int, annotator: str, *, blind: bool = False) -> None:
        self._project, self._recording, self._annotator = project, recording, annotator
        stored = project.regions([recording])
        self._own = {number: each.region for number, each in stored.items() if each.annotator == annotator}
        self._adjudicates = is_adjudicated(annotator)
        proposals = (
            []
            if blind or self._adjudicates
            else _not_covered(project.proposals(recording, annotator), self._own.values())
        )
        found = {number: each for number, each in stored.items() if not blind or number in self._own}
        # A proposal's number follows from its time, so that it stays as others are reviewed.
        found |= {-1 - round(each.start * 1000): Marked(recording, each, PROPOSED) for each in proposals}
        self.regions = dict(sorted(found.items(), key=lambda each: each[1].region.start))
        """In the order of time. Proposals have numbers below 0."""

    def put(self, region: Region, instead_of: int | None = None) -> int:
        if not region.is_possible:
            raise TussisError(f"A region cannot run from {region.start:g} to {region.stop:g} s.")
        with self._project.transaction():
            self._review(instead_of)
            same = next((number for number, each in self._own.items() if each == region), None)
            number = instead_of if instead_of in self._own else same
            number = self._project.put_region(self._recording, region, self._annotator, number)
        self._own[number] = region
        return number

    def accept(self, number: int) -> int:
        return self.put(self.marked(number).region, number)

    def accept_proposals(self) -> None:
        found = [each.region for number, each in self.regions.items() if number < 0]
        with self._project.transaction():
            self._project.review(self._recording, self._annotator, (each.start for each in found))
            for region in found:
                self._project.put_region(self._recording, region, self._annotator)

    def reject(self, number: int) -> None:
        """An adjudicator can reject anyone's. It then stays, but is no longer waiting."""
        if self._adjudicates and number not in self._own:
            self._project.review(self._recording, self._annotator, [self.marked(number).region.start])
            return
        self._check_may_change(number)
        self._review(number)
        self._project.delete_region(number)

    def split(self, number: int, seconds: float) -> int:
        """Returns the second part."""
        region = self.marked(number).region
        if not region.start < seconds < region.stop:
            raise TussisError(tr("To split a region, first click where in it."))
        with self._project.transaction():
            self.put(region._replace(stop=seconds), number)
            return self.put(region._replace(start=seconds))

    def merge(self, number: int) -> int:
        """With the next one of its tier that is one's own or a proposal. The label is that of the first."""
        self._check_may_change(number)
        region, numbers = self.marked(number).region, list(self.regions)
        for other in numbers[numbers.index(number) + 1 :]:
            if (later := self.regions[other].region).start > region.stop + _WIDEST_GAP_SECONDS:
                break
            if later.tier == region.tier and (other < 0 or other in self._own):
                with self._project.transaction():
                    self.reject(other)
                    self._own.pop(other, None)
                    return self.put(region._replace(stop=max(region.stop, later.stop)), number)
        raise TussisError(tr("No region of yours follows this one within {seconds} s.", seconds=_WIDEST_GAP_SECONDS))

    def marked(self, number: int) -> Marked:
        if number not in self.regions:
            raise TussisError(tr("The recording has no region {number}.", number=str(number)))
        return self.regions[number]

    def _check_may_change(self, number: int) -> None:
        if (by := self.marked(number).annotator) not in (self._annotator, PROPOSED):
            raise TussisError(tr("This region is by {name}. Accept it to get a copy that you can change.", name=by))

    def _review(self, number: int | None) -> None:
        if number and number < 0:
            self._project.review(self._recording, self._annotator, [self.marked(number).region.start])


def _not_covered(proposals: Sequence[Region], own: Iterable[Region]) -> list[Region]:
    """A cough that the annotator has drawn already needs no review."""
    middles, covered = [(each.start + each.stop) / 2 for each in proposals], set[int]()
    for region in (each for each in own if not each.tier):
        first, last = bisect.bisect_left(middles, region.start), bisect.bisect_right(middles, region.stop)
        # A stretch of talk may well hold coughs.
        covered |= {first} if last - first == 1 and region.stop - region.start < _LONGEST_COUGH_SECONDS else set()
    return [each for index, each in enumerate(proposals) if index not in covered]
