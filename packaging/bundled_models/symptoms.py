"""Trains the symptom model on Coswara's table of participants."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import Problem
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.evaluation.calibrate import fit_calibration
from tussis.engine.evaluation.sample import Sample
from tussis.engine.learning.steps import Linear
from tussis.engine.models.card import Card, Evaluation
from tussis.engine.screening.symptoms import SYMPTOMS, SymptomModel
from tussis.engine.tables.corpora import COSWARA_SYMPTOMS, COSWARA_WITHOUT_COVID
from tussis.engine.training.appraisal import appraise
from tussis.engine.training.plan import Validation, cross_validation_plan
from tussis.engine.words.conditions import SYMPTOM_ANSWERS
from tussis.engine.words.phrases import phrase

_POSITIVE = ["positive_mild", "positive_moderate", "positive_asymp"]


def read_answers(table: Path) -> tuple[Dataset, Floats]:
    negative = list(COSWARA_WITHOUT_COVID)
    dataset = read_dataset(
        Source(
            table=table, label="covid_status", speaker="id", strata="record_date", positive=_POSITIVE, negative=negative
        )
    )
    answers = np.column_stack([np.array(dataset.table.words(COSWARA_SYMPTOMS[name])) == "true" for name in SYMPTOMS])
    # The first symptom says more than any further one, which a plain sum would miss.
    return dataset, np.column_stack([answers, answers.any(axis=1)])


def train_symptom_model(table: Path) -> SymptomModel:
    dataset, answers = read_answers(table)
    sample = dataset.sample
    plan = cross_validation_plan(sample, Validation(repeats=5), 0)
    scores, among_symptomatic = np.full((2, plan.repeats, len(sample)), np.nan)
    for fold in plan.folds:
        train, test = fold.outer
        line, threshold = fit_answers(answers[train], sample.take(train))
        scores[fold.repeat, test] = answers[test] @ line.weights + line.bias
        among_symptomatic[fold.repeat, test] = scores[fold.repeat, test] - threshold
    line, _ = fit_answers(answers, sample)
    symptomatic = answers.any(axis=1)
    everyone = _card(dataset, scores, "tested-on-volunteers")
    unwell = dataset.without(dict.fromkeys(np.flatnonzero(~symptomatic).tolist(), Problem("well", "No symptom.")))
    # The prevalence is that of all comers, so the likelihood ratio must be theirs too.
    harder = _card(unwell, among_symptomatic[:, symptomatic], "tested-on-symptomatic")
    subgroups = [harder.evaluation.headline.model_copy(update={"title": "People with any symptom, same month"})]
    evaluation = everyone.evaluation.model_copy(update={"subgroups": subgroups})
    return SymptomModel(
        weights=dict(zip(SYMPTOMS, line.weights[:-1].tolist(), strict=True)),
        any_symptom=float(line.weights[-1]),
        bias=line.bias,
        card=everyone.model_copy(update={"evaluation": evaluation}),
        symptomatic_card=harder.model_copy(update={"calibration": everyone.calibration}),
    )


def fit_answers(answers: Floats, sample: Sample) -> tuple[Linear, float]:
    """The weights, and the score that lies midway between the classes among people with symptoms."""
    fitted = LogisticRegression().fit(answers, sample.labels, sample.matched_weights() * len(sample))
    unwell = np.flatnonzero(answers.any(axis=1))
    threshold = fitted.decision_function(answers[unwell]) @ sample.take(unwell).matched_weights()
    return Linear(fitted.coef_[0], float(fitted.intercept_[0])), float(threshold)


def _card(dataset: Dataset, scores: Floats, tested_on: str) -> Card:
    evaluation = appraise(dataset, scores, [], [], "Cross-validation with 5 folds, repeated 5 times.")
    assert isinstance(evaluation, Evaluation)
    return Card(
        name="covid-symptoms",
        condition="covid",
        sound=SYMPTOM_ANSWERS,
        description="Logistic regression on nine yes-or-no answers, with no audio.",
        tested_on=phrase(tested_on, people=evaluation.overall.people),
        evaluation=evaluation,
        calibration=fit_calibration(dataset.sample, scores),
        settings_searched=1,
        settings_tried=2,
        caveats=["People knew their own status when they answered, which may have coloured their answers."],
        credits=["Project Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0."],
    )
