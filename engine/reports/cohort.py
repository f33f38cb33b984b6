"""Who was studied: the flow of recordings, the participants and the reference standard. It names no file or person."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.datasets.strata import date_columns
from tussis.engine.evaluation.figures import FEWEST_PEOPLE
from tussis.engine.reports.plots import flow_plot
from tussis.engine.reports.sections import Section
from tussis.engine.tables import headings
from tussis.engine.tables.data_frame import FrameTable
from tussis.engine.tables.labels import label_words, usual_meanings
from tussis.engine.tables.table import ManagedTable, fold
from tussis.engine.tables.values import dates, holds_numbers, loose_numbers
from tussis.engine.training.metadata import metadata_columns
from tussis.engine.words.language import capital

_DESCRIBED = ("age", "sex", "gender", "channel")
_MOST_ANSWERS, _MOST_COLUMNS = 20, 6


def flow_section(dataset: Dataset, tested: Flags) -> Section:
    """A reason can name another file or quote a researcher, so only its kind is given."""
    lines: dict[str, list[int]] = {}
    for row in dataset.left_out:
        lines.setdefault(row.kind, []).append(row.line)
    lines = dict(sorted(lines.items(), key=lambda each: -len(each[1])))
    steps = [
        f"{len(dataset.in_visits or tested) + len(dataset.left_out):,} rows"
        + f" of the sound “{dataset.sound}”" * (dataset.table.has("sound") and not dataset.in_visits),
        "Used: "
        + f"{len(dataset.in_visits):,} recordings in " * bool(dataset.in_visits)
        + _counted(dataset, np.ones_like(tested)),
    ]
    steps += [] if tested.all() else [f"Tested: {_counted(dataset, tested)}"]
    left_out = [f"{len(numbers):,} {kind}" for kind, numbers in lines.items()]
    aside = [
        "\n".join(["Left out:", *left_out]) * bool(lines),
        f"Never tested:\n{int(np.sum(~tested)):,} {_unit(dataset)}",
    ]
    header = ["Left out as", "Rows", _line_title(dataset)]
    table = [[kind, str(len(numbers)), _ranges(numbers)] for kind, numbers in lines.items()]
    told = ". ".join(step.replace("\n", ", ") for step in steps) + (
        ". No sound was imputed." if dataset.in_visits else ". Nothing was imputed."
    )
    return Section("Flow of recordings", [told], [header, *table] if table else [], flow_plot(steps, aside))


def participants_section(dataset: Dataset) -> Section:
    by_label = _label_groups(dataset)
    groups = {"All": np.ones(len(dataset.labels), bool)} | (by_label if len(by_label) <= _MOST_COLUMNS else {})
    splits = np.array(dataset.splits or [])
    groups |= {capital(name): splits == name for name in dict.fromkeys(splits.tolist()) if len(set(splits)) > 1}
    rows = [
        [capital(_unit(dataset)), *(str(each.sum()) for each in groups.values())],
        *[["People", *(str(len(set(dataset.people[each]))) for each in groups.values())]] * all(dataset.speakers),
        *_label_rows(dataset, list(groups.values())),
    ]
    for name in _described_columns(dataset):
        rows += _described(dataset, name, list(groups.values()))
    note = (
        f"Counts are of {_unit(dataset)}. Numbers are given as the median, with the quartiles. Answers that fewer "
        f"than {FEWEST_PEOPLE} people gave are pooled."
    )
    return Section("Participants", [note], [["", *groups], *rows])


def reference_section(dataset: Dataset) -> Section:
    table, label = dataset.table, dataset.source.label
    words = np.array(label_words(table, label))
    told = [f"The outcome is the column “{label}”, {_meaning(dataset, words)}."]
    if isinstance(table, ManagedTable):
        origins = Counter(filter(None, (table.origin(fold(label), row.line) for row in table.rows)))
        told += [
            f"The labels are {', '.join(f'{origin} ({count:,})' for origin, count in origins.most_common())}."
        ] * bool(origins)
    overruled: dict[tuple[str, str], list[int]] = {}
    for index, imported in dataset.overruled().items():
        overruled.setdefault((imported, words[index]), []).append(table.rows[index].line)
    rows = [[*change, str(len(numbers)), _ranges(numbers)] for change, numbers in overruled.items()]
    header = ["Imported", "Overruled by people as", "Rows", _line_title(dataset)]
    return Section("Reference standard and dates", [" ".join(told), _period(dataset)], [header, *rows] if rows else [])


def _meaning(dataset: Dataset, words: NDArray[np.str_]) -> str:
    if dataset.source.kind != "yes-no":
        return "which holds " + ("a number" if dataset.source.kind == "number" else f"{len(set(words))} classes")
    positive, negative = (
        " or ".join(f"“{each}”" for each in sorted(set(words[side]))) for side in (dataset.labels, ~dataset.labels)
    )
    return f"in which {positive} is positive and {negative} negative"


def _label_groups(dataset: Dataset) -> dict[str, Flags]:
    if dataset.source.kind == "yes-no":
        return {"Positive": dataset.labels, "Negative": ~dataset.labels}
    names = dataset.classes if dataset.source.kind == "classes" else []
    return {f"“{name}”": dataset.labels == name for name in names if name in dataset.labels}


def _label_rows(dataset: Dataset, groups: Sequence[Flags]) -> list[list[str]]:
    if dataset.source.kind == "number":
        return [[capital(dataset.source.label), *(_quartiles(dataset.labels[each]) for each in groups)]]
    named = {"Positive": dataset.labels} if dataset.source.kind == "yes-no" else _label_groups(dataset)
    return [[f"{name} recordings", *(_share(own, each) for each in groups)] for name, own in named.items()]


def _quartiles(values: Floats) -> str:
    return "{:g} ({:g} to {:g})".format(*np.quantile(values, [0.5, 0.25, 0.75])) if len(values) else ""


def _period(dataset: Dataset) -> str:
    """By the month, since a day can point to a person."""
    usual, strata = metadata_columns(dataset)[0], fold(dataset.strata_column or "")
    # Under another heading, they could be days of birth.
    for name in date_columns(
        dataset.table, [each for each in usual if headings.DATE.fullmatch(each) or each == strata]
    ):
        with suppress(TussisError):
            days = dates(dataset.table, name)
            known = sorted(filter(None, days))
            blank = f" It is missing for {days.count(None):,} recordings." * (None in days)
            return f"The column “{name}” runs from {known[0]:%Y-%m} to {known[-1]:%Y-%m}.{blank}"
    return "The data has no column of dates that is called so and can be read."


def _described_columns(dataset: Dataset) -> list[str]:
    """The usual ones, and those of yes and no. Any other might hold names or ids."""
    usual, others = metadata_columns(dataset)

    def says_yes_or_no(name: str) -> bool:
        people = dataset.people_by_word(label_words(dataset.table, name))
        # Of two answers, a rare one cannot be pooled with anything.
        is_common = min(people.values(), default=0) >= FEWEST_PEOPLE
        return is_common and usual_meanings(people, "").keys() == people.keys() and not headings.SPEAKER.fullmatch(name)

    return [*(name for name in usual if name in _DESCRIBED), *list(filter(says_yes_or_no, others))[:_MOST_ANSWERS]]


def _described(dataset: Dataset, name: str, groups: Sequence[Flags]) -> Iterator[list[str]]:
    title = capital(name)
    if name == "age" and holds_numbers(dataset.table, name):
        missing = np.isnan(values := loose_numbers(dataset.table, name))
        yield [title, *(_quartiles(values[each & ~missing]) for each in groups)]
    else:
        missing = (words := np.array(label_words(dataset.table, name))) == ""
        people = dataset.people_by_word(words.tolist())
        common = sorted(word for word, count in people.items() if count >= FEWEST_PEOPLE)
        for word in common:
            yield [f"{title}: {word}", *(_share(words == word, each) for each in groups)]
        if (rare := ~missing & ~np.isin(words, common)).any():
            yield [f"{title}: rarer answers", *(_share(rare, each) for each in groups)]
    if missing.any():
        yield [f"{title}: missing", *(_share(missing, each) for each in groups)]


def _share(flags: Flags, group: Flags) -> str:
    return f"{flags[group].sum()} ({flags[group].mean():.0%})"


def _counted(dataset: Dataset, rows: Flags) -> str:
    labels, people = dataset.labels[rows], f" of {len(set(dataset.people[rows])):,} people" * all(dataset.speakers)
    if dataset.source.kind != "yes-no":
        return f"{len(labels):,} {_unit(dataset)}{people}" + f"\nin {len(set(labels))} classes" * (
            labels.dtype == object
        )
    return f"{len(labels):,} {_unit(dataset)}{people}\n{labels.sum():,} positive and {np.sum(~labels):,} negative"


def _unit(dataset: Dataset) -> str:
    return "visits" if dataset.in_visits else "recordings"


def _line_title(dataset: Dataset) -> str:
    if isinstance(dataset.table, FrameTable):
        return "Positions, from 0"
    return "Numbers in the project" if isinstance(dataset.table, ManagedTable) else "Lines of the table"


def _ranges(numbers: Sequence[int]) -> str:
    runs = (
        [number for _, number in run]
        for _, run in itertools.groupby(enumerate(sorted(set(numbers))), lambda each: each[1] - each[0])
    )
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
