"""A card as headed paragraphs and tables, which the window, the reports and the terminal each draw their own way."""

from dataclasses import dataclass, field

from engine.conditions import condition
from engine.models.card import Card, Evaluation, Figures
from engine.screening.wording import FIGURES_EXPLAINED, NOT_BETTER_THAN_CHANCE, reach


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: list[str] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)
    """The first row is the header."""
    plot: str = ""
    """SVG that Tussis drew."""


def summary(card: Card) -> list[str]:
    headline = card.evaluation.headline
    weak = f"This model is {NOT_BETTER_THAN_CHANCE}, so it leaves every likelihood at the prevalence."
    return [
        f"Condition: {condition(card.condition).title}. Input: {card.sound}. {card.description}",
        f"AUC {headline.auc}, UAR {headline.uar}, counting {_lower(headline.title)}. {FIGURES_EXPLAINED}",
        *([] if card.better_than_chance else [weak]),
        reach(card),
    ]


def card_sections(card: Card) -> list[Section]:
    searched = f"Settings searched inside each training fold: {card.settings_searched}."
    tried = (
        f"About {card.settings_tried} more were compared on the same people before this recipe was fixed, "
        "which flatters these figures somewhat."
    )
    return [
        *evaluation_sections(card.evaluation, card.caveats, [searched, *([tried] if card.settings_tried else [])]),
        *([Section("On other collections", [], _subgroup_table(card.elsewhere))] if card.elsewhere else []),
        *([Section("Data and licences", terms)] if (terms := card.credits + card.licences) else []),
    ]


def evaluation_sections(evaluation: Evaluation, caveats: list[str], notes: list[str]) -> list[Section]:
    main = [figures for figures in (evaluation.controlled, evaluation.overall) if figures]
    sections = [
        Section("Limits", caveats),
        Section("Figures", [" ".join([evaluation.method, *notes])], _figures_table(main)),
        Section("Subgroups", [], _subgroup_table(evaluation.subgroups) if evaluation.subgroups else []),
    ]
    if evaluation.baselines:
        table = [["Predicted from", "AUC", evaluation.headline.title]]
        table += [[each.title, str(each.auc), str(each.controlled_auc or "")] for each in evaluation.baselines]
        table += [["the model, for comparison", str(evaluation.overall.auc), str(evaluation.headline.auc)]]
        sections.append(Section("Without listening", [], [row[: 1 + len(main)] for row in table]))
    if evaluation.members:
        rows = [[member.name, str(member.auc), str(member.uar), member.setting] for member in evaluation.members]
        note = f"Each on its own, counting {_lower(evaluation.headline.title)}."
        sections.append(Section("Members", [note], [["Member", "AUC", "UAR", "Chosen setting"], *rows]))
    return [section for section in sections if section.paragraphs or section.table]


def _figures_table(columns: list[Figures]) -> list[list[str]]:
    return [
        ["", *(each.title for each in columns)],
        ["Positive recordings", *(str(each.positives) for each in columns)],
        ["Negative recordings", *(str(each.negatives) for each in columns)],
        ["People", *(str(each.people) for each in columns)],
        ["AUC", *(str(each.auc) for each in columns)],
        ["UAR", *(str(each.uar) for each in columns)],
        ["Sensitivity", *(str(each.sensitivity) for each in columns)],
        ["Specificity", *(str(each.specificity) for each in columns)],
        ["Specificity at 80% sensitivity", *(str(each.specificity_at_80) for each in columns)],
    ]


def _subgroup_table(groups: list[Figures]) -> list[list[str]]:
    rows = [[each.title, str(each.positives), str(each.negatives), str(each.auc), str(each.uar)] for each in groups]
    return [["Group", "Positive", "Negative", "AUC", "UAR"], *rows]


def _lower(title: str) -> str:
    return title[:1].lower() + title[1:]
