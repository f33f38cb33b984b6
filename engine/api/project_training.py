"""Training on a project as the window asks for it, with the model saved beside the project."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import numpy as np

from tussis.engine.api.tables import TableOptions, source_of
from tussis.engine.api.training import train
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.models.model_file import MODEL_SUFFIX
from tussis.engine.reports.sections import Section
from tussis.engine.tables.table import fold
from tussis.engine.training.estimate import estimate_seconds
from tussis.engine.training.recipe import read_recipe
from tussis.engine.words.language import tr


@dataclass(frozen=True)
class SavedTraining:
    model: WholeModel
    path: Path
    details: list[Section]
    cells: dict[tuple[bool, bool], list[int]]
    """The recordings by their label, and by whether they scored high in most repeats."""


@dataclass(frozen=True)
class ProjectTraining:
    """Members whose networks are not fetched are left out, and the card says so."""

    project: Path
    task: str
    recipe: str
    sound: str
    strata: str | None
    name: str
    positive: str = ""
    """For a label that is not yes or no."""
    regions: str = ""

    def estimate(self, job: Job) -> float:
        source = source_of(self.project, self.task, self._options())
        return estimate_seconds(source, read_recipe(self.recipe, skip_missing=True), job)

    def run(self, job: Job) -> SavedTraining:
        path = self.project.with_name(f"{self.project.stem}-models") / f"{quote(self.name, safe=' ')}{MODEL_SUFFIX}"
        if not self.name or path.exists():
            taken = tr("{path} exists already.", path=path) if self.name else ""
            raise TussisError(tr("Give the model a name of its own. {taken}", taken=taken))
        model = train(
            self.project,
            self.task,
            self.recipe,
            out=path,
            name=self.name,
            condition=self._condition(),
            skip_missing=True,
            job=job,
            **self._options(),
        )
        dataset, all_scores = model._trained.dataset, model._trained.scores
        cells: dict[tuple[bool, bool], list[int]] = {(ill, high): [] for ill in (True, False) for high in (True, False)}
        for row, label, scores in zip(dataset.table.rows, dataset.labels, all_scores.T, strict=True):
            if len(tested := scores[~np.isnan(scores)]):
                cells[bool(label), bool(np.median(tested) > 0)].append(row.line)
        return SavedTraining(model._trained.model, path, model._report.details(), cells)

    def _condition(self) -> str | None:
        return fold(f"{self.task}: {self.positive}") if self.positive else None

    def _options(self) -> TableOptions:
        chosen: TableOptions = {"positive": self.positive or None, "regions": self.regions}
        return chosen | {"sound": self.sound or None, "strata": self.strata}
