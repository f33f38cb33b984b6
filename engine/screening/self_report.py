"""What a person says about themselves, and the advice that follows from it. No score bears on the advice."""

from dataclasses import dataclass

from tussis.engine.screening.wording import NOT_A_DIAGNOSIS, SEEK_CARE, WHEN_TO_SEEK_CARE
from tussis.engine.words.language import tr, translatable

DANGER_SIGNS = {
    "breathing": translatable("Trouble breathing"),
    "chest-pain": translatable("Chest pain"),
    "blue-lips": translatable("Blue or grey lips"),
    "confusion": translatable("New confusion"),
    "blood": translatable("Coughing blood"),
}
LONG_COUGH_DAYS = 21
COUGH_LENGTHS = {
    None: translatable("&I have no cough"),
    0: translatable("Under a week"),
    7: translatable("One to three weeks"),
    LONG_COUGH_DAYS: translatable("Three weeks or more"),
}
"""By the days that it has lasted at least."""


def cough_length(at_least_days: int) -> str:
    return tr("Coughing for: {length}.", length=tr(COUGH_LENGTHS[at_least_days]))


@dataclass(frozen=True)
class SelfReport:
    symptoms: frozenset[str] | None = None
    """None where the questions were skipped, which is not the same as having no symptom."""
    cough_days: int | None = None

    @property
    def unwell(self) -> bool:
        return bool(self.symptoms) or self.cough_days is not None

    @property
    def next_step(self) -> str:
        if "breathing" in (self.symptoms or ()):
            return tr(SEEK_CARE)
        if (self.cough_days or 0) >= LONG_COUGH_DAYS:
            return tr(
                "Your cough has lasted three weeks or more, so see a doctor. Meanwhile, take a COVID-19 test and keep "
                "away from other people."
            )
        if self.unwell:
            return tr(
                "You reported symptoms, so take a COVID-19 test and keep away from other people, whatever the numbers "
                "say."
            )
        return tr(
            "If you have symptoms, or were close to someone who is ill, take a COVID-19 test whatever the numbers say."
        )

    @property
    def advice(self) -> str:
        return " ".join([self.next_step, tr(WHEN_TO_SEEK_CARE), tr(NOT_A_DIAGNOSIS)])
