"""`tussis dataset`: all that the Dataset place does, but for listening."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli import dataset_edits as edits
from engine.cli import options
from engine.cli.dataset_edits import ProjectPath, Task, known_task
from engine.cli.lines import say
from engine.errors import TussisError

if TYPE_CHECKING:
    from engine.workspace.importing import Role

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
    from engine.cli.terminal import terminal_job
    from engine.datasets.labels import label_key
    from engine.datasets.project import NEGATIVE, POSITIVE, Project
    from engine.datasets.table import fold
    from engine.workspace.importing import plan_import

    plan = plan_import(source, sheet)
    plan.audio = audio.resolve() if audio else plan.audio
    chosen: dict[Role, list[str]] = {
        "file": [file or ""],
        "speaker": [speaker or ""],
        "split": [split or ""],
        "label": label or [],
    }
    for role, given in ((role, given) for role, given in chosen.items() if any(given)):
        plan.roles |= dict.fromkeys(plan.columns(role), "other")
        for name, _, column in (text.rpartition("=") for text in given):
            plan.table.column(column)
            heading = next(each for each in plan.roles if fold(each) == fold(column))
            plan.roles[heading], plan.names[heading] = role, name or heading
    for heading in (each for each in list(plan.roles) if fold(each) in map(fold, ignored or [])):
        if plan.roles[heading] in ("start", "end"):
            plan.roles |= dict.fromkeys(plan.columns("start") + plan.columns("end"), "other")
        plan.roles[heading] = "ignore"
    for meaning, words in ((POSITIVE, positive), (NEGATIVE, negative), ("", unlabelled)):
        plan.meanings |= {
            (column, label_key(word)): meaning for column in plan.columns("label") for word in words or []
        }
    plan.check()
    with Project.create(project, exist_ok=True) as opened, terminal_job() as job:
        outcome = plan.run(opened, job)
    say(f"{outcome} Columns: {', '.join(f'{heading} ({role})' for heading, role in plan.roles.items())}.")


@app.command()
def relink(project: ProjectPath, folder: Annotated[Path, typer.Argument(help="Where the recordings are now.")]) -> None:
    """Find recordings that were moved or renamed, by their content."""
    from engine.cli.terminal import terminal_job
    from engine.datasets.project import Project
    from engine.workspace.relinking import relink as relink_project

    with Project(project) as opened, terminal_job() as job:
        outcome = relink_project(opened, folder, job)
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
    from engine.cli.terminal import print_paragraphs, print_table
    from engine.datasets.project import Project
    from engine.workspace.listing import Listing, Query

    with Project(project) as opened:
        task = known_task(opened, label) if opened.tasks() else ""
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
    from engine.cli.terminal import print_paragraphs, print_table
    from engine.datasets.project import Project
    from engine.workspace.agreement import agreement as measure_agreement

    with Project(project) as opened:
        labels, paths = opened.labels(known_task(opened, label)), {entry.id: entry.path for entry in opened.entries()}
    for name in {first, second} - set(labels):
        raise TussisError(f"{project}: has no labels by “{name}”, only by: {', '.join(labels)}.")
    found = measure_agreement(labels[first], labels[second])
    print_paragraphs([str(found)])
    print_table(["file", first, second], ([paths[n], labels[first][n], labels[second][n]] for n in found.disagreements))


@app.command()
def export(
    project: ProjectPath,
    out: Annotated[Path, typer.Argument(help="A .csv or .xlsx file, or a new folder for audformat.")],
) -> None:
    """Write the recordings' table, everyone's labels and the regions."""
    from engine.datasets.project import Project
    from engine.workspace.exporting import export_project

    with Project(project) as opened:
        say(export_project(opened, out))


@app.command()
def score(
    project: ProjectPath,
    model: Annotated[str, typer.Argument(help="A model's name or file.")],
    other_people: options.OtherPeople = False,
) -> None:
    """Store a model's score for every recording, as suggestions."""
    from engine.cli.terminal import terminal_job
    from engine.models.library import Library
    from engine.workspace.scoring import score_project

    with terminal_job() as job:
        outcome = score_project(project, Library.load().find(model), job, other_people=other_people)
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
    from engine.datasets.project import Project
    from engine.models.model_file import read_model
    from engine.workspace.scoring import compare_models

    with Project(project) as opened:
        task = known_task(opened, label)
    first, second = (read_model(Path(each)).card.name if Path(each).is_file() else each for each in (first, second))
    say(compare_models(project, task, (first, second), strata, sound))


for command in (edits.label, edits.note, edits.regions, edits.record):
    app.command(cls=edits.OneAdd if command is edits.regions else None)(command)
