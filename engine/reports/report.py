"""Writes what `train` and `evaluate` found: one self-contained HTML file, and the predictions as CSV."""

import re
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.conditions import condition
from engine.datasets.dataset import Dataset
from engine.language import current_language, in_english, tr
from engine.models.card import Card
from engine.models.model_file import save_model
from engine.reports.html import render
from engine.reports.performance import calibration_section, predictive_section, roc_section
from engine.reports.search import member_grid, search_sections
from engine.reports.sections import Section, card_sections, evaluation_sections, summary
from engine.screening.wording import FIGURES_EXPLAINED, NOT_A_DEVICE
from engine.spreadsheet import write_csv
from engine.storage import check_unnamed_output, replacing
from engine.training.evaluate import Evaluated
from engine.training.train import Trained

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


def training_details(trained: Trained) -> list[Section]:
    """What the report holds beyond the card."""
    card, members = trained.model.card, trained.recipe.members
    grid = member_grid(members, [member.auc for member in card.evaluation.members])
    return [
        *_performance(card, trained.dataset, trained.scores, trained.log_ratios),
        Section(tr("AUC by feature set, learner and reduction"), [], grid),
        *search_sections(members, trained.recipe.member_names(), trained.searches, trained.seed),
    ]


def save_trained(trained: Trained, path: Path) -> list[Section]:
    """Writes the model, with its English report and predictions beside it. Returns the `training_details`."""
    save_model(trained.model, path)
    card = trained.model.card
    with in_english():
        details = training_details(trained)
        sections = [Section("", summary(card)), *card_sections(card), roc_section(card.evaluation), *details]
        scores = {"score": trained.scores}
        scores |= {} if trained.ordinary_scores is None else {"ordinary_room_score": trained.ordinary_scores}
        _write(report_path(path), f"Training report: {card.name}", sections, trained.dataset, scores)
    return details if current_language() == "en" else training_details(trained)


def write_evaluation_report(evaluated: Evaluated, path: Path) -> None:
    card, here = evaluated.card, evaluated.evaluation.headline
    opening = (
        f"On this data the model reaches AUC {here.auc} and UAR {here.uar}. Its card says AUC "
        f"{card.evaluation.headline.auc} and UAR {card.evaluation.headline.uar}. {FIGURES_EXPLAINED}"
    )
    sections = [
        Section("", [opening]),
        *evaluation_sections(evaluated.evaluation, evaluated.caveats, []),
        roc_section(evaluated.evaluation),
        *_performance(card, evaluated.dataset, evaluated.scores, evaluated.log_ratios),
    ]
    title = f"Evaluation of {card.name} on {evaluated.dataset.source.table.name}"
    _write(path, title, sections, evaluated.dataset, {"score": evaluated.scores})


def _performance(card: Card, dataset: Dataset, scores: Floats, log_ratios: Floats) -> list[Section]:
    sample = dataset.sample()
    return [
        calibration_section(sample, log_ratios),
        predictive_section(sample, scores, condition(card.condition).prevalence),
    ]


def _write(path: Path, title: str, sections: list[Section], dataset: Dataset, scores: dict[str, Floats]) -> None:
    if dataset.left_out:
        sections.append(
            Section("Rows left out", [], [["Row", "Reason"], *([row.name, row.reason] for row in dataset.left_out)])
        )
    with replacing(path) as scratch:
        page = render("report.html", title=title, sections=sections, footer=NOT_A_DEVICE)
        scratch.write_text(page, encoding="utf-8", errors="replace")
    names, strata = dataset.names(), dataset.strata()
    speakers = dataset.table.column(dataset.speaker_column) if dataset.speaker_column else dataset.speakers()
    rows = (
        [names[index], speakers[index], strata[index], int(dataset.labels[index]), repeat + 1]
        + ["" if np.isnan(each[repeat, index]) else each[repeat, index] for each in scores.values()]
        for repeat, index in np.argwhere(~np.isnan(scores["score"])).tolist()
    )
    write_csv(predictions_path(path), ["file", "speaker", "stratum", "label", "repeat", *scores], rows)
