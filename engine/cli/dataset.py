"""`tussis dataset`: all that the Dataset place does, but for listening."""

from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.cli import dataset_labels, dataset_people, dataset_regions, dataset_runs, options
from tussis.engine.cli.dataset_options import Annotator, ProjectPath, Task
from tussis.engine.cli.lines import say

app = typer.Typer(
    help="Build and annotate a project. `audit` and `train` take one in place of a table.", no_args_is_help=True
)

Column = Annotated[str | None, typer.Option(help="That column, if its heading does not say.")]
Labels = Annotated[list[str] | None, typer.Option(help="A label column, or NAME=COLUMN. Repeat for several.")]
Kinds = Annotated[list[str] | None, typer.Option(help="yes-no, classes, tags or number, or NAME=KIND for one label.")]
References = Annotated[list[str] | None, typer.Option(help="A label to lock, so that nobody's label overrules it.")]
Ignored = Annotated[list[str] | None, typer.Option("--ignore", help="A column to leave out.")]
Unlabelled = Annotated[list[str] | None, typer.Option(help="A value that is no label.")]


@app.command("import")
def import_(
    project: ProjectPath,
    source: Annotated[Path, typer.Argument(help="Recordings' or audformat's folder, or a CSV, TSV or xlsx table.")],
    label: Labels = None,
    kind: Kinds = None,
    reference: References = None,
    file: Column = None,
    sheet: options.Sheet = None,
    ignored: Ignored = None,
    speaker: Column = None,
    date: Column = None,
    visit: Column = None,
    annotator: Annotated[str | None, typer.Option(help="The column that says who gave each row's labels.")] = None,
    split: Column = None,
    audio: Annotated[Path | None, typer.Option(help="The folder that the file names start from.")] = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    unlabelled: Unlabelled = None,
) -> None:
    """Add recordings to a project, which is made if need be. Class subfolders are the column “class”."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job() as job:
        outcome = tussis.Project(project).add(
            source,
            label=label,
            kind=kind,
            reference=reference,
            file=file,
            date=date,
            visit=visit,
            annotator=annotator,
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
def join(
    project: ProjectPath,
    source: Annotated[Path, typer.Argument(help="A CSV, TSV or xlsx table of participants or visits.")],
    label: Labels = None,
    kind: Kinds = None,
    reference: References = None,
    speaker: Column = None,
    date: Column = None,
    visit: Column = None,
    sheet: options.Sheet = None,
    ignored: Ignored = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    unlabelled: Unlabelled = None,
) -> None:
    """Give each recording the row of its speaker, whose id may also stand in the file's name."""
    outcome = tussis.Project(project).join(
        source,
        label=label,
        kind=kind,
        reference=reference,
        speaker=speaker,
        date=date,
        visit=visit,
        sheet=sheet,
        ignore=ignored,
        positive=positive,
        negative=negative,
        unlabelled=unlabelled,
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
    where: Annotated[str, typer.Option(help="A filter, as “age > 60 and sex = f”.")] = "",
    state: Annotated[str, typer.Option(help="A class, or such as unlabelled, disputed or overruled.")] = "all",
    order: Annotated[str, typer.Option(help="A column, uncertainty or disagreement.")] = "",
    model: Annotated[str | None, typer.Option(help="Whose suggestions to show. By default, the latest.")] = None,
    annotator: Annotator = None,
    most: Annotated[int, typer.Option(min=1, help="Show no more rows than this.")] = 100,
) -> None:
    """List recordings, with their labels and a model's suggestions."""
    from tussis.engine.api.projects.file import annotator_name
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.projects.listing import Listing, Query
    from tussis.engine.projects.store import ProjectStore

    with ProjectStore(project) as opened:
        task = opened.task_named(label).name if opened.tasks() else ""
        listing = Listing(opened, task, annotator_name(annotator), model or opened.latest_model(task))
    found = listing.select(Query(search, state, order=order, where=where))
    rows = (
        [str(listing.entries[index].id), *(listing.shown(index, c) for c in listing.columns)] for index in found[:most]
    )
    print_table(["number", *listing.columns], rows)
    print_paragraphs([f"{min(most, len(found)):,} of {len(found):,} recordings."])


@app.command()
def export(
    project: ProjectPath,
    out: Annotated[Path, typer.Argument(help="A .csv or .xlsx file, or a new folder for audformat.")],
    regions: options.Regions = None,
) -> None:
    """Write the recordings' table, everyone's labels and the regions."""
    say(tussis.Project(project).export(out, regions=regions))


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


app.command()(dataset_runs.compare)
app.add_typer(dataset_runs.app, name="runs")
for command in (*dataset_labels.COMMANDS, *dataset_regions.COMMANDS, *dataset_people.COMMANDS):
    app.command(cls=dataset_regions.OneAdd if command is dataset_regions.regions else None)(command)
