"""`tussis features`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tussis.engine.cli import options
from tussis.engine.cli.lines import say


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

    from tussis.engine.audio.files import AudioFile, find_recordings
    from tussis.engine.cli.terminal import terminal_job
    from tussis.engine.features.export import SUFFIXES, write_features
    from tussis.engine.features.extractor import Extractor
    from tussis.engine.jobs.resume import journal
    from tussis.engine.storage.files import check_output

    extractor = Extractor.of(name, rate, windows=windows)
    files = find_recordings(paths)
    check_output(out, files, SUFFIXES)
    problems: list[str] = []
    with terminal_job(scheduler) as job, journal(out, extractor, extractor.view.revision()) as done:

        def work(paths: list[Path]) -> Iterator[bytes]:
            """The numbers, or nothing for a file that gave none."""
            for outcome in extractor.each(list(map(AudioFile, paths)), job):
                problems.extend([outcome] if isinstance(outcome, str) else [])
                yield b"" if isinstance(outcome, str) else outcome.tobytes()

        width, measured = len(extractor.columns), zip(files, done.outcomes(files, work, bool), strict=True)
        rows = ((str(path), np.frombuffer(found, np.float32).reshape(-1, width)) for path, found in measured if found)
        write_features(out, extractor.columns, rows)
    for problem in problems:
        say(f"tussis: {problem}", err=True)
    say(f"{out}: {len(extractor.view.columns()):,} features of {len(files) - len(problems):,} recordings.")
    raise typer.Exit(1 if problems else 0)
