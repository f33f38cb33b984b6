"""Nested evaluation: everything that is fitted is fitted inside the outer training fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.calibrate import fit_line
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample, scored
from tussis.engine.evaluation.splits import Fold, Plan
from tussis.engine.jobs.job import Job
from tussis.engine.learning.fit_blend import fit_blend
from tussis.engine.learning.fit_fusion import FusionKind, fit_fusion
from tussis.engine.models.fusion import Blend, Fusion
from tussis.engine.training.fits import Fitter
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.replays import Replays
from tussis.engine.training.search import Search, Searcher
from tussis.engine.words.language import tr


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Each array has one row a repeat and one column a recording, with NaN where that was not tested."""

    scores: Floats
    """For classes and numbers each is several, as `Blend.score` gives them."""
    log_ratios: Floats
    """Only for yes or no."""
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
        shape, replays = (plan.repeats, len(self.replays.items)), self.replays
        scores, *member_scores = np.full((1 + len(self.recipe.members), *shape, *sample.score_shape), np.nan)
        by_fold = self._search(sample, plan.folds, job, stage, plan.final)
        log_ratios, inner_scores = np.full(shape, np.nan), []
        for fold, searches in zip(plan.folds, by_fold, strict=True):
            fusion, tried = self._fuse(sample, searches, self.recipe.fusion), replays.tried_in(fold)
            inner_scores.append(self.inner_scores(searches, fusion)[fold.outer.train])
            place, telephone = (fold.repeat, tried), replays.telephone[tried]
            scores[place] = fusion.score(np.stack([each.test_margins for each in searches], axis=-1), telephone)
            if isinstance(fusion, Fusion):
                validated = ~np.isnan(inner_scores[-1])
                slope, intercept = fit_line(sample.take(fold.outer.train[validated]), inner_scores[-1][validated])
                log_ratios[place] = slope * scores[place] + intercept
            for alone, search in zip(member_scores, searches, strict=True):
                alone[place] = self._fuse(sample, [search], "mean").score(search.test_margins[..., None], telephone)
        own = np.s_[:, : len(sample)]
        converged = all(search.converged for searches in by_fold for search in searches)
        return HeldOut(
            scores[own], log_ratios[own], [alone[own] for alone in member_scores], scores, converged, inner_scores
        )

    def inner_scores(self, searches: Sequence[Search], fusion: Fusion | Blend) -> Floats:
        """For every recording: NaN outside the inner test sets."""
        margins = np.stack([search.inner_margins for search in searches], axis=-1)
        return fusion.score(margins, self.replays.telephone[: len(margins)])

    def final(self, sample: Sample, plan: Plan, job: Job) -> tuple[list[Search], Fusion | Blend]:
        [searches] = self._search(sample, [plan.final], job, tr("Final model"), plan.final)
        return searches, self._fuse(sample, searches, self.recipe.fusion)

    def _search(self, sample: Sample, folds: Sequence[Fold], job: Job, stage: str, final: Fold) -> list[list[Search]]:
        pairs = [(member, fold) for fold in folds for member in self.recipe.members]
        searcher = Searcher(self._fitter, self.replays, sample, self.recipe.validation.choose_by)
        searches = searcher.search(pairs, final, job, stage)
        width = len(self.recipe.members)
        return [searches[start : start + width] for start in range(0, len(searches), width)]

    def _fuse(self, sample: Sample, searches: Sequence[Search], kind: FusionKind) -> Fusion | Blend:
        margins = np.stack([search.inner_margins for search in searches], axis=-1)
        validated = scored(searches[0].inner_margins[None])[0]
        shares = [member.weight for member in self.recipe.members] if len(searches) > 1 else [1.0]
        telephone = self.replays.telephone[: len(sample)][validated]
        margins, sample = margins[validated], sample.take(validated)
        if isinstance(sample, ClassSample | NumberSample):
            return fit_blend(kind, margins, sample, shares)
        return fit_fusion(kind, margins, telephone, sample, shares)

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self.replays.features, self.replays.originals, self.seed)
