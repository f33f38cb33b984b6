"""One result from the parts of a model that a person gave."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.models.answers import Question, design
from tussis.engine.models.joining import Joining
from tussis.engine.models.model import AnyModel
from tussis.engine.screening.outcomes import Given, Outcome, outcome_of
from tussis.engine.words.conditions import SYMPTOM_ANSWERS


def questions_of(models: Sequence[AnyModel]) -> list[Question]:
    asking = (model.whole.answers for model in models if model.whole and model.whole.answers)
    return list({question.name: question for part in asking for question in part.questions}.values())


def joined_outcome(joining: Joining, leanings: Mapping[str, Floats]) -> Outcome | None:
    """None if too few people gave these parts for the model to have been measured on them."""
    if not (combination := joining.best_for(leanings)):
        return None
    return replace(
        outcome_of(combination.card, combination.score(leanings)[0], {}), given=Given(joining, dict(leanings))
    )


def with_parts_joined(outcomes: Sequence[Outcome], answers: Mapping[str, str]) -> list[Outcome]:
    """All are one person's. Several recordings of one sound are averaged."""
    groups: dict[object, list[Outcome]] = {}
    for position, each in enumerate(outcomes):
        groups.setdefault(each.card.name if each.given else position, []).append(each)
    return [_joined(group, answers) or group[0] for group in groups.values()]


def _joined(group: Sequence[Outcome], answers: Mapping[str, str]) -> Outcome | None:
    if not (given := [each.given for each in group if each.given]):
        return None
    joining, names = given[0].joining, {name for each in given for name in each.leanings} - {SYMPTOM_ANSWERS}
    leanings = {name: np.mean([e.leanings[name] for e in given if name in e.leanings], axis=0) for name in names}
    if joining.answers:
        [told] = joining.answers.margins(design(joining.answers.questions, [answers]))
        leanings |= {} if np.isnan(told).any() else {SYMPTOM_ANSWERS: told}
    return joined_outcome(joining, leanings)
