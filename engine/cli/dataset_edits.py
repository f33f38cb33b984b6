"""The `tussis dataset` commands that change one recording."""

import time
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import tussis
from tussis.engine.base.errors import TussisError
from tussis.engine.cli.lines import say

ProjectPath = Annotated[Path, typer.Argument(help="A .tussis-project file.")]
Recording = Annotated[str, typer.Argument(help="A number or a file from `tussis dataset list`.")]
Task = Annotated[str | None, typer.Option("--label", help="Which label, if the project has several.")]
Annotator = Annotated[str | None, typer.Option(help="Your name. By default, the one that the window uses.")]


def label(
    project: ProjectPath,
    recording: Recording,
    value: Annotated[str, typer.Argument(help="positive, negative, unsure or none.")],
    label: Task = None,
    annotator: Annotator = None,
) -> None:
    """Label a recording. A --label that the project lacks is added to it."""
    tussis.Project(project).set_label(recording, value, label=label, annotator=annotator)


def note(project: ProjectPath, recording: Recording, text: str) -> None:
    """Set a recording's note."""
    tussis.Project(project).set_note(recording, text)


class OneAdd(TyperCommand):
    """typer would keep the last of several, and say nothing."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args.count("--add") > 1:
            raise TussisError("--add takes one region. For several, run the command again, or use --import.")
        return super().parse_args(ctx, args)


def regions(
    project: ProjectPath,
    recording: Recording,
    add: Annotated[tuple[float, float, str] | None, typer.Option(help="A start, an end and a label.")] = None,
    delete: Annotated[list[int] | None, typer.Option(help="A region's number.")] = None,
    source: Annotated[Path | None, typer.Option("--import", help="A .txt (Audacity), .TextGrid or .eaf file.")] = None,
    out: Annotated[Path | None, typer.Option("--export", help="Likewise.")] = None,
    propose: Annotated[bool, typer.Option("--propose", help="List the coughs that the classifier hears.")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Store those proposals as yours.")] = False,
    annotator: Annotator = None,
) -> None:
    """List, change, import or export a recording's regions."""
    from tussis.engine.audio.track import Track
    from tussis.engine.cli.terminal import print_table
    from tussis.engine.jobs.job import Job
    from tussis.engine.projects.listing import Listing
    from tussis.engine.projects.region_files import read_regions, write_regions
    from tussis.engine.projects.regions import new_regions, propose_coughs
    from tussis.engine.projects.store import ProjectStore, Region
    from tussis.engine.storage.files import check_output

    if out:
        check_output(out, [project, *([source] if source else [])])
    if add and not Region(*add).is_possible:
        raise TussisError(f"--add: a region cannot run from {add[0]:g} to {add[1]:g} s.")
    with ProjectStore(project) as opened:
        entry = opened.entry_named(recording)
        [audio] = opened.files([entry])
        proposed = []
        if propose or accept:
            listing = Listing(opened, "", "")
            proposed = propose_coughs(Track.read(audio, Job()), listing.span(listing.entries.index(entry)), Job())
        wanted = [*([Region(*add)] if add else []), *(read_regions(source) if source else []), *(proposed * accept)]
        with opened.transaction():
            for number in delete or []:
                if number not in opened.regions(entry.id):
                    raise TussisError(f"--delete {number}: {entry.path} has no such region.")
                opened.delete_region(number)
            for region in new_regions(opened, entry.id, wanted):
                opened.put_region(entry.id, region, annotator_name(annotator))
        held = opened.regions(entry.id)
        listed = [*held.items(), *(("proposed", region) for region in new_regions(opened, entry.id, proposed))]
    if out:
        write_regions(out, list(held.values()), audio, Track.read(audio, Job()).seconds)
    rows = ([str(number), f"{each.start:.3f}", f"{each.stop:.3f}", each.label, each.tier] for number, each in listed)
    print_table(["number", "start", "end", "label", "tier"], rows)


def record(
    project: ProjectPath,
    seconds: Annotated[float, typer.Option(min=0.5, max=600)] = 5,
    speaker: str = "",
    sound: str = "",
) -> None:
    """Record a new clip into a project, from the microphone that the window uses."""
    from tussis.engine.audio.devices import find_microphones
    from tussis.engine.audio.recorder import Recorder
    from tussis.engine.projects.new_clips import add_clip
    from tussis.engine.projects.store import ProjectStore
    from tussis.engine.storage.settings import load_settings

    with ProjectStore.create(project, exist_ok=True) as opened:
        default = find_microphones().default
        recorder = Recorder(load_settings().microphone or default, seconds)
        say("Recording…", err=True)
        while not recorder.full and not recorder.failure():
            time.sleep(0.05)
            recorder.fresh_samples()
        # A frozen device would block in `close`.
        if not (failure := recorder.failure()):
            recorder.close()
        for trouble in filter(None, (failure, recorder.warning())):
            say(trouble, err=True)
        number, flaw = add_clip(opened, recorder.clip(), {"speaker": speaker, "sound": sound})
        say(f"Added recording {number}. {flaw}".rstrip())


def annotator_name(given: str | None) -> str:
    from tussis.engine.storage.settings import load_settings

    return given or load_settings().annotator_name
