"""Tables of features with a known structure, which need no audio."""

import numpy as np
from pandas import DataFrame

from tussis.engine.features.feature_set import feature_set

RECIPE = """
description = "Quick."
precomputed = {precomputed}
preparation = {{ rate = 16000, silence = "{silence}" }}
validation = {{ folds = 2, inner_folds = 2, tried = 0, shuffled_labels = false }}

[[members]]
features = "{features}"
learner = {{ kind = "ridge", penalty = 1 }}
"""


def recipe(folder, features="egemaps", silence="keep"):
    """For these tables, or with other features for audio."""
    text = RECIPE.format(features=features, silence=silence, precomputed=str(features == "egemaps").lower())
    (folder / "recipe.toml").write_text(text)
    return folder / "recipe.toml"


def features(signal, seed=0):
    """Noise, in which each column of `signal` moves ten features."""
    columns = feature_set("egemaps").columns()
    values = np.random.default_rng(seed).normal(size=(len(signal), len(columns)))
    moved = np.reshape(signal, (len(signal), -1)).repeat(10, axis=1)
    values[:, : moved.shape[1]] += moved
    return DataFrame(values, columns=columns)
