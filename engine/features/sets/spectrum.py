"""The shape of the spectrum: statistics of each mel band's level."""

import numpy as np

from tussis.engine.audio.spectra import RELATIVE_BANDS, relative_levels
from tussis.engine.base.arrays import Floats
from tussis.engine.features.feature_set import FeatureSet

_STATISTICS = ("mean", "std", "change", "p10", "p50", "p90", "max")


class Spectrum(FeatureSet):
    name = "spectrum"
    title = "Spectrum"

    def columns(self) -> list[str]:
        return [f"band{band}_{statistic}" for statistic in _STATISTICS for band in range(RELATIVE_BANDS)]

    def describe(self, samples: Floats, rate: int) -> Floats:
        levels = relative_levels(samples, rate, floor_db=70)
        change = np.diff(levels, axis=0, prepend=levels[:1]).std(axis=0)
        percentiles = np.percentile(levels, [10, 50, 90, 100], axis=0).astype(np.float32)
        return np.concatenate([levels.mean(axis=0), levels.std(axis=0), change, *percentiles])


FEATURE_SETS = [Spectrum()]
