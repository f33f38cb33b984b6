"""The card of a model of several parts, and one for each combination of them."""

from collections.abc import Mapping, Sequence

from tussis.engine.base.arrays import Floats
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.evaluation.kinds import EVALUATIONS, measure_any
from tussis.engine.evaluation.splits import Plan
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Baseline, CardBase
from tussis.engine.models.joining import Joining
from tussis.engine.models.kinds import AnyCard, AnyFigures
from tussis.engine.training.appraisal import appraise, caveats, reveals, strongest, tested_on
from tussis.engine.training.cards import make_card
from tussis.engine.training.joined_folds import Parts
from tussis.engine.training.one_sound import About
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import Phrase, Text, joined, phrase, term

_OF_A_RECORDING = ("duration", "silence before the sound", "silence after the sound", "sample rate")
_OF_A_SOUND = ("rooms-move-it", "rooms-untried")


def part_figures(dataset: Dataset, parts: Sequence[str], scores: Floats) -> AnyFigures | None:
    title, strata = phrase("from-parts", parts=joined(list(map(term, parts)), ", ")), dataset.strata_title
    return measure_any(
        phrase("pairs-in-group", group=title, strata=strata) if strata else title, dataset.sample, scores
    )


def combination_cards(
    dataset: Dataset, plan: Plan, scores: Mapping[Parts, Floats], names: Sequence[str], like: AnyCard, job: Job
) -> dict[Parts, AnyCard]:
    """For those that enough people gave."""

    def card(chosen: Parts) -> AnyCard | None:
        parts = [names[each] for each in chosen]
        if not (figures := part_figures(dataset, parts, scores[chosen])):
            return None
        evaluation = EVALUATIONS[like.kind](method=like.evaluation.method, overall=figures)
        own = {"sound": ", ".join(parts), "tested_on": tested_on(figures, dataset), "limits": None, "caveats": []}
        fields = {name: getattr(like, name) for name in CardBase.model_fields} | own
        return make_card(dataset.sample, plan.final.outer.train, scores[chosen], evaluation=evaluation, **fields)

    found = zip(scores, job.map(card, list(scores), tr("Intervals")), strict=True)
    return {chosen: each for chosen, each in found if each}


def whole_card(
    dataset: Dataset,
    plan: Plan,
    scores: Floats,
    baselines: list[Baseline],
    parts: Sequence[AnyCard],
    joining: Joining,
    about: About,
) -> AnyCard:
    """Its main figures are of all visits, each with the parts that it has."""
    evaluation = appraise(dataset, scores, [], [*baselines, *_recording_baselines(parts)], plan.method)
    names = list(dict.fromkeys(name for each in joining.combinations for name in each.parts))
    told = [each.card for each in joining.combinations if len(each.parts) in (1, len(names) - 1, len(names))]
    more = {
        "subgroups": [*(each.evaluation.overall for each in told), *evaluation.subgroups],
        "members": [
            member.model_copy(update={"name": f"{part.sound}: {member.name}"})
            for part in parts
            for member in part.evaluation.members
        ],
        "trials": [
            trial.model_copy(update={"title": _of(part, trial.title)})
            for part in parts
            for trial in part.evaluation.trials
        ],
    }
    of_sounds = [
        _of(part, each)
        for part in parts
        for each in part.caveats
        if isinstance(each, Phrase) and each.key in _OF_A_SOUND
    ]
    return make_card(
        dataset.sample,
        plan.final.outer.train,
        scores,
        name=about.name,
        condition=about.condition,
        sound=", ".join(names),
        description=parts[0].description,
        tested_on=about.tested_on or tested_on(evaluation.overall, dataset),
        evaluation=evaluation.model_copy(update=more),
        settings_searched=sum(each.settings_searched for each in parts),
        settings_tried=about.settings_tried,
        caveats=[*about.caveats, phrase("visits"), *caveats(dataset, evaluation), *of_sounds],
        credits=about.credits,
        licences=list(dict.fromkeys(licence for each in parts for licence in each.licences)),
    )


def _recording_baselines(parts: Sequence[AnyCard]) -> list[Baseline]:
    """How one sound was cut or sampled, where that gives the label away."""
    return [
        each.model_copy(update={"title": phrase("alone", name=_of(part, name))})
        for part in parts
        for each in part.evaluation.baselines
        if isinstance(name := each.predictor, Phrase) and name.key in _OF_A_RECORDING and reveals(strongest(each))
    ]


def _of(part: AnyCard, text: Text) -> Phrase:
    return phrase("of-sound", sound=term(part.sound), text=text)
