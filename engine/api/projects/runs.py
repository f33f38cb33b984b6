"""The methods of a `Project` for the trainings that it keeps."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from tussis.engine.api.calls import File, Unchecked, public
from tussis.engine.api.figures import estimate_cells
from tussis.engine.api.models import LoadedModel, ModelLike, resolve
from tussis.engine.api.projects.file import ProjectFile
from tussis.engine.base.errors import TussisError
from tussis.engine.evaluation.sample import scored
from tussis.engine.jobs.job import Job
from tussis.engine.models.model_file import MODEL_SUFFIX, save_model
from tussis.engine.projects.runs.comparing import compare_runs
from tussis.engine.projects.runs.comparison import Comparison
from tussis.engine.projects.runs.files import stored_model, stored_report
from tussis.engine.projects.runs.held_out import HeldOutScores
from tussis.engine.projects.runs.record import WITHDRAWN, record_of
from tussis.engine.projects.runs.snapshot import stored_rows
from tussis.engine.projects.store import ProjectStore
from tussis.engine.reports.document import Report
from tussis.engine.storage.files import check_output

if TYPE_CHECKING:
    from pandas import DataFrame

    from tussis.engine.projects.runs.keeping import Repetition

type RunLike = int | ModelLike
_LISTED = ["name", "label", "kind", "recipe", "seed", "recordings", "auc", "auc_low", "auc_high", "made", "withdrawn"]


class KeptRun(LoadedModel):
    """A run's model, with the report, the data and the held-out scores of its training."""

    def __init__(self, project: ProjectStore, wanted: int | str) -> None:
        self._path, self._run = project.path, project.run_called(wanted)
        self._record = record_of(project, self._run)
        super().__init__(stored_model(project, self._run))
        self._report = stored_report(project, self._run)
        self.run = self._run.number
        self.seed, self.recipe = self._record.seed, self._record.recipe
        self.options = {**self._record.options, "regions": self._record.regions} | {
            str(name): used.far for name, used in self._record.folders.items()
        }

    @property
    def caveats(self) -> list[str]:
        return [*[WITHDRAWN] * self._run.withdrawn, *super().caveats]

    @property
    def report(self) -> Report:
        """Only the model's card, once a withdrawal has removed the rest."""
        return self._report.whole() if self._report else super().report

    @property
    def data(self) -> DataFrame:
        """The project's table as the run was given it, by the recordings' numbers."""
        from pandas import DataFrame, Index

        with ProjectStore(self._path) as project:
            rows = stored_rows(project, self._run)
        return DataFrame(
            [[*facts.cells, facts.excluded or "", row.digest or ""] for row, facts in rows],
            Index([row.recording for row, _ in rows], name="number"),
            [*self._record.header, "excluded", "sha256"],
        )

    @property
    def predictions(self) -> DataFrame:
        """Each recording's score from a model that had not seen its speaker, once for each repeat."""
        from pandas import DataFrame, Index

        with ProjectStore(self._path) as project:
            held_out = HeldOutScores.read(project, self._run)
        repeats, rows = np.nonzero(scored(held_out.scores))
        numbers, starts, ends = np.array(held_out.places).reshape(-1, 3)[rows].T
        columns: dict[str, Any] = {"start": starts, "end": ends} if np.isfinite(ends).any() else {}
        columns |= {"label": held_out.labels[rows], "repeat": repeats + 1}
        scores = held_out.scores[repeats, rows]
        if held_out.kind == "classes":
            columns |= {
                f"probability_{name}": own for name, own in zip(held_out.classes, np.exp(scores).T, strict=True)
            }
        else:
            names = ("estimate", "low", "high") if held_out.kind == "number" else ("score",)
            columns |= dict(zip(names, scores.reshape(len(rows), len(names)).T, strict=True))
        return DataFrame(columns, Index(numbers.astype(int), name="number"))

    @public
    def save(self, path: File) -> None:
        """Write its model as a .tussis file."""
        super().save(path)
        self._note(Path(path))

    @public
    def save_report(self, path: File) -> None:
        """As `report.save`, but a withdrawal then lists the file."""
        self.report.save(path)
        self._note(Path(path))

    def _note(self, copy: Path) -> None:
        with ProjectStore(self._path) as project:
            project.note_copies([copy])


class Runs(ProjectFile):
    """A run is named by its number, or by its model's name, which means the latest of that name."""

    @public
    def runs(self) -> DataFrame:
        """Every training on the project, by its number."""
        from pandas import DataFrame, Index

        rows: dict[int, dict[str, object]] = {}
        with ProjectStore(self.path) as store:
            for run in reversed(store.runs()):
                rows[run.number] = {"name": run.name, "label": run.task, "withdrawn": bool(run.withdrawn)}
                # One that cannot be read is listed too, so that it can be deleted.
                with suppress(TussisError):
                    record = record_of(store, run)
                    rows[run.number] |= record.model_dump(include={"kind", "seed", "recordings", "made"})
                    rows[run.number] |= {"recipe": record.recipe_name, **dict(estimate_cells("auc", record.auc))}
        return DataFrame(list(rows.values()), Index(list(rows), name="run"), _LISTED)

    @public
    def run(self, run: Unchecked[RunLike]) -> KeptRun:
        """Its model, which also has the run's `report`, `predictions`, `data`, `recipe`, `seed` and `options`."""
        with ProjectStore(self.path) as store:
            return KeptRun(store, self._named(run))

    @public
    def repeat(self, run: Unchecked[RunLike], *, out: File | None = None, job: Job | None = None) -> Repetition:
        """Train again with the run's own recipe and data. The result is true if model and scores are as they were.

        With `out`, the new model is written there.
        """
        # Training loads scikit-learn.
        from tussis.engine.projects.runs.keeping import repeat_run

        if out:
            check_output(Path(out), [], (MODEL_SUFFIX,))
        found = repeat_run(self.path, self._named(run), job or Job())
        if out:
            save_model(found._model, Path(out))
            with ProjectStore(self.path) as store:
                store.note_copies([Path(out)])
        return found

    @public
    def delete_run(self, run: Unchecked[RunLike]) -> None:
        """For good, with its suggestions. A model that was saved or installed stays."""
        with ProjectStore(self.path) as store:
            store.delete_run(store.run_called(self._named(run)))

    @public
    def compare(
        self,
        first: Unchecked[RunLike],
        second: Unchecked[RunLike],
        *more: Unchecked[RunLike],
        label: str | None = None,
        strata: str | None = None,
        sound: str | None = None,
        job: Job | None = None,
    ) -> Comparison:
        """Compare runs, or models that have scored the project, on the recordings that none of them had seen."""
        wanted = list(map(self._named, (first, second, *more)))
        return compare_runs(self.path, wanted, job or Job(), label=label, strata=strata, sound=sound)

    def _named(self, given: object) -> int | str:
        if isinstance(given, int | np.integer):
            return int(given)
        if not isinstance(given, str | os.PathLike | LoadedModel):
            raise TussisError(f"{given!r:.60}: is not a run's number, a name or a model.")
        # A number from another project would mean another run.
        is_own = getattr(given, "_path", None) == self.path
        return (is_own and getattr(given, "run", None)) or name_of(given)


def name_of(model: ModelLike) -> str:
    """A project keeps a model's scores under its name, also once the model is gone."""
    return resolve(model).card.name if isinstance(model, LoadedModel) or Path(model).is_file() else os.fspath(model)
