"""Several recipes on the same recordings and the same nested folds."""

from collections.abc import Mapping
from dataclasses import dataclass

from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.datasets.dataset import Dataset, Source
from tussis.engine.datasets.measuring import Measured, measure_dataset
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Estimate
from tussis.engine.models.kinds import AnyEvaluation
from tussis.engine.training.appraisal import appraise, convergence_caveats, uncontrolled
from tussis.engine.training.nested import Experiment
from tussis.engine.training.plan import make_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.replays import Replayer
from tussis.engine.training.train import checked_dataset
from tussis.engine.words.phrases import Text

_UNSHARED = Problem("not measurable", "Another recipe cannot use it.")


@dataclass(frozen=True)
class Compared:
    name: str
    recipe: Recipe
    evaluation: AnyEvaluation
    lead: Estimate
    """Its headline AUC less that of the first recipe, with a paired interval."""
    caveats: list[Text]


def compare_recipes(source: Source, recipes: Mapping[str, Recipe], seed: int, job: Job) -> list[Compared]:
    """The folds are those of the first recipe. A member that several recipes share is fitted once."""
    for name in (name for name, recipe in recipes.items() if recipe.has_parts):
        raise TussisError(
            f"{name}: has several parts, so it is measured on visits and not on recordings. Train it, and its report "
            "compares its parts on the same folds."
        )
    datasets = [checked_dataset(source, recipe) for recipe in recipes.values()]
    measured = _measure_alike(datasets[0], recipes, job)
    dataset = next(iter(measured.values())).dataset
    sample = dataset.sample
    plan = make_plan(dataset, sample, next(iter(recipes.values())).validation, seed)
    bootstrap, compared, scores = Bootstrap(sample), [], []
    for name, recipe in recipes.items():
        replayer = Replayer(recipe.preparation, recipe.views, recipe.lowest_rate or 0, recipe.augmentation, seed)
        replays = replayer.replay(measured[name], plan.tested, 0, job)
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
