"""A feature set as a step of a scikit-learn pipeline."""

from collections.abc import Sized
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin

from tussis.engine.api.calls import ModelRate, Rate, Unchecked, public
from tussis.engine.api.recordings import Recordings, batch_of
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.features.extractor import Extractor
from tussis.engine.jobs.job import Job


class FeatureTransformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns each recording into one row of features, the same as `features` gives. It learns nothing.

    X is a list or Series of files or of arrays, a DataFrame with a `file` column, or a matrix with one recording in
    each row. Arrays need their `rate`. A recording that gives no features is an error.
    """

    def __init__(self, feature_set: str = "egemaps", *, rate: int | None = None, resample: int | None = None) -> None:
        self.feature_set = feature_set
        self.rate = rate
        self.resample = resample

    def fit(self, X: Recordings, y: object = None) -> Self:
        self.get_feature_names_out()
        return self

    def transform(self, X: Recordings) -> Floats:
        rows = X.ravel() if isinstance(X, np.ndarray) and X.dtype.kind in "OU" and X.shape[1:] == (1,) else X
        given = list(rows) if isinstance(rows, np.ndarray) and rows.ndim == 2 else rows
        return _matrix(given, _extractor(self.feature_set, self.resample), self.rate)

    def get_feature_names_out(self, input_features: object = None) -> NDArray[Any]:
        return np.array(_extractor(self.feature_set, self.resample).columns, object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit, tags.input_tags.string = False, True
        return tags


@public
def _extractor(feature_set: str, resample: ModelRate | None) -> Extractor:
    return Extractor.of(feature_set, resample)


@public
def _matrix(recordings: Unchecked[Recordings], extractor: Unchecked[Extractor], rate: Rate | None) -> Floats:
    job, rows = Job(), []
    items = batch_of(recordings, rate, job).items
    if isinstance(recordings, Sized) and len(items) != len(recordings):
        raise TussisError("X must hold one recording in each of its rows, and no folder, since each gives one row.")
    for outcome in extractor.each(items, job):
        if isinstance(outcome, str):
            raise TussisError(outcome)
        rows.append(outcome)
    return np.concatenate(rows)
