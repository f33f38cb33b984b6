"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Recordings = Annotated[list[Path], typer.Argument(help="Audio files, or folders to search.")]
Prevalence = Annotated[list[str] | None, typer.Option(help="As 5%, 0.05 or covid=2%. Repeat for several.")]
Scheduler = Annotated[str | None, typer.Option(help="Run on the Dask cluster at this address, as tls://HOST:PORT.")]
TableArgument = Annotated[
    Path, typer.Argument(help="A CSV, TSV or xlsx table, a project, or a public corpus's folder.")
]
Label = Annotated[
    str, typer.Option(help="The column that says who has the condition, or holds the classes or numbers.")
]
Kind = Annotated[
    str | None, typer.Option(help="yes-no, classes or number. By default yes-no, or the label's kind in a project.")
]
Positive = Annotated[list[str] | None, typer.Option(help="A label that means yes. Repeat for several.")]
Negative = Annotated[list[str] | None, typer.Option(help="A label that means no. Repeat for several.")]
Speaker = Annotated[str | None, typer.Option(help="The column that names the person.")]
Strata = Annotated[
    str | None,
    typer.Option(help="A confounder to control for, or “none”. By default, the channel or the month."),
]
Sheet = Annotated[str | None, typer.Option(help="Which sheet of a workbook, if several fit.")]
Ignored = Annotated[
    list[str] | None, typer.Option("--ignore", help="A column that only restates the label, or is no span's start.")
]
OtherPeople = Annotated[
    bool, typer.Option("--other-people", help="Speaker ids that were also in training name other people here.")
]
Sound = Annotated[str | None, typer.Option(help="What was recorded. Picks the rows, given a sound column.")]
Subsets = Annotated[list[str] | None, typer.Option("--subset", help="Also report a group, as date>=2020-08-01.")]
Split = Annotated[str | None, typer.Option(help="The column that says train, development or test.")]
Budget = Annotated[str | None, typer.Option(help="Search less: “small”, or a TOML file.")]
SkipMissing = Annotated[bool, typer.Option("--skip-missing", help="Leave out networks that are not fetched.")]
Noises = Annotated[Path | None, typer.Option(help="A folder of recorded noises, for the recipe's augmentation.")]
Unlabelled = Annotated[
    Path | None, typer.Option(help="A folder of unlabelled recordings, which show how rooms move the features.")
]
Seed = Annotated[int, typer.Option(min=0, max=2**31, help="The same seed gives the same model.")]
Regions = Annotated[
    str | None, typer.Option(help="Take a project's regions as the recordings: “all”, or as “annotator = rater1”.")
]
