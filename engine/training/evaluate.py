"""Measures a finished model on recordings that it has not seen."""

from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.datasets.measuring import Measured, measure_dataset
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import FEWEST_PEOPLE, Bootstrap
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Baseline, Card
from tussis.engine.models.fusion import Fusion
from tussis.engine.models.kinds import AnyCard, AnyEvaluation, ClassCard
from tussis.engine.models.limits import Limits
from tussis.engine.models.model import AnyModel, Manifest
from tussis.engine.training.appraisal import appraise, caveats, check_measurable
from tussis.engine.training.baselines import metadata_baselines, shuffle_labels
from tussis.engine.training.plan import check_enough
from tussis.engine.training.recognition import seen_recordings, seen_speakers, telling_view, with_their_people
from tussis.engine.training.replays import Replayer
from tussis.engine.training.robustness import trial_caveats, trial_figures
from tussis.engine.words.language import in_english
from tussis.engine.words.phrases import Text, phrase

_SEEN = Problem("trained on", "The model was trained on this recording or this person.")
_OTHER_PEOPLE = "If the ids only happen to be the same as in training, add --other-people."
_SAME_ID = Problem("same speaker id as in training", f"The model was trained on this speaker id. {_OTHER_PEOPLE}")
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
    manifest: Manifest
    dataset: Dataset
    evaluation: AnyEvaluation
    caveats: list[Text]
    scores: Floats
    log_ratios: Floats


def evaluate_model(
    model: AnyModel, source: Source, job: Job, *, include_seen: bool = False, other_people: bool = False
) -> Evaluated:
    """With `other_people`, a speaker id that was also in training does not mean the same person."""
    model.require()
    card, manifest = model.card, model.manifest
    dataset = read_dataset(source_for(card, source).model_copy(update={"sound": source.sound or card.sound}))
    if dataset.sound != card.sound:
        raise TussisError(f"{source.table}: holds the sound “{dataset.sound}”, but the model needs “{card.sound}”.")
    check_enough(dataset, dataset.sample, "the data")
    check_measurable(dataset)
    everything = measure_dataset(dataset, manifest.preparation, model.views, job, manifest.lowest_rate)
    met = _met_in_training(model, everything, other_people)
    unseen, seen = everything.without(met).without_rare_classes(), len(met)
    if seen and not include_seen and unseen.dataset.sample.fewest_people() < FEWEST_PEOPLE:
        share = "too many" if seen < len(everything.recordings) else "all"
        raise TussisError(
            f"{source.table}: the model was trained on {share} of these people, so its figures here would flatter it. "
            "Its card has the held-out ones. To score them all the same, add --include-seen."
            + f" {_OTHER_PEOPLE}"
            * (_SAME_ID in met.values())
        )
    measured = _within_limits(everything if include_seen else unseen, model.limits).without_rare_classes()
    dataset, sample = measured.dataset, measured.dataset.sample
    check_enough(dataset, sample, "the data")

    replays = Replayer(manifest.preparation, model.views, manifest.lowest_rate).replay(
        measured, np.arange(len(sample)), None, job
    )

    def margins_of(index: int) -> Floats:
        return model.margins({view: clips[index] for view, clips in replays.features.items()})

    margins = np.array(list(job.map(margins_of, range(len(replays.items)), "Scoring")))
    replayed = manifest.fusion.score(margins, replays.telephone)[None]
    scores, fusion = replayed[:, : len(sample)], manifest.fusion
    opinions = fusion.probabilities(margins, replays.telephone) - 0.5 if isinstance(fusion, Fusion) else margins
    members = [
        (figures.name, figures.setting, opinions[None, : len(sample), ..., index])
        for index, figures in enumerate(card.evaluation.members)
    ]
    shuffled = shuffle_labels(sample.unstratified(), None, 0)
    baselines = [
        Baseline(title=phrase("shuffled-labels"), auc=Bootstrap(shuffled).estimate(metrics.auc, scores)),
        *metadata_baselines(measured),
    ]
    trials = trial_figures(replays, sample.leanings(replayed), model.limits)
    evaluation = appraise(dataset, scores, members, baselines, "The saved model, with its own threshold.", trials)
    warning = f"The model was trained on {seen} of these recordings or their speakers, so these figures flatter it."
    found: list[Text] = [
        *([warning] if include_seen and seen else []),
        *caveats(dataset, evaluation),
        *trial_caveats(trials),
    ]
    found += [] if manifest.training_set else [_EXACT_ONLY]
    found += [_BY_FEATURES] if telling_view(model, has_audio=dataset.has_files) else []
    log_ratios = np.array([card.log_ratios(scores[0]) if isinstance(card, Card) else []])
    return Evaluated(card, manifest, dataset, evaluation, found, scores, log_ratios)


def source_for(card: AnyCard, source: Source) -> Source:
    """The labels are read as the model's own were."""
    if card.kind != "yes-no" and (source.positive or source.negative):
        raise TussisError(f"--positive and --negative are for yes or no, but {card.name} is of the kind “{card.kind}”.")
    return source.model_copy(update={"kind": card.kind, "classes": card.classes if isinstance(card, ClassCard) else []})


def _met_in_training(model: AnyModel, measured: Measured, other_people: bool) -> dict[int, Problem]:
    dataset = measured.dataset
    by_id = [] if other_people else np.flatnonzero(seen_speakers(model, dataset.speakers)).tolist()
    by_content = with_their_people(seen_recordings(model, measured.recordings, measured.features), dataset.people)
    return dict.fromkeys(by_id, _SAME_ID) | dict.fromkeys(np.flatnonzero(by_content).tolist(), _SEEN)


@in_english()
def _within_limits(measured: Measured, limits: Limits) -> Measured:
    """Less the recordings that screening would refuse."""
    problems = (each.acoustics and limits.problem(each.acoustics) for each in measured.recordings)
    return measured.without({index: problem for index, problem in enumerate(problems) if problem})
