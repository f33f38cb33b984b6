"""Features of recordings."""

import warnings

import numpy as np
from pandas import DataFrame

from tussis.engine.api.calls import ModelRate, Rate, Unchecked, public
from tussis.engine.api.recordings import Recordings, batch_of
from tussis.engine.base.errors import TussisError
from tussis.engine.features.extractor import Extractor
from tussis.engine.features.feature_set import feature_sets as known_sets
from tussis.engine.jobs.job import Job


@public
def features(
    recordings: Unchecked[Recordings],
    feature_set: str,
    *,
    rate: Rate | None = None,
    resample: ModelRate | None = None,
    windows: bool = False,
    job: Job | None = None,
) -> DataFrame:
    """Take the features of recordings as they are, with the columns of `tussis features`.

    `recordings` is as for `screen`, and `feature_set` one of `feature_sets()`. `resample` first removes any DC offset
    and resamples to that many Hz, as a recipe does. With `windows`, there is a row for each 1 s window, every 0.5 s.

    Among several, a recording that gives no features keeps its place as a row of NaN, and a warning says why.
    """
    job, extractor = job or Job(), Extractor.of(feature_set, resample, windows=windows)
    batch, blocks, problems = batch_of(recordings, rate, job), [], []
    for outcome in extractor.each(batch.items, job):
        if isinstance(outcome, str):
            problems.append(outcome)
        blocks.append(np.full((1, len(extractor.columns)), np.nan, np.float32) if isinstance(outcome, str) else outcome)
    if problems and batch.alone:
        raise TussisError(problems[0])
    if problems:
        warnings.warn(f"No features for {len(problems)} of the recordings: {' '.join(problems[:5])}", stacklevel=3)
    sizes = list(map(len, blocks))
    frame = DataFrame(np.concatenate(blocks), columns=extractor.columns, copy=False)
    frame.insert(0, "file", np.repeat(np.array(batch.names, object), sizes))
    return batch.aligned(frame, sizes, ["start"] * windows)


def feature_sets() -> list[str]:
    """The names that `features` takes. A pretrained network must first be fetched, with `fetch`."""
    return sorted(known_sets())
