"""`tussis explore`"""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import tussis
from tussis.engine.cli import options
from tussis.engine.cli.lines import say
from tussis.engine.exploring.defaults import FEATURES, SIMILAR_COUNT
from tussis.engine.training.recipe_files import DEFAULT_RECIPE

if TYPE_CHECKING:
    from pandas import DataFrame

    from tussis.engine.api.tables import TableOptions

app = typer.Typer(
    help="Map a dataset, find its odd recordings and labels, and look into a model.", no_args_is_help=True
)

Features = Annotated[str | None, typer.Option(help=f"A feature set. By default {FEATURES}, or the one in the table.")]
Out = Annotated[Path | None, typer.Option(help="Write every row to this CSV file.")]
Svg = Annotated[Path | None, typer.Option(help="Draw it in this SVG file.")]
_ROWS_SHOWN = 20


@app.command("map")
def draw_map(
    table: options.TableArgument,
    colour: Annotated[str | None, typer.Option(help="The column to colour the points by.")] = None,
    features: Features = None,
    out: Out = None,
    svg: Svg = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
) -> None:
    """Lay the recordings out so that those which sound alike lie together."""
    from tussis.engine.cli.terminal import terminal_job

    if not out and not svg:
        raise tussis.TussisError("Name a file for the map, with --svg or --out.")
    _check_outputs(table, out, svg)
    _check_column(table, colour, {"sound": sound, "sheet": sheet, "ignore": ignored, "regions": regions})
    with terminal_job() as job:
        found = tussis.explore(table, features, job=job, sound=sound, sheet=sheet, ignore=ignored, regions=regions)
        frame = found.map(colour, svg=svg, job=job)
    _show(table, frame, frame[:0], out)


@app.command()
def similar(
    table: options.TableArgument,
    recording: Annotated[str, typer.Argument(help="Its file, or its number in a project, or its line in a table.")],
    count: Annotated[int, typer.Option(min=1, help="How many to list.")] = SIMILAR_COUNT,
    other_people: Annotated[bool, typer.Option("--other-people", help="Leave out its speaker and its copies.")] = False,
    features: Features = None,
    out: Out = None,
    speaker: options.Speaker = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
) -> None:
    """List the recordings that sound most like one."""
    from tussis.engine.cli.terminal import terminal_job

    _check_outputs(table, out)
    with terminal_job() as job:
        found = tussis.explore(
            table, features, job=job, speaker=speaker, sound=sound, sheet=sheet, ignore=ignored, regions=regions
        )
    frame = found.similar(recording, count, other_people=other_people)
    _show(table, frame, frame, out)


@app.command()
def outliers(
    table: options.TableArgument,
    features: Features = None,
    out: Out = None,
    speaker: options.Speaker = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
) -> None:
    """List the recordings that sound like nobody else's."""
    from tussis.engine.cli.terminal import terminal_job

    _check_outputs(table, out)
    with terminal_job() as job:
        found = tussis.explore(
            table, features, job=job, speaker=speaker, sound=sound, sheet=sheet, ignore=ignored, regions=regions
        )
        frame = found.outliers(job=job)
    _show(table, frame, frame[frame.outlier].drop(columns="outlier")[:_ROWS_SHOWN], out)


@app.command()
def wrong_labels(
    table: options.TableArgument,
    label: options.Label,
    kind: options.Kind = None,
    features: Features = None,
    out: Out = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
) -> None:
    """List the labels that other people's recordings speak against."""
    from tussis.engine.cli.terminal import terminal_job

    _check_outputs(table, out)
    _check_column(table, label, {"sound": sound, "sheet": sheet, "ignore": ignored, "regions": regions})
    with terminal_job() as job, warnings.catch_warnings():
        # The summary says the same.
        warnings.filterwarnings("ignore", module=__name__)
        found = tussis.explore(
            table, features, job=job, speaker=speaker, sound=sound, sheet=sheet, ignore=ignored, regions=regions
        )
        frame = found.wrong_labels(label, job=job, kind=kind, positive=positive, negative=negative, strata=strata)
    _show(table, frame, frame[frame.finding != ""][:_ROWS_SHOWN], out)


@app.command()
def explain(
    recording: Annotated[Path, typer.Argument(help="An audio file.")],
    model: Annotated[str, typer.Option(help="A name from `tussis models`, or a model file.")],
    sound: Annotated[str | None, typer.Option(help="What was recorded. By default, it is detected.")] = None,
    towards: Annotated[str | None, typer.Option(help="The class to explain. By default, the likeliest.")] = None,
    out: Out = None,
    svg: Svg = None,
) -> None:
    """Find the parts of a recording's spectrogram that move a model's score."""
    from tussis.engine.cli.terminal import terminal_job

    _check_outputs(recording, out, svg)
    with terminal_job() as job:
        frame = tussis.explain(recording, model, sound=sound, towards=towards, svg=svg, job=job)
    _show(recording, frame, frame[: _ROWS_SHOWN // 2], out)


@app.command()
def learning_curve(
    table: options.TableArgument,
    label: options.Label,
    kind: options.Kind = None,
    recipe: Annotated[str, typer.Option(help="A name from `tussis recipes`, or a TOML file.")] = DEFAULT_RECIPE,
    out: Out = None,
    svg: Svg = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    split: options.Split = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
    seed: options.Seed = 0,
    budget: options.Budget = None,
    skip_missing: options.SkipMissing = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Find out whether recordings of more people would give a better model."""
    from tussis.engine.cli.terminal import terminal_job

    _check_outputs(table, out, svg)
    with terminal_job(scheduler) as job:
        frame = tussis.learning_curve(
            table,
            label,
            recipe,
            svg=svg,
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
    _show(table, frame, frame, out)


def _check_outputs(source: Path, out: Path | None, svg: Path | None = None) -> None:
    from tussis.engine.storage.files import check_output

    for path, suffix in ((out, ".csv"), (svg, ".svg")):
        if path:
            check_output(path, [source], (suffix,))


def _check_column(table: Path, name: str | None, reading: TableOptions) -> None:
    """A slip in its name should show before the features are taken."""
    from tussis.engine.api.tables import source_of
    from tussis.engine.exploring.survey import every_row

    if name:
        every_row(source_of(table, "", reading)).table.position(name)


def _show(source: Path, frame: DataFrame, shown: DataFrame, out: Path | None) -> None:
    from tussis.engine.cli.terminal import print_table
    from tussis.engine.projects.copies import note_copies
    from tussis.engine.storage.spreadsheet import write_csv

    def rows(of: DataFrame) -> list[list[object]]:
        return of.astype(object).where(of.notna(), "").to_numpy().tolist()

    if out:
        write_csv(out, list(frame.columns), rows(frame))
        note_copies(source, out)
    if len(shown):
        print_table(
            list(shown.columns),
            [[f"{cell:g}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows(shown)],
        )
    say(frame.attrs["summary"])
