"""The features of a dataset's usable recordings. Everything else is left out, with its reason."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.audio.activity import active_spans, power_envelope
from engine.audio.clip import Clip
from engine.audio.files import read_clip
from engine.audio.quality import quality_problem
from engine.cache import digest
from engine.datasets.dataset import Dataset
from engine.datasets.values import numbers
from engine.errors import Problem, TussisError
from engine.features.extraction import View, extract_cached, feature_problem
from engine.jobs import Job
from engine.language import in_english, stored, tr
from engine.models.band import TELEPHONE_RATE, band_problem, true_rate
from engine.preparation import Preparation

_FINGERPRINT_LENGTH = 16


@dataclass(frozen=True)
class Recording:
    fingerprint: str
    features: dict[View, Floats]
    rate: int | None = None
    timing: dict[str, float] = field(default_factory=dict)
    """In seconds. It says how a clip was cut, which can give its label away."""
    clipped: bool = False

    @property
    def telephone(self) -> bool:
        return self.rate is not None and self.rate <= TELEPHONE_RATE


@dataclass(frozen=True)
class Measured:
    """`recordings` and the rows of `dataset` are only ever dropped together."""

    dataset: Dataset
    recordings: list[Recording]

    def without(self, reasons: Mapping[int, Problem]) -> "Measured":
        kept = [recording for index, recording in enumerate(self.recordings) if index not in reasons]
        return Measured(self.dataset.without(reasons), kept)

    def without_people_of(self, fingerprints: Collection[str], reason: Problem) -> "Measured":
        people = self.dataset.sample().people
        seen = np.isin(people, people[[recording.fingerprint in fingerprints for recording in self.recordings]])
        return self.without(dict.fromkeys(np.flatnonzero(seen).tolist(), reason))


def short_fingerprint(clip: Clip) -> str:
    return clip.fingerprint()[:_FINGERPRINT_LENGTH]


def measure_dataset(
    dataset: Dataset, preparation: Preparation, views: Sequence[View], job: Job, lowest_rate: int | None
) -> Measured:
    # A reason for leaving a row out goes into the saved report.
    @in_english()
    def from_file(path: Path) -> Recording | Problem:
        try:
            clip = read_clip(path)
        except TussisError as error:
            return Problem(
                "unreadable" if path.exists() else "missing", f"The file {str(error).removeprefix(f'{path}: ')}"
            )
        # Screening asks for another take, but a clipped recording still has something to teach.
        if (problem := quality_problem(clip, dataset.sound)) and problem.kind != "clipped":
            return problem
        rate = true_rate(clip, dataset.sound)
        if reason := band_problem(rate, lowest_rate or 0):
            return Problem(stored("narrow band"), reason)
        samples = preparation.apply(clip) if views else clip.samples
        features = {view: extract_cached(view, samples, preparation.rate, job) for view in views}
        return Recording(short_fingerprint(clip), features, rate, _timing(clip), clipped=problem is not None)

    found = job.map(from_file, dataset.files(), tr("Features")) if dataset.has_files else _from_columns(dataset, views)
    outcomes = [_checked(outcome, dataset.sound) for outcome in found]
    problems = {index: outcome for index, outcome in enumerate(outcomes) if isinstance(outcome, Problem)}
    measured = Measured(dataset.without(problems), [each for each in outcomes if isinstance(each, Recording)])
    return measured.without(_duplicates(measured))


def _timing(clip: Clip) -> dict[str, float]:
    spans = active_spans(power_envelope(clip.samples, clip.rate)) / clip.rate
    return {
        stored("duration"): clip.seconds,
        stored("silence before the sound"): spans[0, 0],
        stored("silence after the sound"): clip.seconds - spans[-1, 1],
    }


def _from_columns(dataset: Dataset, views: Sequence[View]) -> list[Recording]:
    table = dataset.table
    if not views:
        raise TussisError(f"{table.path}: has no “file” column, nor the columns of a feature set.")
    for view in views:
        missing = [name for name in view.columns() if not table.has(name)]
        if missing or view.level != "clip":
            needed = f"the {view.features} column “{missing[0]}”" if view.level == "clip" else f"{view.level} of audio"
            raise TussisError(f"{table.path}: has no “file” column, nor {needed}.")
    values = {view: numbers(table, view.columns()).astype(np.float32) for view in views}
    rows = ({view: values[view][index : index + 1] for view in views} for index in range(len(table.rows)))
    return [Recording(digest(*features.values())[:_FINGERPRINT_LENGTH], features) for features in rows]


@in_english()
def _checked(outcome: Recording | Problem, sound: str) -> Recording | Problem:
    if isinstance(outcome, Problem):
        return outcome
    problems = (feature_problem(view, rows, sound) for view, rows in outcome.features.items())
    return next((Problem("not measurable", reason) for reason in problems if reason), outcome)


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
