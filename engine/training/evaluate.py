"""Measures a finished model on recordings that it has not seen."""

from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.datasets.answers import answer_caveats, visit_answers
from tussis.engine.datasets.dataset import Dataset, Source
from tussis.engine.datasets.measuring import Measured
from tussis.engine.datasets.visits import Visits, visits_of
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.jobs.job import Job
from tussis.engine.models.answers import design
from tussis.engine.models.card import Baseline, Card
from tussis.engine.models.fusion import Fusion
from tussis.engine.models.joined_model import JoinedModel, WholeModel
from tussis.engine.models.joining import Joining
from tussis.engine.models.kinds import AnyCard, AnyEvaluation
from tussis.engine.models.model import AnyModel
from tussis.engine.screening.joined import questions_of
from tussis.engine.training.appraisal import appraise, caveats
from tussis.engine.training.baselines import metadata_baselines, shuffle_labels
from tussis.engine.training.joined_cards import part_figures
from tussis.engine.training.joined_folds import SoundLeanings, as_they_came
from tussis.engine.training.recognition import telling_view
from tussis.engine.training.replays import Replayer, Replays
from tussis.engine.training.robustness import trial_caveats, trial_figures
from tussis.engine.training.unseen import unseen_recordings
from tussis.engine.words.conditions import SYMPTOM_ANSWERS
from tussis.engine.words.phrases import Text, phrase

_METHOD = "The saved model, with its own threshold."
_BY_FEATURES = (
    "The model or this data has features in place of audio, so re-encoded, quieter or trimmed copies of its training "
    "recordings cannot be known. Any that are here under other speaker ids flatter these figures."
)
_EXACT_ONLY = (
    "This model knows only exact copies of its training recordings, and no speaker ids, so others may flatter these "
    "figures. Train it again to have them left out too."
)


@dataclass(frozen=True, eq=False)
class Evaluated:
    card: AnyCard
    model: WholeModel
    dataset: Dataset
    evaluation: AnyEvaluation
    caveats: list[Text]
    scores: Floats
    log_ratios: Floats


def evaluate_model(
    model: WholeModel, source: Source, job: Job, *, include_seen: bool = False, other_people: bool = False
) -> Evaluated:
    """With `other_people`, a speaker id that was also in training does not mean the same person."""
    model.require()
    sounds, seen = unseen_recordings(model, source, job, include_seen=include_seen, other_people=other_people)
    if isinstance(model, JoinedModel):
        visits = visits_of([measured.dataset for _, measured in sounds])
        dataset, scores, evaluation = _several_sounds(model.joining, visits, sounds, job)
        found = [phrase("visits"), *caveats(dataset, evaluation), *answer_caveats(visits, questions_of(model.parts))]
    else:
        dataset, scores, evaluation = _one_sound(*sounds[0], job)
        found = [*caveats(dataset, evaluation), *trial_caveats(evaluation.trials)]
    warning = f"The model was trained on {seen} of these recordings or their speakers, so these figures flatter it."
    found = [warning, *found] if include_seen and seen else found
    found += [] if sounds[0][0].manifest.training_set else [_EXACT_ONLY]
    found += [_BY_FEATURES] if telling_view(sounds[0][0], has_audio=dataset.has_files) else []
    log_ratios = np.array([model.card.log_ratios(scores[0]) if isinstance(model.card, Card) else []])
    return Evaluated(model.card, model, dataset, evaluation, found, scores, log_ratios)


def _one_sound(model: AnyModel, measured: Measured, job: Job) -> tuple[Dataset, Floats, AnyEvaluation]:
    dataset, sample, fusion = measured.dataset, measured.dataset.sample, model.manifest.fusion
    replays, margins = _margins(model, measured, None, job)
    replayed = fusion.score(margins, replays.telephone)[None]
    opinions = fusion.probabilities(margins, replays.telephone) - 0.5 if isinstance(fusion, Fusion) else margins
    members = [
        (figures.name, figures.setting, opinions[None, : len(sample), ..., index])
        for index, figures in enumerate(model.card.evaluation.members)
    ]
    scores, trials = replayed[:, : len(sample)], trial_figures(replays, sample.leanings(replayed), model.limits)
    return dataset, scores, appraise(dataset, scores, members, _baselines(measured, scores), _METHOD, trials)


def _several_sounds(
    joining: Joining, visits: Visits, sounds: list[tuple[AnyModel, Measured]], job: Job
) -> tuple[Dataset, Floats, AnyEvaluation]:
    dataset, sample, leanings = visits.dataset, visits.dataset.sample, dict[str, Floats]()
    for (part, measured), rows in zip(sounds, visits.of_rows, strict=True):
        replays, margins = _margins(part, measured, 0, job)
        own = part.manifest.fusion.score(margins, replays.telephone)
        leanings[part.card.sound] = SoundLeanings(sample, rows).of(np.arange(len(rows)), own)
    if (asking := joining.answers) and not np.isnan(
        said := design(asking.questions, visit_answers(visits, asking.questions))
    ).all():
        leanings[SYMPTOM_ANSWERS] = asking.margins(said)
    each_alone = {
        tuple(each.parts): each.score(leanings)[None]
        for each in joining.combinations
        if leanings.keys() >= {*each.parts}
    }
    scores = as_they_came(each_alone)
    evaluation = appraise(dataset, scores, [], _baselines(Measured(dataset, [], {}), scores), _METHOD)
    parts = (part_figures(dataset, names, own) for names, own in each_alone.items() if len(names) in (1, len(leanings)))
    return dataset, scores, evaluation.model_copy(update={"subgroups": [*filter(None, parts), *evaluation.subgroups]})


def _margins(model: AnyModel, measured: Measured, tried: int | None, job: Job) -> tuple[Replays, Floats]:
    replayer = Replayer(model.manifest.preparation, model.views, model.manifest.lowest_rate)
    replays = replayer.replay(measured, np.arange(len(measured.recordings)), tried, job)

    def margins_of(index: int) -> Floats:
        return model.margins({view: clips[index] for view, clips in replays.features.items()})

    return replays, np.array(list(job.map(margins_of, range(len(replays.items)), "Scoring")))


def _baselines(measured: Measured, scores: Floats) -> list[Baseline]:
    shuffled = shuffle_labels(measured.dataset.sample.unstratified(), None, 0)
    chance = Baseline(title=phrase("shuffled-labels"), auc=Bootstrap(shuffled).estimate(metrics.auc, scores))
    return [chance, *metadata_baselines(measured)]
