"""What can be compared on a project: its runs, and the models that have scored it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import read_dataset
from tussis.engine.projects.runs.held_out import HeldOutScores
from tussis.engine.projects.runs.record import RunRecord, record_of
from tussis.engine.projects.runs.snapshot import kept_together
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.runs import Run
from tussis.engine.tables.table import word
from tussis.engine.words.conditions import sound_family
from tussis.engine.words.language import tr


@dataclass(frozen=True)
class Contender:
    name: str
    task: str
    held_out: HeldOutScores
    groups: dict[int, str]
    """By recording. One may have been scored by a model that had learnt from those of any other group."""
    record: RunRecord | None = None

    @property
    def target(self) -> str:
        return self.record.target(self.task) if self.record else self.task


def scoring_models(project: ProjectStore, task: str) -> list[str]:
    """Those with scores that no run holds. Only for yes or no does a score say what it is a score of."""
    scheme, held = project.tasks().get(task), project.only_held_out()
    return [name for name in project.scored_models(task) if name not in held and scheme and scheme.kind == "yes-no"]


def scoring_tasks(project: ProjectStore, label: str | None) -> dict[str, str]:
    """The label of each scoring model, by its name."""
    tasks = [project.task_named(label).name] if label else list(project.tasks())
    return {name: task for task in tasks for name in scoring_models(project, task)}


def contenders(
    project: ProjectStore, wanted: Sequence[int | str], label: str | None, sound: str | None
) -> list[Contender]:
    """Each is a run's number, or the name of a run or a model. Without `sound`, the one that they all scored most."""
    models = scoring_tasks(project, label)
    found = [each if isinstance(each, str) and each in models else _run(project, each) for each in wanted]
    runs = {each: HeldOutScores.read(project, each) for each in found if isinstance(each, Run)}
    fair = {
        name: {number: score.value for number, score in project.scores(name).items() if not score.seen}
        for name in found
        if isinstance(name, str)
    }
    scored = [*map(set, fair.values()), *({place[0] for place in each.places} for each in runs.values())]
    sounds = {number: sound_family(word(name)) for number, name in project.cells("sound").items() if word(name)}
    shared = Counter(name for number, name in sounds.items() if all(number in each for each in scored))
    names = Counter(each.name if isinstance(each, Run) else each for each in found)

    def contender(one: Run | str) -> Contender:
        if isinstance(one, str):
            usual = sound or max(shared or Counter(sounds.values()), key=shared.__getitem__, default=None)
            dataset = read_dataset(project_source(project.path, label=models[one], sound=usual))
            scores = np.array([[fair[one].get(row.line, np.nan) for row in dataset.table.rows]])
            return Contender(one, models[one], HeldOutScores.of(dataset, scores), _groups_of_model(project, one))
        name = one.title if names[one.name] > 1 else one.name
        return Contender(name, one.task, runs[one], kept_together(project, one), record_of(project, one))

    return list(map(contender, found))


def _groups_of_model(project: ProjectStore, name: str) -> dict[int, str]:
    scores, identity = project.scores(name), project.scored_identity(name)
    # Some of its scores are then the run's held-out ones.
    for run in (run for run in project.runs() if (run.name, run.identity) == (name, identity)):
        return {number: "" for number, score in scores.items() if not score.seen} | kept_together(project, run)
    return {number: "seen" * score.seen for number, score in scores.items()}


def _run(project: ProjectStore, wanted: int | str) -> Run:
    try:
        return project.run_called(wanted)
    except TussisError as error:
        hint = tr("To compare a model, score the project with it first. Its condition must be a label of yes or no.")
        raise TussisError(f"{error} {hint}") from None
