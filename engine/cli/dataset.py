"""`tussis dataset`: all that the Dataset place does, but for listening."""

from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.cli import dataset_edits as edits
from tussis.engine.cli import options
from tussis.engine.cli.dataset_edits import ProjectPath, Task
from tussis.engine.cli.lines import say

app = typer.Typer(
    help="Build and annotate a project. `audit` and `train` take one in place of a table.", no_args_is_help=True
)

Column = Annotated[str | None, typer.Option(help="That column, if its heading does not say.")]


@app.command("import")
def import_(
    project: ProjectPath,
    source: Annotated[Path, typer.Argument(help="Recordings' or audformat's folder, or a CSV, TSV or xlsx table.")],
    label: Annotated[list[str] | None, typer.Option(help="A label column, or NAME=COLUMN. Repeat for several.")] = None,
    file: Column = None,
    sheet: options.Sheet = None,
    ignored: Annotated[list[str] | None, typer.Option("--ignore", help="A column to leave out.")] = None,
    speaker: Column = None,
    split: Column = None,
    audio: Annotated[Path | None, typer.Option(help="The folder that the file names start from.")] = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    unlabelled: Annotated[list[str] | None, typer.Option(help="A label that means neither.")] = None,
) -> None:
    """Add recordings to a project, which is made if need be. Class subfolders are the column “class”."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job() as job:
        outcome = tussis.Project(project).add(
            source,
            label=label,
            file=file,
            speaker=speaker,
            split=split,
            sheet=sheet,
            ignore=ignored,
            audio=audio,
            positive=positive,
            negative=negative,
            unlabelled=unlabelled,
            job=job,
        )
    say(outcome)


@app.command()
def relink(project: ProjectPath, folder: Annotated[Path, typer.Argument(help="Where the recordings are now.")]) -> None:
    """Find recordings that were moved or renamed, by their content."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job() as job:
        outcome = tussis.Project(project).relink(folder, job=job)
    say(outcome)


@app.command("list")
def list_(
    project: ProjectPath,
    label: Task = None,
    search: Annotated[str, typer.Option(help="Words to find in any column.")] = "",
    state: Annotated[str, typer.Option(help="Such as unlabelled, unsure or disputed.")] = "all",
    order: Annotated[str, typer.Option(help="A column, uncertainty or disagreement.")] = "",
    model: Annotated[str | None, typer.Option(help="Whose suggestions to show. By default, the latest.")] = None,
    annotator: edits.Annotator = None,
    most: Annotated[int, typer.Option(min=1, help="Show no more rows than this.")] = 100,
) -> None:
    """List recordings, with their labels and a model's suggestions."""
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.projects.listing import Listing, Query
    from tussis.engine.projects.store import ProjectStore

    with ProjectStore(project) as opened:
        task = opened.task_named(label) if opened.tasks() else ""
        listing = Listing(opened, task, edits.annotator_name(annotator), model or [*opened.scored_models(task), ""][0])
    found = listing.select(Query(search, state, order=order))
    rows = (
        [str(listing.entries[index].id), *(listing.cell(index, c) for c in listing.columns)] for index in found[:most]
    )
    print_table(["number", *listing.columns], rows)
    print_paragraphs([f"{min(most, len(found)):,} of {len(found):,} recordings."])


@app.command()
def agreement(project: ProjectPath, first: str, second: str, label: Task = None) -> None:
    """Give Cohen's kappa for two annotators, and their disagreements."""
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.projects.store import ProjectStore

    found = tussis.Project(project).agreement(first, second, label=label)
    with ProjectStore(project) as opened:
        labels, paths = opened.labels(opened.task_named(label)), {entry.id: entry.path for entry in opened.entries()}
    print_paragraphs([str(found)])
    print_table(["file", first, second], ([paths[n], labels[first][n], labels[second][n]] for n in found.disagreements))


@app.command()
def export(
    project: ProjectPath,
    out: Annotated[Path, typer.Argument(help="A .csv or .xlsx file, or a new folder for audformat.")],
) -> None:
    """Write the recordings' table, everyone's labels and the regions."""
    say(tussis.Project(project).export(out))


@app.command()
def score(
    project: ProjectPath,
    model: Annotated[str, typer.Argument(help="A model's name or file.")],
    other_people: options.OtherPeople = False,
) -> None:
    """Store a model's score for every recording, as suggestions."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job() as job:
        outcome = tussis.Project(project).score(model, other_people=other_people, job=job)
    say(outcome)


@app.command()
def compare(
    project: ProjectPath,
    first: str,
    second: str,
    label: Task = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
) -> None:
    """Compare two models that were trained on the project or have scored it, with a paired interval."""
    say(tussis.Project(project).compare(first, second, label=label, strata=strata, sound=sound))


for command in (edits.label, edits.note, edits.regions, edits.record):
    app.command(cls=edits.OneAdd if command is edits.regions else None)(command)
