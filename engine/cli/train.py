"""`tussis train`, `evaluate` and `recipes`"""

from itertools import takewhile
from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.cli import options
from tussis.engine.cli.lines import say


def train(
    table: options.TableArgument,
    label: options.Label,
    recipe: Annotated[str, typer.Option(help="A name from `tussis recipes`, or a TOML file.")],
    out: Annotated[Path, typer.Option(help="The model file. Its report and predictions go beside it.")],
    kind: options.Kind = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    split: options.Split = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    subsets: options.Subsets = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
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
    from tussis.engine.cli.terminal import print_paragraphs, terminal_job
    from tussis.engine.reports.report import predictions_path, report_path

    with terminal_job(scheduler) as job:
        model = tussis.train(
            table,
            label,
            recipe,
            out=out,
            install=install,
            name=name,
            condition=condition,
            tested_on=tested_on,
            credit=credit,
            subset=subsets,
            noises=noises,
            unlabelled=unlabelled,
            seed=seed,
            budget=budget,
            skip_missing=skip_missing,
            job=job,
            kind=kind,
            positive=positive,
            negative=negative,
            speaker=speaker,
            split=split,
            strata=strata,
            sound=sound,
            sheet=sheet,
            ignore=ignored,
            regions=regions,
        )
    use = "Screen now uses it." if install else f"To use it in Screen: tussis models install {out}"
    wrote = f"Wrote {out}, {report_path(out)} and {predictions_path(report_path(out))}."
    print_paragraphs([*model.report.sections[0].paragraphs, *model.caveats, wrote, use])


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
    regions: options.Regions = None,
    other_people: options.OtherPeople = False,
    include_seen: Annotated[bool, typer.Option("--include-seen", help="Keep the people it was trained on.")] = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Measure a model on other recordings, leaving out those that it was trained on."""
    from tussis.engine.cli.terminal import print_paragraphs, print_sections, terminal_job
    from tussis.engine.reports.report import check_report, predictions_path

    report = out or Path(f"{Path(model).stem}-on-{table.resolve().stem}.html")
    if not out:
        check_report(report, named=False)
    with terminal_job(scheduler) as job:
        result = tussis.evaluate(
            model,
            table,
            label,
            out=report,
            subset=subsets,
            other_people=other_people,
            include_seen=include_seen,
            job=job,
            positive=positive,
            negative=negative,
            speaker=speaker,
            strata=strata,
            sound=sound,
            sheet=sheet,
            ignore=ignored,
            regions=regions,
        )
    print_sections(takewhile(lambda section: not section.plot, result.report.sections[1:]))
    print_paragraphs(["", f"Wrote {report} and {predictions_path(report)}."])


def recipes(name: Annotated[str | None, typer.Argument(help="Print this one, to copy and change.")] = None) -> None:
    """List the recipes that come with Tussis."""
    from tussis.engine.cli.terminal import print_table
    from tussis.engine.tables.text_file import read_text
    from tussis.engine.training.recipe_files import bundled_recipes, recipe_path

    if name:
        say(read_text(recipe_path(name)), nl=False)
    else:
        print_table(["Recipe", ""], bundled_recipes().items())
