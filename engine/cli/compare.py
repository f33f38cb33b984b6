"""`tussis compare`"""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

import tussis
from tussis.engine.cli import options


def compare(
    table: options.TableArgument,
    label: options.Label,
    recipe: Annotated[list[str], typer.Option(help="A recipe's name or file. Repeat. The first sets the folds.")],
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
    noises: options.Noises = None,
    unlabelled: options.Unlabelled = None,
    seed: options.Seed = 0,
    budget: options.Budget = None,
    skip_missing: options.SkipMissing = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Measure several recipes on the same nested folds, without saving a model."""
    from tussis.engine.cli.terminal import print_paragraphs, print_table, terminal_job
    from tussis.engine.models.card import Estimate

    with terminal_job(scheduler) as job:
        rows = tussis.compare(
            table,
            label,
            [*recipe],
            noises=noises,
            unlabelled=unlabelled,
            seed=seed,
            budget=budget,
            skip_missing=skip_missing,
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
        ).to_dict("records")

    second = "uar" if "uar" in rows[0] else "concordance"

    def figures(row: dict[Any, Any]) -> Iterator[str]:
        for name in ("auc", second, "lead"):
            yield str(Estimate(value=row[name], low=row[f"{name}_low"], high=row[f"{name}_high"]))

    print_table(
        ["Recipe", "AUC", "UAR" if second == "uar" else "Concordance", f"AUC less that of {recipe[0]}"],
        ([row["recipe"], *figures(row)] for row in rows),
    )
    counts = "{recordings}" if "recordings" in rows[0] else "{positives} positive and {negatives} negative"
    counted = f"{{group}}: {counts} recordings. {{method}}".format_map(rows[0])
    print_paragraphs(["", counted, *("{recipe}: {notes}".format_map(row) for row in rows)])
