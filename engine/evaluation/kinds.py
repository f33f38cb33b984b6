"""The figures of classes and numbers. `scores` has one row a repeat, of what `Blend.score` gives."""

from collections.abc import Callable

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import FEWEST_PEOPLE, Bootstrap, measure
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample, scored
from tussis.engine.models.card import Estimate, Evaluation
from tussis.engine.models.kinds import (
    AnyEvaluation,
    AnyFigures,
    ClassEvaluation,
    ClassFigures,
    NumberEvaluation,
    NumberFigures,
    OneClass,
)
from tussis.engine.words.phrases import Text

EVALUATIONS: dict[str, Callable[..., AnyEvaluation]] = {
    "yes-no": Evaluation,
    "classes": ClassEvaluation,
    "number": NumberEvaluation,
}


def measure_any(title: Text, sample: Sample, scores: Floats) -> AnyFigures | None:
    """None if too few people were tested."""
    if not isinstance(sample, ClassSample | NumberSample):
        return measure(title, sample, scores)
    tested = scored(scores).any(axis=0)
    sample, scores = sample.take(tested), scores[scored(scores).any(axis=1)][:, tested]
    if sample.fewest_matched() < FEWEST_PEOPLE:
        return None
    return _classes(title, sample, scores) if isinstance(sample, ClassSample) else _numbers(title, sample, scores)


def _classes(title: Text, sample: ClassSample, scores: Floats) -> ClassFigures:
    bootstrap, truth = Bootstrap(sample), sample.targets()
    named = np.where(np.isnan(scores), np.nan, np.eye(len(sample.classes))[scores.argmax(axis=2)])
    confusion, sizes = truth.T @ np.nanmean(named, axis=0), truth.sum(axis=0)
    aucs = bootstrap.each_column(lambda *arguments: metrics.class_aucs(sample, *arguments[1:]), scores)
    people, shares = sample.people_by_class().tolist(), sample.trained_shares
    recalls, uar = _recalls(bootstrap, sample, scores)
    auc = aucs[-1]
    assert auc
    return ClassFigures(
        title=title,
        recordings=len(sample),
        people=len(np.unique(sample.people)),
        auc=auc,
        uar=uar,
        even_uar=_recalls(bootstrap, sample, scores - np.log(sample.shares() if shares is None else shares))[1],
        accuracy=_share(_mean(bootstrap, (named * truth).sum(axis=2)), sum(people)),
        brier=_mean(bootstrap, ((np.exp(scores) - truth) ** 2).sum(axis=2)),
        classes=[
            OneClass(
                name=name,
                recordings=int(sizes[at]),
                recall=recall,
                auc=aucs[at],
                taken_for=confusion[at].round(2).tolist(),
            )
            for at, name in enumerate(sample.classes)
            if (recall := recalls.get(at))
        ],
    )


def _recalls(bootstrap: Bootstrap, sample: ClassSample, scores: Floats) -> tuple[dict[int, Estimate], Estimate]:
    """Of each class that is present, and their mean, whose interval is at least what theirs add up to."""
    *found, uar = bootstrap.each_column(lambda *arguments: metrics.class_recalls(sample, *arguments[1:]), scores)
    assert uar
    people = sample.people_by_class().tolist()
    recalls = {at: _share(each, people[at]) for at, each in enumerate(found) if each}
    reaches = [(each.value - each.low, each.high - each.value) for each in recalls.values()]
    below, above = np.linalg.norm(reaches, axis=0) / len(recalls)
    low, high = min(uar.low, max(uar.value - below, 0)), max(uar.high, min(uar.value + above, 1))
    return recalls, Estimate(value=uar.value, low=round(low, 4), high=round(high, 4))


def _numbers(title: Text, sample: NumberSample, scores: Floats) -> NumberFigures:
    bootstrap, truth = Bootstrap(sample), sample.labels
    estimates, lows, highs = np.moveaxis(scores, 2, 0)
    covered = np.where(np.isnan(lows), np.nan, (lows <= truth) & (truth <= highs))
    people = len(np.unique(sample.people))
    return NumberFigures(
        title=title,
        recordings=len(sample),
        people=people,
        auc=bootstrap.estimate(metrics.auc, scores),
        error=_mean(bootstrap, np.abs(estimates - truth)),
        guessing_error=np.abs(truth - np.median(truth)).mean(),
        root_mean_square=_mean(bootstrap, (estimates - truth) ** 2, np.sqrt),
        correlation=bootstrap.estimate(lambda *arguments: metrics.agreement(*arguments)[0], scores),
        concordance=bootstrap.estimate(lambda *arguments: metrics.agreement(*arguments)[1], scores),
        coverage=_share(_mean(bootstrap, covered), people),
        width=np.nanmean(highs - lows),
    )


def _share(found: Estimate, people: int) -> Estimate:
    """Where all were right or all wrong, the bootstrap sees no doubt. The exact binomial interval does."""
    unseen = 0.025 ** (1 / people)
    return Estimate(value=found.value, low=min(found.low, unseen, found.value), high=max(found.high, 1 - unseen))


def _mean(bootstrap: Bootstrap, values: Floats, then: Callable[[Floats], Floats] = np.asarray) -> Estimate:
    """Unrounded, since a user's numbers may be of any size."""
    return bootstrap.estimate(lambda _, row, counts: then(metrics.mean_of(row, counts)), values, digits=20)
