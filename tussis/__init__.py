"""Cough and voice screening that shows how far its models can be trusted. It is not a medical device.

    tussis.screen("recordings/")
    tussis.count("night.m4a")
    tussis.features("cough.wav", "egemaps")
    model = tussis.train(table, label="covid", recipe="compare-svm")

Only the names in `__all__` are public. Each is loaded on its first use.
"""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING

# In a clone, engine and gui are links to the top level. Git on Windows checks them out as plain files.
if not Path(__file__).with_name("engine").is_dir():
    __path__.append(str(Path(__file__).parents[1]))

_HOMES = {
    "api.auditing": ("AuditResult", "audit"),
    "api.counting": ("coughs", "count"),
    "api.diaries": ("Diary",),
    "api.exploring": ("Exploration", "explain", "explore", "learning_curve"),
    "api.extracting": ("feature_sets", "features"),
    "api.models": ("LoadedModel", "fetch", "load_model", "models"),
    "api.projects": ("Project",),
    "api.screening": ("screen",),
    "api.training": ("EvaluationResult", "TrainedModel", "compare", "evaluate", "train"),
    "api.transformer": ("FeatureTransformer",),
    "base.errors": ("TussisError",),
    "jobs.job": ("Cancelled", "Job", "Progress"),
    "reports.document": ("Report",),
    "training.recipe_files": ("bundled_recipes",),
}
__all__ = [
    "AuditResult",
    "Cancelled",
    "Diary",
    "EvaluationResult",
    "Exploration",
    "FeatureTransformer",
    "Job",
    "LoadedModel",
    "Progress",
    "Project",
    "Report",
    "TrainedModel",
    "TussisError",
    "audit",
    "bundled_recipes",
    "compare",
    "coughs",
    "count",
    "evaluate",
    "explain",
    "explore",
    "feature_sets",
    "features",
    "fetch",
    "learning_curve",
    "load_model",
    "models",
    "screen",
    "train",
]

if TYPE_CHECKING:
    from tussis.engine.api.auditing import AuditResult, audit
    from tussis.engine.api.counting import coughs, count
    from tussis.engine.api.diaries import Diary
    from tussis.engine.api.exploring import Exploration, explain, explore, learning_curve
    from tussis.engine.api.extracting import feature_sets, features
    from tussis.engine.api.models import LoadedModel, fetch, load_model, models
    from tussis.engine.api.projects import Project
    from tussis.engine.api.screening import screen
    from tussis.engine.api.training import EvaluationResult, TrainedModel, compare, evaluate, train
    from tussis.engine.api.transformer import FeatureTransformer
    from tussis.engine.base.errors import TussisError
    from tussis.engine.jobs.job import Cancelled, Job, Progress
    from tussis.engine.reports.document import Report
    from tussis.engine.training.recipe_files import bundled_recipes
else:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("tussis")
        for home in (home for home, names in _HOMES.items() if name in names):
            return getattr(importlib.import_module(f"tussis.engine.{home}"), name)
        raise AttributeError(f"module 'tussis' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
