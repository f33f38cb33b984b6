"""A project, as the Dataset place of the window keeps it."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from tussis.engine.api.calls import File, Unchecked, public
from tussis.engine.api.models import ModelLike, resolve
from tussis.engine.api.projects.labels import Labelling
from tussis.engine.api.projects.participants import Participants
from tussis.engine.api.projects.regions import Marking
from tussis.engine.api.projects.runs import Runs, scores_of
from tussis.engine.api.tables import TableLike, Words, path_or_table, words
from tussis.engine.jobs.job import Job
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.columns import Columns, Role
from tussis.engine.projects.exporting import export_project, project_sheets, recordings_sheet
from tussis.engine.projects.import_options import apply_kinds, apply_meanings, apply_roles
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.joining import plan_join
from tussis.engine.projects.relinking import relink
from tussis.engine.projects.scoring import score_project
from tussis.engine.projects.store import ProjectStore
from tussis.engine.tables.labels import NEGATIVE, POSITIVE
from tussis.engine.tables.table import fold

if TYPE_CHECKING:
    from pandas import DataFrame


class ColumnOptions(TypedDict, total=False):
    """They mean what the options of `tussis dataset import` do."""

    label: Words
    kind: Words
    reference: Words
    speaker: str | None
    date: str | None
    visit: str | None
    sheet: str | None
    ignore: Words
    positive: Words
    negative: Words
    unlabelled: Words


class Project(Labelling, Marking, Participants, Runs):
    """A .tussis-project file. The first `add` makes it, and every change is on disk when its method returns.

    `audit`, `train`, `evaluate` and `compare` take a project in place of a table. A recording is named by its number,
    or by its file as it was imported. `label` says which label is meant, if the project has several.
    """

    @public
    def add(
        self,
        source: Unchecked[TableLike],
        *,
        file: str | None = None,
        split: str | None = None,
        annotator: str | None = None,
        audio: File | None = None,
        job: Job | None = None,
        **options: Unpack[ColumnOptions],
    ) -> str:
        """Import a folder, a table or a DataFrame as `tussis dataset import` does, and say what was done."""
        plan = plan_import(path_or_table(source), options.get("sheet"))
        plan.audio = Path(audio).resolve() if audio else plan.audio
        self._apply(plan, options, {"file": words(file), "split": words(split), "annotator": words(annotator)})
        with ProjectStore.create(self.path, exist_ok=True) as store:
            return _with_columns(plan.run(store, job or Job()), plan)

    @public
    def join(self, source: Unchecked[TableLike], **options: Unpack[ColumnOptions]) -> str:
        """Give each recording the row of its speaker in a table of participants or visits, and say what was done."""
        plan = plan_join(path_or_table(source), options.get("sheet"))
        self._apply(plan, options, {})
        with ProjectStore(self.path) as store:
            return _with_columns(plan.run(store), plan)

    @public
    def recordings(self) -> DataFrame:
        """Each recording's file, settled labels, details and note, by its number."""
        from pandas import DataFrame, Index, to_numeric

        with ProjectStore(self.path) as store:
            table = project_table(store)
            header, rows = recordings_sheet(store, table)
            classes = {name for name, scheme in store.tasks().items() if scheme.kind != "number"}
        frame = DataFrame(list(rows), Index([row.line for row in table.rows], name="number"), list(header))
        if excluded := table.excluded:
            frame["excluded"] = [excluded.get(number, "") for number in frame.index]
        for name in set(header) - {"file", "speaker", "note", *classes}:
            with suppress(ValueError):
                frame[name] = to_numeric(frame[name]) if frame[name].any() else frame[name]
        return frame

    def labels(self) -> DataFrame:
        """Who gave which recording which label."""
        return self._sheet("labels")

    def consents(self) -> DataFrame:
        """Who agreed to which text, and when."""
        return self._sheet("consents")

    def regions(self) -> DataFrame:
        """The marked stretches of all recordings, in seconds."""
        return self._sheet("regions")

    @public
    def scores(self, model: ModelLike) -> DataFrame:
        """Those of a model that was trained on the project or has scored it. `seen` marks what it was trained on."""
        from pandas import DataFrame, Index

        with ProjectStore(self.path) as store:
            found = dict(sorted(scores_of(store, model).items()))
        return DataFrame(list(found.values()), Index(list(found), name="number"), ["score", "seen"])

    @public
    def score(self, model: ModelLike, *, other_people: bool = False, job: Job | None = None) -> str:
        """Store a model's score for every recording, as suggestions."""
        return score_project(self.path, resolve(model), job or Job(), other_people=other_people)

    @public
    def relink(self, folder: File, *, job: Job | None = None) -> str:
        """Find recordings that were moved or renamed below `folder`, by their content."""
        with ProjectStore(self.path) as store:
            return relink(store, Path(folder), job or Job())

    @public
    def export(self, out: File, *, regions: str | None = None) -> str:
        """Write a .csv or .xlsx file or, for a name with no ending, an audformat folder.

        With `regions`, the one table is that of `spans`.
        """
        with ProjectStore(self.path) as store:
            return export_project(store, Path(out), regions)

    def _apply(self, plan: Columns, options: ColumnOptions, more: dict[Role, list[str]]) -> None:
        given = {name: words(options.get(name)) for name in ColumnOptions.__optional_keys__}
        roles: tuple[Role, ...] = ("speaker", "date", "visit", "label")
        apply_roles(plan, more | {role: given[role] for role in roles}, given["ignore"])
        # A column that another option names is a label by that.
        for name in [*given["reference"], *(each.rpartition("=")[0] for each in given["kind"])]:
            plan.names |= {each: plan.names.get(each, each) for each in plan.roles if fold(each) == fold(name)}
        if self.path.exists():
            with ProjectStore(self.path) as store:
                plan.adopt(store)
        apply_kinds(plan, given["kind"], given["reference"])
        apply_meanings(plan, {POSITIVE: given["positive"], NEGATIVE: given["negative"], "": given["unlabelled"]})
        plan.check()

    def _sheet(self, name: str) -> DataFrame:
        from pandas import DataFrame

        with ProjectStore(self.path) as store:
            header, rows = project_sheets(store, project_table(store))[name]
        return DataFrame(list(rows), columns=list(header))


def _with_columns(outcome: str, plan: Columns) -> str:
    return f"{outcome} Columns: {', '.join(f'{heading} ({role})' for heading, role in plan.roles.items())}."
