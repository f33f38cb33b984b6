"""Training on a project, as the window asks for it."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import numpy as np

from engine.datasets.dataset import Source
from engine.datasets.project import Project, Score
from engine.errors import TussisError
from engine.jobs import Job
from engine.language import tr
from engine.models.model import Model
from engine.models.model_file import MODEL_SUFFIX
from engine.reports.report import check_report, report_path, save_trained
from engine.reports.sections import Section
from engine.training.estimate import estimate_seconds
from engine.training.recipe import Recipe, read_recipe
from engine.training.train import About, Trained, train
from engine.workspace.scoring import store_scores


@dataclass(frozen=True)
class Finished:
    model: Model
    path: Path
    details: list[Section]
    cells: dict[tuple[bool, bool], list[int]]
    """The recordings by their label, and by whether they scored high in most repeats."""


@dataclass(frozen=True)
class Order:
    """Members whose networks are not fetched are left out, and the card says so."""

    project: Path
    task: str
    recipe: str
    sound: str
    strata: str | None
    name: str

    def estimate(self, job: Job) -> float:
        return estimate_seconds(self._source(), self._recipe(), job)

    def run(self, job: Job) -> Finished:
        path = self.project.with_name(f"{self.project.stem}-models") / f"{quote(self.name, safe=' ')}{MODEL_SUFFIX}"
        if not self.name or path.exists():
            taken = tr("{path} exists already.", path=path) if self.name else ""
            raise TussisError(tr("Give the model a name of its own. {taken}", taken=taken))
        check_report(report_path(path), named=False)
        trained = train(self._source(), self._recipe(), About(name=self.name), 0, job)
        details = save_trained(trained, path)
        store_held_out(trained)
        cells: dict[tuple[bool, bool], list[int]] = {(ill, high): [] for ill in (True, False) for high in (True, False)}
        for row, label, scores in zip(
            trained.dataset.table.rows, trained.dataset.labels, trained.scores.T, strict=True
        ):
            if len(tested := scores[~np.isnan(scores)]):
                cells[bool(label), bool(np.median(tested) > 0)].append(row.line)
        return Finished(trained.model, path, details, cells)

    def _source(self) -> Source:
        return Source(table=self.project, label=self.task, sound=self.sound or None, strata=self.strata)

    def _recipe(self) -> Recipe:
        return read_recipe(self.recipe).without_missing_networks()


def store_held_out(trained: Trained) -> None:
    """Each recording's score from a model that had not seen it: the honest suggestion for a training recording."""
    scores: dict[int, Score] = {}
    for repeat, index in np.argwhere(~np.isnan(trained.scores)).tolist():
        scores.setdefault(trained.dataset.table.rows[index].line, Score(float(trained.scores[repeat, index]), False))
    with Project(trained.dataset.source.table) as project:
        store_scores(project, trained.model, scores)
