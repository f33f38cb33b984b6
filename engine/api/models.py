"""Models: those at hand, and those in files."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from tussis.engine.api.calls import File, public
from tussis.engine.api.figures import WithFigures, figure_cells
from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.fetching import fetch as fetch_network
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.models.kinds import AnyCard
from tussis.engine.models.library import Library, install_model
from tussis.engine.models.model_file import MODEL_SUFFIX, save_model
from tussis.engine.reports.document import Report
from tussis.engine.reports.sections import Section, card_sections, summary
from tussis.engine.storage.files import check_output
from tussis.engine.storage.settings import load_settings, prefer_model
from tussis.engine.words.phrases import in_words

if TYPE_CHECKING:
    from pandas import DataFrame


class LoadedModel(WithFigures):
    """From `load_model` or `train`. `screen` and `evaluate` take it, and a notebook shows its report."""

    def __init__(self, model: WholeModel) -> None:
        self._model, self._evaluation = model, model.card.evaluation

    def __repr__(self) -> str:
        return f"<Model {self.name}: {self.condition} from a {self.sound}, {self._headline}>"

    @property
    def name(self) -> str:
        return self._model.card.name

    @property
    def condition(self) -> str:
        """What it detects, and so its column in the results of `screen`."""
        return self._model.card.condition

    @property
    def kind(self) -> str:
        """Which of yes-no, classes and number it gives."""
        return self._model.card.kind

    @property
    def sound(self) -> str:
        return self._model.card.sound

    @property
    def fetched(self) -> bool:
        """Whether the pretrained networks that it needs are on this computer. If not, `fetch` gets them."""
        return not self._model.missing_networks

    @property
    def caveats(self) -> list[str]:
        """What may make its figures too good, or keep them from holding elsewhere."""
        return list(map(in_words, self._model.card.caveats))

    @property
    def report(self) -> Report:
        return card_report(self._model.card)

    @public
    def save(self, path: File) -> None:
        """Write a .tussis file, which holds no code and none of the recordings."""
        check_output(Path(path), [], (MODEL_SUFFIX,))
        save_model(self._model, Path(path))

    @public
    def install(self) -> None:
        """Copy it into the data folder. From then on `screen`, the command and the window use it."""
        install_model(self._model)
        prefer_model(self.name)


type ModelLike = File | LoadedModel


@public
def load_model(model: File) -> LoadedModel:
    """By a name from `models()`, or from a file."""
    return LoadedModel(resolve(model))


@public
def models() -> DataFrame:
    """The bundled and the installed models with their headline figures, and whether `screen` uses each by default."""
    from pandas import DataFrame

    library = Library.load()
    in_use = library.in_use(load_settings().preferred_models)
    return DataFrame(
        {"name": each.card.name, "condition": each.card.condition, "sound": each.card.sound, "in_use": each in in_use}
        | figure_cells(each.card.evaluation.headline, brief=True)
        | {"fetched": not each.missing_networks, "kind": each.card.kind}
        for each in library.models
    )


@public
def fetch(name: str, *, folder: File | None = None, job: Job | None = None) -> None:
    """Download the pretrained networks that a feature set, model or recipe needs, or take them from a `folder`."""
    for network in networks_of(name):
        fetch_network(network, job or Job(), Path(folder) if folder else None)


def networks_of(name: str) -> list[str]:
    """A bundled model's include those of its larger variant."""
    if name in NETWORKS:
        return [name]
    # Recipes load scikit-learn.
    from tussis.engine.training.recipe import read_recipe
    from tussis.engine.training.recipe_files import bundled_recipes

    library, is_recipe = Library.load(), name in bundled_recipes() or name.endswith(".toml")
    if not is_recipe and not Path(name).is_file() and name not in (model.card.name for model in library.models):
        raise TussisError(f"{name}: is not a model, a recipe or one of the networks {', '.join(NETWORKS)}.")
    larger = [model for model in library.bundled if model.card.name == f"{name}-large"]
    views = (view for each in [read_recipe(name) if is_recipe else library.find(name), *larger] for view in each.views)
    return list(dict.fromkeys(view.features for view in views if view.features in NETWORKS))


def resolve(model: ModelLike) -> WholeModel:
    return model._model if isinstance(model, LoadedModel) else Library.load().find(os.fspath(model))


def card_report(card: AnyCard) -> Report:
    return Report(card.name, [Section("", summary(card)), *card_sections(card)])
