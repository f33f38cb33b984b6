"""Held-out scores on a dataset, as the figures and caveats of a card or a report."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np

from engine.arrays import Floats
from engine.audio.excerpts import WHOLE
from engine.datasets.dataset import Dataset, codes, title_of_strata
from engine.datasets.subgroups import chosen_subsets, subset_columns, usual_subgroups
from engine.errors import TussisError
from engine.evaluation import metrics
from engine.evaluation.figures import FEWEST_PEOPLE, Bootstrap, measure
from engine.evaluation.sample import Sample
from engine.language import capital, stored, tr
from engine.models.card import Baseline, Estimate, Evaluation, Figures, MemberFigures, TrialFigures
from engine.retelling import retell_phrase
from engine.training.metadata import Unread, metadata_columns, unread_cells

_SUSPICIOUS_AUC = 0.9
_REVEALING_AUC = 0.65


def check_measurable(dataset: Dataset, tested: Floats | None = None) -> None:
    """Raise now what `appraise` would raise after the work."""
    chosen_subsets(dataset)
    sample = dataset.sample() if tested is None else dataset.sample().take(~np.isnan(tested))
    if dataset.strata_column and sample.fewest_matched() < FEWEST_PEOPLE:
        raise TussisError(
            tr(
                "{table}: fewer than {fewest_people} people of each class share a {strata} with the other "
                "class, so nothing could show that a model hears more than that.",
                table=dataset.source.table,
                fewest_people=FEWEST_PEOPLE,
                strata=retell_phrase(dataset.strata_title or ""),
            )
        )


def appraise(
    dataset: Dataset,
    scores: Floats,
    members: list[tuple[str, str, Floats]],
    baselines: list[Baseline],
    method: str,
    trials: Sequence[TrialFigures] = (),
    ordinary: Floats | None = None,
) -> Evaluation:
    """`members` holds each one's name, setting and scores. `ordinary` holds the scores in an ordinary room."""
    check_measurable(dataset, np.fmax.reduce(scores, axis=0))
    sample, strata = dataset.sample(), dataset.strata_title
    plain, same = sample.unstratified(), stored("pairs from the same {strata}", strata=strata)
    overall = measure(stored("All recordings"), plain, scores)
    assert overall is not None, "the plan checked the number of people"
    subgroups = [_pooled_by_speaker(plain, scores)]
    for title, rows in chosen_subsets(dataset).items():
        subgroups.append(measure(capital(title), plain.take(rows), scores[:, rows]))
        if strata:
            paired = stored("{group}, pairs from the same {strata}", group=capital(title), strata=strata)
            subgroups.append(measure(paired, sample.take(rows), scores[:, rows]))
    for title, rows in usual_subgroups(dataset).items():
        subgroups.append(measure(capital(title), plain.take(rows), scores[:, rows]))
    bootstrap, in_rooms = Bootstrap(sample), stored("Recordings in ordinary rooms")
    if strata:
        in_rooms = stored("Pairs from the same {strata}, in ordinary rooms", strata=strata)
    return Evaluation(
        method=" ".join([method, stored("The 95% intervals come from resampling people.")]),
        overall=overall,
        controlled=measure(capital(same), sample, scores) if strata else None,
        ordinary=None if ordinary is None else measure(in_rooms, sample, ordinary),
        trials=list(trials),
        subgroups=[figures for figures in subgroups if figures],
        baselines=baselines,
        members=[
            MemberFigures(
                name=name,
                setting=setting,
                auc=bootstrap.estimate(metrics.auc, alone),
                uar=bootstrap.estimate(metrics.uar, alone),
            )
            for name, setting, alone in members
        ],
    )


def caveats(dataset: Dataset, evaluation: Evaluation) -> list[str]:
    found = []
    if not all(dataset.speakers()):
        found.append(
            stored("The data does not say who made each recording, so one person may lie on both sides of a split.")
        )
    if evaluation.as_recorded.auc.value > _SUSPICIOUS_AUC:
        found.append(stored("An AUC above 0.9 from audio is a leak until shown otherwise. Look for what else differs."))
    found += _confounds(evaluation.baselines, dataset.strata_title)
    found += [*uncontrolled(dataset), *(each.sentence for each in unread(dataset, evaluation.baselines))]
    found += spans_caveats(dataset)
    if dataset.left_out:
        counts = Counter(row.kind for row in dataset.left_out).most_common()
        kinds = "; ".join(stored("{phrase} ({count:d})", phrase=kind, count=count) for kind, count in counts)
        found.append(stored("{count:d} rows were left out: {phrases}.", count=len(dataset.left_out), phrases=kinds))
    return found


def convergence_caveats(converged: bool) -> list[str]:
    sentence = stored(
        "Some fits were stopped before they had converged, so the model may be worse than its recipe can be. "
        "Smaller values of C converge sooner."
    )
    return [] if converged else [sentence]


def tested_on(figures: Figures, dataset: Dataset) -> str:
    template = (
        stored("Tested on {count:d} people from “{table}”, with {positives:d} positive recordings.")
        if all(dataset.speakers())
        else stored("Tested on {count:d} recordings from “{table}”, with {positives:d} positive recordings.")
    )
    return template.format(count=figures.people, table=dataset.source.table.name, positives=figures.positives)


def reveals(auc: Estimate) -> bool:
    """Whether something other than the sound predicts the label well enough to worry about."""
    return auc.value >= _REVEALING_AUC and auc.low > 0.5


def strongest(baseline: Baseline) -> Estimate:
    return max(filter(None, (baseline.auc, baseline.controlled_auc)), key=lambda auc: auc.value)


def spans_caveats(dataset: Dataset) -> list[str]:
    sentence = stored("Each recording is the span of its file that the table gives in seconds, from a start to an end.")
    return [sentence] * any(span != WHOLE for span in dataset.spans)


def uncontrolled(dataset: Dataset) -> list[str]:
    """Says so where the usual confounder is there, but cannot be controlled for."""
    if dataset.source.strata or dataset.strata_column:
        return []
    return [
        stored(
            "Too few people of each class share a {strata} with the other class, so the figures are not controlled "
            "for it.",
            strata=title_of_strata(dataset.table, name),
        )
        for name in islice(dataset.usual_confounders(), 1)
    ]


def unread(dataset: Dataset, baselines: Sequence[Baseline]) -> list[Unread]:
    """In the columns that the figures use. Others may hold ids, which a card must not."""
    usual, others = metadata_columns(dataset)
    titles = {each.title for each in baselines}
    revealing = [name for name in others if stored("{phrase} alone", phrase=name) in titles]
    return list(unread_cells(dataset, [*usual, *revealing, *subset_columns(dataset)]))


def _confounds(baselines: list[Baseline], strata: str | None) -> list[str]:
    def revealing(aucs: dict[str, Estimate | None]) -> str:
        strong = {title: auc for title, auc in aucs.items() if auc and reveals(auc)}
        return ", ".join(stored("{phrase} ({auc:.2f})", phrase=title, auc=auc.value) for title, auc in strong.items())

    single = {each.title.removesuffix(" alone"): each for each in baselines if each.title.endswith(" alone")}
    overall = revealing({title: each.auc for title, each in single.items()})
    controlled = revealing({title: each.controlled_auc for title, each in single.items()})
    found = []
    if overall:
        cause = stored("These predict the label without the model, with this AUC: {phrases}.", phrases=overall)
        remedy = (
            stored("The headline counts only pairs from one {strata}.", strata=strata)
            if strata
            else stored("That may flatter it: see --strata.")
        )
        found.append(f"{cause} {remedy}")
    if controlled:
        found.append(
            stored(
                "Even within one {strata}, so do: {phrases}. A model may hear that, not the illness.",
                strata=strata,
                phrases=controlled,
            )
        )
    return found


def _pooled_by_speaker(sample: Sample, scores: Floats) -> Figures | None:
    groups = codes(list(zip(sample.people.tolist(), sample.labels.tolist(), strict=True)))
    _, first = np.unique(groups, return_index=True)
    if len(first) == len(sample):
        return None
    with np.errstate(invalid="ignore"):
        means = [np.bincount(groups, np.nan_to_num(row)) / np.bincount(groups, ~np.isnan(row)) for row in scores]
    return measure(stored("Each speaker's clips together"), sample.take(first), np.array(means))
