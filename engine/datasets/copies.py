"""Recordings that are in a dataset more than once, exactly or after re-encoding, a change of level or a trim."""

from collections.abc import Sequence

import numpy as np

from tussis.engine.audio.marks import Marks, alike, own_marks
from tussis.engine.base.errors import Problem
from tussis.engine.datasets.dataset import Dataset, codes, people_of


def copy_groups(dataset: Dataset, fingerprints: Sequence[str], marks: Sequence[Marks]) -> list[list[int]]:
    """The rows that hold one recording. Spans of one file may overlap, and are no copies for that."""
    rows, exact = np.arange(len(fingerprints)), codes(fingerprints)
    sources = people_of([""] * len(rows), dataset.files, dataset.spans)
    near = alike(own := own_marks(marks), own)
    firsts = np.unique(exact, return_index=True)[1]
    pairs = np.vstack([near[sources[near[:, 0]] != sources[near[:, 1]]], np.column_stack([rows, firsts[exact]])])
    if (pairs[:, 0] == pairs[:, 1]).all():
        return []
    # scipy is slow to load.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), shape=(len(rows), len(rows)))
    groups: dict[int, list[int]] = {}
    for row, group in enumerate(connected_components(links, directed=False)[1].tolist()):
        groups.setdefault(group, []).append(row)
    return [group for group in groups.values() if len(group) > 1]


def copy_problems(dataset: Dataset, groups: list[list[int]], fingerprints: Sequence[str]) -> dict[int, Problem]:
    """A speaker's altered copies of their own recording stay, since they follow it through the folds."""
    names, problems = dataset.names(), dict[int, Problem]()
    for rows in groups:
        if len(set(dataset.labels[rows])) > 1:
            listed = ", ".join(names[index] for index in rows[:5])
            which = "both" if dataset.source.kind == "yes-no" else "different"
            problems |= dict.fromkeys(rows, Problem("conflict", f"One recording has {which} labels, as {listed}."))
            continue
        originals: dict[str, int] = {}
        for row in rows:
            if (original := originals.setdefault(fingerprints[row], row)) != row:
                problems[row] = Problem("duplicate", f"The same recording as {names[original]}.")
            elif dataset.people[row] != dataset.people[rows[0]]:
                problems[row] = Problem("near duplicate", f"An altered copy of {names[rows[0]]}.")
    return problems
