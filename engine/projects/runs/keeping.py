"""Keeps a training as a run, and makes it again."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.projects.runs.files import StoredReport, model_bytes
from tussis.engine.projects.runs.forgetting import cut_reports
from tussis.engine.projects.runs.held_out import HeldOutScores
from tussis.engine.projects.runs.record import RunRecord, reading, record_of
from tussis.engine.projects.runs.snapshot import Snapshot, restored_source
from tussis.engine.projects.scoring import identity_of
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.labels import HeldTask
from tussis.engine.projects.store.runs import Run
from tussis.engine.reports.document import Report
from tussis.engine.reports.report import TrainingReport
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.train import About, Trained, train_model
from tussis.engine.words.language import current_language, in_english, tr


@dataclass(frozen=True)
class Order:
    """All that a training was asked for."""

    snapshot: Snapshot
    task: HeldTask
    recipe_name: str
    recipe: Recipe
    about: About
    seed: int
    regions: str


@dataclass(frozen=True, repr=False)
class Repetition:
    """True if the model's file and the held-out scores both came out as they were."""

    title: str
    same_model: bool
    same_scores: bool
    fewer_rows: bool
    """Someone whom the run left out has withdrawn since."""
    kept_as: int | None
    """The number of the run that holds its model, if that is another."""
    _model: WholeModel

    def __bool__(self) -> bool:
        return self.same_model and self.same_scores

    def __repr__(self) -> str:
        if self:
            return tr("{run} came out exactly as before: the same model file and held-out scores.", run=self.title)
        found = (
            tr("{run} gave the same held-out scores, but another model file.", run=self.title)
            if self.same_scores
            else tr("{run} gave other held-out scores than before.", run=self.title)
        )
        cause = (
            tr("A participant whom it left out has withdrawn since.")
            if self.fewer_rows
            else tr("Its data is the same, so Tussis, its libraries or the computer may have changed.")
        )
        kept = [tr("The result is kept as run {number}.", number=self.kept_as)] if self.kept_as else []
        return " ".join([found, cause, *kept])


def keep_run(
    project: ProjectStore,
    order: Order,
    trained: Trained,
    report: TrainingReport,
    whole: Report | None = None,
    repeated: Run | None = None,
) -> Run:
    """All of it or nothing. `whole` is the report in English, if the caller has it."""
    source, held_out = order.snapshot.source, HeldOutScores.of(trained.dataset, trained.scores)
    record = RunRecord(
        made=datetime.now(UTC),
        recipe_name=order.recipe_name,
        recipe=order.recipe.model_dump(mode="json"),
        seed=order.seed,
        about=order.about.model_dump(mode="json"),
        regions=order.regions,
        kind=held_out.kind,
        positive=source.positive,
        classes=held_out.classes,
        repeats=len(held_out.scores),
        recordings=len(trained.dataset.labels),
        auc=trained.model.card.evaluation.headline.auc,
        repeat_of=repeated.number if repeated else None,
        **order.snapshot.fields(),
    )
    with in_english():
        whole, details = whole or report.whole(), {"en": report.details()}
    stored = StoredReport(
        title=whole.title, sections=whole.sections, details=details | {current_language(): report.details()}
    )
    text, identity = json.dumps(record.model_dump(mode="json")), identity_of(trained.model)
    parts = model_bytes(trained.model), stored.packed(), order.snapshot.rows(), held_out.stored()
    with project.transaction():
        run = project.add_run(Run(0, order.about.name, project.task_now(order.task), identity, False, text), *parts)
        # Someone may have withdrawn during the training.
        cut_reports(project, project.erase_strays(run))
        return project.run_called(run.number)


def repeat_run(path: Path, wanted: int | str, job: Job) -> Repetition:
    with ProjectStore(path) as project:
        record = record_of(project, run := project.run_called(wanted))
        with reading(project, run):
            recipe, about = Recipe.model_validate(record.recipe), About.model_validate(record.about)
        task = project.hold_task(run.task)
        snapshot = Snapshot(restored_source(project, run, job), job)
        model, scores = project.run_model(run), project.run_scores(run)
        trained = train_model(snapshot.source, recipe, about, record.seed, job)
        job.check()
        same_model = (new_model := model_bytes(trained.model)) == model
        same_scores = HeldOutScores.of(trained.dataset, trained.scores).stored() == scores
        kept = None if same_model else project.run_with_model(new_model)
        if not same_model and not kept:
            order = Order(snapshot, task, record.recipe_name, recipe, about, record.seed, record.regions)
            # On a disk that cannot be written, the answer still counts.
            with suppress(TussisError):
                kept = keep_run(project, order, trained, TrainingReport(trained), repeated=run).number
    fewer_rows = snapshot.fields()["rows"] < record.rows
    return Repetition(run.title, same_model, same_scores, fewer_rows, kept, trained.model)
