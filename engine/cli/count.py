"""`tussis count`"""

from collections.abc import Sequence
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tussis.engine.base.errors import TussisError
from tussis.engine.cli import options
from tussis.engine.cli.lines import say

if TYPE_CHECKING:
    from tussis.engine.counting.files import Counted


class Format(StrEnum):
    audacity = "audacity"
    textgrid = "textgrid"
    elan = "elan"


_SUFFIXES = {Format.audacity: ".txt", Format.textgrid: ".TextGrid", Format.elan: ".eaf"}


def _show_card(wanted: bool) -> None:
    if wanted:
        from tussis.engine.cli.terminal import print_sections
        from tussis.engine.reports.counts import card_sections

        print_sections(card_sections(details=True))
        raise typer.Exit


def count(
    paths: options.Recordings,
    out: Annotated[Path | None, typer.Option(help="Write a CSV file with a row for each recording.")] = None,
    events: Annotated[
        list[Path] | None,
        typer.Option(help="Write the coughs as .csv or, for one recording, .txt, .TextGrid or .eaf. Repeatable."),
    ] = None,
    regions: Annotated[Path | None, typer.Option(help="Fill a new folder with a file for each recording.")] = None,
    region_format: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="For --regions. Audacity, unless given.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report that plots the coughs by hour.")] = None,
    scheduler: options.Scheduler = None,
    _card: Annotated[
        bool, typer.Option("--card", callback=_show_card, is_eager=True, help="Show how well the detector does.")
    ] = False,
) -> None:
    """Count the coughs in recordings of up to 48 hours. Exits with 1 if a file could not be read, after the rest."""
    from tussis.engine.audio.files import AudioFile, find_recordings
    from tussis.engine.cli.terminal import terminal_job
    from tussis.engine.counting.files import count_each, counted_alone, counts_for
    from tussis.engine.counting.tables import RECORDING_COLUMNS, recording_rows
    from tussis.engine.storage.spreadsheet import write_csv

    files = find_recordings(paths)
    _check_outputs(files, out, events or [], regions, report)
    if region_format and not regions:
        raise TussisError("--format goes with --regions FOLDER. For --events, the name's ending chooses the format.")
    recordings = list(map(AudioFile, files))
    if scheduler and (alone := sum(counted_alone(recordings))):
        say(f"Counted on this machine, being alone or over 1 GB: {alone:,} of the files.", err=True)
    first_output = next(filter(None, (out, *(events or []), report)), None)
    with (
        terminal_job(scheduler) as job,
        counts_for(first_output, files, job)
        if first_output
        else nullcontext(list(count_each(recordings, job))) as counted,
    ):
        if out:
            write_csv(out, RECORDING_COLUMNS, recording_rows(counted))
        for path in events or []:
            _write_events(path, counted)
        if regions:
            from tussis.engine.projects.region_files.coughs import write_cough_regions

            write_cough_regions(regions, counted, _SUFFIXES[region_format or Format.audacity])
        if report:
            from tussis.engine.reports.counts import count_report

            count_report(counted).save(report)
    _print(counted, out)
    raise typer.Exit(0 if all(each.found for each in counted) else 1)


def _check_outputs(
    files: Sequence[Path], out: Path | None, events: Sequence[Path], regions: Path | None, report: Path | None
) -> None:
    from tussis.engine.storage.files import check_new_folder, check_output

    kinds = (".csv", *(suffix.lower() for suffix in _SUFFIXES.values()))
    outputs = [(path, suffixes) for path, suffixes in ((out, (".csv",)), (report, (".html",))) if path]
    taken = [regions.resolve()] if regions else []
    for path, suffixes in (*outputs, *((each, kinds) for each in events)):
        check_output(path, files, suffixes)
        if any(path.resolve().is_relative_to(each) for each in taken):
            raise TussisError(f"{path}: would clash with another of the outputs. Give each a place of its own.")
        taken.append(path.resolve())
        if path in events and path.suffix.lower() != ".csv" and len(files) > 1:
            raise TussisError(f"{path}: can hold only one recording. For {len(files)}, use --regions FOLDER.")
    if regions:
        check_new_folder(regions)


def _write_events(path: Path, counted: Sequence[Counted]) -> None:
    from tussis.engine.counting.tables import COUGH_COLUMNS, cough_rows
    from tussis.engine.storage.spreadsheet import write_csv

    if path.suffix.lower() == ".csv":
        write_csv(path, COUGH_COLUMNS, cough_rows(counted))
    elif count := counted[0].found:
        from tussis.engine.projects.region_files import write_regions
        from tussis.engine.projects.region_files.coughs import cough_regions

        write_regions(path, cough_regions(count), counted[0].path, count.seconds)


def _print(counted: Sequence[Counted], out: Path | None) -> None:
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.reports.counts import overview

    counts, section = [each.found for each in counted if each.found], overview(counted)
    for each in counted:
        if each.reason:
            say(f"tussis: {each.reason}", err=True)
    if out:
        coughs = sum(len(each.coughs) for each in counts)
        say(f"{out}: {len(counts):,} counted, {len(counted) - len(counts):,} unreadable. Coughs: {coughs:,}.")
    elif counts:
        print_table(section.table[0], section.table[1:])
    if counts:
        print_paragraphs(["", f"{section.paragraphs[0]} `tussis count --card` gives its figures."])
