"""How a run was made, and its line in a list of runs."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Literal

from pydantic import JsonValue, PositiveInt

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record
from tussis.engine.evaluation.sample import Kind
from tussis.engine.models.card import Estimate
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.runs import Run
from tussis.engine.words.language import local_date, tr, translatable

ALL_CLASSES, THE_NUMBER = translatable("all classes"), translatable("the number")
AS_SUCH = {"classes": ALL_CLASSES, "number": THE_NUMBER}
WITHDRAWN = translatable(
    "This run used a participant who has withdrawn. Their data and the report are gone from it, and it cannot be "
    "repeated. Train again, and delete this run."
)
REPORT_CUT = translatable(
    "A participant whom this run left out has withdrawn, so the part of its report that listed them is gone."
)


class FolderUsed(Record):
    """Of noises or of unlabelled recordings."""

    near: str
    """From the project, in case both are moved."""
    far: str
    digest: str


class RunRecord(Record):
    """It holds nothing of any one person."""

    version: Literal[1] = 1
    made: datetime
    project: str
    """What its file was called, which the card says."""
    recipe_name: str
    recipe: dict[str, JsonValue]
    seed: int
    about: dict[str, JsonValue]
    options: dict[str, JsonValue]
    """The fields of `Source` that are no paths."""
    regions: str
    folders: dict[Literal["noises", "unlabelled"], FolderUsed]
    header: list[str]
    rows: int
    kind: Kind
    positive: list[str]
    classes: list[str]
    repeats: PositiveInt
    recordings: int
    auc: Estimate
    repeat_of: int | None = None
    report_cut: bool = False
    """A withdrawal has removed a part of its report."""

    def target(self, task: str) -> str:
        part = tr(AS_SUCH[self.kind]) if self.kind in AS_SUCH else ", ".join(self.positive)
        return f"{task}: {part}" if part else task


@contextmanager
def reading(project: ProjectStore, run: Run) -> Iterator[None]:
    """Turns whatever is wrong with a run's stored parts into one message."""
    try:
        yield
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error) as error:
        raise damaged(project, run) from error


def damaged(project: ProjectStore, run: Run) -> TussisError:
    told = tr(
        "{path}: {run} is damaged, or was made by a newer version of Tussis. Update Tussis, or delete the run.",
        path=project.path,
        run=run.title,
    )
    return TussisError(told)


def record_of(project: ProjectStore, run: Run) -> RunRecord:
    with reading(project, run):
        return RunRecord.model_validate(json.loads(run.record))


def run_table(project: ProjectStore) -> list[list[str]]:
    """The first row is the header. A run that cannot be read is listed too, so that it can be deleted."""
    header = [tr("Run"), tr("Name"), tr("Label"), tr("Recipe"), tr("Recordings"), "AUC", tr("Trained"), tr("Note")]
    return [header, *([str(run.number), run.name, *_cells(project, run)] for run in project.runs())]


def _cells(project: ProjectStore, run: Run) -> list[str]:
    try:
        record = record_of(project, run)
    except TussisError:
        return [run.task, "", "", "", "", tr("Cannot be read")]
    made = record.made.astimezone()
    note = tr("Repeats run {number}", number=record.repeat_of) if record.repeat_of else ""
    note = tr("Part of the report is gone") if record.report_cut else note
    return [
        record.target(run.task),
        record.recipe_name,
        str(record.recordings),
        str(record.auc),
        f"{local_date(made, year=True)} {made:%H:%M}",
        tr("A participant has withdrawn") if run.withdrawn else note,
    ]
