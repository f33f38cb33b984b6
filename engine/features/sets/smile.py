"""openSMILE's ComParE and eGeMAPS sets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.features.feature_set import FeatureSet, Level
from tussis.engine.features.smile_library import column_names, package_folder, run_smile, run_smile_growing
from tussis.engine.words.phrases import phrase

_GROUPS = {
    "voicing": r"F0|voicing|jitter|shimmer|logHNR|HNR|logRelF0|.*oicedSegment",
    "energy": r"audspec|pcm_RMSenergy|pcm_zcr|loudness|equivalentSoundLevel",
    "RASTA": r"audSpec_Rfilt",
    "MFCC": r"mfcc",
}


@dataclass(eq=False)
class SmileSet(FeatureSet):
    name: str
    title: str
    config: str
    levels: tuple[Level, ...]
    pitch_column: str
    licence = phrase("uses-opensmile")

    def columns(self) -> list[str]:
        return column_names(self.config, "names")

    def describe(self, samples: Floats, rate: int) -> Floats:
        return run_smile(self.config, ("functionals",), samples, rate)[0][0]

    def describe_growing(self, blocks: Iterator[Floats], rate: int) -> Floats:
        return run_smile_growing(self.config, ("functionals",), blocks, rate)[0][0]

    def frame_columns(self) -> list[str]:
        return column_names(self.config, "frames")

    def frames(self, samples: Floats, rate: int) -> Floats:
        return self.describe_with_frames(samples, rate)[1]

    def describe_with_frames(self, samples: Floats, rate: int) -> tuple[Floats, Floats]:
        functionals, descriptors, deltas = run_smile(self.config, ("functionals", "frames"), samples, rate)
        # The deltas run on for two rows past the last descriptor.
        shared = min(len(descriptors), len(deltas))
        return functionals[0], np.hstack([descriptors[:shared], deltas[:shared]])

    def group_of(self, column: str) -> str:
        return next((group for group, pattern in _GROUPS.items() if re.match(pattern, column)), "other spectral")

    def require(self) -> None:
        package_folder()


FEATURE_SETS = [
    SmileSet(
        "compare", "ComParE", "compare/ComParE_2016.conf", ("clip", "windows", "coughs", "frames"), "F0final_sma_amean"
    ),
    SmileSet(
        "egemaps",
        "eGeMAPS",
        "egemaps/v02/eGeMAPSv02.conf",
        ("clip", "windows", "coughs"),
        "F0semitoneFrom27.5Hz_sma3nz_amean",
    ),
]
