"""Trains a model and measures it."""

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source
from tussis.engine.datasets.measuring import measure_dataset
from tussis.engine.jobs.job import Job
from tussis.engine.training.appraisal import check_measurable
from tussis.engine.training.baselines import metadata_baselines, shuffled_baseline
from tussis.engine.training.one_sound import About, OneSound, Trained, checked_dataset, with_heard_sound
from tussis.engine.training.plan import make_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.several_sounds import train_joined
from tussis.engine.words.language import tr

__all__ = ["About", "Trained", "checked_dataset", "train_model"]


def train_model(source: Source, recipe: Recipe, about: About, seed: int, job: Job) -> Trained:
    if (source.noises or source.unlabelled) and not recipe.augmentation:
        raise TussisError("--noises and --unlabelled need a recipe with an [augmentation] table.")
    if recipe.has_parts:
        return train_joined(source, recipe, about, seed, job)
    checked = checked_dataset(source, recipe)
    about = about.naming(checked)
    measured = with_heard_sound(measure_dataset(checked, recipe.preparation, recipe.views, job, recipe.lowest_rate))
    dataset = measured.dataset
    plan = make_plan(dataset, dataset.sample, recipe.validation, seed)
    check_measurable(dataset)
    part = OneSound(measured, plan, recipe, seed, job)
    held_out = part.experiment.held_out(dataset.sample, plan, job)
    baselines = shuffled_baseline(
        dataset,
        recipe.validation,
        seed,
        lambda mixed, folds: part.experiment.held_out(mixed, folds, job, tr("Shuffled labels")).scores,
    )
    return part.finish(about, held_out, baselines + metadata_baselines(measured, plan), job)[0]
