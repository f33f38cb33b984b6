"""One visitor's way through the station. Dropping this object forgets them."""

from tussis.engine.kiosk.attempt import Attempt
from tussis.engine.kiosk.station import PinnedModels, Station
from tussis.engine.kiosk.visits import ASSESSED, NOT_ASSESSED, Visit, VisitScore
from tussis.engine.screening.conclusions import Conclusion, conclude
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.screening.steps import RecordingStep, steps_for
from tussis.engine.words.conditions import sound_name
from tussis.engine.words.language import tr, translatable

QUESTIONS = DANGER_SIGNS_STEP, CONSENT_STEP, LENGTH_STEP, SYMPTOMS_STEP = (
    translatable("danger signs"),
    translatable("consent"),
    translatable("length of cough"),
    translatable("symptoms"),
)


def step_title(name: str) -> str:
    return tr(name) if name in QUESTIONS else sound_name(name)


class Visitor:
    def __init__(self, station: Station, pinned: PinnedModels, language: str) -> None:
        self.station, self.pinned, self.language = station, pinned, language
        self._recordings = steps_for(pinned.models)
        self.steps: list[str | RecordingStep] = [*QUESTIONS, *self._recordings]
        self.position = 0
        self.may_keep = False
        self.cough_days: int | None = None
        self.told_length = self.told_symptoms = False
        self.ticked: set[str] = set()
        self.attempt: Attempt | None = None
        """The last one at this step. It counts for nothing until it is confirmed."""
        self._confirmed: dict[str, Attempt] = {}
        self._tried: set[str] = set()

    @property
    def step(self) -> str | RecordingStep | None:
        """None once there is nothing more to ask."""
        return self.steps[self.position] if self.position < len(self.steps) else None

    @property
    def step_name(self) -> str:
        return self.step.sound if isinstance(self.step, RecordingStep) else self.step or ""

    @property
    def report(self) -> SelfReport:
        symptoms = self.ticked
        if self.told_length:
            symptoms = symptoms - {"cough"} if self.cough_days is None else symptoms | {"cough"}
        return SelfReport(frozenset(symptoms) if self.told_symptoms else None, self.cough_days)

    @property
    def conclusions(self) -> list[Conclusion]:
        """What the visitor is shown, which is one for each condition."""
        names = dict.fromkeys(each.condition for each in self._checks())
        return [max(self.checks_for(name), key=_standing) for name in names]

    def checks_for(self, condition: str) -> list[Conclusion]:
        """There are several where they were never measured together, so that they cannot be joined."""
        return [each for each in self._checks() if each.condition == condition]

    @property
    def unassessed(self) -> list[RecordingStep]:
        return [step for step in self._recordings if step.sound not in self._confirmed]

    def go(self, steps: int) -> None:
        self.position += steps
        self.attempt = self._confirmed.get(self.step_name)

    def tell_length(self, days: int | None) -> None:
        self.cough_days, self.told_length = days, True
        self.go(1)

    def tell_symptoms(self) -> None:
        self.told_symptoms = True
        self.go(1)

    def skip(self) -> None:
        """It also takes back what was given at this step before."""
        if self.step == LENGTH_STEP:
            self.cough_days, self.told_length = None, False
        elif self.step == SYMPTOMS_STEP:
            self.ticked, self.told_symptoms = set(), False
        self._confirmed.pop(self.step_name, None)
        self.go(1)

    def attempted(self, attempt: Attempt) -> None:
        self._confirmed.pop(self.step_name, None)
        self.attempt = attempt
        if attempt.problem:
            self._tried.add(self.step_name)

    def confirm(self) -> None:
        assert self.attempt is not None
        self._confirmed[self.step_name] = self.attempt
        self.go(1)

    def ended(self, code: str, outcome: str) -> Visit:
        """Early. The visitor never saw the code and cannot ask for a deletion, so nothing about them is kept."""
        return Visit(code, outcome, [], step=self.step_name)

    def finished(self, code: str) -> Visit:
        missing, report = [step.sound for step in self.unassessed], self.report
        return Visit(
            code,
            ASSESSED if self._confirmed else NOT_ASSESSED,
            [score for conclusion in self.conclusions for score in self._scores(conclusion)],
            recordings={sound: each.clip for sound, each in self._confirmed.items() if self.may_keep and each.clip},
            keep_days=self.station.keep_days,
            step="" if self._confirmed else missing[0],
            symptoms=None if report.symptoms is None else sorted(report.symptoms),
            cough_days=report.cough_days,
            skipped=[sound for sound in missing if sound not in self._tried],
            unusable=[sound for sound in missing if sound in self._tried],
        )

    def _checks(self) -> list[Conclusion]:
        attempts = filter(None, (self._confirmed.get(step.sound) for step in self._recordings))
        heard = [result for each in attempts for result in each.results]
        return conclude(heard, self.report.symptoms, self.pinned.symptoms)

    def _scores(self, conclusion: Conclusion) -> list[VisitScore]:
        """Every model's own score for the condition, each beside the one figure that was shown."""
        found = conclusion.likelihood(self.station.prevalences)
        band, probability = ("", None) if conclusion.self_reported else (found.band.value, found.probability)
        return [
            VisitScore(
                self.pinned.checksums[each.card.name],
                each.card.name,
                each.card.condition,
                each.score,
                band,
                probability,
                found.prevalence,
            )
            for check in self.checks_for(conclusion.condition)
            for each in check.results
        ]


def _standing(check: Conclusion) -> tuple[bool, bool, float]:
    """It never rests on the score, or the more alarming of two would be picked."""
    card = check.results[0].card
    # The accuracy of a model away from its study is not shown to hold here, and a high AUC on few people may be luck.
    return card.better_than_chance, card.transfer is None, check.figures.auc.low
