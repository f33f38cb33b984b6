"""One figure for each condition, from the answers and the recordings."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from tussis.engine.models.card import Figures
from tussis.engine.screening.joint import Joint, JointFigures, joint_of
from tussis.engine.screening.likelihood import Band, Likelihood, at_prevalence, log_ratios
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.symptoms import SymptomModel, screen_symptoms, symptom_of
from tussis.engine.words.conditions import SYMPTOM_ANSWERS


@dataclass(frozen=True)
class Conclusion:
    """It rests on the answers, on a sound, or on both."""

    answers: Result | None
    sound: Result | None
    joint: Joint | None = None
    symptoms: Collection[str] = ()

    @property
    def results(self) -> list[Result]:
        return [each for each in (self.answers, self.sound) if each]

    @property
    def condition(self) -> str:
        return self.results[0].card.condition

    @property
    def self_reported(self) -> bool:
        """The person says that they have it, and no recording can gainsay that."""
        return self.condition == "cold" and "cold" in self.symptoms

    @property
    def joint_figures(self) -> JointFigures | None:
        """Telling people with symptoms apart is harder, so they are shown the figures of their like."""
        return None if self.joint is None else self.joint.symptomatic if self.symptoms else self.joint.everyone

    @property
    def figures(self) -> Figures:
        """Where the sound counts for nothing, they are the answers' own, which rest on more people."""
        joint = self.joint_figures if self.joint and self.joint.weight else None
        return joint.together if joint else self.results[0].card.evaluation.headline

    def likelihood(self, prevalences: Mapping[str, float]) -> Likelihood:
        first = self.results[0].likelihood(prevalences)
        if not (self.joint and self.answers and self.sound):
            return first
        (told, _, told_high), (heard, _, heard_high) = (log_ratios(each.card, each.score) for each in self.results)
        estimate = told + self.joint.weight * heard
        # The two were calibrated apart, so their errors add as independent ones do.
        margin = math.hypot(told_high - told, self.joint.weight * (heard_high - heard))
        joined = at_prevalence((estimate, estimate - margin, estimate + margin), first.prevalence)
        # By the joined interval, which widens as the sound leans, a more telling cough could take "raised" away.
        return replace(joined, band=first.band if estimate * told > 0 else Band.INCONCLUSIVE)


def conclude(
    heard: Sequence[Result], symptoms: Collection[str] | None, model: SymptomModel | None = None
) -> list[Conclusion]:
    """A sound is joined to the answers only where the two were measured together. Otherwise it stands alone."""
    alone = [Conclusion(None, result, symptoms=symptoms or ()) for result in heard]
    if symptoms is None:
        return alone
    answers = screen_symptoms(symptoms, model)
    if any(each.card.condition == answers.card.condition and _has_taken(each, symptoms) for each in heard):
        return alone
    for position, result in enumerate(heard):
        if result.card.condition == answers.card.condition and (joint := joint_of(answers.card, result.card)):
            return [Conclusion(answers, result, joint, symptoms), *alone[:position], *alone[position + 1 :]]
    return [Conclusion(answers, None, symptoms=symptoms), *alone]


def _has_taken(result: Result, symptoms: Collection[str]) -> bool:
    """Whether a model of several parts asked about symptoms itself, and about all that were reported."""
    asking = result.given.joining.answers if result.given and SYMPTOM_ANSWERS in result.card.sound else None
    asked = set(filter(None, map(symptom_of, asking.questions if asking else [])))
    return bool(asked) and asked >= set(symptoms)
