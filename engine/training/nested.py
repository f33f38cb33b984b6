"""Nested evaluation: everything that is fitted is fitted inside the outer training fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.calibrate import fit_line
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import Fold, Plan
from tussis.engine.jobs.job import Job
from tussis.engine.learning.fit_fusion import FusionKind, fit_fusion
from tussis.engine.models.fusion import Fusion
from tussis.engine.training.fits import Fitter
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.replays import Replays
from tussis.engine.training.search import Search, Searcher
from tussis.engine.words.language import tr


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Each array has one row a repeat and one column a recording, with NaN where that was not tested."""

    scores: Floats
    log_ratios: Floats
    member_scores: list[Floats]
    replayed: Floats
    """As `scores`, with one column a replay."""
    converged: bool
    inner_scores: list[Floats]
    """For each fold, those of its training recordings, from the inner splits."""


@dataclass(frozen=True, eq=False)
class Experiment:
    recipe: Recipe
    replays: Replays
    seed: int

    def held_out(self, sample: Sample, plan: Plan, job: Job, stage: str = "") -> HeldOut:
        stage = stage or tr("Nested evaluation")
        shape = (plan.repeats, len(self.replays.items))
        scores, log_ratios, *member_scores = np.full((2 + len(self.recipe.members), *shape), np.nan)
        by_fold = self._search(sample, plan.folds, job, stage, plan.final)
        inner_scores = []
        for fold, searches in zip(plan.folds, by_fold, strict=True):
            fusion, (slope, intercept) = self._fuse(sample, searches, self.recipe.fusion)
            inner = np.column_stack([search.inner_margins[fold.outer.train] for search in searches])
            inner_scores.append(fusion.score(inner, self.replays.telephone[fold.outer.train]))
            margins = np.column_stack([search.test_margins for search in searches])
            tried = self.replays.tried_in(fold)
            place, telephone = (fold.repeat, tried), self.replays.telephone[tried]
            scores[place] = fusion.score(margins, telephone)
            log_ratios[place] = slope * scores[place] + intercept
            for alone, search in zip(member_scores, searches, strict=True):
                alone[place] = self._fuse(sample, [search], "mean")[0].score(search.test_margins[:, None], telephone)
        own = np.s_[:, : len(sample)]
        converged = all(search.converged for searches in by_fold for search in searches)
        return HeldOut(
            scores[own], log_ratios[own], [alone[own] for alone in member_scores], scores, converged, inner_scores
        )

    def final(self, sample: Sample, plan: Plan, job: Job) -> tuple[list[Search], Fusion]:
        [searches] = self._search(sample, [plan.final], job, tr("Final model"), plan.final)
        return searches, self._fuse(sample, searches, self.recipe.fusion)[0]

    def _search(self, sample: Sample, folds: Sequence[Fold], job: Job, stage: str, final: Fold) -> list[list[Search]]:
        pairs = [(member, fold) for fold in folds for member in self.recipe.members]
        searcher = Searcher(self._fitter, self.replays, sample, self.recipe.validation.choose_by)
        searches = searcher.search(pairs, final, job, stage)
        width = len(self.recipe.members)
        return [searches[start : start + width] for start in range(0, len(searches), width)]

    def _fuse(self, sample: Sample, searches: Sequence[Search], kind: FusionKind) -> tuple[Fusion, tuple[float, float]]:
        margins = np.column_stack([search.inner_margins for search in searches])
        validated = ~np.isnan(margins[:, 0])
        shares = [member.weight for member in self.recipe.members] if len(searches) > 1 else [1.0]
        telephone = self.replays.telephone[: len(sample)][validated]
        margins, sample = margins[validated], sample.take(validated)
        fusion = fit_fusion(kind, margins, telephone, sample, shares)
        return fusion, fit_line(sample, fusion.score(margins, telephone))

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self.replays.features, self.replays.originals, self.seed)
