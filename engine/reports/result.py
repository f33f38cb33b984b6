"""A person's results as sections, for the details and the PDF."""

from collections.abc import Mapping, Sequence

from engine.conditions import condition
from engine.reports.sections import Section, summary
from engine.screening import wording
from engine.screening.screen import Result


def result_sections(results: Sequence[Result], prevalences: Mapping[str, float]) -> list[Section]:
    sections = [Section("", [f"{wording.ADVICE} {wording.NOT_A_DEVICE}"])]
    for result in results:
        card, found = result.card, result.likelihood(prevalences)
        meaning = wording.meaning(card, found) + (f" {wording.uncertainty(found)}" if card.better_than_chance else "")
        title = f"{condition(card.condition).title}: {found.band}"
        _, *figures = summary(card)
        sections.append(Section(title, [meaning, f"Model: {card.name}. {' '.join(figures)}"]))
        sections.append(members_section(result, ""))
    return sections


def members_section(result: Result, title: str) -> Section:
    rows = [[name, f"{score:.2f}"] for name, score in result.member_scores.items()]
    return Section(title, [wording.MEMBERS_EXPLAINED], [["Member", "Score"], *rows])
