"""A person's results as sections, for the details and the PDF."""

from collections.abc import Collection, Mapping, Sequence

from tussis.engine.reports.sections import Section, summary
from tussis.engine.screening import wording
from tussis.engine.screening.screen import Result
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.words.language import mid_sentence, number, tr


def result_sections(
    results: Sequence[Result], prevalences: Mapping[str, float], symptoms: Collection[str] | None
) -> list[Section]:
    sections = [Section("", [f"{wording.advice(symptoms)} {tr(wording.NOT_A_DEVICE)}"])]
    if symptoms is not None:
        listed = ", ".join(mid_sentence(tr(text)) for name, text in SYMPTOMS.items() if name in symptoms)
        sections.append(
            Section(
                "", [tr("Reported symptoms: {listed}.", listed=listed) if listed else tr("Reported symptoms: none.")]
            )
        )
    for result in results:
        card, found = result.card, result.likelihood(prevalences)
        meaning = wording.meaning(card, found) + (f" {wording.uncertainty(found)}" if card.better_than_chance else "")
        title = f"{wording.title(card)}: {tr(found.band)}"
        _, *figures = summary(card)
        sections.append(Section(title, [meaning, " ".join([tr("Model: {name}.", name=card.name), *figures])]))
        sections += study_sections(result, prevalences, "") + members_sections(result, "")
    return sections


def study_sections(result: Result, prevalences: Mapping[str, float], title: str) -> list[Section]:
    away = result.card.transfer and result.card.better_than_chance
    return [Section(title, [wording.in_study(result.likelihood(prevalences, in_study=True))])] if away else []


def members_sections(result: Result, title: str) -> list[Section]:
    rows = [[name, number(score, ".2f")] for name, score in result.member_scores.items()]
    return [Section(title, [tr(wording.MEMBERS_EXPLAINED)], [[tr("Member"), tr("Score")], *rows])] if rows else []
