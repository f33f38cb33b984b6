"""The `tussis dataset` commands for labels."""

from typing import Annotated

import typer

import tussis
from tussis.engine.base.errors import TussisError
from tussis.engine.cli.dataset_options import Annotator, ProjectPath, Recording, Task, chosen
from tussis.engine.cli.lines import say

Value = Annotated[str, typer.Argument(help="positive, negative, a class, tags as “a; b”, a number, unsure or none.")]
Tier = Annotated[bool, typer.Option("--regions", help="It is a tier of regions.")]


def label(
    project: ProjectPath, recording: Recording, value: Value, label: Task = None, annotator: Annotator = None
) -> None:
    """Label recordings. A --label that the project lacks is added to it, as yes or no."""
    tussis.Project(project).set_label(chosen(project, recording, label), value, label=label, annotator=annotator)


def settle(
    project: ProjectPath,
    recording: Annotated[str | None, typer.Argument(help="As for `label`.")] = None,
    value: Annotated[str | None, typer.Argument(help="As for `label`. none takes a decision back.")] = None,
    majority: Annotated[bool, typer.Option("--majority", help="Settle every dispute that has a majority.")] = False,
    regions: Annotated[
        bool, typer.Option("--regions", help="Accept the regions that all annotators agree on.")
    ] = False,
    label: Task = None,
    annotator: Annotator = None,
) -> None:
    """Decide a label as the adjudicator, whatever anyone has said."""
    if regions and recording is None and not majority:
        say(tussis.Project(project).settle_regions(annotator=annotator))
    elif majority and recording is None and not regions:
        say(tussis.Project(project).settle_by_majority(label=label, annotator=annotator))
    elif recording is not None and value is not None and not (majority or regions):
        tussis.Project(project).settle(chosen(project, recording, label), value, label=label, annotator=annotator)
    else:
        raise TussisError("Give either a recording and a value, or --majority, or --regions.")


def define(
    project: ProjectPath,
    name: str,
    kind: Annotated[str, typer.Argument(help="yes-no, classes, tags or number.")],
    classes: Annotated[list[str] | None, typer.Argument(help="Its classes or tags.")] = None,
    regions: Tier = False,
) -> None:
    """Add a label or a tier, or more classes to one."""
    tussis.Project(project).define(name, kind, classes, regions=regions)


def rename(project: ProjectPath, old: str, new: str, regions: Tier = False) -> None:
    """Rename a label or a tier. If one has the new name already, the two are merged."""
    tussis.Project(project).rename(old, new, regions=regions)


def change_class(
    project: ProjectPath,
    old: Annotated[str, typer.Argument(help="A class or a tag.")],
    name: Annotated[str | None, typer.Option(help="Its new name. That of another merges the two.")] = None,
    key: Annotated[str | None, typer.Option(help="Its key in the window.")] = None,
    colour: Annotated[str | None, typer.Option(help="As #0072b2.")] = None,
    label: Task = None,
    regions: Tier = False,
) -> None:
    """Rename or merge a class or a tag, or give it another key or colour."""
    tussis.Project(project).change_class(old, name=name, key=key, colour=colour, label=label, regions=regions)


def rename_annotator(project: ProjectPath, old: str, new: str) -> None:
    """Move all of an annotator's labels and regions to another name, which may be in use."""
    tussis.Project(project).rename_annotator(old, new)


def lock(
    project: ProjectPath, label: Task = None, undo: Annotated[bool, typer.Option("--undo", help="Unlock it.")] = False
) -> None:
    """Make a label's imported values the reference, which nobody's label overrules."""
    tussis.Project(project).lock(label, locked=not undo)


def agreement(
    project: ProjectPath,
    annotators: Annotated[list[str] | None, typer.Argument(help="By default, all people.")] = None,
    label: Task = None,
    regions: Annotated[bool, typer.Option("--regions", help="Compare regions. --label names their tier.")] = False,
) -> None:
    """Say how far annotators agree, and list their disagreements."""
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.projects.store import ProjectStore

    with ProjectStore(project) as opened:
        paths = {entry.id: entry.path for entry in opened.entries()}
        labels = {} if regions else opened.labels(opened.task_named(label).name)
    found = (
        tussis.Project(project).region_agreement(*annotators or [], tier=label or "")
        if regions
        else tussis.Project(project).agreement(*annotators or [], label=label)
    )
    names = found.annotators * (not regions)
    print_paragraphs([str(found)])
    print_table(
        ["file", *names], ([paths[n], *(labels[name].get(n, "") for name in names)] for n in found.disagreements)
    )


COMMANDS = (label, settle, define, rename, change_class, rename_annotator, lock, agreement)
