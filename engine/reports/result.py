"""A person's results as sections, for the details and the PDF."""

from collections.abc import Collection, Mapping, Sequence

from engine.reports.sections import Section, summary
from engine.screening import wording
from engine.screening.screen import Result
from engine.screening.symptoms import SYMPTOMS


def result_sections(
    results: Sequence[Result], prevalences: Mapping[str, float], symptoms: Collection[str] | None
) -> list[Section]:
    sections = [Section("", [f"{wording.advice(symptoms)} {wording.NOT_A_DEVICE}"])]
    if symptoms is not None:
        listed = ", ".join(text.lower() for name, text in SYMPTOMS.items() if name in symptoms)
        sections.append(Section("", [f"Reported symptoms: {listed or 'none'}."]))
    for result in results:
        card, found = result.card, result.likelihood(prevalences)
        meaning = wording.meaning(card, found) + (f" {wording.uncertainty(found)}" if card.better_than_chance else "")
        title = f"{wording.title(card)}: {found.band}"
        _, *figures = summary(card)
        sections.append(Section(title, [meaning, f"Model: {card.name}. {' '.join(figures)}"]))
        sections += members_sections(result, "")
    return sections


def members_sections(result: Result, title: str) -> list[Section]:
    rows = [[name, f"{score:.2f}"] for name, score in result.member_scores.items()]
    return [Section(title, [wording.MEMBERS_EXPLAINED], [["Member", "Score"], *rows])] if rows else []
