"""`tussis diary`"""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.cli.lines import say

app = typer.Typer(
    help="Keep a cough diary. The window's Diary place also listens, and takes notes.", no_args_is_help=True
)

Name = Annotated[str | None, typer.Option("--diary", help="Which diary, if there are several.")]


@app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A recording of up to 48 hours.")],
    started: Annotated[str, typer.Option(help="When it began, as 2027-01-01T23:40 in local time.")],
    name: Name = None,
) -> None:
    """Count a recording into the diary, which is started if need be. Adding it again changes nothing."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job() as job:
        outcome = tussis.Diary(name).add(file, started, job=job)
    say(outcome)


@app.command()
def export(
    out: Annotated[Path, typer.Argument(help="A .pdf for a doctor, a .csv of the hours, or an .xlsx of everything.")],
    name: Name = None,
) -> None:
    """Write the diary to a file."""
    tussis.Diary(name).export(out)
    say(f"Wrote {out}.")


@app.command()
def show(name: Name = None) -> None:
    """List the periods that were listened to, and say whether the cough has changed."""
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.diary.hours import listened_days, local
    from tussis.engine.diary.trend import find_trend, trend_sentence
    from tussis.engine.diary.wording import COUNTS_EVERYONE, care, period_summary
    from tussis.engine.screening.wording import WHEN_TO_SEEK_CARE

    contents = tussis.Diary(name)._contents()
    rows = ([str(each.number), f"{local(each.start):%Y-%m-%d}", period_summary(each)] for each in contents.periods)
    print_table(["number", "day", contents.name], rows)
    advice = f"{care(contents, date.today())} {WHEN_TO_SEEK_CARE}".strip()
    print_paragraphs(["", trend_sentence(find_trend(listened_days(contents))), COUNTS_EVERYONE, advice])


@app.command()
def remove(
    number: Annotated[int, typer.Argument(max=2**62, help="From `tussis diary show`.")], name: Name = None
) -> None:
    """Take one period out of the diary, such as a recording that was given the wrong time."""
    from tussis.engine.diary.store import DiaryStore

    with DiaryStore(tussis.Diary(name)._path()) as store:
        store.remove_period(number)
    say("Removed.")


@app.command()
def erase(name: Name = None, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
    """Delete the whole diary, for good."""
    diary = tussis.Diary(name)
    diary._path()
    if not yes:
        typer.confirm("Erase the whole diary? This cannot be undone.", abort=True)
    diary.erase()
    say("Erased.")
