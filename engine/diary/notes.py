"""What a person chooses to keep beside the counts."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from tussis.engine.base.schema import Record
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.self_report import DANGER_SIGNS, SelfReport, cough_length
from tussis.engine.screening.symptoms import listed_symptoms
from tussis.engine.screening.wording import frequency, scale_for
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import capital, tr, translatable

TESTS = {"covid": "COVID-19", "flu": translatable("Flu"), "rsv": "RSV"}


class SymptomNote(Record):
    kind: Literal["symptoms"] = "symptoms"
    day: date
    symptoms: list[str]

    def __str__(self) -> str:
        return listed_symptoms(self.symptoms)


class LengthNote(Record):
    """How long the cough had lasted."""

    kind: Literal["length"] = "length"
    day: date
    at_least_days: Literal[0, 7, 21]

    def __str__(self) -> str:
        return cough_length(self.at_least_days)


class ResultNote(Record):
    """Of a laboratory's or a home test."""

    kind: Literal["test"] = "test"
    day: date
    illness: str
    positive: bool

    def __str__(self) -> str:
        illness = tr(TESTS[self.illness]) if self.illness in TESTS else self.illness
        return (
            tr("Test for {illness}: positive.", illness=illness)
            if self.positive
            else tr("Test for {illness}: negative.", illness=illness)
        )


class ScreeningNote(Record):
    """One condition's figure, as it was shown."""

    kind: Literal["screening"] = "screening"
    day: date
    condition: str
    probability: float = Field(ge=0, le=1)
    prevalence: float = Field(ge=0, le=1)
    scale: int = Field(gt=0)
    band: Band | None = None

    def __str__(self) -> str:
        figure = tr(
            "Screening, not a diagnosis. {name}: {chance}, against an assumed {before}.",
            name=condition(self.condition).title,
            chance=frequency(self.probability, self.scale),
            before=frequency(self.prevalence, self.scale, about=False),
        )
        return f"{figure} {capital(tr(self.band))}." if self.band else figure


type Note = Annotated[SymptomNote | LengthNote | ResultNote | ScreeningNote, Field(discriminator="kind")]


def danger_signs(notes: Iterable[Note], today: date) -> list[str]:
    """Those noted for today or yesterday, which a night may lie between."""
    recent = (each for each in notes if isinstance(each, SymptomNote) and (today - each.day).days <= 1)
    return [name for each in recent for name in each.symptoms if name in DANGER_SIGNS]


def screening_notes(
    conclusions: Sequence[Conclusion], prevalences: Mapping[str, float], report: SelfReport, day: date
) -> list[Note]:
    """The answers and the figures that were shown."""
    notes: list[Note] = [] if report.symptoms is None else [SymptomNote(day=day, symptoms=sorted(report.symptoms))]
    if report.cough_days is not None:
        notes.append(LengthNote.model_validate({"day": day, "at_least_days": report.cough_days}))
    for conclusion in (each for each in conclusions if not each.self_reported):
        found = conclusion.likelihood(prevalences)
        notes.append(
            ScreeningNote(
                day=day,
                condition=conclusion.condition,
                scale=scale_for(found),
                probability=found.probability,
                prevalence=found.prevalence,
                band=found.band,
            )
        )
    return notes
