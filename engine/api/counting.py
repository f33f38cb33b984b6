"""How often, and when, someone coughs."""

from pandas import DataFrame

from tussis.engine.api.calls import Rate, Unchecked, public
from tussis.engine.api.recordings import Batch, Recordings, batch_of
from tussis.engine.base.errors import TussisError
from tussis.engine.counting.files import Counted, count_each
from tussis.engine.counting.tables import COUGH_COLUMNS, RECORDING_COLUMNS, cough_rows, recording_rows
from tussis.engine.jobs.job import Job

_TYPES = {"seconds": float, "coughs": "Int64", "bouts": "Int64", "per_hour": float}
_COUGH_TYPES = dict.fromkeys(COUGH_COLUMNS[1:], float) | {"bout": int, "centroid_hz": int}


@public
def count(recordings: Unchecked[Recordings], rate: Rate | None = None, *, job: Job | None = None) -> DataFrame:
    """Count coughs, with one row for each recording and the columns of `tussis count --out`.

    `recordings` is as for `screen`, and each may last 48 hours. Among several, one that cannot be read has the status
    "error", a reason and no count.
    """
    batch, counted = _counted(recordings, rate, job or Job())
    return batch.frame(RECORDING_COLUMNS, recording_rows(counted)).astype(_TYPES)


@public
def coughs(recordings: Unchecked[Recordings], rate: Rate | None = None, *, job: Job | None = None) -> DataFrame:
    """List the coughs that `count` counts, with the columns of `tussis count --events`. Times are in seconds.

    A recording that cannot be read is an error, because it would look like one with no coughs.
    """
    batch, counted = _counted(recordings, rate, job or Job())
    sizes = []
    for each in counted:
        if not each.found:
            raise TussisError(each.reason)
        sizes.append(len(each.found.coughs))
    frame = DataFrame(list(cough_rows(counted)), columns=list(COUGH_COLUMNS)).astype(_COUGH_TYPES)
    return batch.aligned(frame, sizes, ["start", "end"])


def _counted(recordings: Recordings, rate: int | None, job: Job) -> tuple[Batch, list[Counted]]:
    batch = batch_of(recordings, rate, job)
    counted = list(count_each(batch.items, job))
    if batch.alone and not counted[0].found:
        raise TussisError(counted[0].reason)
    return batch, counted
