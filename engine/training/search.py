"""Each member in each fold: search its settings on the inner splits, refit the best, and score the outer test."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

import numpy as np

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.sample import Sample, scored
from tussis.engine.evaluation.splits import Fold, Split
from tussis.engine.jobs.job import Job
from tussis.engine.learning.member import Member
from tussis.engine.storage.cache import Arrays
from tussis.engine.training.fits import Fit, Fitter
from tussis.engine.training.replays import Replays
from tussis.engine.words.language import tr


@dataclass(frozen=True, eq=False)
class Search:
    inner_uar: Floats
    """For each setting. For a number it is the AUC."""
    chosen: int
    inner_margins: Floats
    """Of the chosen setting, for every recording: NaN outside the inner test sets."""
    test_margins: Floats
    """For the replays that the fold is tried on."""
    kept_columns: Integers
    """Those that reach the learner, where a step drops some."""
    graph: bytes
    """Empty, unless the member was to be exported."""
    converged: bool
    """Whether every fit of the search did."""


@dataclass(frozen=True, eq=False)
class Searcher:
    fitter: Fitter
    replays: Replays
    sample: Sample
    choose_by: Literal["auc", "uar"]

    def search(self, pairs: Sequence[tuple[Member, Fold]], final: Fold, job: Job, stage: str) -> list[Search]:
        """All trials run side by side, and then all refits. The members of the `final` fold are exported."""
        trials = [self._trials(member, fold) for member, fold in pairs]
        outcomes = self.fitter.run([fit for fits in trials for fit in fits], job, stage)
        judged = [self._judge(fits, list(islice(outcomes, len(fits)))) for fits in trials]
        # Lets the job see that its work has ended.
        next(outcomes, None)
        refits = [
            replace(
                self._fit(member, fold, fold.outer._replace(test=self.replays.tried_in(fold)), [chosen]),
                export=fold is final,
            )
            for (member, fold), (_, chosen, *_) in zip(pairs, judged, strict=True)
        ]
        return [
            Search(
                uar,
                chosen,
                margins,
                found["standard"][0],
                found["kept"],
                found["graph"].tobytes(),
                converged and bool(found["converged"]),
            )
            for (uar, chosen, margins, converged), found in zip(
                judged, self.fitter.run(refits, job, tr("{stage}, refitting", stage=stage)), strict=True
            )
        ]

    def _trials(self, member: Member, fold: Fold) -> list[Fit]:
        groups = member.setting_groups(self.fitter.seed)
        return [self._fit(member, fold, split, group) for split in fold.inner for group in groups]

    def _fit(self, member: Member, fold: Fold, split: Split, settings: list[int]) -> Fit:
        return Fit(member, self.sample, split, self.replays.learnt_with(split.train, fold), settings)

    def _judge(self, fits: Sequence[Fit], outcomes: Sequence[Arrays]) -> tuple[Floats, int, Floats, bool]:
        """Each setting's UAR, the best setting, its margins, and whether all converged."""
        settings = max(max(fit.settings) for fit in fits) + 1
        raw, standard = np.full((2, settings, len(self.sample), *self.sample.margin_shape), np.nan)
        for fit, found in zip(fits, outcomes, strict=True):
            place = np.ix_(np.array(fit.settings), fit.split.test)
            raw[place], standard[place] = found["raw"], found["standard"]
        tested = self.sample.take(scored(raw)[0])
        judged = self.sample if tested.matched_weights().any() else self.sample.unstratified()
        once = np.ones((1, len(judged)))
        figures = dict.fromkeys(("auc", "uar"), np.concatenate([metrics.auc(judged, each, once) for each in standard]))
        if judged.kind != "number":
            # Only on one scale can the margins of several classes be compared.
            deciding = raw if judged.kind == "yes-no" else standard
            figures["uar"] = np.concatenate([metrics.uar(judged, each, once) for each in deciding])
        chosen = int(figures[self.choose_by].argmax())
        return figures["uar"], chosen, standard[chosen], all(found["converged"] for found in outcomes)
