"""What can be predicted without listening: from the date, the channel, the cut, age or sex."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from engine.arrays import Floats
from engine.datasets.dataset import codes
from engine.datasets.features import Measured
from engine.datasets.table import Table
from engine.datasets.values import dates, holds_dates, numbers
from engine.errors import TussisError
from engine.evaluation import metrics
from engine.evaluation.figures import Bootstrap
from engine.evaluation.sample import Sample
from engine.evaluation.splits import Plan
from engine.language import stored
from engine.learning.bags import Bags
from engine.learning.steps import Scale
from engine.models.card import Baseline, Estimate

_METADATA = (stored("date"), stored("channel"), stored("age"), stored("sex"), stored("gender"))
_MOST_CATEGORIES = 50


def metadata_baselines(measured: Measured, plan: Plan, more_columns: Sequence[str] = ()) -> list[Baseline]:
    """A logistic regression on each kind of metadata and on all together, in the model's own outer folds."""
    table, strata = measured.dataset.table, measured.dataset.source.strata
    names = dict.fromkeys([*_METADATA, *more_columns, *([strata.casefold()] if strata else [])])
    designs = {name: _design(table, name) for name in names if table.has(name)}
    if measured.dataset.has_files:
        for name in measured.recordings[0].timing:
            designs[name] = np.log([[recording.timing[name] + 0.05] for recording in measured.recordings])
        designs[stored("sample rate")] = _one_hot([recording.rate for recording in measured.recordings])
    designs = {
        stored("{phrase} alone", phrase=name): design
        for name, design in designs.items()
        if np.ptp(design, axis=0).any()
    }
    if len(designs) > 1:
        designs[stored("all of this metadata")] = np.hstack(list(designs.values()))
    sample = measured.dataset.sample()
    plain, controlled = Bootstrap(sample.unstratified()), Bootstrap(sample)

    def auc(bootstrap: Bootstrap, design: Floats) -> Estimate:
        return bootstrap.estimate(metrics.auc, _held_out(design, bootstrap.sample, plan))

    return [
        Baseline(title=title, auc=auc(plain, design), controlled_auc=auc(controlled, design) if strata else None)
        for title, design in designs.items()
    ]


def shuffle_labels(sample: Sample, parts: Sequence[str] | None, seed: int) -> Sample:
    """Each person takes the label of another in the same part of the data."""
    _, first, person = np.unique(sample.people, return_index=True, return_inverse=True)
    random = np.random.default_rng((seed, 2))
    part = codes(parts)[first] if parts else np.zeros(len(first), int)
    labels = sample.labels[first]
    for each in np.unique(part):
        labels[part == each] = random.permutation(labels[part == each])
    return Sample(labels[person], sample.people, sample.strata)


def _design(table: Table, name: str) -> Floats:
    try:
        if holds_dates(table, name):
            values = np.array([[day.toordinal() if day else np.nan] for day in dates(table, name)])
        else:
            values = numbers(table, [name])
    except TussisError:
        return _one_hot(table.words(name))
    missing = ~np.isfinite(values)
    return np.hstack([np.where(missing, 0 if missing.all() else values[~missing].mean(), values), missing])


def _one_hot(values: Sequence[object]) -> Floats:
    numbered = codes(values)
    return (numbered[:, None] == np.argsort(-np.bincount(numbered), kind="stable")[:_MOST_CATEGORIES]).astype(float)


def _held_out(design: Floats, sample: Sample, plan: Plan) -> Floats:
    scores = np.full((plan.repeats, len(sample)), np.nan)
    design = design - design[0]
    for fold in plan.folds:
        train, test = fold.outer
        rows = Scale.fit(design[train], "standard")(Bags.of([design])).rows
        weights = sample.take(train).controlling_weights() * len(train)
        fitted = LogisticRegression().fit(rows[train], sample.labels[train], weights)
        scores[fold.repeat, test] = fitted.decision_function(rows[test])
    return scores
