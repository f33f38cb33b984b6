"""Runs and models side by side, on the recordings that all of them held out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset, Source
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap, mean_roc, repeats_with_pairs
from tussis.engine.evaluation.kinds import measure_any
from tussis.engine.evaluation.sample import ClassSample, NumberSample, Sample, scored
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.runs.comparison import Comparison
from tussis.engine.projects.runs.contenders import Contender, contenders
from tussis.engine.projects.store import ProjectStore
from tussis.engine.tables.table import ManagedTable
from tussis.engine.words.conditions import is_sound
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import phrase

_MOST_POINTS = 2000


@dataclass(frozen=True)
class _Refusals:
    path: Path
    first: Contender

    def because(self, other: Contender, cause: str) -> TussisError:
        told = tr("{first} and {other} cannot be compared.", first=self.first.name, other=other.name)
        return TussisError(f"{self.path}: {told} {cause}")

    def check_question(self, other: Contender) -> None:
        one, two = self.first.held_out, other.held_out
        if (self.first.task, one.kind) != (other.task, two.kind):
            raise self._other_target(other)
        if one.classes != two.classes:
            names = ", ".join(sorted(set(one.classes) ^ set(two.classes)))
            raise self.because(other, tr("Only one of them knows these classes: {names}.", names=names))

    def check_labels(self, other: Contender) -> None:
        """Once both have the same recordings."""
        if not (changed := int(np.sum(self.first.held_out.labels != other.held_out.labels))):
            return
        if self.first.target != other.target:
            raise self._other_target(other)
        cause = tr(
            "The labels have changed between them, for {count:,} of the recordings. Train again on today's labels.",
            count=changed,
        )
        raise self.because(other, cause)

    def _other_target(self, other: Contender) -> TussisError:
        cause = tr("One predicts “{first}”, and the other “{other}”.", first=self.first.target, other=other.target)
        return self.because(other, cause)


def compare_runs(
    path: Path,
    wanted: Sequence[int | str],
    job: Job,
    *,
    label: str | None = None,
    strata: str | None = None,
    sound: str | None = None,
) -> Comparison:
    """The labels are those that the runs had. The speakers and strata are today's, which are the best known."""
    if len(wanted) < 2:
        raise TussisError(tr("Choose two or more to compare."))
    with ProjectStore(path) as project:
        found, table = contenders(project, wanted, label, sound), project_table(project)
    found = _on_shared_recordings(path, found, table, sound)
    dataset = _dataset(found, table, strata)
    title = phrase("pairs", strata=dataset.strata_title) if dataset.strata_title else tr("Held out by all")
    sample, figures = dataset.sample, []
    scores = [own[scored(own).any(axis=1)] for own in (each.held_out.scores for each in found)]
    for done, own in enumerate(scores):
        job.report(tr("Comparing"), done, len(scores))
        if (measured := measure_any(title, sample, own)) is None:
            raise _too_few(path)
        figures.append(measured)
    bootstrap, best = Bootstrap(sample), max(range(len(found)), key=lambda each: figures[each].auc.value)
    leads = {
        one: [bootstrap.difference(metrics.auc, scores[one], own) for other, own in enumerate(scores) if other != one]
        for one in {0, best}
    }
    leaky = _leaky(found, table, dataset)
    return Comparison(
        names=tuple(each.name for each in found),
        target=found[0].target,
        kind=sample.kind,
        figures=tuple(figures),
        leads=tuple(leads[0]),
        best=found[best].name if not leaky and all(lead.low > 0 for lead in leads[best]) else None,
        leaky=leaky,
        curves=tuple(_curve(sample, own) for own in scores),
        _project=path,
    )


def _on_shared_recordings(
    path: Path, found: Sequence[Contender], table: ManagedTable, sound: str | None
) -> list[Contender]:
    for other in found[1:]:
        _Refusals(path, found[0]).check_question(other)
    sounds = table.words("sound") if table.has("sound") else [""] * len(table.rows)
    held = {
        row.line for row, own in zip(table.rows, sounds, strict=True) if not (sound and own) or is_sound(own, sound)
    }
    shared = set.intersection(*(set(each.held_out.places) for each in found))
    places = [place for place in found[0].held_out.places if place in shared and place[0] in held]
    if not places:
        raise _too_few(path)
    first, *others = (replace(each, held_out=each.held_out.at(places)) for each in found)
    for other in others:
        _Refusals(path, first).check_labels(other)
    return [first, *others]


def _dataset(found: Sequence[Contender], table: ManagedTable, strata: str | None) -> Dataset:
    """The runs' options hold where they agree on them."""
    held_out, options = found[0].held_out, [each.record.options for each in found if each.record]
    agreed = {
        name: options[0].get(name)
        for name in ("speaker", "strata", "ignored")
        if options and all(each.get(name) and each[name] == options[0].get(name) for each in options)
    }
    own = {"table": table.path, "label": found[0].task, "kind": held_out.kind, "classes": held_out.classes}
    source = Source.model_validate(agreed | own | ({"strata": strata} if strata else {}))
    positions = {row.line: position for position, row in enumerate(table.rows)}
    rows = table.take(positions[place[0]] for place in held_out.places)
    files = list(map(Path, rows.column("file")))
    return Dataset(source, rows, "", held_out.labels, [], files, [place[1:] for place in held_out.places])


def _leaky(found: Sequence[Contender], table: ManagedTable, dataset: Dataset) -> tuple[str, ...]:
    """Those that took one of the compared people for several, as before the speakers were filled in."""
    if not dataset.speaker_column:
        return ()
    compared, speakers = set(dataset.speakers) - {""}, table.keys(dataset.speaker_column)
    people = {row.line: person for row, person in zip(table.rows, speakers, strict=True) if person in compared}

    def parts_someone(groups: dict[int, str]) -> bool:
        pairs = {(people[number], group) for number, group in groups.items() if number in people}
        return len(pairs) > len({person for person, _ in pairs})

    return tuple(each.name for each in found if parts_someone(each.groups))


def _curve(sample: Sample, scores: Floats) -> Floats:
    """One row a point. For a number, it is a label, its estimate and the ends of the estimate's interval."""
    if isinstance(sample, NumberSample):
        rows = np.random.default_rng(0).permutation(len(sample))[:_MOST_POINTS]
        return np.column_stack([sample.labels[rows], scores[scored(scores).argmax(axis=0)[rows], rows]])
    if isinstance(sample, ClassSample):
        sides = list(zip(sample.against_the_rest(), np.moveaxis(scores, 2, 0), strict=True))
    else:
        sides = [(sample, scores)]
    usable = ((own, repeats_with_pairs(own, rows)) for own, rows in sides)
    return np.mean([mean_roc(own, rows) for own, rows in usable if len(rows)], axis=0)


def _too_few(path: Path) -> TussisError:
    return TussisError(tr("{path}: too few recordings were held out by all of them to compare them.", path=path))
