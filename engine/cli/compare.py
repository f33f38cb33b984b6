"""`tussis compare`"""

from typing import Annotated

import typer

from engine.cli import options


def compare(
    table: options.TableArgument,
    label: options.Label,
    recipe: Annotated[list[str], typer.Option(help="A recipe's name or file. Repeat. The first sets the folds.")],
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    split: options.Split = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    noises: options.Noises = None,
    unlabelled: options.Unlabelled = None,
    seed: options.Seed = 0,
    budget: options.Budget = None,
    skip_missing: options.SkipMissing = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Measure several recipes on the same nested folds, without saving a model."""
    from engine.cli.terminal import print_paragraphs, print_table, terminal_job
    from engine.training.comparison import compare_recipes
    from engine.training.recipe import read_recipe

    recipes = {name: read_recipe(name, budget) for name in recipe}
    if skip_missing:
        recipes = {name: each.without_missing_networks() for name, each in recipes.items()}
    columns = {"speaker": speaker, "split": split, "strata": strata, "sound": sound, "sheet": sheet, "ignored": ignored}
    source = options.make_source(
        table, label, positive, negative, None, noises=noises, unlabelled=unlabelled, **columns
    )
    with terminal_job(scheduler) as job:
        compared = compare_recipes(source, recipes, seed, job)
    rows = [[c.name, str(c.evaluation.headline.auc), str(c.evaluation.headline.uar), str(c.lead)] for c in compared]
    print_table(["Recipe", "AUC", "UAR", f"AUC less that of {compared[0].name}"], rows)
    evaluation = compared[0].evaluation
    counts = f"{evaluation.headline.positives} positive and {evaluation.headline.negatives} negative recordings"
    descriptions = (" ".join([f"{each.name}:", each.recipe.description, *each.caveats]) for each in compared)
    print_paragraphs(["", f"{evaluation.headline.title}: {counts}. {evaluation.method}", *descriptions])
