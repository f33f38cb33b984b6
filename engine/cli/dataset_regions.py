"""The `tussis dataset` commands for regions."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import tussis
from tussis.engine.base.errors import TussisError
from tussis.engine.cli import options
from tussis.engine.cli.dataset_options import Annotator, ProjectPath
from tussis.engine.cli.lines import say

Numbers = Annotated[list[int] | None, typer.Option(help="A region's number.")]


class OneAdd(TyperCommand):
    """typer would keep the last of several, and say nothing."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args.count("--add") > 1:
            raise TussisError("--add takes one region. For several, run the command again, or use --import.")
        return super().parse_args(ctx, args)


def regions(
    project: ProjectPath,
    recording: Annotated[str, typer.Argument(help="A number or a file from `tussis dataset list`.")],
    add: Annotated[tuple[float, float, str] | None, typer.Option(help="A start, an end and a label.")] = None,
    tier: Annotated[str, typer.Option(help="The tier to add it to.")] = "",
    delete: Numbers = None,
    adopt: Annotated[list[int] | None, typer.Option(help="Copy a region of someone else's as yours.")] = None,
    split: Annotated[tuple[int, float] | None, typer.Option(help="A region's number, and a time in it.")] = None,
    merge: Annotated[int | None, typer.Option(help="A region's number, to merge it with your next.")] = None,
    source: Annotated[Path | None, typer.Option("--import", help="A .txt (Audacity), .TextGrid or .eaf file.")] = None,
    out: Annotated[Path | None, typer.Option("--export", help="Likewise.")] = None,
    propose: Annotated[bool, typer.Option("--propose", help="List the coughs that the classifier hears.")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Store those proposals as yours.")] = False,
    settle: Annotated[bool, typer.Option("--settle", help="Work as the adjudicator, and list what is left.")] = False,
    annotator: Annotator = None,
) -> None:
    """List, change, import or export a recording's regions."""
    from tussis.engine.api.projects.file import annotator_name, one_number
    from tussis.engine.audio.track import seconds_of
    from tussis.engine.cli.terminal import print_table
    from tussis.engine.projects import region_exchange
    from tussis.engine.projects.adjudication import lane_of, unsettled
    from tussis.engine.projects.region_files import read_regions
    from tussis.engine.projects.regions import RegionWork
    from tussis.engine.projects.store import ProjectStore, Region
    from tussis.engine.storage.files import check_output

    if out:
        check_output(out, [project, *([source] if source else [])])
    imported, name = read_regions(source) if source else [], annotator_name(annotator)
    name = lane_of(name) if settle else name
    with ProjectStore(project) as opened:
        number = one_number(opened, recording)
        [audio] = opened.files(opened.entries([number]))

        def work() -> RegionWork:
            return RegionWork(opened, number, name)

        if propose or accept:
            told = tussis.Project(project).find_coughs(number)
            if number not in opened.counts():
                raise TussisError(told)
        with opened.transaction():
            for each in delete or []:
                work().marked(each)
                work().reject(each) if settle else opened.delete_region(each)
            for each in adopt or []:
                work().accept(each)
            if add:
                work().put(Region(*add, tier))
            if split:
                work().split(*split)
            if merge:
                work().merge(merge)
            region_exchange.import_regions(opened, number, imported, name)
            if accept:
                work().accept_proposals()
        if out:
            region_exchange.export_regions(opened, out, opened.regions([number]).values(), audio, seconds_of(audio))
        disputed = set(unsettled(opened, number).disputed) if settle else None
        rows = [
            [str(each) if each > 0 else "proposed", f"{region.start:.3f}", f"{region.stop:.3f}", *region[2:], by]
            for each, (_, region, by) in work().regions.items()
            if (each > 0 or propose) and (disputed is None or each in disputed)
        ]
    print_table(["number", "start", "end", "label", "tier", "annotator"], rows)


def import_regions(
    project: ProjectPath,
    table: Annotated[Path, typer.Argument(help="With file, start and end, and perhaps label, tier and annotator.")],
    sheet: options.Sheet = None,
    annotator: Annotator = None,
) -> None:
    """Add the regions of any number of recordings from a table."""
    say(tussis.Project(project).add_regions(table, sheet=sheet, annotator=annotator))


def find_coughs(project: ProjectPath) -> None:
    """Count and propose the coughs of every recording that has no count yet."""
    from tussis.engine.cli.terminal import terminal_job

    with terminal_job() as job:
        outcome = tussis.Project(project).find_coughs(job=job)
    say(outcome)


COMMANDS = (regions, import_regions, find_coughs)
