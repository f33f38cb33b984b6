"""How far any number of annotators agree on a label."""

import itertools
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import codes
from tussis.engine.models.card import Estimate
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import IMPORTED, ProjectStore
from tussis.engine.tables.labels import UNSURE
from tussis.engine.words.language import number, tr

_FEWEST_GROUPS = 10
_RESAMPLES, _AT_ONCE = 1000, 20


@dataclass(frozen=True)
class Agreement:
    annotators: list[str]
    shared: int
    """Recordings of which at least two were sure."""
    alpha: Estimate | None
    """Krippendorff's. None where all labels are the same."""
    kappa: float | None
    """Cohen's, for two annotators of classes or of yes and no. None where chance alone would give full agreement."""
    disagreements: list[int]

    def __str__(self) -> str:
        told = tr(
            "Recordings that at least two were sure of: {shared:,}. They disagree on {count:,}.",
            shared=self.shared,
            count=len(self.disagreements),
        )
        alpha = (
            tr("Krippendorff's alpha is {alpha}.", alpha=self.alpha)
            if self.alpha
            else tr("Alpha needs labels that vary.")
        )
        kappa = [] if self.kappa is None else [tr("Cohen's kappa is {kappa}.", kappa=number(self.kappa, ".2f"))]
        return " ".join([alpha, *kappa, told])


def label_agreement(project: ProjectStore, task: str | None, names: Sequence[str] = ()) -> Agreement:
    """Excluded recordings do not count."""
    scheme, excluded = project.task_named(task), project.exclusions()
    labels = project.labels(scheme.name)
    compared = {
        name: {each: value for each, value in labels[name].items() if each not in excluded}
        for name in chosen_annotators(project, list(labels), names)
    }
    return agreement(scheme, compared, project.people())


def chosen_annotators(project: ProjectStore, present: Sequence[str], names: Sequence[str]) -> list[str]:
    """Without names, all people. The import counts as one only where there are fewer than two."""
    for name in set(names) - set(present):
        raise TussisError(f"{project.path}: has no labels by “{name}”, only by: {', '.join(present)}.")
    people = [name for name in present if name != IMPORTED]
    return list(dict.fromkeys(names or (people if len(people) > 1 else present)))


def agreement(scheme: Scheme, by_annotator: Mapping[str, Mapping[int, str]], people: Mapping[int, str]) -> Agreement:
    said: dict[int, list[str]] = {}
    for labels in by_annotator.values():
        for recording, value in labels.items():
            if value != UNSURE:
                said.setdefault(recording, []).append(value)
    units = {recording: values for recording, values in sorted(said.items()) if len(values) > 1}
    differing = [each for each, values in units.items() if not all(scheme.same(values[0], other) for other in values)]
    has_kappa = len(by_annotator) == 2 and scheme.kind in ("yes-no", "classes")
    found = alpha(scheme, list(units.values()), [people.get(recording, recording) for recording in units])
    return Agreement(
        list(by_annotator), len(units), found, _kappa(list(units.values())) if has_kappa else None, differing
    )


def alpha(scheme: Scheme, units: Sequence[Sequence[str]], groups: Sequence[Hashable]) -> Estimate | None:
    """Each value is a point, and two differ by their squared distance. The interval resamples the groups."""
    values = [value for unit in units for value in unit]
    distinct = list(dict.fromkeys(values))
    if not values or not (points := _points(scheme, distinct)).any():
        return None
    sizes, own = np.array(list(map(len, units))), points[codes(values)]
    sums = np.add.reduceat(own, np.cumsum(sizes) - sizes)
    squares = np.add.reduceat(np.square(own).sum(1), np.cumsum(sizes) - sizes)
    within = (sizes * squares - np.square(sums).sum(1)) / (sizes - 1)
    alphas = []
    for totals in resampled_totals(np.column_stack([sizes, within, squares, sums]), groups):
        count, observed, square = totals.T[:3]
        expected = (count * square - np.square(totals[:, 3:]).sum(1)) / (count - 1)
        # A resample in which all values are the same shows no agreement beyond chance.
        alphas += (1 - np.divide(observed, expected, np.ones_like(count), where=expected > 1e-9)).tolist()
    by_chance = 1 - sum((count / len(values)) ** 2 for count in Counter(values).values())
    return estimate(alphas, len(set(groups)), by_chance, lowest=-1)


def resampled_totals(rows: Floats, groups: Sequence[Hashable]) -> Iterator[Floats]:
    """The sums of the columns: first as they are, and then for each resample of the groups."""
    by_group = np.zeros((count := len(set(groups)), rows.shape[1]))
    np.add.at(by_group, codes(groups), rows)
    yield by_group.sum(0, keepdims=True)
    random = np.random.default_rng(0)
    for _ in range(_RESAMPLES // _AT_ONCE):
        yield (
            np.array([np.bincount(each, minlength=count) for each in random.integers(count, size=(_AT_ONCE, count))])
            @ by_group
        )


def estimate(figures: Sequence[float], groups: int, by_chance: float, lowest: float) -> Estimate:
    """From the figure and its resamples. With few groups, the interval is all that the figure could be."""
    value, (low, high) = (
        figures[0],
        np.quantile(figures[1:], [0.025, 0.975]) if groups >= _FEWEST_GROUPS else (lowest, 1),
    )
    # Resampling cannot show a disagreement that never occurred, so by the rule of three some are allowed for.
    return Estimate(value=value, low=min(low, value, max(1 - 3 / groups / by_chance, 0)), high=max(high, value))


def _points(scheme: Scheme, values: Sequence[str]) -> Floats:
    """Around their mean. A class or a tag is a step along an axis of its own."""
    if scheme.kind == "number":
        points = np.array(values, np.float64)[:, None]
    else:
        parts = list(map(scheme.parts, values))
        names = list(dict.fromkeys(itertools.chain(*parts)))
        points = np.array([[name in own for name in names] for own in parts], np.float64)
    points = points - points.mean(0)
    return points / (np.abs(points).max(initial=0) or 1)


def _kappa(pairs: Sequence[Sequence[str]]) -> float | None:
    one, other = (Counter(pair[side] for pair in pairs) for side in (0, 1))
    by_chance = len(pairs) ** 2 - sum(count * other[value] for value, count in one.items())
    return 1 - sum(first != second for first, second in pairs) * len(pairs) / by_chance if by_chance else None
