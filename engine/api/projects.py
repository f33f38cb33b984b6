"""A project, as the Dataset place of the window keeps it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from tussis.engine.api.calls import File, Rate, Unchecked, public
from tussis.engine.api.models import LoadedModel, ModelLike, resolve
from tussis.engine.api.tables import TableLike, Words, path_or_table, words
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.projects.agreement import Agreement, agreement
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.exporting import export_project, project_sheets
from tussis.engine.projects.import_options import apply_options
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.new_clips import add_clip
from tussis.engine.projects.relinking import relink
from tussis.engine.projects.scoring import ModelComparison, compare_models, score_project
from tussis.engine.projects.store import ProjectStore
from tussis.engine.storage.settings import load_settings
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE
from tussis.engine.tables.table import fold

if TYPE_CHECKING:
    from pandas import DataFrame


class Project:
    """A .tussis-project file. The first `add` makes it, and every change is on disk when its method returns.

    `audit`, `train`, `evaluate` and `compare` take a project in place of a table. A recording is named by its number,
    or by its file as it was imported. `label` says which label is meant, if the project has several.
    """

    @public
    def __init__(self, path: File) -> None:
        self.path = Path(path).absolute()

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Project({str(self.path)!r})"

    @public
    def add(
        self,
        source: Unchecked[TableLike],
        *,
        label: Words = None,
        file: str | None = None,
        speaker: str | None = None,
        split: str | None = None,
        sheet: str | None = None,
        ignore: Words = None,
        audio: File | None = None,
        positive: Words = None,
        negative: Words = None,
        unlabelled: Words = None,
        job: Job | None = None,
    ) -> str:
        """Import a folder, a table or a DataFrame as `tussis dataset import` does, and say what was done."""
        plan = plan_import(path_or_table(source), sheet)
        plan.audio = Path(audio).resolve() if audio else plan.audio
        apply_options(
            plan,
            {"file": words(file), "speaker": words(speaker), "split": words(split), "label": words(label)},
            words(ignore),
            {POSITIVE: words(positive), NEGATIVE: words(negative), "": words(unlabelled)},
        )
        plan.check()
        with ProjectStore.create(self.path, exist_ok=True) as store:
            outcome = plan.run(store, job or Job())
        return f"{outcome} Columns: {', '.join(f'{heading} ({role})' for heading, role in plan.roles.items())}."

    @public
    def add_samples(self, samples: Unchecked[NDArray[Any]], rate: Rate, *, speaker: str = "", sound: str = "") -> int:
        """Save an array as a new recording beside the project, and give its number. A silent one is refused."""
        from numpy import asarray

        from tussis.engine.api.recordings import samples_of

        clip = samples_of(asarray(samples), rate).read()
        with ProjectStore.create(self.path, exist_ok=True) as store:
            return add_clip(store, clip, {"speaker": speaker, "sound": sound}).number

    @public
    def recordings(self) -> DataFrame:
        """Each recording's file, settled labels, details and note, by its number."""
        from pandas import DataFrame, Index, to_numeric

        with ProjectStore(self.path) as store:
            table = project_table(store)
        numbers = Index([row.line for row in table.rows], name="number")
        frame = DataFrame([list(row.cells) for row in table.rows], numbers, table.header)
        for name in set(table.header) - {"file", "speaker", "note"}:
            with suppress(ValueError):
                frame[name] = to_numeric(frame[name]) if frame[name].any() else frame[name]
        return frame

    def labels(self) -> DataFrame:
        """Who gave which recording which label."""
        return self._sheet("labels")

    def regions(self) -> DataFrame:
        """The marked stretches of all recordings, in seconds."""
        return self._sheet("regions")

    @public
    def scores(self, model: ModelLike) -> DataFrame:
        """Those of a model that was trained on the project or has scored it. `seen` marks what it was trained on."""
        from pandas import DataFrame, Index

        with ProjectStore(self.path) as store:
            found = dict(sorted(store.scores(_name_of(model)).items()))
        if not found:
            raise TussisError(f"{self.path}: has no scores of “{_name_of(model)}”. Score the project with it first.")
        return DataFrame(list(found.values()), Index(list(found), name="number"), ["score", "seen"])

    @public
    def set_label(
        self, recording: int | str, value: str | bool, *, label: str | None = None, annotator: str | None = None
    ) -> None:
        """`value` is positive, negative, unsure, none, True or False. A `label` that the project lacks is added."""
        value = value if isinstance(value, str) else POSITIVE if value else NEGATIVE
        if fold(value) not in (POSITIVE, NEGATIVE, UNSURE, "none"):
            raise TussisError(f"“{value}” is not positive, negative, unsure or none.")
        with ProjectStore(self.path) as store, store.transaction():
            if label:
                store.add_task(fold(label))
            task, number = store.task_named(label), store.entry_named(str(recording)).id
            store.set_label(number, task, annotator or load_settings().annotator_name, fold(value).replace("none", ""))

    @public
    def set_note(self, recording: int | str, text: str) -> None:
        """It takes the place of the recording's note."""
        with ProjectStore(self.path) as store:
            entry = store.entry_named(str(recording))
            store.set_note(entry.id, text, entry.note)

    @public
    def agreement(self, first: str, second: str, *, label: str | None = None) -> Agreement:
        """Cohen's kappa for two annotators, with the numbers of the recordings that they disagree on."""
        with ProjectStore(self.path) as store:
            labels = store.labels(store.task_named(label))
        for name in {first, second} - set(labels):
            raise TussisError(f"{self.path}: has no labels by “{name}”, only by: {', '.join(labels)}.")
        return agreement(labels[first], labels[second])

    @public
    def score(self, model: ModelLike, *, other_people: bool = False, job: Job | None = None) -> str:
        """Store a model's score for every recording, as suggestions."""
        return score_project(self.path, resolve(model), job or Job(), other_people=other_people)

    @public
    def compare(
        self,
        first: ModelLike,
        second: ModelLike,
        *,
        label: str | None = None,
        strata: str | None = None,
        sound: str | None = None,
    ) -> ModelComparison:
        """Compare two models that were trained on the project or have scored it, where neither saw the recording."""
        with ProjectStore(self.path) as store:
            task = store.task_named(label)
        return compare_models(self.path, task, (_name_of(first), _name_of(second)), strata, sound)

    @public
    def relink(self, folder: File, *, job: Job | None = None) -> str:
        """Find recordings that were moved or renamed below `folder`, by their content."""
        with ProjectStore(self.path) as store:
            return relink(store, Path(folder), job or Job())

    @public
    def export(self, out: File) -> str:
        """Write a .csv or .xlsx file or, for a name with no ending, an audformat folder."""
        with ProjectStore(self.path) as store:
            return export_project(store, Path(out))

    def _sheet(self, name: str) -> DataFrame:
        from pandas import DataFrame

        with ProjectStore(self.path) as store:
            header, rows = project_sheets(store, project_table(store))[name]
        return DataFrame(list(rows), columns=list(header))


def _name_of(model: ModelLike) -> str:
    """A project keeps a model's scores under its name, also once the model is gone."""
    return resolve(model).card.name if isinstance(model, LoadedModel) or Path(model).is_file() else os.fspath(model)
