"""The features of a dataset's usable recordings. Everything else is left out, with its reason."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.activity import activity
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.excerpts import Audio
from tussis.engine.audio.marks import NO_MARKS, Marks, sound_marks
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.datasets.copies import copy_groups, copy_problems
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.features.extraction import View, extract_cached, feature_problem
from tussis.engine.features.preparation import Preparation
from tussis.engine.jobs.job import Job
from tussis.engine.models.band import TELEPHONE_RATE, band_problem, true_rate
from tussis.engine.rooms.acoustics import Acoustics, acoustics
from tussis.engine.sounds.detection import detect
from tussis.engine.storage.cache import digest
from tussis.engine.storage.row_store import StoredClips, put_rows
from tussis.engine.storage.scratch import Scratch
from tussis.engine.tables.table import Row
from tussis.engine.tables.values import number_rows
from tussis.engine.words.language import in_english, tr

_FINGERPRINT_LENGTH = 16


@dataclass(frozen=True, eq=False)
class RecordingFacts:
    fingerprint: str
    rate: int | None = None
    timing: dict[str, float] = field(default_factory=dict)
    """In seconds. It says how a clip was cut, which can give its label away."""
    clipped: bool = False
    acoustics: Acoustics | None = None
    marks: Marks = field(default_factory=NO_MARKS.copy)
    sounds: tuple[str, ...] = ()
    """Those that the sound classifier hears in it."""

    @property
    def telephone(self) -> bool:
        return self.rate is not None and self.rate <= TELEPHONE_RATE


@dataclass(frozen=True)
class Measured:
    """`recordings`, `features` and the rows of `dataset` are only ever dropped together."""

    dataset: Dataset
    recordings: list[RecordingFacts]
    features: dict[View, StoredClips]
    copies: list[list[Row]] = field(default_factory=list)
    """The rows that held one recording, whether or not they were dropped for it."""

    def without(self, reasons: Mapping[int, Problem]) -> Measured:
        kept = [index for index in range(len(self.recordings)) if index not in reasons]
        features = {view: clips.take(kept) for view, clips in self.features.items()}
        return Measured(
            self.dataset.without(reasons), [self.recordings[index] for index in kept], features, self.copies
        )


def short_fingerprint(clip: Clip) -> str:
    return clip.fingerprint()[:_FINGERPRINT_LENGTH]


def measure_dataset(
    dataset: Dataset, preparation: Preparation, views: Sequence[View], job: Job, lowest_rate: int | None
) -> Measured:
    found: Iterable[_Found | Problem]
    if dataset.has_files:
        work = partial(_from_file, dataset.sound, preparation, views, lowest_rate or 0)
        found = job.spread(work, dataset.audio(job), tr("Features"))
    else:
        found = _from_columns(dataset, views)
    scratch, recordings, problems = Scratch(), [], {}
    features = {view: StoredClips(scratch, []) for view in views}
    for index, outcome in enumerate(found):
        job.check()
        if isinstance(outcome, Problem):
            problems[index] = outcome
            continue
        recordings.append(outcome.recording)
        for view, rows in outcome.features.items():
            features[view].places.append(put_rows(scratch, rows))
    usable, fingerprints = dataset.without(problems), [each.fingerprint for each in recordings]
    groups = copy_groups(usable, fingerprints, [each.marks for each in recordings])
    measured = Measured(usable, recordings, features, [usable.table.take(rows).rows for rows in groups])
    measured = measured.without(copy_problems(usable, groups, fingerprints))
    return measured.without(rare) if (rare := measured.dataset.rare_classes()) else measured


class _Found(NamedTuple):
    recording: RecordingFacts
    features: dict[View, Floats]


# A reason for leaving a row out goes into the saved report.
@in_english()
def _from_file(
    sound: str, preparation: Preparation, views: Sequence[View], lowest_rate: int, file: Audio, job: Job
) -> _Found | Problem:
    try:
        clip = file.read()
    except TussisError as error:
        kind = "missing" if isinstance(error.__cause__, FileNotFoundError) else "unreadable"
        return Problem(kind, f"The file {str(error).removeprefix(f'{file.path}: ')}")
    # Screening asks for another take, but a clipped recording still has something to teach.
    if (problem := quality_problem(clip, sound)) and problem.kind != "clipped":
        return problem
    rate = true_rate(clip, sound)
    if reason := band_problem(rate, lowest_rate):
        return Problem("narrow band", reason)
    features = extract_cached(views, preparation.apply(clip), preparation.rate, job) if views else {}
    heard = acoustics(clip) if views else None
    clipped, sounds = problem is not None, detect(clip).sounds
    recording = RecordingFacts(short_fingerprint(clip), rate, _timing(clip), clipped, heard, sound_marks(clip), sounds)
    return _checked(recording, features, sound)


def _timing(clip: Clip) -> dict[str, float]:
    spans = activity(clip).spans
    return {
        "duration": clip.seconds,
        "silence before the sound": spans[0, 0],
        "silence after the sound": clip.seconds - spans[-1, 1],
    }


def _from_columns(dataset: Dataset, views: Sequence[View]) -> Iterator[_Found | Problem]:
    table = dataset.table
    if not views:
        raise TussisError(f"{table.path}: has no “file” column, nor the columns of a feature set.")
    for view in views:
        missing = [name for name in view.columns() if not table.has(name)]
        if missing or view.level != "clip":
            needed = f"the {view.features} column “{missing[0]}”" if view.level == "clip" else f"{view.level} of audio"
            raise TussisError(f"{table.path}: has no “file” column, nor {needed}.")
    for rows in zip(*(number_rows(table, view.columns()) for view in views), strict=True):
        features = {view: row[None].astype(np.float32) for view, row in zip(views, rows, strict=True)}
        yield _checked(RecordingFacts(digest(*features.values())[:_FINGERPRINT_LENGTH]), features, dataset.sound)


@in_english()
def _checked(recording: RecordingFacts, features: dict[View, Floats], sound: str) -> _Found | Problem:
    problems = (feature_problem(view, rows, sound) for view, rows in features.items())
    return next((Problem("not measurable", reason) for reason in problems if reason), _Found(recording, features))
