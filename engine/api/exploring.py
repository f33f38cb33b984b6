"""The map of a dataset, its odd recordings and labels, what moves a score, and the learning curve."""

import warnings
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Unpack

import numpy as np
from numpy.typing import NDArray
from pandas import DataFrame
from pydantic import Field

from tussis.engine.api.calls import File, Rate, Seed, Unchecked, public
from tussis.engine.api.models import ModelLike, resolve
from tussis.engine.api.recordings import batch_of
from tussis.engine.api.tables import TableLike, TableOptions, source_of
from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.exploring import plots
from tussis.engine.exploring.defaults import SIMILAR_COUNT
from tussis.engine.exploring.explanation import explain_score
from tussis.engine.exploring.layout import lay_out
from tussis.engine.exploring.legend import Legend, legend_of, plain_legend
from tussis.engine.exploring.nearness import find_outliers, similar_to
from tussis.engine.exploring.survey import Survey, take_survey
from tussis.engine.jobs.job import Job
from tussis.engine.projects.copies import note_copies
from tussis.engine.projects.store import ProjectStore, is_project
from tussis.engine.storage.files import check_output
from tussis.engine.tables.table import fold
from tussis.engine.training.recipe_files import DEFAULT_RECIPE

_OF_THE_SURVEY = ("speaker", "sound", "sheet", "ignore", "regions")


class Exploration:
    """A dataset's recordings in one feature set's space. `explore` makes one.

    Each method gives a DataFrame, with a sentence on it in `attrs["summary"]`. Its `number` is a recording's number in
    a project, or its line in a table.
    """

    def __init__(self, table: TableLike, options: TableOptions, survey: Survey) -> None:
        self._table, self._options, self._survey = table, options, survey
        self._places: Floats | None = None

    def __repr__(self) -> str:
        return str(self._survey)

    @public
    def map(self, colour: str | None = None, *, svg: File | None = None, job: Job | None = None) -> DataFrame:
        """Each recording's `x` and `y`, with its cell in the column `colour`. With `svg`, the map is drawn there."""
        survey, draw = self._survey, _drawer(svg, self._survey.dataset.source.table)
        cells = survey.dataset.table.column(colour) if colour else []
        places = self._places = lay_out(survey.space.points, job or Job()) if self._places is None else self._places
        frame = self._frame(np.arange(len(survey)), survey, x=places[:, 0].round(5), y=places[:, 1].round(5))
        if colour and fold(colour) != "file":
            frame[colour + " " * (colour in frame)] = cells
        draw(lambda: plots.map_plot(places, self._legend(colour, cells), colour or ""))
        return frame

    @public
    def similar(
        self, recording: int | File, count: Annotated[int, Field(ge=1)] = SIMILAR_COUNT, *, other_people: bool = False
    ) -> DataFrame:
        """Those that sound most like one, which is named by its number or its file. The nearest is first.

        `relation` marks copies and the same person's recordings, which `other_people` leaves out.
        """
        row = self._row_of(recording)
        found = similar_to(self._survey, row, count, other_people=other_people)
        summary = f"Most like {self._names[row]}"
        return self._frame(
            found.rows, summary, distance=found.distances.astype(float).round(4), relation=found.relations
        )

    @public
    def outliers(self, *, job: Job | None = None) -> DataFrame:
        """All recordings by how far they lie from other people's, with the `feature` in which each is oddest."""
        found, survey = find_outliers(self._survey, job or Job()), self._survey
        feature = np.array(survey.view.columns())[survey.space.oddest[found.rows]]
        remoteness = found.remoteness.astype(float).round(3)
        return self._frame(found.rows, found, outlier=found.stands_out, remoteness=remoteness, feature=feature)

    @public
    def wrong_labels(self, label: str, *, job: Job | None = None, **options: Unpack[TableOptions]) -> DataFrame:
        """The labelled recordings, with the likeliest mistakes first. Only those with a `finding` are suspect.

        The options kind, positive, negative and strata are as for `train`. If the features cannot predict the label,
        a warning says so, and `guess` and `doubt` are blank. `attrs["auc"]` is the held-out AUC with its interval.
        """
        # It loads the training libraries.
        from tussis.engine.exploring.doubts import find_doubts

        found = find_doubts(self._survey, source_of(self._table, label, self._options | options), job or Job())
        guesses = found.guesses if found.is_predictable else np.nan
        doubts = found.doubts.round(3) if found.is_predictable else np.nan
        frame = self._frame(found.rows, found, finding=found.findings, label=found.labels, guess=guesses, doubt=doubts)
        frame.attrs["auc"] = found.auc.value, found.auc.low, found.auc.high
        if not found.is_predictable:
            warnings.warn(str(found), stacklevel=3)
        return frame

    @cached_property
    def _names(self) -> list[str]:
        return self._survey.dataset.names()

    def _frame(self, rows: Integers, summary: object, **columns: object) -> DataFrame:
        names = np.array(self._names, object)[rows]
        return _summarised(DataFrame({"number": self._survey.lines[rows], "file": names, **columns}), summary)

    def _legend(self, colour: str | None, cells: list[str]) -> Legend:
        path, scheme = self._survey.dataset.source.table, None
        if colour and is_project(path):
            with ProjectStore(path) as project:
                scheme = project.tasks().get(fold(colour))
        return legend_of(colour, cells, scheme) if colour else plain_legend(len(self._survey))

    def _row_of(self, recording: int | File) -> int:
        dataset, wanted = self._survey.dataset, str(recording)
        if wanted.isdecimal():
            rows = np.flatnonzero(self._survey.lines == int(wanted)).tolist()
        else:
            parts, whole = Path(wanted).parts, Path(wanted).absolute()
            rows = [row for row, name in enumerate(self._names) if name == wanted] or [
                row for row, file in enumerate(dataset.files) if file == whole or file.parts[-len(parts) :] == parts
            ]
        if len(rows) == 1:
            return rows[0]
        if rows:
            raise TussisError(f"{wanted}: fits {len(rows)} recordings. Name one, such as “{self._names[rows[0]]}”.")
        reasons = (each.reason for each in dataset.left_out if wanted == str(each.line) or each.name.endswith(wanted))
        raise TussisError(f"{dataset.source.table}: “{wanted}” is not on the map. {next(reasons, '')}".rstrip())


@public
def explore(
    table: Unchecked[TableLike], features: str | None = None, *, job: Job | None = None, **options: Unpack[TableOptions]
) -> Exploration:
    """Take the features of all of a table's or a project's recordings, for a map and for lists of the odd ones.

    `features` is one of `feature_sets()`. By default it is "spectrum", or the set that a table of features holds. The
    options speaker, sound, sheet, ignore and regions are as for `train`.
    """
    for name in options.keys() - _OF_THE_SURVEY:
        raise TussisError(f"“{name}” is about a label, so give it to wrong_labels.")
    return Exploration(table, options, take_survey(source_of(table, "", options), features, job or Job()))


@public
def explain(
    recording: Unchecked[File | NDArray[np.generic]],
    model: ModelLike,
    *,
    rate: Rate | None = None,
    sound: str | None = None,
    towards: str | None = None,
    svg: File | None = None,
    job: Job | None = None,
) -> DataFrame:
    """Find the parts of one recording that move a model's score, with one row for each patch of time and frequency.

    `effect` is by how much the patch raises the score, and `place` whether it lies in the sound. With `svg`, they are
    drawn over the spectrogram. `attrs` holds the `summary`, the `score`, and the effects of all that is `outside`.
    Of a model's classes, it explains `towards`, or else the one that scores highest. `sound` replaces the
    detection of a cough, vowel or speech.
    """
    job, draw = job or Job(), _drawer(svg)
    found_model, batch = resolve(model), batch_of(recording, rate, job)
    if not batch.alone:
        raise TussisError(f"{recording!s:.200}: is not one recording. Give one file, or one array.")
    found = explain_score(batch.items[0], found_model, job, sound=sound, towards=towards)
    times, hertz = found.patches.times.round(3), found.patches.hertz
    rows = [
        (*times[stretch:][:2], *hertz[band:][:2], found.place(stretch, band), round(found.effects[stretch, band], 5))
        for stretch, band in found.strongest()
    ]
    draw(lambda: plots.explanation_plot(found))
    frame = DataFrame(rows, columns=["start", "end", "low_hz", "high_hz", "place", "effect"])
    return _summarised(frame, found, score=found.score, outside=found.outside_effects)


@public
def learning_curve(
    table: Unchecked[TableLike],
    label: str,
    recipe: File = DEFAULT_RECIPE,
    *,
    svg: File | None = None,
    seed: Seed = 0,
    budget: File | None = None,
    skip_missing: bool = False,
    job: Job | None = None,
    **options: Unpack[TableOptions],
) -> DataFrame:
    """Measure a recipe on people it has not seen, as it learns from ever more others. There is one row for each size.

    The arguments are as for `train`. With `svg`, the curve is drawn there. `attrs["summary"]` says whether more people
    would help, and `attrs["gain"]` is what the last doubling brought, with its interval.
    """
    from tussis.engine.exploring.curve import trace_curve
    from tussis.engine.training.recipe import read_recipe

    parsed, source = read_recipe(recipe, budget, skip_missing=skip_missing), source_of(table, label, options)
    draw = _drawer(svg, source.table)
    curve = trace_curve(source, parsed, seed, job or Job())
    draw(lambda: plots.curve_plot(curve))
    rows = [(people, recordings, auc.value, auc.low, auc.high) for people, recordings, auc in curve.points]
    frame = DataFrame(rows, columns=["people", "recordings", "auc", "auc_low", "auc_high"])
    return _summarised(frame, curve, gain=(curve.gain.value, curve.gain.low, curve.gain.high))


def _drawer(svg: File | None, source: Path | None = None) -> Callable[[Callable[[], str]], None]:
    """Refuses a bad name before the work."""
    if not svg:
        return lambda _: None
    check_output(Path(svg), [], (".svg",))

    def draw(plot: Callable[[], str]) -> None:
        plots.save_svg(Path(svg), plot())
        if source:
            note_copies(source, svg)

    return draw


def _summarised(frame: DataFrame, summary: object, **more: object) -> DataFrame:
    frame.attrs = {"summary": str(summary), **more}
    return frame
