"""Training, evaluating and comparing."""

import logging
import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import numpy as np

from tussis.engine.api.calls import File, Seed, Unchecked, public
from tussis.engine.api.figures import WithFigures, estimate_cells, figure_cells
from tussis.engine.api.models import LoadedModel, ModelLike, resolve
from tussis.engine.api.tables import TableLike, TableOptions, Words, source_of, words
from tussis.engine.base.errors import TussisError
from tussis.engine.evaluation.sample import scored
from tussis.engine.jobs.job import Job
from tussis.engine.models.library import check_installable
from tussis.engine.models.model_file import check_replaceable, save_model
from tussis.engine.projects.copies import note_copies
from tussis.engine.projects.runs.keeping import Order, keep_run
from tussis.engine.projects.runs.snapshot import Snapshot
from tussis.engine.projects.scoring import store_held_out
from tussis.engine.projects.store import ProjectStore, is_project
from tussis.engine.reports.document import Report
from tussis.engine.reports.report import (
    TrainingReport,
    check_report,
    evaluation_report,
    prediction_sheet,
    predictions_path,
    report_path,
)
from tussis.engine.storage.files import check_output
from tussis.engine.storage.spreadsheet import Sheet, write_csv
from tussis.engine.tables.data_frame import FrameTable
from tussis.engine.tables.table import fold
from tussis.engine.training.comparison import compare_recipes
from tussis.engine.training.evaluate import Evaluated, evaluate_model
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.recipe_files import DEFAULT_RECIPE, recipe_path
from tussis.engine.training.train import About, Trained, train_model
from tussis.engine.words.language import current_language, in_english, tr
from tussis.engine.words.phrases import in_words

if TYPE_CHECKING:
    from pandas import DataFrame


class TrainedModel(LoadedModel):
    """A model that still has the held-out scores from its training."""

    def __init__(self, trained: Trained) -> None:
        super().__init__(trained.model)
        self._trained, self._report = trained, TrainingReport(trained)
        self._wholes: dict[str, Report] = {}
        self.run: int | None = None
        """The number under which its project keeps the training."""
        self._path = trained.dataset.source.table.absolute()
        self._not_kept = ""

    @property
    def report(self) -> Report:
        if current_language() not in self._wholes:
            self._wholes[current_language()] = self._report.whole()
        return self._wholes[current_language()]

    @property
    def predictions(self) -> DataFrame:
        """Each recording's score from a model that had not seen its speaker, once for each repeat."""
        return _frame(self._report.predictions(), self._trained)

    @property
    def left_out(self) -> DataFrame:
        """The rows that were not used, with their files and the reasons, which the report does not name."""
        return _left_out(self._trained)

    @public
    def save(self, path: File) -> None:
        """Write a .tussis file, which holds no code and none of the recordings. Its project's withdrawals list it."""
        super().save(path)
        note_copies(self._path, path)

    @public
    def save_report(self, path: File) -> None:
        """As `report.save`, but a withdrawal from its project then lists the file."""
        self.report.save(path)
        note_copies(self._path, path)


class EvaluationResult(WithFigures):
    """How a model did on other recordings. A notebook shows its report."""

    def __init__(self, evaluated: Evaluated) -> None:
        self._evaluated, self._evaluation = evaluated, evaluated.evaluation
        self.caveats = list(map(in_words, evaluated.caveats))

    def __repr__(self) -> str:
        return f"<Evaluation of {self._evaluated.card.name}: {self._headline}>"

    @cached_property
    def report(self) -> Report:
        return evaluation_report(self._evaluated)

    @property
    def predictions(self) -> DataFrame:
        return _frame(self._sheet(), self._evaluated)

    @property
    def left_out(self) -> DataFrame:
        return _left_out(self._evaluated)

    def _sheet(self) -> Sheet:
        return prediction_sheet(self._evaluated.dataset, self._evaluated.scores)


@public
def train(
    table: Unchecked[TableLike],
    label: str,
    recipe: File = DEFAULT_RECIPE,
    *,
    out: File | None = None,
    install: bool = False,
    name: str | None = None,
    condition: str | None = None,
    tested_on: str | None = None,
    credit: Words = None,
    subset: Words = None,
    noises: File | None = None,
    unlabelled: File | None = None,
    seed: Seed = 0,
    budget: File | None = None,
    skip_missing: bool = False,
    job: Job | None = None,
    **options: Unpack[TableOptions],
) -> TrainedModel:
    """Train a model, and measure it on people it has not seen.

    `table` is a file, a corpus's folder, a project or a DataFrame, with the recordings under `file`. `label` is the
    column that says who has the condition. `recipe` is a name from `bundled_recipes()` or a TOML file. With `out`, the
    model is written there, and its report and predictions beside it. The other arguments are those of `tussis train`,
    as are the options for the table: kind, positive, negative, speaker, split, strata, sound, sheet, ignore, regions.
    A project keeps the training as a run.
    """
    parsed = read_recipe(recipe, budget, skip_missing=skip_missing)
    source = source_of(table, label, options, subset=subset, noises=noises, unlabelled=unlabelled)
    path = Path(out) if out else None
    if path:
        for each in (path, report_path(path), predictions_path(report_path(path))):
            check_output(each, [source.table, recipe_path(recipe)])
        check_replaceable(path)
        check_report(report_path(path), named=False)
    name = name or (path.stem if path else f"my-{label}")
    if install:
        check_installable(name)
    about = About(name=name, condition=condition, tested_on=tested_on, credits=words(credit))
    job, order = job or Job(), None
    if is_project(source.table):
        with ProjectStore(source.table) as project:
            task = project.hold_task(fold(label))
        regions = options.get("regions") or ""
        order = Order(Snapshot(source, job), task, recipe_path(recipe).stem, parsed, about, seed, regions)
    model = TrainedModel(trained := train_model(order.snapshot.source if order else source, parsed, about, seed, job))
    # The model comes first, so that nothing which fails later can lose it.
    if path:
        save_model(trained.model, path)
    if order:
        _keep(model, order, [path, report_path(path), predictions_path(report_path(path))] if path else [])
    if path:
        with in_english():
            _write(report_path(path), model.report, model._report.predictions())
    if install:
        model.install()
    return model


@public
def evaluate(
    model: ModelLike,
    table: Unchecked[TableLike],
    label: str,
    *,
    out: File | None = None,
    subset: Words = None,
    other_people: bool = False,
    include_seen: bool = False,
    job: Job | None = None,
    **options: Unpack[TableOptions],
) -> EvaluationResult:
    """Measure a model on other recordings, leaving out those that it was trained on, and their speakers.

    `table`, `label` and the options are as for `train`. With `out`, the HTML report is written there, and the
    predictions beside it. `other_people` says that speaker ids which were also in training name other people here.
    """
    found = resolve(model)
    source = source_of(table, label, {**options, "kind": found.card.kind}, subset=subset)
    if out:
        check_output(Path(out), [source.table, *([] if isinstance(model, LoadedModel) else [Path(model)])], (".html",))
        check_output(predictions_path(Path(out)), [source.table])
        check_report(Path(out), named=True)
    result = EvaluationResult(
        evaluate_model(found, source, job or Job(), include_seen=include_seen, other_people=other_people)
    )
    if out:
        _write(Path(out), result.report, result._sheet())
        note_copies(source.table, out, predictions_path(Path(out)))
    return result


@public
def compare(
    table: Unchecked[TableLike],
    label: str,
    recipes: list[File],
    *,
    noises: File | None = None,
    unlabelled: File | None = None,
    seed: Seed = 0,
    budget: File | None = None,
    skip_missing: bool = False,
    job: Job | None = None,
    **options: Unpack[TableOptions],
) -> DataFrame:
    """Measure several recipes on the same recordings and nested folds, which the first recipe sets. Nothing is saved.

    Each gets a row. `lead` is its AUC less that of the first, with a paired 95% interval. The rest is as for `train`.
    """
    from pandas import DataFrame

    if not recipes:
        raise TussisError("Name at least one recipe.")
    parsed = {os.fspath(name): read_recipe(name, budget, skip_missing=skip_missing) for name in recipes}
    source = source_of(table, label, options, noises=noises, unlabelled=unlabelled)
    return DataFrame(
        {"recipe": each.name}
        | figure_cells(each.evaluation.headline, brief=True)
        | dict(estimate_cells("lead", each.lead))
        | {"method": in_words(each.evaluation.method)}
        | {"notes": " ".join(map(in_words, [each.recipe.description, *each.caveats]))}
        for each in compare_recipes(source, parsed, seed, job or Job())
    )


def _keep(model: TrainedModel, order: Order, copies: list[Path]) -> None:
    """Any failure is only told, since an error would take the model from the caller."""
    source = order.snapshot.source
    try:
        with ProjectStore(source.table) as project:
            project.note_copies(copies)
            with in_english():
                whole = model.report
            model.run = keep_run(project, order, model._trained, model._report, whole).number
            # A region's score is not its recording's.
            if not order.regions:
                with project.transaction():
                    store_held_out(project, model._trained, project.task_now(order.task))
    except Exception as error:
        model._not_kept = tr("The model is trained, but the project could not keep all of it. {cause}", cause=error)
        logging.getLogger("tussis").warning(model._not_kept)


def _write(path: Path, report: Report, predictions: Sheet) -> None:
    report.save(path)
    write_csv(predictions_path(path), *predictions)


def _left_out(run: Trained | Evaluated) -> DataFrame:
    from pandas import DataFrame

    return DataFrame(run.dataset.left_out, columns=["line", "file", "kind", "reason"])


def _frame(sheet: Sheet, run: Trained | Evaluated) -> DataFrame:
    """By the caller's index, or else by the table's line or the project's number."""
    from pandas import DataFrame

    table = run.dataset.table
    lines = [table.rows[index].line for index in np.nonzero(scored(run.scores))[1]]
    return DataFrame(
        list(sheet.rows), table.index[lines] if isinstance(table, FrameTable) else lines, list(sheet.header)
    )
