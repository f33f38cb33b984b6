"""The labels that are likely wrong, and whether the features give any ground for saying so."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.base.errors import Problem
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.evaluation.sample import Sample
from tussis.engine.exploring.control import control_sentence
from tussis.engine.exploring.guessing import held_out_guesses
from tussis.engine.exploring.survey import Survey
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Estimate
from tussis.engine.tables.labels import NEGATIVE, POSITIVE
from tussis.engine.training.appraisal import check_measurable
from tussis.engine.training.plan import check_enough
from tussis.engine.words.language import tr, translatable

COPY_DIFFERS, DOUBTFUL = translatable("copy differs"), translatable("doubtful")
# A class is doubtful if another is this many times as likely, and a number if it is this many usual errors away.
_ODDS, _ERRORS = 4, 3
_MEDIAN_TO_DEVIATION = 1.4826
# Below this AUC, much of what a model contradicts is the model's own mistake.
_STRONG = 0.9
# The interval is narrow long before this, and the bootstrap's memory grows with it.
_MOST_MEASURED = 10_000


@dataclass(frozen=True, eq=False)
class Doubts:
    """The labelled recordings: those with a finding first, and then by falling doubt."""

    dataset: Dataset
    rows: Integers
    """Of the survey."""
    labels: NDArray[Any]
    guesses: NDArray[Any]
    doubts: Floats
    """How many times as likely the likeliest other class is, or by how many usual errors the number is off."""
    findings: list[str]
    """COPY_DIFFERS, DOUBTFUL or nothing."""
    auc: Estimate

    @property
    def is_predictable(self) -> bool:
        return self.auc.low > 0.5

    @property
    def is_strong(self) -> bool:
        return self.is_predictable and self.auc.value >= _STRONG

    def __str__(self) -> str:
        values = {"auc": self.auc, "count": self.findings.count(DOUBTFUL)}
        if not self.is_predictable:
            told = tr(
                "These features are not shown to predict this label: AUC {auc}. So the sound says nothing about which "
                "labels are wrong.",
                auc=self.auc,
            )
        elif not values["count"]:
            told = tr("No label is doubtful. The features predict this label with an AUC of {auc}.", auc=self.auc)
        elif not self.is_strong:
            told = tr(
                "Doubtful labels: {count:,}. The features predict this label with an AUC of only {auc}, so expect "
                "many of these to be right.",
                **values,
            )
        else:
            told = tr(
                "Doubtful labels: {count:,}. The features predict this label with an AUC of {auc}. A right label can "
                "sound unusual too, so check each.",
                **values,
            )
        copies = self.findings.count(COPY_DIFFERS)
        contradicted = tr("Recordings whose copy has another label: {count:,}.", count=copies) * bool(copies)
        return " ".join(filter(None, (told, control_sentence(self.dataset), contradicted)))


def find_doubts(survey: Survey, source: Source, job: Job) -> Doubts:
    """For the labels, speakers and exclusions as `source` has them now."""
    dataset, rows = _on_the_map(survey, read_dataset(source))
    check_enough(dataset, dataset.sample, tr("the data"))
    people = np.arange(len(survey)) + len(rows)
    people[rows] = dataset.people
    sample = replace(dataset.sample, people=survey.circles(people)[rows])
    contradicted = _contradicted(survey.originals[rows], sample.labels)
    check_enough(dataset, sample.take(~contradicted), tr("the data"))
    check_measurable(dataset)
    repeats = held_out_guesses(survey.space.points[rows], sample, ~contradicted, job)
    auc = _auc(sample.take(~contradicted), repeats[:, ~contradicted])
    if sample.kind == "number":
        labels, guesses = sample.labels, repeats.mean(axis=0)[:, 0]
        errors = np.abs(labels - guesses)
        doubts, limit = errors / (_MEDIAN_TO_DEVIATION * np.median(errors) or 1), _ERRORS
    else:
        names = np.array(dataset.classes if sample.kind == "classes" else [NEGATIVE, POSITIVE], object)
        given, scores = sample.labels.astype(int), repeats.mean(axis=0)
        own = np.eye(len(names), dtype=bool)[given]
        labels, guesses = names[given], names[scores.argmax(axis=1)]
        doubts, limit = np.exp(np.where(own, -np.inf, scores).max(axis=1) - scores[own]), _ODDS
    doubtful = (doubts >= limit) & (auc.low > 0.5)
    order = np.lexsort((-doubts, ~contradicted))
    findings = [COPY_DIFFERS if contradicted[each] else DOUBTFUL * bool(doubtful[each]) for each in order]
    return Doubts(dataset, rows[order], labels[order], guesses[order], doubts[order], findings, auc)


def _on_the_map(survey: Survey, dataset: Dataset) -> tuple[Dataset, Integers]:
    def keys(of: Dataset) -> list[object]:
        return [(row.line, span) for row, span in zip(of.table.rows, of.spans, strict=True)]

    rows = {key: row for row, key in enumerate(keys(survey.dataset))}
    absent = Problem("unusable", tr("It is not on the map."))
    dataset = dataset.without({index: absent for index, key in enumerate(keys(dataset)) if key not in rows})
    dataset = dataset.without(dataset.rare_classes())
    return dataset, np.array([rows[key] for key in keys(dataset)], int)


def _contradicted(originals: Integers, labels: NDArray[Any]) -> Flags:
    """Whether the copies of each recording differ in their labels, so that one must be wrong."""
    _, first, copies = np.unique(originals, return_index=True, return_inverse=True)
    return np.bincount(copies, labels != labels[first][copies])[copies] > 0


def _auc(sample: Sample, guesses: Floats) -> Estimate:
    counted = np.flatnonzero(sample.matched_weights() > 0)
    if not len(counted):
        return Estimate(value=0.5, low=0, high=1)
    counted = np.sort(np.random.default_rng(0).permutation(counted)[:_MOST_MEASURED])
    scores = guesses[..., 1] if sample.kind == "yes-no" else guesses
    return Bootstrap(sample.take(counted)).estimate(metrics.auc, scores[:, counted])
