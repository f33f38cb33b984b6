"""Several recipes on the same recordings and the same nested folds."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.datasets.dataset import Dataset, Source
from engine.datasets.features import Measured, measure_dataset
from engine.errors import Problem
from engine.evaluation import metrics
from engine.evaluation.figures import Bootstrap
from engine.jobs import Job
from engine.models.card import Estimate, Evaluation
from engine.training.appraisal import appraise, convergence_caveats, uncontrolled
from engine.training.nested import Experiment
from engine.training.plan import make_plan
from engine.training.recipe import Recipe
from engine.training.replays import Player
from engine.training.train import checked_dataset

_UNSHARED = Problem("not measurable", "Another recipe cannot use it.")


@dataclass(frozen=True)
class Compared:
    name: str
    recipe: Recipe
    evaluation: Evaluation
    lead: Estimate
    """Its headline AUC less that of the first recipe, with a paired interval."""
    caveats: list[str]


def compare_recipes(source: Source, recipes: Mapping[str, Recipe], seed: int, job: Job) -> list[Compared]:
    """The folds are those of the first recipe. A member that several recipes share is fitted once."""
    datasets = [checked_dataset(source, recipe) for recipe in recipes.values()]
    measured = _measure_alike(datasets[0], recipes, job)
    dataset = next(iter(measured.values())).dataset
    sample = dataset.sample()
    plan = make_plan(dataset, sample, next(iter(recipes.values())).validation, seed)
    bootstrap, compared, scores = Bootstrap(sample), [], []
    for name, recipe in recipes.items():
        player = Player(recipe.preparation, recipe.views, recipe.lowest_rate or 0, recipe.augmentation, seed)
        replays = player.replay(measured[name], plan.tested, 0, job)
        held_out = Experiment(recipe, replays, seed).held_out(sample, plan, job, name)
        scores.append(held_out.scores)
        members = [
            (title, "", alone) for title, alone in zip(recipe.member_names(), held_out.member_scores, strict=True)
        ]
        evaluation = appraise(dataset, held_out.scores, members, [], plan.method)
        lead = bootstrap.difference(metrics.auc, scores[-1], scores[0])
        caveats = [*uncontrolled(dataset), *convergence_caveats(held_out.converged)]
        compared.append(Compared(name, recipe, evaluation, lead, caveats))
    return compared


def _measure_alike(dataset: Dataset, recipes: Mapping[str, Recipe], job: Job) -> dict[str, Measured]:
    """A recording that one recipe cannot use is left out for all."""
    lowest_rate = max(recipe.lowest_rate or 0 for recipe in recipes.values())
    by_preparation = {}
    for preparation in dict.fromkeys(recipe.preparation for recipe in recipes.values()):
        views = dict.fromkeys(
            v for recipe in recipes.values() if recipe.preparation == preparation for v in recipe.views
        )
        by_preparation[preparation] = measure_dataset(dataset, preparation, list(views), job, lowest_rate)
    shared = set.intersection(*({id(row) for row in each.dataset.table.rows} for each in by_preparation.values()))

    def shared_only(measured: Measured) -> Measured:
        rows = enumerate(measured.dataset.table.rows)
        return measured.without({index: _UNSHARED for index, row in rows if id(row) not in shared})

    return {name: shared_only(by_preparation[recipe.preparation]) for name, recipe in recipes.items()}
