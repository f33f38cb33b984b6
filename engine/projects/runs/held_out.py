"""The labels and scores of the recordings that a run held out."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Floats
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.evaluation.sample import Kind, scored
from tussis.engine.projects.runs.record import reading, record_of
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.runs import Run, RunScore

type Place = tuple[int, float, float]
"""A recording's number and a span of its file, since several regions may lie in one recording."""

_DOUBLES = "<f8"
_LABEL_TYPES = {"yes-no": bool, "classes": object, "number": np.float64}


@dataclass(frozen=True, eq=False)
class HeldOutScores:
    kind: Kind
    classes: list[str]
    places: list[Place]
    labels: NDArray[Any]
    scores: Floats
    """One row a repeat of the cross-validation, and one column a place."""

    @classmethod
    def of(cls, dataset: Dataset, scores: Floats) -> Self:
        kind = dataset.source.kind
        places = [(row.line, *span) for row, span in zip(dataset.table.rows, dataset.spans, strict=True)]
        whole = cls(kind, dataset.classes if kind == "classes" else [], places, dataset.labels, scores)
        if dataset.in_visits:
            # Each recording gets its visit's score, so that a run of any one sound can be compared with it.
            places = [(line, *span) for _, line, span in dataset.in_visits]
            whole = replace(whole.take([visit for visit, *_ in dataset.in_visits]), places=places)
        return whole.take(np.flatnonzero(scored(whole.scores).any(axis=0)).tolist())

    @classmethod
    def read(cls, project: ProjectStore, run: Run) -> Self:
        record, rows = record_of(project, run), project.run_scores(run)
        shape = {"yes-no": (), "classes": (len(record.classes),), "number": (3,)}[record.kind]
        with reading(project, run):
            scores = np.frombuffer(b"".join(row.scores for row in rows), _DOUBLES)
            labels = np.array([json.loads(row.label) for row in rows], _LABEL_TYPES[record.kind])
            if record.kind == "classes" and not set(labels) <= set(record.classes):
                raise ValueError("a label is none of the classes")
            places = [(row.recording, float(row.start), float(row.stop)) for row in rows]
            by_repeat = scores.reshape(len(rows), record.repeats, *shape).swapaxes(0, 1)
        return cls(record.kind, record.classes, places, labels, by_repeat)

    def take(self, rows: Sequence[int]) -> Self:
        places = [self.places[row] for row in rows]
        return type(self)(self.kind, self.classes, places, self.labels[list(rows)], self.scores[:, list(rows)])

    def at(self, places: Sequence[Place]) -> Self:
        rows = {place: row for row, place in enumerate(self.places)}
        return self.take([rows[place] for place in places])

    def stored(self) -> list[RunScore]:
        columns = zip(self.places, self.labels.tolist(), self.scores.swapaxes(0, 1), strict=True)
        return [RunScore(*place, json.dumps(label), own.astype(_DOUBLES).tobytes()) for place, label, own in columns]

    def cells(self) -> defaultdict[tuple[int, int], list[int]]:
        """The recordings by their label and by what most repeats took them for. Classes count by their position."""
        found = defaultdict(list)
        columns = zip(self.places, self.labels, self.scores.swapaxes(0, 1), scored(self.scores).T, strict=True)
        for (recording, *_), label, own, tested in columns:
            if self.kind == "yes-no":
                found[int(label), int(np.median(own[tested]) > 0)].append(recording)
            elif self.kind == "classes":
                found[self.classes.index(label), int(np.bincount(own[tested].argmax(axis=1)).argmax())].append(
                    recording
                )
        return found
