"""A dataset's recordings as points in one feature set's space, whether or not they have labels."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.excerpts import Audio
from tussis.engine.audio.marks import NO_MARKS, Marks, sound_marks
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.datasets.copies import copy_groups
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.datasets.measuring import short_fingerprint
from tussis.engine.exploring.defaults import FEATURES
from tussis.engine.exploring.space import Space, space_of
from tussis.engine.features.extraction import View, extract_cached
from tussis.engine.features.extractor import Extractor
from tussis.engine.features.preparation import Preparation
from tussis.engine.jobs.job import Job
from tussis.engine.storage.cache import digest
from tussis.engine.storage.row_store import StoredClips, put_rows
from tussis.engine.storage.scratch import Scratch
from tussis.engine.tables.cells import compact
from tussis.engine.tables.corpora import read_corpus
from tussis.engine.tables.table import Row, read_table
from tussis.engine.tables.values import number_rows
from tussis.engine.words.language import tr

FEWEST_RECORDINGS, MOST_RECORDINGS = 3, 200_000
# So that neither the gain nor the way a recording was cut decides where it lies.
PREPARATION = Preparation(rate=16_000, silence="trim", normalise=True)
_STAND_IN = "(every row)"


@dataclass(frozen=True, eq=False)
class Survey:
    dataset: Dataset
    """Its labels mean nothing. Unlike training, it keeps copies."""
    view: View
    space: Space
    originals: Integers
    """For each row, the first that holds the same recording."""

    def __len__(self) -> int:
        return len(self.originals)

    @property
    def lines(self) -> Integers:
        """In a project, the recordings' numbers."""
        return np.array([row.line for row in self.dataset.table.rows])

    @cached_property
    def own_circles(self) -> Integers:
        """With the speakers as they were when the features were taken."""
        return self.circles(self.dataset.people)

    def circles(self, people: Integers) -> Integers:
        """Equal for rows that must not vouch for each other: one person's, copies, and whatever those link up."""
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import connected_components

        links = coo_array((np.ones(len(self), bool), (people, people[self.originals])), shape=[people.max() + 1] * 2)
        return connected_components(links, directed=False)[1][people]

    def __str__(self) -> str:
        told = tr("Recordings on the map: {count:,}.", count=len(self))
        return f"{told} {_left_out(self.dataset)}".rstrip()


def take_survey(source: Source, features: str | None, job: Job) -> Survey:
    """Without `features`, those that a table with no files holds, or else the usual ones."""
    dataset = every_row(source)
    _check_count(dataset)
    held = [] if dataset.has_files else dataset.feature_views()
    view = held[0] if held and not features else Extractor.of(features or FEATURES).view
    if dataset.has_files:
        found = job.spread(partial(_from_file, view, dataset.sound), dataset.audio(job), tr("Features"))
    elif view in held:
        found = _from_columns(dataset, view)
    else:
        raise TussisError(f"{source.table}: has no “file” column, nor the columns of the set {view.features}.")
    rows, fingerprints, marks, problems = StoredClips(Scratch(), []), [], [], {}
    for index, outcome in enumerate(found):
        job.check()
        if isinstance(outcome, Problem):
            problems[index] = outcome
        elif not np.isfinite(outcome.row).all():
            problems[index] = Problem("not measurable", tr("Some of its features are not numbers."))
        else:
            rows.places.append(put_rows(rows.scratch, outcome.row))
            fingerprints.append(outcome.fingerprint)
            marks.append(outcome.marks)
    _check_count(dataset := dataset.without(problems))
    job.report(tr("Looking for copies"), 0, 1)
    originals = np.arange(len(rows))
    for group in copy_groups(dataset, fingerprints, marks):
        originals[group] = group[0]
    return Survey(dataset, view, space_of(rows, job), originals)


class _Found(NamedTuple):
    row: Floats
    fingerprint: str
    marks: Marks


def _from_file(view: View, sound: str, audio: Audio, job: Job) -> _Found | Problem:
    try:
        clip = audio.read()
    except TussisError as error:
        return Problem("missing" if isinstance(error.__cause__, FileNotFoundError) else "unreadable", str(error))
    if (problem := quality_problem(clip, sound)) and problem.kind != "clipped":
        return problem
    row = extract_cached([view], PREPARATION.apply(clip), PREPARATION.rate, job)[view]
    return _Found(row, short_fingerprint(clip), sound_marks(clip))


def _from_columns(dataset: Dataset, view: View) -> Iterator[_Found | Problem]:
    for row in number_rows(dataset.table, view.columns()):
        yield _Found(row[None].astype(np.float32), digest(row), NO_MARKS)


def every_row(source: Source) -> Dataset:
    """A dataset holds only rows with a label and a valid split, so a column of one word stands in for both."""
    path = source.table
    table = source.content or (
        read_corpus(path, source.label) if path.is_dir() else read_table(path, source.label or None, sheet=source.sheet)
    )
    rows = [Row(row.line, compact([*row.cells, "train"])) for row in table.rows]
    content = replace(table, header=[*table.header, _STAND_IN], rows=rows)
    kept = {name: getattr(source, name) for name in ("table", "speaker", "sound", "ignored")}
    return read_dataset(Source(content=content, label=_STAND_IN, positive=["train"], split=_STAND_IN, **kept))


def _check_count(dataset: Dataset) -> None:
    count = len(dataset.table.rows)
    if not FEWEST_RECORDINGS <= count <= MOST_RECORDINGS:
        told = tr(
            "{path}: a map takes from {fewest} to {most:,} usable recordings, and this has {count:,}.",
            path=dataset.source.table,
            fewest=FEWEST_RECORDINGS,
            most=MOST_RECORDINGS,
            count=count,
        )
        raise TussisError(f"{told} {_left_out(dataset)}".rstrip())


def _left_out(dataset: Dataset) -> str:
    kinds = Counter(each.kind for each in dataset.left_out).most_common()
    listed = ", ".join(f"{tr(kind)} ({count})" for kind, count in kinds)
    return tr("Left out: {kinds}.", kinds=listed) if kinds else ""
