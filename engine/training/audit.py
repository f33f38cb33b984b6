"""What is wrong with a dataset, and what would flatter a model trained on it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from engine.datasets.dataset import Dataset, Source, read_dataset
from engine.datasets.features import Measured, measure_dataset
from engine.datasets.labels import UnclearLabels
from engine.datasets.project import NEGATIVE, POSITIVE
from engine.datasets.table import fold
from engine.errors import TussisError
from engine.evaluation.figures import FEWEST_PEOPLE
from engine.jobs import Job
from engine.language import later, number, stored, tr
from engine.models.model import Model
from engine.preparation import Preparation
from engine.retelling import retell_phrase
from engine.training.appraisal import check_measurable, reveals

_LEFT_OUT = {
    stored("missing"): later("Missing files"),
    stored("unreadable"): later("Files that cannot be read"),
    stored("silent"): later("Silent recordings"),
    stored("too short"): later("Recordings that are too short"),
    stored("not measurable"): later("Rows whose features are not usable"),
    stored("conflict"): later("Recordings that appear with both labels"),
    stored("duplicate"): later("Duplicates of another recording"),
    stored("unlabelled"): later("Rows with no clear label"),
}
_NOT_PREDICTORS = ("file", "speaker", "split", "note")


@dataclass(frozen=True)
class Finding:
    kind: str
    summary: str
    count: int
    files: list[str]
    lines: list[int]
    """In a project, the recordings' numbers."""


@dataclass(frozen=True)
class Audit:
    rows: int
    usable: int
    classes: dict[str, int]
    findings: list[Finding]

    @property
    def headline(self) -> str:
        classes = ", ".join(
            f"{number(count, ',')} {tr(name) if name in (POSITIVE, NEGATIVE) else name}"
            for name, count in self.classes.items()
        )
        if not classes:
            return tr("{usable:,} of {rows:,} rows are usable.", usable=self.usable, rows=self.rows)
        return tr(
            "{usable:,} of {rows:,} rows are usable: {classes}.", usable=self.usable, rows=self.rows, classes=classes
        )


def audit(source: Source, models: Sequence[Model], job: Job) -> Audit:
    """Training leaves out the same rows, because it reads the recordings through the same function."""
    dataset = _read(source)
    views = [] if dataset.has_files else dataset.feature_views()
    measured = measure_dataset(dataset, Preparation(rate=16000), views, job, None)
    usable = measured.dataset
    clipped = [index for index, recording in enumerate(measured.recordings) if recording.clipped]
    findings = [
        *_left_out(usable),
        _finding(
            later("clipped"),
            tr("Badly clipped recordings"),
            tr("Training uses them, but Screen would not."),
            usable,
            clipped,
        ),
        *_split_leaks(dataset),
        *_overlaps(measured, models),
        *_predictors(measured),
    ]
    words, classes = np.array(usable.table.words(source.label)), dict[str, int]()
    for side in (usable.labels, ~usable.labels):
        classes |= {word: int(side.sum()) for word, _ in Counter(words[side].tolist()).most_common(1)}
    rows = len(usable.labels) + len(usable.left_out)
    return Audit(rows, len(usable.labels), classes, [finding for finding in findings if finding.count])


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
        summary = f"{tr(title)}: {count}. {meaning}"
        yield Finding(kind, summary, count, [row.name for row in rows], [row.line for row in rows])


def _split_leaks(dataset: Dataset) -> Iterator[Finding]:
    if splits := dataset.splits():
        people = dataset.sample().people.tolist()
        parts = Counter(person for person, _ in set(zip(people, splits, strict=True)))
        rows = [index for index, person in enumerate(people) if parts[person] > 1]
        title, meaning = (
            tr("Speakers in more than one split"),
            tr("Training refuses this, as it would flatter the figures."),
        )
        yield _finding(
            later("speaker in two splits"), title, meaning, dataset, rows, len({people[index] for index in rows})
        )


def _overlaps(measured: Measured, models: Sequence[Model]) -> Iterator[Finding]:
    for model in models:
        known = set(model.manifest.fingerprints)
        rows = [index for index, recording in enumerate(measured.recordings) if recording.fingerprint in known]
        title = tr("Recordings that {name} was trained on", name=model.card.name)
        yield _finding(later("overlap"), title, tr("An evaluation of it leaves them out."), measured.dataset, rows)


def _predictors(measured: Measured) -> Iterator[Finding]:
    measured = replace(measured, dataset=_with_usual_strata(measured.dataset))
    dataset, sample = measured.dataset, measured.dataset.sample()
    if sample.fewest_people() < FEWEST_PEOPLE:
        return
    taken = {*_NOT_PREDICTORS, *(fold(name or "") for name in (dataset.source.label, dataset.source.speaker))}
    headings = Counter(map(fold, dataset.table.header)) if dataset.has_files else {}
    columns = [name for name, count in headings.items() if name and count == 1 and name not in taken]
    # scikit-learn is slow to load, and the window imports this module.
    from engine.training.baselines import metadata_baselines
    from engine.training.plan import cross_validation_plan
    from engine.training.recipe import Validation

    for baseline in metadata_baselines(measured, cross_validation_plan(sample, Validation(), 0), columns):
        strongest = max(filter(None, (baseline.auc, baseline.controlled_auc)), key=lambda auc: auc.value)
        if baseline.title.endswith(" alone") and reveals(strongest):
            name, strata = (
                retell_phrase(baseline.title.removesuffix(" alone")),
                retell_phrase(dataset.strata_title or ""),
            )
            summary = (
                tr("“{name}” alone predicts the label, with AUC {strongest}.", name=name, strongest=strongest)
                if strongest is baseline.auc
                else tr(
                    "“{name}” alone predicts the label within one {strata}, with AUC {strongest}.",
                    name=name,
                    strata=strata,
                    strongest=strongest,
                )
            )
            yield Finding("predictor", summary, 1, [], [])


def _with_usual_strata(dataset: Dataset) -> Dataset:
    """One confounder can hide another, which then shows only within a channel or a month."""
    for name in filter(dataset.table.has, [dataset.source.strata or "channel", "date"]):
        with suppress(TussisError):
            stratified = replace(dataset, source=dataset.source.model_copy(update={"strata": name}))
            check_measurable(stratified)
            return stratified
    return replace(dataset, source=dataset.source.model_copy(update={"strata": None}))
