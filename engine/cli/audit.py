"""`tussis audit`"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from engine.cli import options
from engine.cli.lines import say

_FILES_SHOWN = 5


def audit(
    table: options.TableArgument,
    label: options.Label,
    as_json: Annotated[bool, typer.Option("--json", help="Print every finding in full, as JSON.")] = False,
    positive: options.Positive = None,
    negative: options.Negative = None,
    speaker: options.Speaker = None,
    split: options.Split = None,
    strata: options.Strata = None,
    sound: options.Sound = None,
    sheet: options.Sheet = None,
    ignored: options.Ignored = None,
) -> None:
    """Find unusable recordings, duplicates, leaks, and whatever else gives the label away."""
    from engine.cli.terminal import print_paragraphs, terminal_job
    from engine.models.library import Library
    from engine.training.audit import audit as audit_dataset

    columns = {"speaker": speaker, "split": split, "strata": strata, "sound": sound}
    source = options.make_source(table, label, positive, negative, None, sheet=sheet, ignored=ignored, **columns)
    with terminal_job(quiet=as_json) as job:
        found = audit_dataset(source, Library.load().models, job)
    if as_json:
        say(json.dumps(asdict(found), indent=1))
        return
    print_paragraphs([found.headline])
    for finding in found.findings:
        shown = finding.files[: _FILES_SHOWN * (finding.kind != "overlap")]
        more = ["…"] if 0 < len(shown) < len(finding.files) else []
        print_paragraphs(["", finding.summary, *(f"    {name}" for name in shown + more)])
