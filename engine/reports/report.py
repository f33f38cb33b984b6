"""What `train` and `evaluate` found, as a report and as a table of predictions."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Floats
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.evaluation.sample import scored
from tussis.engine.models.card import Evaluation
from tussis.engine.models.kinds import AnyCard, AnyEvaluation
from tussis.engine.reports.cohort import flow_section, participants_section, reference_section
from tussis.engine.reports.document import Report
from tussis.engine.reports.journal import FOR_THE_AUTHORS, decision_section, provenance_section, threshold_section
from tussis.engine.reports.kind_performance import kind_sections
from tussis.engine.reports.performance import Performance, roc_section
from tussis.engine.reports.search import member_grid, search_sections
from tussis.engine.reports.sections import Section, accuracy, card_sections, evaluation_sections, summary
from tussis.engine.storage.files import check_unnamed_output
from tussis.engine.storage.spreadsheet import Sheet
from tussis.engine.training.evaluate import Evaluated
from tussis.engine.training.train import Trained
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import current_language, tr

_REPORT_TITLE = re.compile(rb"<title>(Training report: |Evaluation of ).*</title>\s*<style>\s*body \{ font: 15px")
_PREDICTIONS_HEADER = re.compile(
    rb"(\xef\xbb\xbf)?file,speaker,stratum,label,repeat,(score(,ordinary_room_score)?\r\n|likeliest,|estimate,)"
)


def predictions_path(report: Path) -> Path:
    return report.with_name(f"{report.stem}-predictions.csv")


def report_path(model: Path) -> Path:
    return model.with_name(f"{model.stem}-report.html")


def check_report(report: Path, *, named: bool) -> None:
    """Only an earlier report and its predictions may be replaced, unless the user `named` the file."""
    if not named:
        check_unnamed_output(report, lambda content: bool(_REPORT_TITLE.search(content)))
    check_unnamed_output(predictions_path(report), lambda content: bool(_PREDICTIONS_HEADER.match(content)))


class TrainingReport:
    """In the current language. Its figures are computed once, whatever the languages that it is asked in."""

    def __init__(self, trained: Trained) -> None:
        self._trained, self._details = trained, dict[str, list[Section]]()

    def whole(self) -> Report:
        trained, card = self._trained, self._trained.model.card
        sections = [
            Section("", summary(card)),
            *_cohort(trained),
            *card_sections(card),
            *_usefulness(card, card.evaluation, trained),
            *self.details(),
            provenance_section(trained.model),
            FOR_THE_AUTHORS,
        ]
        return Report(f"Training report: {card.name}", sections)

    def details(self) -> list[Section]:
        """What the report holds beyond the card."""
        trained = self._trained
        members, measured = (
            [member for each in trained.recipe.by_sound() for member in each.members],
            trained.model.card.evaluation.members,
        )
        if current_language() not in self._details:
            figure = "AUC" if trained.model.card.kind == "number" else "UAR"
            grid = member_grid(members, [member.auc for member in measured])
            self._details[current_language()] = [
                *(
                    self._performance.sections()
                    if self._performance
                    else kind_sections(trained.dataset, trained.scores)
                ),
                Section(tr("AUC by feature set, learner and reduction"), [], grid),
                *search_sections(members, [each.name for each in measured], trained.searches, trained.seed, figure),
            ]
        return self._details[current_language()]

    def predictions(self) -> Sheet:
        trained = self._trained
        return prediction_sheet(trained.dataset, trained.scores, trained.ordinary_scores)

    @cached_property
    def _performance(self) -> Performance | None:
        return _performance(self._trained.model.card, self._trained)


def evaluation_report(evaluated: Evaluated) -> Report:
    card, performance = evaluated.card, _performance(evaluated.card, evaluated)
    opening = [
        f"On this data: {accuracy(evaluated.evaluation.headline)}",
        f"On its card: {accuracy(card.evaluation.headline)}",
    ]
    sections = [
        Section("", opening),
        *_cohort(evaluated),
        *evaluation_sections(card, evaluated.evaluation, evaluated.caveats, []),
        *_usefulness(card, evaluated.evaluation, evaluated),
        *(performance.sections() if performance else kind_sections(evaluated.dataset, evaluated.scores)),
        provenance_section(evaluated.model),
        FOR_THE_AUTHORS,
    ]
    return Report(f"Evaluation of {card.name} on {evaluated.dataset.source.table.name}", sections)


def prediction_sheet(dataset: Dataset, scores: Floats, in_rooms: Floats | None = None) -> Sheet:
    names, strata, kind = dataset.names(), dataset.strata, dataset.source.kind
    labels = (dataset.labels.astype(int) if kind == "yes-no" else dataset.labels).tolist()
    columns = _score_columns(dataset, scores)
    if in_rooms is not None:
        columns |= {f"ordinary_room_{name}": each for name, each in _score_columns(dataset, in_rooms).items()}
    speakers = dataset.table.column(dataset.speaker_column) if dataset.speaker_column else dataset.speakers
    rows = (
        [names[index], speakers[index], strata[index], labels[index], repeat + 1]
        + [each[repeat, index] for each in columns.values()]
        for repeat, index in np.argwhere(scored(scores)).tolist()
    )
    return Sheet(["file", "speaker", "stratum", "label", "repeat", *columns], rows)


def _score_columns(dataset: Dataset, scores: Floats) -> dict[str, NDArray[Any]]:
    """With None where there is no score."""
    columns: dict[str, NDArray[Any]] = {"score": scores}
    if dataset.source.kind == "number":
        columns = dict(zip(("estimate", "low", "high"), np.moveaxis(scores, 2, 0), strict=True))
    elif dataset.source.kind == "classes":
        columns = {"likeliest": np.array(dataset.classes, object)[scores.argmax(axis=2)]}
        columns |= {f"probability_{name}": np.exp(scores[..., at]) for at, name in enumerate(dataset.classes)}
    return {name: np.where(scored(scores), each, np.array(None)) for name, each in columns.items()}


def _performance(card: AnyCard, run: Trained | Evaluated) -> Performance | None:
    if card.kind != "yes-no":
        return None
    return Performance.of(run.dataset.sample, run.scores, run.log_ratios, condition(card.condition).prevalence)


def _cohort(run: Trained | Evaluated) -> list[Section]:
    dataset, tested = run.dataset, scored(run.scores).any(axis=0)
    return [flow_section(dataset, tested), participants_section(dataset), reference_section(dataset)]


def _usefulness(card: AnyCard, evaluation: AnyEvaluation, run: Trained | Evaluated) -> list[Section]:
    if not isinstance(evaluation, Evaluation):
        return []
    sample, prevalence = run.dataset.sample, condition(card.condition).prevalence
    return [
        roc_section(evaluation),
        threshold_section(sample, run.log_ratios),
        decision_section(sample, run.log_ratios, prevalence),
    ]
