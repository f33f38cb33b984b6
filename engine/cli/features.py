"""`tussis features`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from engine.errors import TussisError


def features(
    paths: Annotated[list[Path], typer.Argument(help="Audio files, or folders to search.")],
    name: Annotated[str, typer.Option("--set", help="A feature set, such as compare, egemaps or densenet121.")],
    out: Annotated[Path, typer.Option(help="A .csv, .parquet or .arff file.")],
    windows: Annotated[bool, typer.Option("--windows", help="One row for each 1 s window, every 0.5 s.")] = False,
    rate: Annotated[int | None, typer.Option(min=8000, max=96000, help="Resample to this many Hz first.")] = None,
) -> None:
    """Write the features of recordings as they are. Exits with 1 if a file gave none, after doing the rest."""
    import numpy as np

    from engine.arrays import Floats
    from engine.audio.files import find_recordings, read_clip
    from engine.cli.terminal import terminal_job
    from engine.features.export import SUFFIXES, write_features
    from engine.features.extraction import View, extract
    from engine.features.feature_set import feature_set
    from engine.preparation import Preparation
    from engine.storage import check_output

    view = View(feature_set(name.casefold()).name, "windows" if windows else "clip")
    feature_set(view.features).require()
    files = find_recordings(paths)
    check_output(out, files, SUFFIXES)
    problems: list[str] = []
    with terminal_job() as job:

        def measure(path: Path) -> Floats | str:
            try:
                clip = read_clip(path)
            except TussisError as error:
                return str(error)
            rows = extract(view, Preparation(rate=rate).apply(clip) if rate else clip.samples, rate or clip.rate, job)
            return rows if np.isfinite(rows).all() else f"{path}: is too short to be measured."

        def measured() -> Iterator[tuple[str, Floats]]:
            for path, outcome in zip(files, job.map(measure, files, "Features"), strict=True):
                if isinstance(outcome, str):
                    problems.append(outcome)
                else:
                    yield str(path), outcome

        write_features(out, view, measured())
    for problem in problems:
        typer.echo(f"tussis: {problem}", err=True)
    typer.echo(f"{out}: {len(view.columns()):,} features of {len(files) - len(problems):,} recordings.")
    raise typer.Exit(1 if problems else 0)
