"""Progress bars, tables and paragraphs in the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn
from rich.progress import Progress as Bar
from rich.table import Table

from tussis.engine.cli.lines import printable
from tussis.engine.jobs.cluster import connected
from tussis.engine.jobs.job import Job, Progress

if TYPE_CHECKING:
    from tussis.engine.reports.sections import Section


def console(*, stderr: bool = False) -> Console:
    # Without markup, a file called "[red].wav" is printed as it is.
    found = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not found.is_terminal:
        found.width = 200
    return found


@contextmanager
def terminal_job(scheduler: str | None = None, *, quiet: bool = False) -> Iterator[Job]:
    """Shows progress on standard error: a bar in a terminal, or else a line as each stage starts."""
    errors = console(stderr=True)
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn())
    left = TextColumn("{task.fields[left]}")
    with (
        connected(scheduler) if scheduler else nullcontext() as cluster,
        Bar(*columns, left, console=errors, transient=True, disable=not errors.is_terminal) as bar,
    ):
        task = bar.add_task("Starting", total=None, left="")

        def show(progress: Progress) -> None:
            stage = printable(progress.stage)
            if not (errors.is_terminal or quiet) and stage != bar.tasks[task].description:
                errors.print(f"{stage}…")
            bar.update(task, description=stage, completed=progress.done, total=progress.total)
            bar.update(task, left=progress.time_left)

        yield Job(show, cluster=cluster)


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for title in header:
        table.add_column(printable(title), overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console().print(table)


def print_paragraphs(paragraphs: Iterable[str]) -> None:
    for paragraph in paragraphs:
        console().print(printable(paragraph))


def print_sections(sections: Iterable[Section]) -> None:
    for section in sections:
        console().print(f"\n{printable(section.title)}", style="bold")
        print_paragraphs(section.paragraphs)
        if section.table:
            print_table(section.table[0], section.table[1:])
