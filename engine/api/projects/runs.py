"""The methods of a `Project` for the trainings that it keeps."""

import os
from collections.abc import Collection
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
from tussis.engine.models.joined_model import WholeModel, listeners
from tussis.engine.models.model_file import MODEL_SUFFIX, save_model
from tussis.engine.projects.copies import note_copies
from tussis.engine.projects.runs.comparing import compare_runs
from tussis.engine.projects.runs.comparison import Comparison
from tussis.engine.projects.runs.contenders import scoring_tasks
from tussis.engine.projects.runs.files import stored_model, stored_report
from tussis.engine.projects.runs.held_out import HeldOutScores
from tussis.engine.projects.runs.record import REPORT_CUT, WITHDRAWN, record_of
from tussis.engine.projects.runs.snapshot import stored_rows
from tussis.engine.projects.scoring import identity_of
from tussis.engine.projects.store import ProjectStore, Score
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
        lost = [WITHDRAWN] if self._run.withdrawn else [REPORT_CUT] * self._record.report_cut
        return [*lost, *super().caveats]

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
        note_copies(self._path, path)

    @public
    def save_report(self, path: File) -> None:
        """As `report.save`, but a withdrawal then lists the file."""
        self.report.save(path)
        note_copies(self._path, path)


class Runs(ProjectFile):
    """A run is named by its number, by its model or that model's file, or by a name for the latest of that name."""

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
            return KeptRun(store, _named(store, run))

    @public
    def repeat(self, run: Unchecked[RunLike], *, out: File | None = None, job: Job | None = None) -> Repetition:
        """Train again with the run's own recipe and data. The result is true if model and scores are as they were.

        With `out`, the new model is written there.
        """
        # Training loads scikit-learn.
        from tussis.engine.projects.runs.keeping import repeat_run

        if out:
            check_output(Path(out), [], (MODEL_SUFFIX,))
        with ProjectStore(self.path) as store:
            wanted = _named(store, run)
        found = repeat_run(self.path, wanted, job or Job())
        if out:
            save_model(found._model, Path(out))
            note_copies(self.path, out)
        return found

    @public
    def delete_run(self, run: Unchecked[RunLike]) -> None:
        """For good, with its suggestions. A model that was saved or installed stays.

        A name or a model that fits several runs is refused.
        """
        with ProjectStore(self.path) as store:
            store.delete_run(store.run_called(_named(store, run, alone=True), alone=True))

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
        with ProjectStore(self.path) as store:
            scoring = scoring_tasks(store, label)
            wanted = [_named(store, each, scoring) for each in (first, second, *more)]
        return compare_runs(self.path, wanted, job or Job(), label=label, strata=strata, sound=sound)


def _named(store: ProjectStore, given: object, scoring: Collection[str] = (), *, alone: bool = False) -> int | str:
    """A model stands only for a run that holds that very model, or for its scores if it is among the `scoring`."""
    if isinstance(given, int | np.integer):
        return int(given)
    if not isinstance(given, str | os.PathLike | LoadedModel):
        raise TussisError(f"{given!r:.60}: is not a run's number, a name or a model.")
    if isinstance(model := _model_or_name(given), str):
        return model
    name, identity = model.card.name, identity_of(model)
    # A number from another project would mean another run.
    own = getattr(given, "run", None) if getattr(given, "_path", None) == store.path else None
    if not own and name in scoring and store.scored_identity(name) == identity:
        return name
    alike = (run for run in store.runs() if (run.number == own if own else run.name == name))
    found = [run for run in alike if _is_same(stored_model(store, run), model)]
    if not found:
        raise TussisError(
            f"{store.path}: has no run of this very model “{name}”. To compare a model from elsewhere, score the "
            "project with it first."
        )
    return (store.only_run(found) if alone else found[0]).number


def _is_same(one: WholeModel, other: WholeModel) -> bool:
    """Another seed can give the same weights with other figures, so the card counts too."""
    weights = [[list(part.graphs) for part in listeners([each])] for each in (one, other)]
    return one.card == other.card and weights[0] == weights[1]


def scores_of(store: ProjectStore, given: ModelLike) -> dict[int, Score]:
    """A project keeps a model's scores under its name, also once the model is gone."""
    model = _model_or_name(given)
    name = model if isinstance(model, str) else model.card.name
    is_namesake = not isinstance(model, str) and store.scored_identity(name) != identity_of(model)
    if is_namesake or not (found := store.scores(name)):
        raise TussisError(f"{store.path}: has no scores of “{name}”. Score the project with it first.")
    return found


def _model_or_name(given: ModelLike) -> WholeModel | str:
    return resolve(given) if isinstance(given, LoadedModel) or Path(given).is_file() else os.fspath(given)
