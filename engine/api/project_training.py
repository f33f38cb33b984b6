"""Training on a project as the window asks for it, with the model saved beside the project."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from tussis.engine.api.tables import TableOptions, source_of
from tussis.engine.api.training import train
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.models.model_file import MODEL_SUFFIX
from tussis.engine.projects.runs.held_out import HeldOutScores
from tussis.engine.projects.runs.shown import ShownRun
from tussis.engine.tables.table import fold
from tussis.engine.training.estimate import estimate_seconds
from tussis.engine.training.recipe import read_recipe
from tussis.engine.words.language import tr


@dataclass(frozen=True)
class SavedTraining:
    shown: ShownRun
    path: Path
    problem: str
    """Why the project could not keep it as a run."""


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
    """One class, tag or range against the rest. Without it, classes and numbers are learnt as such."""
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
        trained = model._trained
        cells = HeldOutScores.of(trained.dataset, trained.scores).cells()
        return SavedTraining(ShownRun(model.run, trained.model, model._report.details(), cells), path, model._not_kept)

    def _condition(self) -> str | None:
        return fold(f"{self.task}: {self.positive}") if self.positive else None

    def _options(self) -> TableOptions:
        chosen: TableOptions = {"positive": self.positive or None, "regions": self.regions}
        return chosen | {"sound": self.sound or None, "strata": self.strata}
