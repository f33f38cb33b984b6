"""One annotator's changes to a recording's regions."""

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.adjudication import accept_agreed, is_adjudicated
from tussis.engine.projects.pairing import partners
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.words.language import tr

PROPOSED = ""
"""Stands as the annotator of a proposal."""
_WIDEST_GAP_SECONDS = 2


class RegionWork:
    """Nobody changes another's region: accepting or correcting it, or a proposal, makes a region of one's own."""

    def __init__(self, project: ProjectStore, recording: int, annotator: str, *, blind: bool = False) -> None:
        self._project, self._recording, self._annotator, self._blind = project, recording, annotator, blind
        self._adjudicates, self._has_begun = is_adjudicated(annotator), False
        self._read()

    def put(self, region: Region, instead_of: int | None = None) -> int:
        """For another's region, it takes the place of one's own region of that event."""
        if not region.is_possible:
            raise TussisError(f"A region cannot run from {region.start:g} to {region.stop:g} s.")
        with self._project.transaction():
            self._begin()
            self._review(instead_of)
            number = instead_of if instead_of in self._own else None
            if instead_of and instead_of > 0 and not number:
                number = self._partner(self.marked(instead_of).region._replace(tier=region.tier), self._annotator)
            number = number or next((each for each, own in self._own.items() if own == region), None)
            if self._adjudicates and number and not partners([self._own[number]], [region]):
                self._reject_event(self._own[number])
            number = self._project.put_region(self._recording, region, self._annotator, number)
        self._own[number] = region
        return number

    def label(self, number: int, text: str, tier: str) -> int:
        """In another tier, it becomes a region with the same times, and a proposal is accepted with it."""
        region = self.marked(number).region
        if region.tier == tier:
            return self.put(region._replace(label=text), number)
        with self._project.transaction():
            number = self.accept(number) if number < 0 else number
            self._begin()
            self.put(copy := region._replace(label=text, tier=tier), self._partner(copy, self._annotator))
        return number

    def label_in(self, number: int, tier: str) -> str:
        """What `label` would take the place of."""
        region = self.marked(number).region
        own = self._partner(region._replace(tier=tier), self._annotator) if region.tier != tier else number
        return self.marked(own).region.label if own else ""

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
        with self._project.transaction():
            self._begin()
            if self._adjudicates and number not in self._own:
                self._project.reject_regions(self._recording, self._annotator, [number])
                own = self._partner(region := self.marked(number).region, self._annotator)
                if not own or self._own[own].label != region.label:
                    return
                number = own
            self._check_may_change(number)
            self._review(number)
            self._project.delete_region(number)
            if self._adjudicates:
                self._reject_event(self._own[number])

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

    def _read(self) -> None:
        project, recording, stored = self._project, self._recording, self._project.regions([self._recording])
        self._own = {number: each.region for number, each in stored.items() if each.annotator == self._annotator}
        proposals = [] if self._blind or self._adjudicates else project.proposals(recording, self._annotator)
        found = {number: each for number, each in stored.items() if not self._blind or number in self._own}
        # A proposal's number follows from its time, so that it stays as others are reviewed.
        found |= {-1 - round(each.start * 1000): Marked(recording, each, PROPOSED) for each in proposals}
        self.regions = dict(sorted(found.items(), key=lambda each: each[1].region.start))
        """In the order of time. Proposals have numbers below 0."""

    def _begin(self) -> None:
        """From an adjudicator's first decision only their lane counts, so what all agree on must be in it."""
        if self._adjudicates and not self._has_begun:
            self._has_begun = True
            if accept_agreed(self._project, self._recording, self._annotator).agreed:
                self._read()

    def _reject_event(self, region: Region) -> None:
        """Everyone's region of it, or it would count as agreed again."""
        others = {each.annotator for each in self.regions.values()} - {self._annotator}
        same = filter(None, (self._partner(region, name) for name in others))
        self._project.reject_regions(self._recording, self._annotator, list(same))

    def _partner(self, region: Region, annotator: str) -> int | None:
        lane = [n for n, each in self.regions.items() if (each.annotator, each.region.tier) == (annotator, region.tier)]
        found = partners([region], [self.regions[each].region for each in lane])
        return lane[found[0]] if found else None

    def _check_may_change(self, number: int) -> None:
        if (by := self.marked(number).annotator) not in (self._annotator, PROPOSED):
            raise TussisError(tr("This region is by {name}. Accept it to get a copy that you can change.", name=by))

    def _review(self, number: int | None) -> None:
        if number and number < 0:
            self._project.review(self._recording, self._annotator, [self.marked(number).region.start])
