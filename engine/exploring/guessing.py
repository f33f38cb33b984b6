"""Guesses each recording's label with a linear model that has met neither it, its copies nor its speaker."""

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import deal_people
from tussis.engine.jobs.job import Job
from tussis.engine.words.language import tr

_FOLDS, _INNER_PARTS = 5, 3
# In a small dataset, a guess depends on who shares the fold, so several deals are averaged.
_REPEATS, _SMALL = 3, 5000
_PENALTIES = (1, 0.1, 0.01)
_LEAST_PROBABILITY = 1e-6


def held_out_guesses(points: Floats, sample: Sample, trusted: Flags, job: Job) -> Floats:
    """Shape (repeats, recordings, columns): each class's log probability as if all were equally common, or the number.

    Only the `trusted` recordings are learnt from.
    """
    deals = []
    for repeat in range(_REPEATS if len(sample) <= _SMALL else 1):
        parts = np.arange(sample.people.max() + 1) % _FOLDS
        parts[sample.people[trusted]] = deal_people(sample.take(trusted), _FOLDS, repeat)
        deals.append(parts[sample.people])

    def guess(fold: tuple[int, int]) -> Floats:
        tested = deals[fold[0]] == fold[1]
        learnt = sample.take(known := trusted & ~tested)
        return _guesses(points[known], learnt, _penalty(points[known], learnt, job), points[tested])

    folds = list(np.ndindex(len(deals), _FOLDS))
    found = np.zeros((len(deals), len(sample), _width(sample)))
    for (repeat, part), guesses in zip(folds, job.map(guess, folds, tr("Guessing the labels")), strict=True):
        found[repeat, deals[repeat] == part] = guesses
    return found


def _penalty(points: Floats, sample: Sample, job: Job) -> float:
    """Chosen on a third of the people who are learnt from."""
    tested = deal_people(sample, _INNER_PARTS, 0) == 0
    truth = sample.take(tested)

    def loss(penalty: float) -> float:
        job.check()
        guesses = _guesses(points[~tested], sample.take(~tested), penalty, points[tested])
        if sample.kind == "number":
            return float(np.abs(guesses[:, 0] - truth.labels).sum())
        return float(-truth.controlling_weights() @ guesses[np.arange(len(truth)), truth.labels.astype(int)])

    return min(_PENALTIES, key=loss)


def _guesses(points: Floats, sample: Sample, penalty: float, asked: Floats) -> Floats:
    if sample.kind == "number":
        return Ridge(penalty).fit(points.astype(np.float64), sample.labels).predict(asked)[:, None]
    # With these weights the confounder says nothing about the label, so that it cannot cast doubt on one.
    weights = sample.controlling_weights()
    used = weights > 0
    model = LogisticRegression(alpha=penalty, max_iter=1000, tol=1e-3)
    model.fit(points[used], sample.labels[used].astype(int), weights[used] * used.sum())
    probabilities = np.zeros((len(asked), _width(sample)))
    probabilities[:, model.classes_] = model.predict_proba(asked)
    return np.log(probabilities.clip(min=_LEAST_PROBABILITY))


def _width(sample: Sample) -> int:
    return sample.margin_shape[0] if sample.margin_shape else 2
