"""The unit of training work: one member on one split. It may run on another machine."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Integers
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import Split
from tussis.engine.features.extraction import View
from tussis.engine.jobs.job import Job
from tussis.engine.learning.member import Member
from tussis.engine.learning.steps import Keep
from tussis.engine.storage.cache import Arrays, cached, digest
from tussis.engine.storage.row_store import StoredClips

# Part of the cache key: change it whenever fitting gives other numbers.
_REVISION = 5
# A fit holds its rows about twice. Larger corpora of frames are reduced as they are read.
_COPIES, _MOST_BYTES_OF_ROWS = 2, 1024**3


@dataclass(frozen=True, eq=False)
class Fit:
    member: Member
    sample: Sample
    split: Split
    """Into the replays. Its training part holds only labelled recordings."""
    copies: Integers
    """The further replays that it learns from."""
    settings: list[int]
    """Indices into the member's settings."""
    export: bool = False


@dataclass(frozen=True, eq=False)
class Fitter:
    features: Mapping[View, StoredClips]
    originals: Integers
    seed: int

    def run(self, fits: Sequence[Fit], job: Job, stage: str) -> Iterator[Arrays]:
        largest = max(clips.size() for clips in self.features.values())
        return job.spread(self, fits, stage, _COPIES * min(largest, _MOST_BYTES_OF_ROWS))

    def __call__(self, fit: Fit, job: Job) -> Arrays:
        """Cached, so that a run resumes and recipes that share a member share its predictions."""
        clips, sample = self.features[fit.member.view], fit.sample.take(fit.split.train)
        learnt = np.r_[fit.split.train, fit.copies]
        train, test = clips.take(learnt.tolist()), clips.take(fit.split.test.tolist())
        positions = np.zeros(len(clips), int)
        positions[learnt] = np.arange(len(learnt))
        originals = positions[self.originals[learnt]]
        data = (
            train.digest(),
            test.digest(),
            originals,
            sample.margin_shape,
            sample.labels,
            sample.people,
            sample.strata,
        )
        key = digest(
            _REVISION,
            fit.member.model_dump_json(exclude={"weight", "sound"}),
            fit.settings,
            self.seed,
            fit.export,
            *data,
        )
        return cached("members", key, lambda: self._compute(fit, sample, train, test, originals, job))

    def _compute(
        self, fit: Fit, sample: Sample, train: StoredClips, test: StoredClips, originals: Integers, job: Job
    ) -> Arrays:
        everything = fit.member.settings(self.seed)
        settings, raw, standard, converged = [everything[index] for index in fit.settings], [], [], True
        for fitted, margins in fit.member.fit(train, sample, test, settings, self.seed, job, originals):
            converged &= fitted.converged
            raw.append(margins)
            standard.append(fitted.standardise(margins))
        kept = np.arange(width := train.places[0].width)
        for step in fitted.steps:
            kept = kept[step.columns] if isinstance(step, Keep) else kept
        graph = np.frombuffer(fitted.export(width) if fit.export else b"", np.uint8)
        found = {"raw": raw, "standard": standard, "kept": kept.astype(np.int32), "graph": graph}
        return {name: np.array(each) for name, each in (found | {"converged": converged}).items()}
