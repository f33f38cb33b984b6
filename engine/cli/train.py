"""`tussis train`, `evaluate`, `recipes` and `rebuild`"""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli import options
from engine.cli.lines import say
from engine.errors import TussisError


def train(
    table: options.TableArgument,
    label: options.Label,
    recipe: Annotated[str, typer.Option(help="A name from `tussis recipes`, or a TOML file.")],
    out: Annotated[Path, typer.Option(help="The model file. Its report and predictions go beside it.")],
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    split: options.Split = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    subsets: options.Subsets = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    name: Annotated[str | None, typer.Option(help="The model's name. By default, its file's.")] = None,
    condition: Annotated[str | None, typer.Option(help="What it detects. By default, the label column.")] = None,
    tested_on: Annotated[str | None, typer.Option(help="One sentence for the card on who was recorded.")] = None,
    credit: Annotated[list[str] | None, typer.Option(help="A data source to credit on the card.")] = None,
    noises: options.Noises = None,
    unlabelled: options.Unlabelled = None,
    seed: options.Seed = 0,
    budget: options.Budget = None,
    skip_missing: options.SkipMissing = False,
    install: Annotated[bool, typer.Option("--install", help="Use the model in Screen from now on.")] = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Train a model, and measure it on people it has not seen."""
    from engine.cli.terminal import print_paragraphs, terminal_job
    from engine.datasets.project import is_project
    from engine.models.library import check_installable, install_model
    from engine.models.model_file import check_replaceable
    from engine.reports.report import check_report, predictions_path, report_path, save_trained
    from engine.reports.sections import summary
    from engine.settings import prefer_model
    from engine.storage import check_output
    from engine.training.recipe import read_recipe
    from engine.training.recipe_files import recipe_path
    from engine.training.train import About
    from engine.training.train import train as train_model
    from engine.workspace.training import store_held_out

    parsed = read_recipe(recipe, budget)
    parsed = parsed.without_missing_networks() if skip_missing else parsed
    report = report_path(out)
    for path in (out, report, predictions_path(report)):
        check_output(path, [table, recipe_path(recipe)])
    check_replaceable(out)
    check_report(report, named=False)
    about = About(name=name or out.stem, condition=condition, tested_on=tested_on, credits=credit or [])
    if install:
        check_installable(about.name)
    columns = {"speaker": speaker, "split": split, "strata": strata, "sound": sound, "sheet": sheet, "ignored": ignored}
    source = options.make_source(
        table, label, positive, negative, subsets, noises=noises, unlabelled=unlabelled, **columns
    )
    with terminal_job(scheduler) as job:
        trained = train_model(source, parsed, about, seed, job)
        save_trained(trained, out)
    if is_project(table):
        store_held_out(trained)
    if install:
        install_model(trained.model)
        prefer_model(about.name)
    use = "Screen now uses it." if install else f"To use it in Screen: tussis models install {out}"
    card = trained.model.card
    print_paragraphs([*summary(card), *card.caveats, f"Wrote {out}, {report} and {predictions_path(report)}.", use])


def evaluate(
    model: Annotated[str, typer.Argument(help="A model's name or file.")],
    table: options.TableArgument,
    label: options.Label,
    out: Annotated[Path | None, typer.Option(help="The HTML report. By default, MODEL-on-TABLE.html here.")] = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    subsets: options.Subsets = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    other_people: options.OtherPeople = False,
    include_seen: Annotated[bool, typer.Option("--include-seen", help="Keep the people it was trained on.")] = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Measure a model on other recordings, leaving out those that it was trained on."""
    from engine.cli.terminal import print_paragraphs, print_sections, terminal_job
    from engine.models.library import Library
    from engine.reports.report import check_report, predictions_path, write_evaluation_report
    from engine.reports.sections import evaluation_sections
    from engine.storage import check_output
    from engine.training.evaluate import evaluate as evaluate_model

    found = Library.load().find(model)
    report = out or Path(f"{Path(model).stem}-on-{table.resolve().stem}.html")
    check_output(report, [table, Path(model)], (".html",))
    check_output(predictions_path(report), [table])
    check_report(report, named=bool(out))
    columns = {"speaker": speaker, "strata": strata, "sound": sound, "sheet": sheet, "ignored": ignored}
    source = options.make_source(table, label, positive, negative, subsets, **columns)
    with terminal_job(scheduler) as job:
        evaluated = evaluate_model(found, source, job, include_seen=include_seen, other_people=other_people)
        write_evaluation_report(evaluated, report)
    print_sections(evaluation_sections(evaluated.evaluation, evaluated.caveats, []))
    print_paragraphs(["", f"Wrote {report} and {predictions_path(report)}."])


def recipes(name: Annotated[str | None, typer.Argument(help="Print this one, to copy and change.")] = None) -> None:
    """List the recipes that come with Tussis."""
    from engine.cli.terminal import print_table
    from engine.datasets.text_file import read_text
    from engine.training.recipe_files import recipe_descriptions, recipe_path

    if name:
        say(read_text(recipe_path(name)), nl=False)
    else:
        print_table(["Recipe", ""], recipe_descriptions().items())


def rebuild(
    data: Annotated[Path, typer.Argument(help="The folder that holds the corpora.")],
    only: Annotated[list[str] | None, typer.Option(help="Rebuild just this model. Repeat for several.")] = None,
) -> None:
    """Train the bundled models again, in place."""
    from engine.cli.terminal import print_paragraphs, terminal_job
    from engine.training.bundle import builders

    found = builders(data)
    if unknown := set(only or []) - set(found):
        raise TussisError(f"--only {min(unknown)}: choose from {', '.join(found)}.")
    for name in only or found:
        with terminal_job() as job:
            outcome = found[name](job)
        print_paragraphs([f"{name}: {outcome}"])
