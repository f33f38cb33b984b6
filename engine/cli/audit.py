"""`tussis audit`"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

import tussis
from tussis.engine.cli import options
from tussis.engine.cli.lines import say


def audit(
    table: options.TableArgument,
    label: options.Label,
    as_json: Annotated[bool, typer.Option("--json", help="Print every finding in full, as JSON.")] = False,
    kind: options.Kind = None,
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    split: options.Split = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
    regions: options.Regions = None,
) -> None:
    """Find unusable recordings, duplicates, leaks, and whatever else gives the label away."""
    from tussis.engine.cli.terminal import print_paragraphs, terminal_job

    with terminal_job(quiet=as_json) as job:
        found = tussis.audit(
            table,
            label,
            job=job,
            kind=kind,
            positive=positive,
            negative=negative,
            speaker=speaker,
            split=split,
            strata=strata,
            sound=sound,
            sheet=sheet,
            ignore=ignored,
            regions=regions,
        )
    if as_json:
        say(json.dumps(asdict(found), indent=1))
    else:
        print_paragraphs(found.report.sections[0].paragraphs)
