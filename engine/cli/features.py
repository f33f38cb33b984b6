"""`tussis features`"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from engine.cli import options
from engine.cli.lines import say


def features(
    paths: options.Recordings,
    name: Annotated[str, typer.Option("--set", help="A feature set, such as compare, egemaps or densenet121.")],
    out: Annotated[Path, typer.Option(help="A .csv, .parquet or .arff file.")],
    windows: Annotated[bool, typer.Option("--windows", help="One row for each 1 s window, every 0.5 s.")] = False,
    rate: Annotated[
        int | None, typer.Option(min=8000, max=96000, help="Remove any DC offset, and resample to this many Hz.")
    ] = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Write the features of recordings as they are. Exits with 1 if a file gave none, after doing the rest."""
    import numpy as np

    from engine.audio.files import AudioFile, find_recordings
    from engine.cli.terminal import terminal_job
    from engine.features.export import SUFFIXES, measure_file, write_features
    from engine.features.extraction import View
    from engine.features.feature_set import feature_set
    from engine.resume import journal
    from engine.storage import check_output

    view = View(feature_set(name.casefold()).name, "windows" if windows else "clip")
    feature_set(view.features).require()
    files = find_recordings(paths)
    check_output(out, files, SUFFIXES)
    problems: list[str] = []
    settings = (view, feature_set(view.features).revision, rate)
    with terminal_job(scheduler) as job, journal(out, *settings) as done:

        def work(paths: list[Path]) -> Iterator[bytes]:
            """The numbers, or nothing for a file that gave none."""
            for outcome in job.spread(partial(measure_file, view, rate), list(map(AudioFile, paths)), "Features"):
                problems.extend([outcome] if isinstance(outcome, str) else [])
                yield b"" if isinstance(outcome, str) else outcome.astype(np.float32).tobytes()

        width, measured = len(view.columns()), zip(files, done.outcomes(files, work, bool), strict=True)
        rows = ((str(path), np.frombuffer(found, np.float32).reshape(-1, width)) for path, found in measured if found)
        write_features(out, view, rows)
    for problem in problems:
        say(f"tussis: {problem}", err=True)
    say(f"{out}: {len(view.columns()):,} features of {len(files) - len(problems):,} recordings.")
    raise typer.Exit(1 if problems else 0)
