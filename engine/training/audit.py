"""What is wrong with a dataset, and what would flatter a model trained on it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tussis.engine.audio.excerpts import WHOLE
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.datasets.measuring import Measured, measure_dataset
from tussis.engine.datasets.strata import NO_STRATA, date_columns
from tussis.engine.evaluation.figures import FEWEST_PEOPLE
from tussis.engine.features.preparation import Preparation
from tussis.engine.jobs.job import Job
from tussis.engine.models.model import AnyModel
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, THE_REST, UnclearLabels, label_words
from tussis.engine.tables.values import dates
from tussis.engine.training.appraisal import check_measurable, reveals, spans_caveats, strongest, unread
from tussis.engine.training.baselines import metadata_baselines
from tussis.engine.training.findings import Finding, by_weight
from tussis.engine.training.recognition import seen_recordings, seen_speakers
from tussis.engine.words.conditions import SOUNDS, sound_name
from tussis.engine.words.language import number, tr, translatable
from tussis.engine.words.phrases import Phrase, in_words

_LEFT_OUT = {
    "missing": translatable("Missing files"),
    "unreadable": translatable("Files that cannot be read"),
    "changed": translatable("Files that are not the ones that were imported"),
    "silent": translatable("Silent recordings"),
    "too short": translatable("Recordings that are too short"),
    "not measurable": translatable("Rows whose features are not usable"),
    "conflict": translatable("Recordings that appear with different labels"),
    "duplicate": translatable("Duplicates of another recording"),
    "near duplicate": translatable("Re-encoded, quieter or trimmed copies of another recording"),
    "rare class": translatable("Recordings of a class that fewer than five people have"),
    "unlabelled": translatable("Rows with no clear label"),
    "excluded": translatable("Recordings that you have excluded"),
}


@dataclass(frozen=True)
class Audit:
    rows: int
    usable: int
    classes: dict[str, int]
    findings: list[Finding]

    @property
    def headline(self) -> str:
        classes = ", ".join(
            f"{number(count, ',')} {tr(name) if name in (POSITIVE, NEGATIVE, THE_REST) else name}"
            for name, count in self.classes.items()
        )
        if not classes:
            return tr("{usable:,} of {rows:,} rows are usable.", usable=self.usable, rows=self.rows)
        return tr(
            "{usable:,} of {rows:,} rows are usable: {classes}.", usable=self.usable, rows=self.rows, classes=classes
        )


def audit_dataset(source: Source, models: Sequence[AnyModel], job: Job) -> Audit:
    """Training leaves out the same rows, because it reads the recordings through the same function."""
    dataset = _read(source)
    views = [] if dataset.has_files else dataset.feature_views()
    measured = measure_dataset(dataset, Preparation(rate=16000), views, job, None)
    usable = measured.dataset
    clipped = [index for index, recording in enumerate(measured.recordings) if recording.clipped]
    findings = [
        *(Finding("spans", in_words(sentence), 1, [], []) for sentence in spans_caveats(dataset)),
        *_left_out(usable),
        _finding(
            translatable("clipped"),
            tr("Badly clipped recordings"),
            tr("Training uses them, but Screen would not."),
            usable,
            clipped,
        ),
        _finding(
            translatable("overruled"),
            tr("Labels that people gave in the place of imported ones"),
            tr("Training uses theirs."),
            usable,
            list(usable.overruled()),
        ),
        *_other_sounds(measured),
        *_split_leaks(dataset),
        *_copies_across_splits(dataset, measured),
        # A number may well differ between two recordings of a day.
        *(() if source.kind == "number" else (*_both_labels(dataset), *_clashing_spans(dataset))),
        *_overlaps(measured, models),
        *_predictors(measured),
    ]
    rows = len(usable.labels) + len(usable.left_out)
    return Audit(rows, len(usable.labels), _classes(usable), by_weight(each for each in findings if each.count))


def _classes(dataset: Dataset) -> dict[str, int]:
    if dataset.source.kind != "yes-no":
        return dict(Counter(dataset.labels.tolist()).most_common()) if dataset.source.kind == "classes" else {}
    words, classes = np.array(label_words(dataset.table, dataset.source.label)), dict[str, int]()
    for side in (dataset.labels, ~dataset.labels):
        classes |= {word: int(side.sum()) for word, _ in Counter(words[side].tolist()).most_common(1)}
    return classes


def _read(source: Source) -> Dataset:
    try:
        return read_dataset(source)
    except UnclearLabels as unclear:
        # No finding depends on which of two classes is the positive one.
        if len(unclear.values) != 2:
            raise
        return read_dataset(source.model_copy(update={"positive": unclear.values[:1], "negative": unclear.values[1:]}))


def _finding(kind: str, title: str, meaning: str, dataset: Dataset, rows: Sequence[int], count: int = 0) -> Finding:
    names, count = dataset.names(), count or len(rows)
    lines = [dataset.table.rows[index].line for index in rows]
    return Finding(kind, f"{title}: {count}. {meaning}", count, [names[index] for index in rows], lines)


def _left_out(dataset: Dataset) -> Iterator[Finding]:
    for kind, title in _LEFT_OUT.items():
        rows = [row for row in dataset.left_out if row.kind == kind]
        # The rows of one conflict share their reason.
        count = len({row.reason for row in rows}) if kind == "conflict" else len(rows)
        meaning = (
            tr("Training leaves out 1 row for this.")
            if len(rows) == 1
            else tr("Training leaves out {count} rows for this.", count=len(rows))
        )
        cause = f" {rows[0].name}: {tr(rows[0].reason)}" if rows and kind in ("unreadable", "changed") else ""
        summary = f"{tr(title)}: {count}. {meaning}{cause}"
        yield Finding(kind, summary, count, [row.name for row in rows], [row.line for row in rows])


def _split_leaks(dataset: Dataset) -> Iterator[Finding]:
    people, splits = dataset.people.tolist(), dataset.splits or []
    parts = Counter(person for person, _ in set(zip(people, splits, strict=False)))
    leaking = {person for person, count in parts.items() if count > 1}
    # Folds that cannot be read are an error of training alone.
    with suppress(TussisError):
        for train, test in dataset.given_folds():
            leaking |= set(np.intersect1d(dataset.people[train], dataset.people[test]).tolist())
    if rows := [index for index, person in enumerate(people) if person in leaking]:
        title, meaning = (
            tr("Speakers in more than one split"),
            tr("Training refuses this, as it would flatter the figures."),
        )
        yield _finding(translatable("speaker in two splits"), title, meaning, dataset, rows, len(leaking))


def _copies_across_splits(dataset: Dataset, measured: Measured) -> Iterator[Finding]:
    if splits := dataset.splits:
        indices = {id(row): index for index, row in enumerate(dataset.table.rows)}
        groups = ([indices[id(row)] for row in rows] for rows in measured.copies)
        leaking = [rows for rows in groups if len({splits[index] for index in rows}) > 1]
        title, meaning = tr("Recordings with a copy in another split"), tr("Training never uses both.")
        rows = [index for rows in leaking for index in rows]
        yield _finding(translatable("copy in two splits"), title, meaning, dataset, rows, len(leaking))


def _other_sounds(measured: Measured) -> Iterator[Finding]:
    """A table that names no sound is taken to hold the one that most of its recordings do."""
    dataset, heard = measured.dataset, [recording.sounds for recording in measured.recordings]
    usual = [sound for sound in SOUNDS if 2 * sum(sound in each for each in heard) > len(heard)]
    for sound in [each for each in ([dataset.sound] if dataset.sound else usual[:1]) if each in SOUNDS]:
        rows = [index for index, each in enumerate(heard) if sound not in each and dataset.has_files]
        title = tr("Recordings in which the sound “{sound}” is not heard", sound=sound_name(sound))
        meaning = tr("Training uses them, so listen to them. The classifier can be wrong either way.")
        yield _finding(translatable("another sound"), title, meaning, dataset, rows)


def _both_labels(dataset: Dataset) -> Iterator[Finding]:
    """People fall ill and recover, but not within a day."""
    table, days = dataset.table, [""] * len(dataset.labels)
    for name in date_columns(table, table.readable())[:1]:
        try:
            days = [str(day) for day in dates(table, name)]
        except TussisError:
            days = table.words(name)
    visits = list(zip(dataset.speakers, days, strict=True))
    labels = Counter(visit for visit, _ in set(zip(visits, dataset.labels.tolist(), strict=True)))
    rows = [row for row, visit in enumerate(visits) if visit[0] and labels[visit] > 1 and dataset.spans[row] == WHOLE]
    title = tr("People who have different labels on one day, or with no date")
    count = len({visits[row][0] for row in rows})
    yield _finding(
        translatable("both labels"), title, tr("Training uses both. Check their labels."), dataset, rows, count
    )


def _clashing_spans(dataset: Dataset) -> Iterator[Finding]:
    """A corrected span is a new row, and its old one is easily left behind."""
    timed = sorted((row for row, span in enumerate(dataset.spans) if span != WHOLE), key=dataset.spans.__getitem__)
    latest: dict[Path, dict[object, int]] = {}
    rows = set()
    for row in timed:
        by_label, label, (start, end) = (
            latest.setdefault(dataset.files[row], {}),
            dataset.labels[row],
            dataset.spans[row],
        )
        for other in (other for its, other in by_label.items() if its != label and dataset.spans[other][1] > start):
            rows |= {other, row}
        if end >= dataset.spans[by_label.setdefault(label, row)][1]:
            by_label[label] = row
    title, meaning = tr("Spans that overlap one with another label"), tr("Training uses both. Check their labels.")
    yield _finding(translatable("overlapping spans"), title, meaning, dataset, sorted(rows))


def _overlaps(measured: Measured, models: Sequence[AnyModel]) -> Iterator[Finding]:
    dataset, speakers = measured.dataset, measured.dataset.speakers
    meaning = tr("An evaluation of it leaves them out.")
    for model in models:
        seen = seen_recordings(model, measured.recordings, measured.features)
        title = tr("Recordings that {name} was trained on", name=model.card.name)
        yield _finding(translatable("overlap"), title, meaning, dataset, np.flatnonzero(seen).tolist())
        rows = np.flatnonzero(seen_speakers(model, speakers) & ~seen).tolist()
        title = tr("Other recordings with a speaker id that {name} was trained on", name=model.card.name)
        yield _finding(translatable("known speaker"), title, meaning, dataset, rows)


def _predictors(measured: Measured) -> Iterator[Finding]:
    dataset = _measurable(measured.dataset)
    enough = dataset.sample.fewest_people() >= FEWEST_PEOPLE
    baselines = metadata_baselines(replace(measured, dataset=dataset)) if enough else []
    for baseline in baselines:
        if (name := baseline.predictor) and reveals(auc := strongest(baseline)):
            summary = (
                tr("“{name}” alone predicts the label, with AUC {strongest}.", name=name, strongest=auc)
                if auc is baseline.auc
                else tr(
                    "“{name}” alone predicts the label within one {strata}, with AUC {strongest}.",
                    name=name,
                    strata=dataset.strata_title,
                    strongest=auc,
                )
            )
            column = name.key if isinstance(name, Phrase) else str(name)
            yield Finding("predictor", summary, 1, [], [], column * dataset.table.has(column))
    for rows, sentence in unread(dataset, baselines):
        yield replace(
            _finding(translatable("unread"), "", "", dataset, rows, len(rows) or 1), summary=in_words(sentence)
        )


def _measurable(dataset: Dataset) -> Dataset:
    """An audit goes on where training would stop for its strata."""
    try:
        check_measurable(dataset)
    except TussisError:
        return replace(dataset, source=dataset.source.model_copy(update={"strata": NO_STRATA}))
    return dataset
