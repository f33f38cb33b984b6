"""What `train` and `evaluate` found, as a report and as a table of predictions."""

import re
from functools import cached_property
from pathlib import Path

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.models.card import Card
from tussis.engine.reports.cohort import flow_section, participants_section, reference_section
from tussis.engine.reports.document import Report
from tussis.engine.reports.journal import FOR_THE_AUTHORS, decision_section, provenance_section, threshold_section
from tussis.engine.reports.performance import Performance, roc_section
from tussis.engine.reports.search import member_grid, search_sections
from tussis.engine.reports.sections import Section, card_sections, evaluation_sections, summary
from tussis.engine.screening.wording import FIGURES_EXPLAINED
from tussis.engine.storage.files import check_unnamed_output
from tussis.engine.storage.spreadsheet import Sheet
from tussis.engine.training.evaluate import Evaluated
from tussis.engine.training.train import Trained
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import current_language, tr

_REPORT_TITLE = re.compile(rb"<title>(Training report: |Evaluation of ).*</title>\s*<style>\s*body \{ font: 15px")
_PREDICTIONS_HEADER = re.compile(rb"(\xef\xbb\xbf)?file,speaker,stratum,label,repeat,score(,ordinary_room_score)?\r\n")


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
            roc_section(card.evaluation),
            *_usefulness(card, trained),
            *self.details(),
            provenance_section(trained.model.manifest),
            FOR_THE_AUTHORS,
        ]
        return Report(f"Training report: {card.name}", sections)

    def details(self) -> list[Section]:
        """What the report holds beyond the card."""
        trained, members = self._trained, self._trained.recipe.members
        if current_language() not in self._details:
            grid = member_grid(members, [member.auc for member in trained.model.card.evaluation.members])
            self._details[current_language()] = [
                *self._performance.sections(),
                Section(tr("AUC by feature set, learner and reduction"), [], grid),
                *search_sections(members, trained.recipe.member_names(), trained.searches, trained.seed),
            ]
        return self._details[current_language()]

    def predictions(self) -> Sheet:
        trained = self._trained
        in_rooms = {} if trained.ordinary_scores is None else {"ordinary_room_score": trained.ordinary_scores}
        return prediction_sheet(trained.dataset, {"score": trained.scores, **in_rooms})

    @cached_property
    def _performance(self) -> Performance:
        return _performance(self._trained.model.card, self._trained)


def evaluation_report(evaluated: Evaluated) -> Report:
    card, here = evaluated.card, evaluated.evaluation.headline
    opening = (
        f"On this data the model reaches AUC {here.auc} and UAR {here.uar}. Its card says AUC "
        f"{card.evaluation.headline.auc} and UAR {card.evaluation.headline.uar}. {FIGURES_EXPLAINED}"
    )
    sections = [
        Section("", [opening]),
        *_cohort(evaluated),
        *evaluation_sections(evaluated.evaluation, evaluated.caveats, []),
        roc_section(evaluated.evaluation),
        *_usefulness(card, evaluated),
        *_performance(card, evaluated).sections(),
        provenance_section(evaluated.manifest),
        FOR_THE_AUTHORS,
    ]
    return Report(f"Evaluation of {card.name} on {evaluated.dataset.source.table.name}", sections)


def prediction_sheet(dataset: Dataset, scores: dict[str, Floats]) -> Sheet:
    names, strata = dataset.names(), dataset.strata
    speakers = dataset.table.column(dataset.speaker_column) if dataset.speaker_column else dataset.speakers
    rows = (
        [names[index], speakers[index], strata[index], int(dataset.labels[index]), repeat + 1]
        + [None if np.isnan(each[repeat, index]) else each[repeat, index] for each in scores.values()]
        for repeat, index in np.argwhere(~np.isnan(scores["score"])).tolist()
    )
    return Sheet(["file", "speaker", "stratum", "label", "repeat", *scores], rows)


def _performance(card: Card, run: Trained | Evaluated) -> Performance:
    return Performance.of(run.dataset.sample, run.scores, run.log_ratios, condition(card.condition).prevalence)


def _cohort(run: Trained | Evaluated) -> list[Section]:
    dataset, tested = run.dataset, ~np.isnan(run.scores).all(axis=0)
    return [flow_section(dataset, tested), participants_section(dataset), reference_section(dataset)]


def _usefulness(card: Card, run: Trained | Evaluated) -> list[Section]:
    sample, prevalence = run.dataset.sample, condition(card.condition).prevalence
    return [threshold_section(sample, run.log_ratios), decision_section(sample, run.log_ratios, prevalence)]
