"""A person's results as sections, for the details and the PDF."""

from collections.abc import Mapping, Sequence

from tussis.engine.reports.sections import Section, summary
from tussis.engine.screening import explaining, wording
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.self_report import SelfReport, cough_length
from tussis.engine.screening.symptoms import listed_symptoms
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import number, tr


def result_sections(
    conclusions: Sequence[Conclusion], prevalences: Mapping[str, float], report: SelfReport
) -> list[Section]:
    said = [] if report.symptoms is None else [listed_symptoms(report.symptoms)]
    if report.cough_days is not None:
        said.append(cough_length(report.cough_days))
    sections = [Section("", [f"{report.advice} {tr(wording.NOT_A_DEVICE)}", *said])]
    for conclusion in conclusions:
        title, meaning = condition(conclusion.condition).title, explaining.meaning(conclusion, prevalences)
        if conclusion.self_reported:
            sections.append(Section(title, [meaning]))
            continue
        found = conclusion.likelihood(prevalences)
        stages = [
            [stage, wording.frequency(share, wording.scale_for(found), about=False)]
            for stage, share in explaining.stages(conclusion, prevalences)
        ]
        paragraphs = [" ".join([meaning, *_interval(conclusion, prevalences)]), explaining.accuracy(conclusion)]
        paragraphs += [
            f"{tr('Model: {name}.', name=each.card.name)} {wording.reach(each.card)}" for each in conclusion.results
        ]
        sections.append(
            Section(f"{title}: {tr(found.band)}", paragraphs, [list(each) for each in zip(*stages, strict=True)])
        )
    return sections


def detail_sections(conclusion: Conclusion, prevalences: Mapping[str, float]) -> list[Section]:
    opening = [explaining.meaning(conclusion, prevalences), *_interval(conclusion, prevalences)]
    sections = [Section(condition(conclusion.condition).title, [" ".join(opening)]), *_joint_sections(conclusion)]
    for result in conclusion.results:
        _, *figures = summary(result.card)
        sections.append(Section(result.card.name, figures))
        sections += [] if conclusion.self_reported else _score_sections(result, prevalences)
    return sections


def _interval(conclusion: Conclusion, prevalences: Mapping[str, float]) -> list[str]:
    counts = conclusion.results[0].card.better_than_chance and not conclusion.self_reported
    return [wording.uncertainty(conclusion.likelihood(prevalences))] * counts


def _joint_sections(conclusion: Conclusion) -> list[Section]:
    if not (conclusion.joint and (found := conclusion.joint_figures)):
        return []
    together = found.together
    sentences = [
        tr(
            "Beside the answers, the cough counts for {share:.0%} of what it would alone.",
            share=conclusion.joint.weight,
        ),
        tr(
            "The two were tested together on Coswara's volunteers who gave both: {positives} with COVID-19 and "
            "{negatives} without, compared within each month.",
            positives=together.positives,
            negatives=together.negatives,
        ),
        *[tr("Like you, all of them reported symptoms.")] * bool(conclusion.symptoms),
        tr(
            "The AUC was {together}. For the answers alone it was {alone}, on the same people.",
            together=together.auc,
            alone=found.answers_alone,
        ),
    ]
    return [Section(tr("The answers and the cough together"), [" ".join(sentences)])]


def _score_sections(result: Result, prevalences: Mapping[str, float]) -> list[Section]:
    away = result.card.transfer and result.card.better_than_chance
    rows = [[name, number(score, ".2f")] for name, score in result.member_scores.items()]
    return [
        *([Section("", [wording.in_study(result.likelihood(prevalences, in_study=True))])] if away else []),
        *([Section("", [tr(wording.MEMBERS_EXPLAINED)], [[tr("Member"), tr("Score")], *rows])] if rows else []),
    ]
