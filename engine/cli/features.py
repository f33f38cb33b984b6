"""`tussis features`"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from engine.cli import options


def features(
    paths: options.Recordings,
    name: Annotated[str, typer.Option("--set", help="A feature set, such as compare, egemaps or densenet121.")],
    out: Annotated[Path, typer.Option(help="A .csv, .parquet or .arff file.")],
    windows: Annotated[bool, typer.Option("--windows", help="One row for each 1 s window, every 0.5 s.")] = False,
    rate: Annotated[int | None, typer.Option(min=8000, max=96000, help="Resample to this many Hz first.")] = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Write the features of recordings as they are. Exits with 1 if a file gave none, after doing the rest."""
    from engine.arrays import Floats
    from engine.audio.files import AudioFile, find_recordings
    from engine.cli.terminal import terminal_job
    from engine.features.export import SUFFIXES, measure_file, write_features
    from engine.features.extraction import View
    from engine.features.feature_set import feature_set
    from engine.storage import check_output

    view = View(feature_set(name.casefold()).name, "windows" if windows else "clip")
    feature_set(view.features).require()
    files = find_recordings(paths)
    check_output(out, files, SUFFIXES)
    problems: list[str] = []
    with terminal_job(scheduler) as job:

        def measured() -> Iterator[tuple[str, Floats]]:
            for path, outcome in zip(
                files,
                job.spread(partial(measure_file, view, rate), list(map(AudioFile, files)), "Features"),
                strict=True,
            ):
                if isinstance(outcome, str):
                    problems.append(outcome)
                else:
                    yield str(path), outcome

        write_features(out, view, measured())
    for problem in problems:
        typer.echo(f"tussis: {problem}", err=True)
    typer.echo(f"{out}: {len(view.columns()):,} features of {len(files) - len(problems):,} recordings.")
    raise typer.Exit(1 if problems else 0)
