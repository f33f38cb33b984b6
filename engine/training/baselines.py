"""What can be predicted without listening: from the date, the channel, the cut, age or sex."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset, codes
from tussis.engine.datasets.measuring import Measured
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.evaluation.logistic import fit_columns
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import Plan
from tussis.engine.models.card import Baseline, Estimate
from tussis.engine.tables.table import Table
from tussis.engine.tables.values import dates, holds_dates, holds_numbers, loose_numbers
from tussis.engine.training.appraisal import reveals, strongest
from tussis.engine.training.metadata import metadata_columns
from tussis.engine.training.plan import TooFew, Validation, cross_validation_plan, make_plan
from tussis.engine.words.phrases import Text, phrase, term

_MOST_CATEGORIES = 50


def metadata_baselines(measured: Measured, plan: Plan | None = None) -> list[Baseline]:
    """A regression on each kind of metadata and on all together, in the model's own outer folds.

    Which further columns are given does not depend on `plan`, so a report has each one that the audit finds.
    """
    dataset, sample = measured.dataset, measured.dataset.sample
    plain, controlled = Bootstrap(sample.unstratified()), Bootstrap(sample)
    usual_plan = cross_validation_plan(sample, Validation(), 0)

    def baseline(title: Text, design: Floats, folds: Plan) -> Baseline:
        def auc(bootstrap: Bootstrap) -> Estimate:
            return bootstrap.estimate(metrics.auc, _held_out(design, bootstrap.sample, folds))

        return Baseline(title=title, auc=auc(plain), controlled_auc=auc(controlled) if dataset.strata_column else None)

    usual, others = metadata_columns(dataset)
    designs = {name: _design(dataset.table, name) for name in usual}
    for name in others:
        if _varies(design := _design(dataset.table, name)) and reveals(strongest(baseline(name, design, usual_plan))):
            designs[name] = design
    if dataset.has_files and measured.recordings:
        for name in measured.recordings[0].timing:
            designs[name] = np.log([[recording.timing[name] + 0.05] for recording in measured.recordings])
        designs["sample rate"] = _one_hot([recording.rate for recording in measured.recordings])
    titled = {phrase("alone", name=term(name)): design for name, design in designs.items() if _varies(design)}
    if len(titled) > 1:
        titled[phrase("all-metadata")] = np.hstack(list(titled.values()))
    return [baseline(title, design, plan or usual_plan) for title, design in titled.items()]


def shuffled_baseline(
    dataset: Dataset, validation: Validation, seed: int, held_out: Callable[[Sample, Plan], Floats]
) -> list[Baseline]:
    """The whole pipeline once more."""
    if not validation.shuffled_labels:
        return []
    shuffled = shuffle_labels(dataset.sample.unstratified(), dataset.splits, seed)
    try:
        scores = held_out(shuffled, make_plan(dataset, shuffled, validation.model_copy(update={"repeats": 1}), seed))
    except TooFew:
        # In a very small dataset, shuffling can leave a split without one class.
        return []
    return [Baseline(title=phrase("shuffled-labels"), auc=Bootstrap(shuffled).estimate(metrics.auc, scores))]


def shuffle_labels(sample: Sample, parts: Sequence[str] | None, seed: int) -> Sample:
    """Each person takes the label of another in the same part of the data."""
    _, first, person = np.unique(sample.people, return_index=True, return_inverse=True)
    random = np.random.default_rng((seed, 2))
    if sample.kind != "yes-no" and (sample.labels != sample.labels[first][person]).any():
        # Everyone's first label could be the same one, so here the recordings trade labels.
        first = person = np.arange(len(sample))
    part = codes(parts)[first] if parts else np.zeros(len(first), int)
    labels = sample.labels[first]
    for each in np.unique(part):
        labels[part == each] = random.permutation(labels[part == each])
    return replace(sample, labels=labels[person])


def _design(table: Table, name: str) -> Floats:
    try:
        if holds_dates(table, name):
            values = np.array([[day.toordinal() if day else np.nan] for day in dates(table, name)])
        elif holds_numbers(table, name):
            values = loose_numbers(table, name)[:, None]
        else:
            return _one_hot(table.words(name))
    except TussisError:
        # Dates that can be read in two ways. The report names them.
        return np.zeros((len(table.rows), 1))
    missing = ~np.isfinite(values)
    return np.hstack([np.where(missing, 0 if missing.all() else values[~missing].mean(), values), missing])


def _varies(design: Floats) -> bool:
    return bool(np.ptp(design, axis=0).any())


def _one_hot(values: Sequence[object]) -> Floats:
    numbered = codes(values)
    return (numbered[:, None] == np.argsort(-np.bincount(numbered), kind="stable")[:_MOST_CATEGORIES]).astype(float)


def _held_out(design: Floats, sample: Sample, plan: Plan) -> Floats:
    scores = np.full((plan.repeats, len(sample), *sample.margin_shape), np.nan)
    for fold in plan.folds:
        train, test = fold.outer
        scores[fold.repeat, test] = fit_columns(design[train], sample.take(train))(design[test])
    return scores
