"""Nested evaluation: everything that is fitted is fitted inside the outer training fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Flags, Floats
from engine.datasets.features import Measured
from engine.evaluation.calibrate import fit_line
from engine.evaluation.sample import Sample
from engine.evaluation.splits import Fold, Plan
from engine.jobs import Job
from engine.language import tr
from engine.learning.fit_fusion import FusionKind, fit_fusion
from engine.models.fusion import Fusion
from engine.training.fits import Fitter
from engine.training.recipe import Recipe
from engine.training.search import Search, Searcher


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Each array has one row a repeat and one column a recording, with NaN where that was not tested."""

    scores: Floats
    log_ratios: Floats
    member_scores: list[Floats]


@dataclass(frozen=True, eq=False)
class Experiment:
    recipe: Recipe
    measured: Measured
    seed: int

    def held_out(self, sample: Sample, plan: Plan, job: Job, stage: str = "") -> HeldOut:
        stage = stage or tr("Nested evaluation")
        shape = (plan.repeats, len(sample))
        scores, log_ratios, *member_scores = np.full((2 + len(self.recipe.members), *shape), np.nan)
        for fold, searches in zip(plan.folds, self._search(sample, plan.folds, job, stage, plan.final), strict=True):
            fusion, (slope, intercept) = self._fuse(sample, searches, self.recipe.fusion)
            margins = np.column_stack([search.test_margins for search in searches])
            place, telephone = (fold.repeat, fold.outer.test), self._telephone[fold.outer.test]
            scores[place] = fusion.score(margins, telephone)
            log_ratios[place] = slope * scores[place] + intercept
            for alone, search in zip(member_scores, searches, strict=True):
                alone[place] = self._fuse(sample, [search], "mean")[0].score(search.test_margins[:, None], telephone)
        return HeldOut(scores, log_ratios, member_scores)

    def final(self, sample: Sample, plan: Plan, job: Job) -> tuple[list[Search], Fusion]:
        [searches] = self._search(sample, [plan.final], job, tr("Final model"), plan.final)
        return searches, self._fuse(sample, searches, self.recipe.fusion)[0]

    def _search(self, sample: Sample, folds: Sequence[Fold], job: Job, stage: str, final: Fold) -> list[list[Search]]:
        pairs = [(member, fold) for fold in folds for member in self.recipe.members]
        searches = Searcher(self._fitter, sample, self.recipe.validation.choose_by).search(pairs, final, job, stage)
        width = len(self.recipe.members)
        return [searches[start : start + width] for start in range(0, len(searches), width)]

    def _fuse(self, sample: Sample, searches: Sequence[Search], kind: FusionKind) -> tuple[Fusion, tuple[float, float]]:
        margins = np.column_stack([search.inner_margins for search in searches])
        validated = ~np.isnan(margins[:, 0])
        shares = [member.weight for member in self.recipe.members] if len(searches) > 1 else [1.0]
        margins, telephone, sample = margins[validated], self._telephone[validated], sample.take(validated)
        fusion = fit_fusion(kind, margins, telephone, sample, shares)
        return fusion, fit_line(sample, fusion.score(margins, telephone))

    @cached_property
    def _telephone(self) -> Flags:
        return np.array([recording.telephone for recording in self.measured.recordings])

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter({view: self.measured.features[view] for view in self.recipe.views}, self.seed)
