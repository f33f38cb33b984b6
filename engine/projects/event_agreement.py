"""How far annotators mark the same events."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tussis.engine.models.card import Estimate
from tussis.engine.projects.adjudication import is_adjudicated
from tussis.engine.projects.agreement import alpha, chosen_annotators, estimate, resampled_totals
from tussis.engine.projects.pairing import partners
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import ProjectStore, Region
from tussis.engine.words.language import tr

# The events of one minute are much alike, so they are resampled together.
_BLOCK_SECONDS = 60


@dataclass(frozen=True)
class EventAgreement:
    annotators: list[str]
    matched: int
    """Over all pairs of annotators, the events that both marked."""
    unmatched: int
    f1: Estimate | None
    alpha: Estimate | None
    """For the labels of the matched events."""
    disagreements: list[int]

    def __str__(self) -> str:
        f1 = tr("The event F1 is {f1}.", f1=self.f1) if self.f1 else tr("No recording was marked by two of them.")
        told = tr(
            "Events that both of a pair marked: {matched:,}. Marked by only one: {unmatched:,}.",
            matched=self.matched,
            unmatched=self.unmatched,
        )
        labels = [tr("For the labels of the shared events, alpha is {alpha}.", alpha=self.alpha)] * bool(self.alpha)
        return " ".join([f1, told, *labels])


def event_agreement(project: ProjectStore, tier: str = "", names: Sequence[str] = ()) -> EventAgreement:
    """A recording counts for an annotator who has marked a region in it, or reviewed a proposal."""
    lanes = {recording: workers for (recording, name), workers in project.lanes().items() if name == tier}
    marked = {recording: {name: list[Region]() for name in workers} for recording, workers in lanes.items()}
    for recording, region, annotator in project.regions().values():
        if region.tier == tier:
            marked.get(recording, {}).get(annotator, []).append(region)
    present = sorted({name for each in marked.values() for name in each})
    chosen = [each for each in chosen_annotators(project, present, names) if names or not is_adjudicated(each)]
    scheme = project.tiers().get(tier, Scheme(tier, "classes", of_regions=True))
    events = [
        ((recording, pair[0].start // _BLOCK_SECONDS), [scheme.spelt(each.label) for each in pair])
        for recording in sorted(marked.keys() - project.exclusions().keys())
        for one, other in itertools.combinations([marked[recording][n] for n in chosen if n in marked[recording]], 2)
        for pair in paired(one, other)
    ]
    blocks, sizes = [block for block, _ in events], np.array([len(labels) for _, labels in events])
    f1 = None
    if events:
        totals = np.vstack(list(resampled_totals(np.column_stack([2 * (sizes == 2), sizes]), blocks)))
        f1 = estimate((totals[:, 0] / totals[:, 1]).tolist(), len(set(blocks)), 1, lowest=0)
    shared = [(block, labels) for block, labels in events if len(labels) == 2 and all(map(scheme.can_hold, labels))]
    differing = {block[0] for block, labels in events if len(labels) == 1 or not scheme.same(*labels)}
    on_labels = alpha(scheme, [labels for _, labels in shared], [block for block, _ in shared])
    return EventAgreement(chosen, int(np.sum(sizes == 2)), int(np.sum(sizes == 1)), f1, on_labels, sorted(differing))


def paired(one: Sequence[Region], other: Sequence[Region]) -> Iterator[tuple[Region, ...]]:
    """Each region once: with its partner, or alone."""
    found = partners(one, other)
    taken = set(found.values())
    yield from ((each, other[found[index]]) if index in found else (each,) for index, each in enumerate(one))
    yield from ((each,) for index, each in enumerate(other) if index not in taken)
