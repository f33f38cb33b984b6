"""The features of a dataset's usable recordings. Everything else is left out, with its reason."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.audio.files import read_clip
from engine.audio.preparation import Preparation
from engine.audio.quality import quality_problem, rate_problem
from engine.cache import digest
from engine.datasets.dataset import Dataset
from engine.datasets.values import numbers
from engine.errors import TussisError
from engine.features.extraction import View, extract_cached, feature_problem
from engine.jobs import Job

_FINGERPRINT_LENGTH = 16


@dataclass(frozen=True)
class Recording:
    fingerprint: str
    features: dict[View, Floats]
    rate: int | None = None
    seconds: float | None = None


@dataclass(frozen=True)
class Measured:
    """`recordings` and the rows of `dataset` are only ever dropped together."""

    dataset: Dataset
    recordings: list[Recording]

    def without(self, reasons: Mapping[int, str]) -> "Measured":
        kept = [recording for index, recording in enumerate(self.recordings) if index not in reasons]
        return Measured(self.dataset.without(reasons), kept)

    def without_people_of(self, fingerprints: Collection[str], reason: str) -> "Measured":
        people = self.dataset.sample().people
        seen = np.isin(people, people[[recording.fingerprint in fingerprints for recording in self.recordings]])
        return self.without(dict.fromkeys(np.flatnonzero(seen).tolist(), reason))


def measure_dataset(
    dataset: Dataset, preparation: Preparation, views: Sequence[View], job: Job, lowest_rate: int | None
) -> Measured:
    def from_file(path: Path) -> Recording | str:
        try:
            clip = read_clip(path)
        except TussisError as error:
            return f"The file {str(error).removeprefix(f'{path}: ')}"
        if problem := quality_problem(clip, dataset.sound) or rate_problem(clip, lowest_rate or 0):
            return problem
        samples = preparation.apply(clip)
        features = {view: extract_cached(view, samples, preparation.rate, job) for view in views}
        return Recording(clip.fingerprint()[:_FINGERPRINT_LENGTH], features, clip.rate, clip.seconds)

    found = job.map(from_file, dataset.files(), "Features") if dataset.has_files else _from_columns(dataset, views)
    outcomes = [_checked(outcome, dataset.sound) for outcome in found]
    problems = {index: outcome for index, outcome in enumerate(outcomes) if isinstance(outcome, str)}
    measured = Measured(dataset.without(problems), [each for each in outcomes if isinstance(each, Recording)])
    return measured.without(_duplicates(measured))


def _from_columns(dataset: Dataset, views: Sequence[View]) -> list[Recording]:
    table = dataset.table
    for view in views:
        missing = [name for name in view.columns() if not table.has(name)]
        if missing or view.level != "clip":
            needed = f"the {view.features} column “{missing[0]}”" if view.level == "clip" else f"{view.level} of audio"
            raise TussisError(f"{table.path}: has no “file” column, nor {needed}.")
    values = {view: numbers(table, view.columns()).astype(np.float32) for view in views}
    rows = ({view: values[view][index : index + 1] for view in views} for index in range(len(table.rows)))
    return [Recording(digest(*features.values())[:_FINGERPRINT_LENGTH], features) for features in rows]


def _checked(outcome: Recording | str, sound: str) -> Recording | str:
    if isinstance(outcome, str):
        return outcome
    problems = (feature_problem(view, rows, sound) for view, rows in outcome.features.items())
    return next(filter(None, problems), outcome)


def _duplicates(measured: Measured) -> dict[int, str]:
    copies: dict[str, list[int]] = {}
    for index, recording in enumerate(measured.recordings):
        copies.setdefault(recording.fingerprint, []).append(index)
    reasons: dict[int, str] = {}
    for rows in copies.values():
        if len(set(measured.dataset.labels[rows])) > 1:
            reasons |= dict.fromkeys(rows, "The same recording appears with both labels.")
        else:
            reasons |= dict.fromkeys(rows[1:], "A duplicate of an earlier recording.")
    return reasons
