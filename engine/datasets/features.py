"""The features of a dataset's usable recordings. Everything else is left out, with its reason."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.audio.activity import activity
from engine.audio.clip import Clip
from engine.audio.files import AudioFile
from engine.audio.quality import quality_problem
from engine.cache import digest
from engine.datasets.dataset import Dataset
from engine.datasets.values import number_rows
from engine.errors import Problem, TussisError
from engine.features.extraction import View, extract_cached, feature_problem
from engine.jobs import Job
from engine.language import in_english, stored, tr
from engine.models.band import TELEPHONE_RATE, band_problem, true_rate
from engine.preparation import Preparation
from engine.rooms.acoustics import Acoustics, acoustics
from engine.row_store import StoredClips, put_rows
from engine.scratch import Scratch

_FINGERPRINT_LENGTH = 16


@dataclass(frozen=True)
class Recording:
    fingerprint: str
    rate: int | None = None
    timing: dict[str, float] = field(default_factory=dict)
    """In seconds. It says how a clip was cut, which can give its label away."""
    clipped: bool = False
    acoustics: Acoustics | None = None

    @property
    def telephone(self) -> bool:
        return self.rate is not None and self.rate <= TELEPHONE_RATE


@dataclass(frozen=True)
class Measured:
    """`recordings`, `features` and the rows of `dataset` are only ever dropped together."""

    dataset: Dataset
    recordings: list[Recording]
    features: dict[View, StoredClips]

    def without(self, reasons: Mapping[int, Problem]) -> "Measured":
        kept = [index for index in range(len(self.recordings)) if index not in reasons]
        features = {view: clips.take(kept) for view, clips in self.features.items()}
        return Measured(self.dataset.without(reasons), [self.recordings[index] for index in kept], features)

    def without_people_of(self, fingerprints: Collection[str], reason: Problem) -> "Measured":
        people = self.dataset.sample().people
        seen = np.isin(people, people[[recording.fingerprint in fingerprints for recording in self.recordings]])
        return self.without(dict.fromkeys(np.flatnonzero(seen).tolist(), reason))


def short_fingerprint(clip: Clip) -> str:
    return clip.fingerprint()[:_FINGERPRINT_LENGTH]


def measure_dataset(
    dataset: Dataset, preparation: Preparation, views: Sequence[View], job: Job, lowest_rate: int | None
) -> Measured:
    found: Iterable[_Found | Problem]
    if dataset.has_files:
        work = partial(_from_file, dataset.sound, preparation, views, lowest_rate or 0)
        found = job.spread(work, list(map(AudioFile, dataset.files())), tr("Features"))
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
    measured = Measured(dataset.without(problems), recordings, features)
    return measured.without(_duplicates(measured))


class _Found(NamedTuple):
    recording: Recording
    features: dict[View, Floats]


# A reason for leaving a row out goes into the saved report.
@in_english()
def _from_file(
    sound: str, preparation: Preparation, views: Sequence[View], lowest_rate: int, file: AudioFile, job: Job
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
        return Problem(stored("narrow band"), reason)
    features = extract_cached(views, preparation.apply(clip), preparation.rate, job) if views else {}
    heard = acoustics(clip) if views else None
    recording = Recording(short_fingerprint(clip), rate, _timing(clip), problem is not None, heard)
    return _checked(recording, features, sound)


def _timing(clip: Clip) -> dict[str, float]:
    spans = activity(clip).spans
    return {
        stored("duration"): clip.seconds,
        stored("silence before the sound"): spans[0, 0],
        stored("silence after the sound"): clip.seconds - spans[-1, 1],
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
        yield _checked(Recording(digest(*features.values())[:_FINGERPRINT_LENGTH]), features, dataset.sound)


@in_english()
def _checked(recording: Recording, features: dict[View, Floats], sound: str) -> _Found | Problem:
    problems = (feature_problem(view, rows, sound) for view, rows in features.items())
    return next((Problem("not measurable", reason) for reason in problems if reason), _Found(recording, features))


def _duplicates(measured: Measured) -> dict[int, Problem]:
    copies: dict[str, list[int]] = {}
    for index, recording in enumerate(measured.recordings):
        copies.setdefault(recording.fingerprint, []).append(index)
    names, problems = measured.dataset.names(), dict[int, Problem]()
    for rows in (rows for rows in copies.values() if len(rows) > 1):
        if len(set(measured.dataset.labels[rows])) > 1:
            listed = ", ".join(names[index] for index in rows[:5])
            problems |= dict.fromkeys(rows, Problem("conflict", f"One recording has both labels, as {listed}."))
        else:
            problems |= dict.fromkeys(rows[1:], Problem("duplicate", f"The same recording as {names[rows[0]]}."))
    return problems
