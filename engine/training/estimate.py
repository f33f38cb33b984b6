"""A rough time for training, from a trial on a few of the recordings."""

import time
from contextlib import suppress
from dataclasses import replace

import numpy as np

from tussis.engine.audio.excerpts import audio_of
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source
from tussis.engine.evaluation.sample import Sample
from tussis.engine.features.extraction import extract_all
from tussis.engine.jobs.job import Job, usable_cores
from tussis.engine.learning.member import Member
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.train import checked_dataset
from tussis.engine.words.language import tr

_TRIAL_FILES, _TRIAL_ROWS = 4, 60
_REPORT_SECONDS = 3


def estimate_seconds(source: Source, recipe: Recipe, job: Job) -> float:
    """With nothing cached. Fitting is taken to grow in proportion to the recordings, which understates large sets."""
    if recipe.has_parts:
        return sum(estimate_seconds(source, each, job) for each in recipe.by_sound())
    dataset = checked_dataset(source, recipe)
    files, trial, spent = dataset.files, [], []
    step = max(1, len(files) // (2 * _TRIAL_FILES))
    for file in audio_of(files[::step], dataset.spans[::step], job):
        with suppress(TussisError):
            started = time.perf_counter()
            samples = recipe.preparation.apply(file.read())
            trial.append(extract_all(recipe.views, samples, recipe.preparation.rate, job.silent()))
            spent.append(time.perf_counter() - started)
        if len(trial) == _TRIAL_FILES:
            break
    if not trial:
        raise TussisError(tr("{table}: its recordings cannot be read. Run the audit.", table=source.table))
    plan = recipe.validation
    folds = plan.folds * (plan.repeats + plan.shuffled_labels) + 1
    fitting = sum(
        _fitting_seconds(member, [each[member.view] for each in trial], dataset.sample, job)
        for member in recipe.members
    )
    rows_fitted = folds * (plan.inner_folds - 1) * len(files) * (1 - 1 / plan.folds)
    work = float(np.median(spent)) * len(files) + fitting / _TRIAL_ROWS * rows_fitted
    return _REPORT_SECONDS + work / usable_cores()


def _fitting_seconds(member: Member, clips: list[Floats], like: Sample, job: Job) -> float:
    random, everyone = np.random.default_rng(0), np.arange(_TRIAL_ROWS)
    shaken = [np.nan_to_num(clips[index % len(clips)]) for index in range(_TRIAL_ROWS)]
    shaken = [rows * random.normal(1, 0.3, rows.shape).astype(np.float32) for rows in shaken]
    labels = np.resize(np.unique(like.labels)[::-1], _TRIAL_ROWS)
    sample, settings = replace(like, labels=labels, people=everyone, strata=everyone * 0), member.settings(0)
    # The first fit also loads the libraries.
    list(member.fit(shaken, sample, [], settings[:1], 0, job.silent()))
    started = time.perf_counter()
    list(member.fit(shaken, sample, [], settings, 0, job.silent()))
    return time.perf_counter() - started
