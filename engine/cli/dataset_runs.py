"""`tussis dataset runs`: the trainings that a project keeps."""

import json
from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.base.errors import TussisError
from tussis.engine.cli import options
from tussis.engine.cli.dataset_options import ProjectPath, Task
from tussis.engine.cli.lines import say

app = typer.Typer(help="List, show, repeat, compare and delete a project's trainings.", no_args_is_help=True)

Run = Annotated[str, typer.Argument(help="A run's number, or its name for the latest of that name.")]
ModelOut = Annotated[Path | None, typer.Option(help="Write the model to this .tussis file.")]
ReportOut = Annotated[Path | None, typer.Option(help="Write the report, with its plots, to this .html file.")]


@app.command("list")
def list_(project: ProjectPath) -> None:
    """List the runs, the latest first."""
    from tussis.engine.cli.terminal import print_table
    from tussis.engine.projects.runs.record import run_table
    from tussis.engine.projects.store import ProjectStore

    with ProjectStore(project) as opened:
        header, *rows = run_table(opened)
    print_table(header, rows) if rows else say("No runs yet. `tussis train` on the project makes one.")


@app.command()
def show(
    project: ProjectPath,
    run: Run,
    out: ModelOut = None,
    report: ReportOut = None,
    install: Annotated[bool, typer.Option("--install", help="Use the model in Screen from now on.")] = False,
) -> None:
    """Print a run's figures, options and recipe, and write its model or its report."""
    from tussis.engine.cli.terminal import print_paragraphs, print_table

    kept = tussis.Project(project).run(run)
    print_paragraphs([f"Run {kept.run}: {kept.name}", *kept.report.sections[0].paragraphs, *kept.caveats, ""])
    made = {**kept.options, **{f"recipe: {name}": value for name, value in kept.recipe.items()}}
    rows = ([name, json.dumps(value, ensure_ascii=False)] for name, value in made.items() if value)
    print_table(["", "Value"], [["seed", str(kept.seed)], *rows])
    for path, write in ((out, kept.save), (report, kept.save_report)):
        if path:
            write(path)
            say(f"Wrote {path}.")
    if install:
        kept.install()
        say("Screen now uses it.")


@app.command()
def repeat(project: ProjectPath, run: Run, out: ModelOut = None, scheduler: options.Scheduler = None) -> None:
    """Train again with a run's own recipe and data. It fails unless the model and the scores are as they were."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job(scheduler) as job:
        found = tussis.Project(project).repeat(run, out=out, job=job)
    say(found)
    if not found:
        raise typer.Exit(1)


@app.command()
def compare(
    project: ProjectPath,
    runs: Annotated[list[str], typer.Argument(help="Two or more runs, or models that have scored the project.")],
    label: Task = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    report: ReportOut = None,
) -> None:
    """Compare runs or models on the recordings that all of them held out, with paired intervals."""
    if len(runs) < 2:
        raise TussisError("Name two or more to compare.")
    found = tussis.Project(project).compare(runs[0], runs[1], *runs[2:], label=label, strata=strata, sound=sound)
    say(found)
    if report:
        found.save_report(report)
        say(f"Wrote {report}.")


@app.command()
def delete(
    project: ProjectPath,
    run: Annotated[str, typer.Argument(help="A run's number, or a name that only it has.")],
    yes: Annotated[bool, typer.Option("--yes", help="It cannot be undone.")] = False,
) -> None:
    """Delete a run and its suggestions. A model that was saved or installed stays."""
    from tussis.engine.projects.store import ProjectStore

    with ProjectStore(project) as opened:
        found = opened.run_called(run, alone=True)
    if not yes:
        raise TussisError(f"To delete {found.title} for good, add --yes.")
    tussis.Project(project).delete_run(found.number)
    say(f"Deleted {found.title}.")
