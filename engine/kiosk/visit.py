"""One visitor's way through the station. Dropping this object forgets them."""

from collections.abc import Collection

from tussis.engine.audio.clip import Clip
from tussis.engine.kiosk.station import PinnedModels, Station
from tussis.engine.kiosk.visits import ASSESSED, NOT_ASSESSED, Visit, VisitScore
from tussis.engine.screening.screen import Result, Screening
from tussis.engine.screening.steps import RecordingStep, steps_for
from tussis.engine.screening.symptoms import screen_symptoms

MOST_TRIES = 3


class Visitor:
    def __init__(self, station: Station, pinned: PinnedModels, language: str) -> None:
        self.station, self._pinned, self.language = station, pinned, language
        self.models = pinned.models
        self.may_keep = False
        self.symptoms: Collection[str] | None = None
        self.tries = 0
        self.given_up: list[RecordingStep] = []
        self._steps = steps_for(pinned.models)
        self._heard: list[Result] = []
        self._recordings: dict[str, Clip] = {}

    @property
    def step(self) -> RecordingStep | None:
        """None once there is nothing more to record."""
        return self._steps[0] if self._steps else None

    @property
    def results(self) -> list[Result]:
        answered = [] if self.symptoms is None else [screen_symptoms(self.symptoms, self._pinned.symptoms)]
        return self._heard + answered

    def take(self, clip: Clip, screening: Screening) -> None:
        step = self._steps[0]
        self.tries += 1
        self._heard += screening.results
        if screening.results and self.may_keep:
            self._recordings[step.sound] = clip
        if not screening.results and self.tries == MOST_TRIES:
            self.given_up.append(step)
        if screening.results or self.tries == MOST_TRIES:
            self._steps.pop(0)
            self.tries = 0

    def finished(self, code: str) -> Visit:
        scores = [
            VisitScore(
                self._pinned.checksums[result.card.name],
                result.card.name,
                result.card.condition,
                result.score,
                result.likelihood(self.station.prevalences).band.value,
            )
            for result in self.results
        ]
        outcome = ASSESSED if self._heard else NOT_ASSESSED
        return Visit(code, outcome, scores, recordings=self._recordings, keep_days=self.station.keep_days)
