"""Held-out scores on a dataset, as the figures and caveats of a card or a report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from tussis.engine.audio.excerpts import WHOLE
from tussis.engine.base.arrays import Flags, Floats, group_means
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset, codes, title_of_strata
from tussis.engine.datasets.subgroups import chosen_subsets, subset_columns, usual_subgroups
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import FEWEST_PEOPLE, Bootstrap
from tussis.engine.evaluation.kinds import EVALUATIONS, measure_any
from tussis.engine.evaluation.sample import Sample, scored
from tussis.engine.models.card import Baseline, Estimate, Figures, MemberFigures, TrialFigures
from tussis.engine.models.fusion import log_softmax
from tussis.engine.models.kinds import AnyEvaluation, AnyFigures, ClassEvaluation
from tussis.engine.training.metadata import Unread, metadata_columns, unread_cells, wild_labels
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import Phrase, Text, joined, phrase, term

_SUSPICIOUS_AUC = 0.9
_REVEALING_AUC = 0.65


def check_measurable(dataset: Dataset, tested: Flags | None = None) -> None:
    """Raise now what `appraise` would raise after the work."""
    chosen_subsets(dataset)
    sample = dataset.sample if tested is None else dataset.sample.take(tested)
    if dataset.strata_column and sample.fewest_matched() < FEWEST_PEOPLE:
        raise TussisError(
            tr(
                "{table}: fewer than {fewest_people} people of each class share a {strata} with the other "
                "class, so nothing could show that a model hears more than that.",
                table=dataset.source.table,
                fewest_people=FEWEST_PEOPLE,
                strata=dataset.strata_title,
            )
        )


def appraise(
    dataset: Dataset,
    scores: Floats,
    members: list[tuple[str, str, Floats]],
    baselines: list[Baseline],
    method: Text,
    trials: Sequence[TrialFigures] = (),
    ordinary: Floats | None = None,
) -> AnyEvaluation:
    """`members` holds each one's name, setting and scores. `ordinary` holds the scores in an ordinary room."""
    check_measurable(dataset, scored(scores).any(axis=0))
    sample, strata = dataset.sample, dataset.strata_title
    plain = sample.unstratified()
    overall = measure_any(phrase("all-recordings"), plain, scores)
    assert overall is not None, "the plan checked the number of people"
    subgroups = [_pooled_by_speaker(plain, scores)]
    for title, rows in chosen_subsets(dataset).items():
        subgroups.append(measure_any(title, plain.take(rows), scores[:, rows]))
        if strata:
            paired = phrase("pairs-in-group", group=title, strata=strata)
            subgroups.append(measure_any(paired, sample.take(rows), scores[:, rows]))
    for title, rows in usual_subgroups(dataset).items():
        subgroups.append(measure_any(title, plain.take(rows), scores[:, rows]))
    bootstrap, in_rooms = Bootstrap(sample), phrase("in-rooms")
    if strata:
        in_rooms = phrase("pairs-in-rooms", strata=strata)
    return EVALUATIONS[sample.kind](
        method=joined([method, phrase("intervals")]),
        overall=overall,
        controlled=measure_any(phrase("pairs", strata=strata), sample, scores) if strata else None,
        ordinary=None if ordinary is None else measure_any(in_rooms, sample, ordinary),
        trials=list(trials),
        subgroups=[figures for figures in subgroups if figures],
        baselines=baselines,
        members=[
            MemberFigures(
                name=name,
                setting=setting,
                auc=bootstrap.estimate(metrics.auc, alone),
                uar=None if sample.kind == "number" else bootstrap.estimate(metrics.uar, alone),
            )
            for name, setting, alone in members
        ],
    )


def caveats(dataset: Dataset, evaluation: AnyEvaluation) -> list[Text]:
    found: list[Text] = []
    if not all(dataset.speakers):
        found.append(phrase("no-speakers"))
    if evaluation.as_recorded.auc.value > _SUSPICIOUS_AUC:
        found.append(joined([phrase("likely-leak"), phrase("look-for-leak")]))
    found += _confounds(evaluation.baselines, dataset)
    found += [*uncontrolled(dataset), *(each.sentence for each in unread(dataset, evaluation.baselines))]
    found += spans_caveats(dataset)
    if isinstance(evaluation, ClassEvaluation):
        tested = {each.name for each in evaluation.overall.classes}
        names = [name for name in dataset.classes if name not in tested]
        found += [phrase("untested-classes", names=", ".join(names))] * bool(names)
    if overruled := dataset.overruled():
        found.append(phrase("overruled", count=len(overruled)))
    if dataset.left_out:
        counts = Counter(row.kind for row in dataset.left_out).most_common()
        kinds = joined([phrase("with-count", name=term(kind), count=count) for kind, count in counts], "; ")
        found.append(phrase("left-out", count=len(dataset.left_out), items=kinds))
    return found


def convergence_caveats(converged: bool) -> list[Text]:
    return [] if converged else [joined([phrase("not-converged"), phrase("smaller-c")])]


def tested_on(figures: AnyFigures, dataset: Dataset) -> Phrase:
    unit, table = "people" if all(dataset.speakers) else "recordings", dataset.source.table.name
    # The spans of one file are one person, but several recordings.
    count = figures.people if all(dataset.speakers) else figures.recordings
    if isinstance(figures, Figures):
        return phrase(f"tested-on-{unit}", count=count, table=table, positives=figures.positives)
    return phrase(f"tested-on-all-{unit}", count=count, table=table)


def reveals(auc: Estimate) -> bool:
    """Whether something other than the sound predicts the label well enough to worry about."""
    return auc.value >= _REVEALING_AUC and auc.low > 0.5


def strongest(baseline: Baseline) -> Estimate:
    return max(filter(None, (baseline.auc, baseline.controlled_auc)), key=lambda auc: auc.value)


def spans_caveats(dataset: Dataset) -> list[Text]:
    return [phrase("spans")] * any(span != WHOLE for span in dataset.spans)


def uncontrolled(dataset: Dataset) -> list[Text]:
    """Says so where the usual confounder is there, but cannot be controlled for."""
    if dataset.source.strata or dataset.strata_column:
        return []
    return [
        phrase(
            "cannot-control",
            strata=title_of_strata(dataset.table, name),
        )
        for name in islice(dataset.usual_confounders(), 1)
    ]


def unread(dataset: Dataset, baselines: Sequence[Baseline]) -> list[Unread]:
    """In the columns that the figures use. Others may hold ids, which a card must not."""
    usual, others = metadata_columns(dataset)
    predictors = [each.predictor for each in baselines]
    revealing = [name for name in others if term(name) in predictors]
    return [*wild_labels(dataset), *unread_cells(dataset, [*usual, *revealing, *subset_columns(dataset)])]


def _confounds(baselines: list[Baseline], dataset: Dataset) -> list[Text]:
    strata, controlled = dataset.strata_title, "controlled" if dataset.source.kind == "yes-no" else "auc-controlled"

    def revealing(aucs: Iterable[Estimate | None]) -> list[Phrase]:
        pairs = zip((each.predictor for each in baselines), aucs, strict=True)
        return [phrase("with-auc", name=name, auc=auc.value) for name, auc in pairs if name and auc and reveals(auc)]

    found = []
    if overall := revealing(each.auc for each in baselines):
        remedy = phrase(controlled, strata=strata) if strata else phrase("not-controlled")
        found.append(joined([phrase("confounders", items=joined(overall, ", ")), remedy]))
    if strata and (within := revealing(each.controlled_auc for each in baselines)):
        cause = phrase("confounders-within", strata=strata, items=joined(within, ", "))
        found.append(joined([cause, phrase("may-hear-that")]))
    return found


def _pooled_by_speaker(sample: Sample, scores: Floats) -> AnyFigures | None:
    groups = codes(list(zip(sample.people.tolist(), sample.labels.tolist(), strict=True)))
    _, first = np.unique(groups, return_index=True)
    if len(first) == len(sample):
        return None
    means = np.array([group_means(groups, row, len(first)) for row in scores])
    return measure_any(
        phrase("by-speaker"), sample.take(first), log_softmax(means) if sample.kind == "classes" else means
    )
