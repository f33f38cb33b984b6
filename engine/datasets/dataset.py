"""Labelled recordings, with what is known about who made them and how."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import InstanceOf

from tussis.engine.audio.excerpts import WHOLE, Audio, Span, audio_of
from tussis.engine.base.arrays import Integers
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.base.schema import Record
from tussis.engine.datasets.strata import NO_STRATA, stratum_names, usual_confounders
from tussis.engine.evaluation.figures import FEWEST_PEOPLE
from tussis.engine.evaluation.sample import ClassSample, Kind, NumberSample, Sample
from tussis.engine.evaluation.splits import Split
from tussis.engine.features.extraction import View
from tussis.engine.features.feature_set import feature_sets
from tussis.engine.jobs.job import Job
from tussis.engine.tables import headings
from tussis.engine.tables.corpora import read_corpus
from tussis.engine.tables.labels import label_words, read_classes, read_labels, read_numbers, usual_meanings
from tussis.engine.tables.paths import locate
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import ManagedTable, Table, fold, names_audio, read_table
from tussis.engine.tables.values import holds_dates, plain_number
from tussis.engine.words.conditions import ANY_SOUND, is_sound, sound_family
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import Phrase, term

MOST_CLASSES = 200

_SPLITS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "devel", "development", "val", "valid", "validation"), "development"),
    **dict.fromkeys(("test", "testing", "eval"), "test"),
}


class Source(Record):
    """A table and how to read it. Columns called speaker, split and sound are used unless others are named."""

    table: Path
    content: InstanceOf[Table] | None = None
    """The rows, where the path names no table to read: those of a project or a DataFrame."""
    label: str
    kind: Kind = "yes-no"
    classes: list[str] = []
    """Those of a finished model. Without them, each class that enough people have."""
    shares: list[float] = []
    """How common they were in that model's training."""
    positive: list[str] = []
    negative: list[str] = []
    speaker: str | None = None
    split: str | None = None
    strata: str | None = None
    """A column, or NO_STRATA. Without it, the usual confounder is controlled for where that can be done."""
    sheet: str | None = None
    sound: str | None = None
    subsets: list[str] = []
    ignored: list[str] = []
    """Columns that only restate the label, or are no span's start or end though they are called so."""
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
    labels: NDArray[Any]
    """Flags, the names of classes, or numbers."""
    left_out: list[LeftOut]
    files: list[Path]
    """Empty for a table of features."""
    spans: list[Span]
    in_visits: Sequence[tuple[int, int, Span]] = ()
    """If each row stands for a visit: for each of their recordings, that row, and its own line and span."""

    @property
    def has_files(self) -> bool:
        return self.table.has("file")

    @cached_property
    def speaker_column(self) -> str | None:
        return self.source.speaker or speaker_column(self.table, self.source.label)

    @cached_property
    def strata_column(self) -> str | None:
        """The one rule for what is controlled for, in training, the audit and every comparison."""
        if self.source.strata:
            return None if fold(self.source.strata) == NO_STRATA else self.source.strata
        return next(filter(self._can_be_controlled, self.usual_confounders()), None)

    @property
    def strata_title(self) -> Phrase | str | None:
        return self.strata_column and title_of_strata(self.table, self.strata_column)

    def usual_confounders(self) -> Iterator[str]:
        return usual_confounders(self.table, [self.source.label, self.speaker_column or "", *self.source.ignored])

    def names(self) -> list[str]:
        if not self.has_files:
            return [f"line {row.line}" for row in self.table.rows]
        pairs = zip(self.table.column("file"), self.spans, strict=True)
        return [name if span == WHOLE else f"{name} from {span[0]:g} s" for name, span in pairs]

    def overruled(self) -> dict[int, str]:
        """By row, the imported label that people have put another in the place of."""
        if not isinstance(table := self.table, ManagedTable):
            return {}
        found = (table.overruled(fold(self.source.label), row.line) for row in table.rows)
        return {index: imported for index, imported in enumerate(found) if imported}

    def audio(self, job: Job) -> list[Audio]:
        return audio_of(self.files, self.spans, job) if self.has_files else []

    def people_by_word(self, words: Sequence[str]) -> Counter[str]:
        """How many people gave each of a column's words. A blank is none."""
        return Counter(word for word, _ in set(zip(words, self.people.tolist(), strict=True)) if word)

    def feature_views(self) -> list[View]:
        return _feature_views(self.table)

    @cached_property
    def speakers(self) -> list[str]:
        """Empty where unknown."""
        return self.table.keys(self.speaker_column) if self.speaker_column else [""] * len(self.labels)

    @cached_property
    def strata(self) -> list[str]:
        return stratum_names(self.table, self.strata_column) if self.strata_column else [""] * len(self.labels)

    @cached_property
    def splits(self) -> list[str] | None:
        named_fold = self.table.has("fold") and not _SPLITS.keys().isdisjoint(self.table.words("fold"))
        column = self.source.split or ("split" if self.table.has("split") else "fold" if named_fold else None)
        return None if column is None else self._parts(column, _SPLITS)

    def given_folds(self) -> list[Split]:
        """From columns such as "fold 1" that say train, test or nothing, or from one that numbers the folds."""
        columns = [
            name for name in self.table.header if headings.FOLD.fullmatch(fold(name)) and any(self.table.words(name))
        ]
        parts = [np.array(self._parts(name, _SPLITS | {"": ""})) for name in columns]
        if not columns and self.table.has("fold") and not self.splits:
            numbers = np.array(self.table.keys("fold"))
            parts = [np.where(numbers == each, "test", "train") for each in sorted(set(numbers) - {""})]
        # Beside a test part, a development part is trained on.
        tested = [each == ("test" if "test" in each else "development") for each in parts]
        return [
            Split(np.flatnonzero((each != "") & ~test), np.flatnonzero(test))
            for each, test in zip(parts, tested, strict=True)
        ]

    @cached_property
    def sample(self) -> Sample:
        if not isinstance(sample := self._sample(self.strata), ClassSample):
            return sample
        learnt = sample.take(np.array(self.splits) == "train") if self.splits else sample
        return replace(sample, trained_shares=np.array(self.source.shares or learnt.shares()))

    @cached_property
    def classes(self) -> list[str]:
        return self.source.classes or sorted(set(self.labels.tolist()), key=_natural)

    def _sample(self, strata: Sequence[str]) -> Sample:
        if self.source.kind == "classes":
            positions = codes([*self.classes, *self.labels.tolist()])[len(self.classes) :]
            return ClassSample(positions, self.people, codes(strata), tuple(self.classes))
        return (NumberSample if self.source.kind == "number" else Sample)(self.labels, self.people, codes(strata))

    def rare_classes(self) -> dict[int, Problem]:
        """The rows of each class that too few people have to be learnt. A finished model has learnt them."""
        if self.source.shares or not isinstance(sample := self._sample([""] * len(self.labels)), ClassSample):
            return {}
        rare = np.flatnonzero(sample.people_by_class()[sample.labels] < FEWEST_PEOPLE).tolist()
        return {
            row: Problem("rare class", f"Fewer than {FEWEST_PEOPLE} people have the class “{self.labels[row]}”.")
            for row in rare
        }

    @cached_property
    def people(self) -> Integers:
        return people_of(self.speakers, self.files, self.spans)

    def _parts(self, column: str, meanings: Mapping[str, str]) -> list[str]:
        words = self.table.words(column)
        for index, word in enumerate(words):
            if word not in meanings:
                raise self.table.mistake(
                    index, tr("“{word}” under “{column}” is not train, development or test.", word=word, column=column)
                )
        return [meanings[word] for word in words]

    def _can_be_controlled(self, column: str) -> bool:
        """Enough people of each class must share a stratum with the other class, among those that are tested."""
        sample, parts = self._sample(stratum_names(self.table, column)), self.splits or []
        for last in [part for part in ("test", "development") if part in parts][:1]:
            sample = sample.take(np.array(parts) == last)
        return sample.fewest_matched() >= FEWEST_PEOPLE

    def without(self, reasons: Mapping[int, Problem]) -> Dataset:
        names = self.names()
        kept = [index for index in range(len(names)) if index not in reasons]
        left_out = self.left_out + [
            LeftOut(self.table.rows[index].line, names[index], *problem) for index, problem in sorted(reasons.items())
        ]
        return replace(self.take(kept), left_out=left_out)

    def take(self, rows: list[int]) -> Dataset:
        files, own_spans = [self.files[row] for row in rows if self.files], [self.spans[row] for row in rows]
        return replace(self, table=self.table.take(rows), labels=self.labels[rows], files=files, spans=own_spans)


def people_of(speakers: Sequence[str], files: Sequence[Path], own_spans: Sequence[Span]) -> Integers:
    """Without a speaker, a recording is a person of its own, and so are the spans of one file."""
    rows = enumerate(zip(speakers, own_spans, strict=True))
    return codes([speaker or (index if span == WHOLE else files[index]) for index, (speaker, span) in rows])


def speaker_column(table: Table, label: str) -> str | None:
    """A column "patient" may also say who is one, and who a control."""

    def names_people(name: str) -> bool:
        words = set(label_words(table, name)) - {""}
        return len(words - usual_meanings(words, name).keys()) > 1

    others = [name for name in map(fold, table.header) if headings.SPEAKER.fullmatch(name) and name != fold(label)]
    others.sort(key=lambda name: not name.endswith("id"))
    return "speaker" if table.has("speaker") else next(filter(names_people, others), None)


def title_of_strata(table: Table, column: str) -> Phrase | str:
    return term("month" if holds_dates(table, column) else column)


def codes(values: Sequence[object]) -> Integers:
    """Equal values get equal numbers, counted from 0 in order of appearance."""
    seen: dict[object, int] = {}
    return np.array([seen.setdefault(value, len(seen)) for value in values], dtype=np.int64)


def read_dataset(source: Source) -> Dataset:
    sound = ANY_SOUND if fold(source.label) == "sound" else source.sound
    table, sound = _one_sound(_with_file_column(_whole_table(source)), sound)
    labels, filled = _labels(table, source)
    names = table.column("file") if table.has("file") else []
    files = list(map(Path, names)) if isinstance(table, ManagedTable) else locate(table.path.parent, names)
    own_spans = spans(table, span_columns(table, source.ignored) if names else [])
    dataset = Dataset(source, table, sound, filled, [], files, own_spans)
    excluded = table.excluded if isinstance(table, ManagedTable) else {}
    dataset = dataset.without(
        {index: Problem("unlabelled", "No label.") for index, label in enumerate(labels) if label is None}
        | {
            index: Problem("excluded", excluded[row.line])
            for index, row in enumerate(table.rows)
            if row.line in excluded
        }
    )
    if source.classes:
        unknown = np.flatnonzero(~np.isin(dataset.labels, source.classes)).tolist()
        dataset = dataset.without(dict.fromkeys(unknown, Problem("other class", "The model has no such class.")))
    if dataset.has_files:
        dataset = dataset.without(
            {
                index: Problem("missing", "No file.")
                for index, name in enumerate(dataset.table.column("file"))
                if not name
            }
        )
    if isinstance(table, ManagedTable):
        problems = map(table.problem_with, (row.line for row in dataset.table.rows), dataset.files, strict=True)
        dataset = dataset.without({index: problem for index, problem in enumerate(problems) if problem})
    dataset = dataset.without(dataset.rare_classes()) if source.kind == "classes" else dataset
    if source.kind == "classes" and len(dataset.classes) > MOST_CLASSES:
        raise TussisError(
            tr("“{name}” would have more than {count} classes or tags.", name=source.label, count=MOST_CLASSES)
        )
    # Mistakes in these columns should show now, not after the features.
    for name in source.ignored:
        table.position(name)
    _ = source.strata and dataset.strata, dataset.speakers, dataset.splits
    return dataset


def _labels(table: Table, source: Source) -> tuple[Sequence[object], NDArray[Any]]:
    """With None for a blank, and again as an array."""
    if source.kind == "yes-no":
        flags = read_labels(table, source.label, source.positive, source.negative)
        return flags, np.array(flags, bool)
    if source.positive or source.negative:
        raise TussisError(f"--positive and --negative are for yes or no, and not for --kind {source.kind}.")
    if source.kind == "number":
        numbers = read_numbers(table, source.label)
        return numbers, np.array(numbers, np.float64)
    names = read_classes(table, source.label, source.classes)
    return names, np.array(names, object)


def _natural(name: str) -> tuple[float, str]:
    return float(plain_number(name) or "inf"), fold(name)


def _whole_table(source: Source) -> Table:
    path = source.table
    if source.content:
        return source.content
    return read_corpus(path, source.label) if path.is_dir() else read_table(path, source.label, sheet=source.sheet)


def _with_file_column(table: Table) -> Table:
    """Label Studio calls it "audio"."""
    name = None if table.has("file") else table.heading(headings.FILE)
    if name is None or not names_audio(table.words(name)) or _feature_views(table):
        return table
    return replace(table, header=["file" if each == name else each for each in table.header])


def _feature_views(table: Table) -> list[View]:
    """The feature sets whose columns the table holds."""
    views = []
    for view in (View(name, "clip") for name in feature_sets()):
        # A bundle may lack openSMILE.
        with suppress(TussisError):
            views += [view] if all(map(table.has, view.columns())) else []
    return views


def _one_sound(table: Table, wanted: str | None) -> tuple[Table, str]:
    sounds = table.words("sound") if table.has("sound") else []
    present = sorted(set(sounds) - {""})
    if wanted is None:
        families = set(map(sound_family, present))
        if len(families) > 1:
            raise TussisError(
                tr(
                    "{path}: holds several sounds ({names}). Choose one, on the command line with --sound.",
                    path=table.path,
                    names=", ".join(sorted(families)),
                )
            )
        return table, families.pop() if families else ""
    if (wanted := fold(wanted)) == ANY_SOUND:
        return table, wanted
    rows = [index for index, sound in enumerate(sounds) if not sound or is_sound(sound, wanted)]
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
