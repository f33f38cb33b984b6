"""Likelihoods from recordings."""

from collections.abc import Mapping, Sequence

from pandas import DataFrame

from tussis.engine.api.calls import Rate, Unchecked, public
from tussis.engine.api.models import ModelLike, resolve
from tussis.engine.api.recordings import Recordings, batch_of
from tussis.engine.api.screeners import screener_of
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.screening.results_table import ResultsTable

type Prevalence = float | str | Mapping[str, float | str] | None


@public
def screen(
    recordings: Unchecked[Recordings],
    rate: Rate | None = None,
    *,
    model: ModelLike | list[ModelLike] | None = None,
    sound: str | None = None,
    prevalence: Prevalence = None,
    together: bool = False,
    answers: Mapping[str, object] | None = None,
    job: Job | None = None,
) -> DataFrame:
    """Estimate likelihoods, with one row for each recording and the columns of `tussis screen --out`.

    `recordings` is a file, a folder, an array with its `rate` in Hz, a list of these, a project, or a DataFrame with
    a `file` column. `model` replaces the models that the window uses, and `sound` the detection of a cough, vowel or
    speech. `prevalence` is a share, such as 0.05 or {"covid": 0.02}. With
    `together`, all are one person's and give one row. `answers`, such as {"fever": True}, are for a model that asks.

    A recording that cannot be judged has the status "rejected", and a reason. Among several, so has one that cannot be
    read, with the status "error".
    """
    job = job or Job()
    named = model if isinstance(model, list) else [model] if model else []
    told = {name: "" if each is None else str(each) for name, each in (answers or {}).items()}
    screener = screener_of(list(map(resolve, named)), sound, _as_texts(prevalence), told)
    batch, table = batch_of(recordings, rate, job), ResultsTable(screener)
    outcomes = list(screener.each(batch.items, job))
    if batch.alone and outcomes[0].status == "error":
        raise TussisError(outcomes[0].reason)
    frame = (
        DataFrame([table.row(*screener.together(outcomes))], columns=table.header)
        if together
        else batch.frame(table.header, map(table.row, batch.names, outcomes, strict=True))
    )
    return frame.astype(dict.fromkeys(table.numeric_columns, float))


def _as_texts(prevalence: Prevalence) -> Sequence[str]:
    if isinstance(prevalence, Mapping):
        return [f"{name}={share}" for name, share in prevalence.items()]
    return [] if prevalence is None else [str(prevalence)]
