"""Measures a finished model on recordings that it has not seen."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.datasets.dataset import Dataset, Source, read_dataset
from engine.datasets.features import Measured, measure_dataset
from engine.errors import Problem, TussisError
from engine.evaluation import metrics
from engine.evaluation.figures import Bootstrap
from engine.jobs import Job
from engine.language import in_english
from engine.models.card import Baseline, Card, Evaluation
from engine.models.limits import Limits
from engine.models.model import Model
from engine.training.appraisal import appraise, caveats, check_measurable
from engine.training.baselines import metadata_baselines, shuffle_labels
from engine.training.plan import check_enough, cross_validation_plan
from engine.training.recipe import Validation
from engine.training.replays import Player
from engine.training.robustness import trial_caveats, trial_figures

_SEEN = Problem("trained on", "The model was trained on this recording or this person.")


@dataclass(frozen=True, eq=False)
class Evaluated:
    card: Card
    dataset: Dataset
    evaluation: Evaluation
    caveats: list[str]
    scores: Floats
    log_ratios: Floats


def evaluate(model: Model, source: Source, job: Job, *, include_seen: bool = False) -> Evaluated:
    model.require()
    card, manifest = model.card, model.manifest
    dataset = read_dataset(source if source.sound else source.model_copy(update={"sound": card.sound}))
    if dataset.sound != card.sound:
        raise TussisError(f"{source.table}: holds the sound “{dataset.sound}”, but the model needs “{card.sound}”.")
    check_enough(dataset, dataset.sample(), "the data")
    check_measurable(dataset)
    everything = measure_dataset(dataset, manifest.preparation, model.views, job, manifest.lowest_rate)
    unseen = everything.without_people_of(set(manifest.fingerprints), _SEEN)
    seen = len(everything.recordings) - len(unseen.recordings)
    if seen and not unseen.recordings and not include_seen:
        raise TussisError(
            f"{source.table}: the model was trained on all of these people, so its figures here would flatter it. "
            "Its card has the held-out ones. To score them all the same, add --include-seen."
        )
    measured = _within_limits(everything if include_seen else unseen, model.limits)
    dataset, sample = measured.dataset, measured.dataset.sample()
    check_enough(dataset, sample, "the data")

    replays = Player(manifest.preparation, model.views, manifest.lowest_rate).replay(
        measured, np.arange(len(sample)), None, job
    )

    def margins_of(index: int) -> Floats:
        return model.margins({view: clips[index] for view, clips in replays.features.items()})

    margins = np.array(list(job.map(margins_of, range(len(replays.items)), "Scoring")))
    replayed = manifest.fusion.score(margins, replays.telephone)[None]
    scores, opinions = replayed[:, : len(sample)], manifest.fusion.probabilities(margins, replays.telephone)
    members = [
        (figures.name, figures.setting, probabilities[None] - 0.5)
        for figures, probabilities in zip(card.evaluation.members, opinions[: len(sample)].T, strict=True)
    ]
    shuffled = shuffle_labels(sample.unstratified(), None, 0)
    baselines = [
        Baseline(title="shuffled labels", auc=Bootstrap(shuffled).estimate(metrics.auc, scores)),
        *metadata_baselines(measured, cross_validation_plan(sample, Validation(), 0)),
    ]
    trials = trial_figures(replays, replayed, model.limits)
    evaluation = appraise(dataset, scores, members, baselines, "The saved model, with its own threshold.", trials)
    warning = f"The model was trained on {seen} of these recordings or their speakers, so these figures flatter it."
    found = [*([warning] if include_seen and seen else []), *caveats(dataset, evaluation), *trial_caveats(trials)]
    return Evaluated(card, dataset, evaluation, found, scores, np.array([card.log_ratios(scores[0])]))


@in_english()
def _within_limits(measured: Measured, limits: Limits) -> Measured:
    """Less the recordings that screening would refuse."""
    problems = (each.acoustics and limits.problem(each.acoustics) for each in measured.recordings)
    return measured.without({index: problem for index, problem in enumerate(problems) if problem})
