"""One member in one fold: search its settings on the inner splits, refit the best, and score the outer test."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.arrays import Floats, Integers
from engine.cache import Arrays, cached, digest
from engine.evaluation import metrics
from engine.evaluation.sample import Sample
from engine.evaluation.splits import Fold, Split
from engine.jobs import Job
from engine.learning.member import Member
from engine.learning.steps import Keep

# Part of the cache key: change it whenever fitting gives other numbers.
_REVISION = 1


@dataclass(frozen=True, eq=False)
class Search:
    inner_uar: Floats
    """For each setting."""
    chosen: int
    inner_margins: Floats
    """Of the chosen setting, for every recording: NaN outside the inner test sets."""
    test_margins: Floats
    kept_columns: Integers
    """Those that reach the learner, where a step drops some."""
    graph: bytes
    """Empty, unless the member was to be exported."""


@dataclass(frozen=True, eq=False)
class Task:
    member: Member
    clips: Sequence[Floats]
    clips_digest: str
    sample: Sample
    fold: Fold
    choose_by: Literal["auc", "uar"]
    seed: int
    export: bool

    def run(self, job: Job) -> Search:
        """Cached, so that a run resumes and recipes that share a member share its predictions."""
        splits = [rows for split in (self.fold.outer, *self.fold.inner) for rows in split]
        settings = (_REVISION, self.member.model_dump_json(exclude={"weight"}), self.choose_by, self.seed, self.export)
        key = digest(*settings, self.clips_digest, self.sample.labels, self.sample.people, self.sample.strata, *splits)
        found = cached("members", key, lambda: self._compute(job))
        return Search(
            inner_uar=found["uar"],
            chosen=int(found["chosen"]),
            inner_margins=found["inner"],
            test_margins=found["test"],
            kept_columns=found["kept"],
            graph=found["graph"].tobytes(),
        )

    def _compute(self, job: Job) -> Arrays:
        settings = self.member.settings(self.seed)
        raw, standard = np.full((2, len(settings), len(self.sample)), np.nan)
        for split in self.fold.inner:
            for index, (fitted, margins) in enumerate(self.member.fit(*self._parts(split), settings, self.seed, job)):
                raw[index, split.test], standard[index, split.test] = margins, fitted.standardise(margins)
        tested = self.sample.take(~np.isnan(raw[0]))
        judged = self.sample if tested.matched_weights().any() else self.sample.unstratified()
        once = np.ones((1, len(judged)))
        figures = {
            "auc": np.concatenate([metrics.auc(judged, margins, once) for margins in standard]),
            "uar": np.concatenate([metrics.uar(judged, margins, once) for margins in raw]),
        }
        chosen = int(figures[self.choose_by].argmax())
        fitted, margins = next(self.member.fit(*self._parts(self.fold.outer), [settings[chosen]], self.seed, job))
        kept = np.arange(self.clips[0].shape[1])
        for step in fitted.steps:
            kept = kept[step.columns] if isinstance(step, Keep) else kept
        return figures | {
            "chosen": np.array(chosen),
            "inner": standard[chosen],
            "test": fitted.standardise(margins),
            "kept": kept,
            "graph": np.frombuffer(fitted.export(self.clips[0].shape[1]) if self.export else b"", np.uint8),
        }

    def _parts(self, split: Split) -> tuple[list[Floats], Sample, list[Floats]]:
        train, test = ([self.clips[index] for index in rows] for rows in split)
        return train, self.sample.take(split.train), test
