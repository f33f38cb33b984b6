"""Labelled recordings, with what is known about who made them and how."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arrays import Flags, Integers
from engine.conditions import sound_family
from engine.datasets.corpora import read_corpus
from engine.datasets.labels import read_labels
from engine.datasets.paths import Locator
from engine.datasets.project import Project, is_project
from engine.datasets.project_table import project_table
from engine.datasets.table import Table, fold, read_table
from engine.datasets.values import dates, holds_dates
from engine.errors import Problem, TussisError
from engine.evaluation.sample import Sample
from engine.evaluation.splits import Split
from engine.features.extraction import View
from engine.features.feature_set import feature_sets
from engine.language import stored, tr
from engine.schema import Record

_SPLITS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "devel", "development", "val", "valid", "validation"), "development"),
    **dict.fromkeys(("test", "testing", "eval"), "test"),
}


class Source(Record):
    """A table and how to read it. Columns called speaker, split and sound are used unless others are named."""

    table: Path
    label: str
    positive: list[str] = []
    negative: list[str] = []
    speaker: str | None = None
    split: str | None = None
    strata: str | None = None
    sound: str | None = None
    subsets: list[str] = []
    noises: Path | None = None
    """Recorded noises, for a recipe's copies."""
    unlabelled: Path | None = None
    """Recordings of the same sound, which show how rooms move the features."""


class LeftOut(NamedTuple):
    line: int
    name: str
    kind: str
    reason: str


@dataclass(frozen=True, eq=False)
class Dataset:
    source: Source
    table: Table
    sound: str
    labels: Flags
    left_out: list[LeftOut]

    @property
    def has_files(self) -> bool:
        return self.table.has("file")

    @property
    def speaker_column(self) -> str | None:
        return self.source.speaker or ("speaker" if self.table.has("speaker") else None)

    @property
    def strata_title(self) -> str | None:
        strata = self.source.strata
        return strata and (stored("month") if holds_dates(self.table, strata) else strata)

    def names(self) -> list[str]:
        return self.table.column("file") if self.has_files else [f"line {row.line}" for row in self.table.rows]

    def files(self) -> list[Path]:
        return list(map(Locator(self.table.path.parent), self.table.column("file")))

    def feature_views(self) -> list[View]:
        """The feature sets whose columns the table holds."""
        views = []
        for view in (View(name, "clip") for name in feature_sets()):
            # A bundle may lack openSMILE.
            with suppress(TussisError):
                views += [view] if all(map(self.table.has, view.columns())) else []
        return views

    def speakers(self) -> list[str]:
        """Empty where unknown."""
        return self.table.words(self.speaker_column) if self.speaker_column else [""] * len(self.labels)

    def strata(self) -> list[str]:
        column = self.source.strata
        if column and holds_dates(self.table, column):
            return [f"{day:%Y-%m}" if day else "" for day in dates(self.table, column)]
        return self.table.words(column) if column else [""] * len(self.labels)

    def splits(self) -> list[str] | None:
        column = self.source.split or ("split" if self.table.has("split") else None)
        if column is None:
            return None
        words = self.table.words(column)
        for index, word in enumerate(words):
            if word not in _SPLITS:
                raise self.table.mistake(
                    index, tr("“{word}” under “{column}” is not train, development or test.", word=word, column=column)
                )
        return [_SPLITS[word] for word in words]

    def given_folds(self) -> list[Split]:
        """From columns called "fold 1", "fold 2" and so on, which say "train" or "test" or nothing."""
        columns = (np.array(self.table.words(name)) for name in self.table.header if re.fullmatch(r"fold \d+", name))
        return [Split(np.flatnonzero(words == "train"), np.flatnonzero(words == "test")) for words in columns]

    def sample(self) -> Sample:
        # A recording with no speaker is a person of its own.
        people = [(speaker, 0 if speaker else index) for index, speaker in enumerate(self.speakers())]
        return Sample(self.labels, codes(people), codes(self.strata()))

    def without(self, reasons: Mapping[int, Problem]) -> "Dataset":
        names = self.names()
        kept = [index for index in range(len(names)) if index not in reasons]
        left_out = self.left_out + [
            LeftOut(self.table.rows[index].line, names[index], *problem) for index, problem in sorted(reasons.items())
        ]
        return replace(self, table=self.table.take(kept), labels=self.labels[kept], left_out=left_out)


def codes(values: Sequence[object]) -> Integers:
    """Equal values get equal numbers, counted from 0 in order of appearance."""
    seen: dict[object, int] = {}
    return np.array([seen.setdefault(value, len(seen)) for value in values], dtype=np.int64)


def read_dataset(source: Source) -> Dataset:
    table, sound = _one_sound(_whole_table(source.table, source.label), source.sound)
    labels = read_labels(table, source.label, source.positive, source.negative)
    dataset = Dataset(source, table, sound, np.array([bool(label) for label in labels]), [])
    dataset = dataset.without(
        {index: Problem("unlabelled", "No label.") for index, label in enumerate(labels) if label is None}
    )
    if dataset.has_files:
        dataset = dataset.without(
            {index: Problem("missing", "No file.") for index, name in enumerate(dataset.names()) if not name}
        )
    # Mistakes in these columns should show now, not after the features.
    dataset.sample()
    dataset.splits()
    return dataset


def _whole_table(path: Path, label: str) -> Table:
    if is_project(path):
        with Project(path) as project:
            return project_table(project)
    return read_corpus(path, label) if path.is_dir() else read_table(path, label)


def _one_sound(table: Table, wanted: str | None) -> tuple[Table, str]:
    sounds = table.words("sound") if table.has("sound") else []
    present = sorted(set(sounds) - {""})
    if wanted is None:
        families = set(map(sound_family, present))
        if len(families) > 1:
            raise TussisError(
                tr(
                    "{path}: holds several sounds ({names}). Choose one with --sound.",
                    path=table.path,
                    names=", ".join(present),
                )
            )
        return table, families.pop() if families else ""
    wanted = fold(wanted)
    rows = [index for index, sound in enumerate(sounds) if wanted in (sound, sound_family(sound)) or not sound]
    if present and not any(sounds[index] for index in rows):
        raise TussisError(
            tr(
                "{path}: has no “{wanted}” under “sound”, only {names}.",
                path=table.path,
                wanted=wanted,
                names=", ".join(present),
            )
        )
    return table.take(rows) if present else table, sound_family(wanted)
