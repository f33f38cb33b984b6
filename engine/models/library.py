"""The models at hand: the bundled ones, and those that the user installed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from tussis.engine.base.errors import TussisError
from tussis.engine.models.joined_model import WholeModel, covers
from tussis.engine.models.model_file import BUNDLED_FOLDER, MODEL_SUFFIX, read_model, save_model
from tussis.engine.storage.failures import unreadable
from tussis.engine.storage.folders import data_folder
from tussis.engine.words.language import tr


@dataclass(frozen=True)
class Library:
    bundled: list[WholeModel]
    installed: list[WholeModel]
    problems: list[str]
    """A sentence for each installed file that could not be read."""

    @classmethod
    def load(cls) -> Library:
        installed, problems = [], []
        for path in _model_files(_installed_folder()):
            try:
                installed.append(_remembered(path))
            except TussisError as error:
                problems.append(str(error))
        return cls([_remembered(path, bundled=True) for path in _model_files(BUNDLED_FOLDER)], installed, problems)

    @property
    def models(self) -> list[WholeModel]:
        return self.bundled + self.installed

    def find(self, name_or_file: str) -> WholeModel:
        """A bundled name means its larger variant once that has been fetched, and NAME-small never does."""
        by_name = {model.card.name: model for model in self.models}
        by_name |= {f"{model.card.name}-small": model for model in self.bundled if self._larger(model)}
        by_name |= {model.card.name: self._best_variant(model) for model in self.bundled}
        if name_or_file in by_name:
            return by_name[name_or_file]
        if Path(name_or_file).is_file():
            return _remembered(Path(name_or_file))
        raise TussisError(f"{name_or_file}: is neither a model file nor one of {', '.join(by_name)}.")

    def in_use(self, preferred: Sequence[str]) -> list[WholeModel]:
        """The user's latest choices, then the bundled models, less any that an earlier one always takes over from."""
        by_name = {model.card.name: model for model in self.models}
        ordered = [by_name[name] for name in preferred if name in by_name]
        chosen: list[WholeModel] = []
        for model in [*ordered, *map(self._best_variant, self.bundled), *self.installed]:
            if not model.missing_networks and not any(covers(earlier, model) for earlier in chosen):
                chosen.append(model)
        return chosen

    def _larger(self, model: WholeModel) -> WholeModel | None:
        return next((each for each in self.bundled if each.card.name == f"{model.card.name}-large"), None)

    def _best_variant(self, model: WholeModel) -> WholeModel:
        larger = self._larger(model)
        return larger if larger and not larger.missing_networks else model


def installed_models() -> list[Path]:
    return _model_files(_installed_folder())


def check_installable(name: str) -> None:
    if (BUNDLED_FOLDER / f"{name}{MODEL_SUFFIX}").exists():
        raise TussisError(tr("“{name}” is the name of a bundled model. Train yours under another name.", name=name))
    if _installed_path(name).exists():
        raise TussisError(tr("A model named “{name}” is installed already. Remove that one first.", name=name))


def install_model(model: WholeModel) -> None:
    check_installable(model.card.name)
    if not model.missing_networks:
        model.load()
    save_model(model, _installed_path(model.card.name))


def remove_model(name: str) -> None:
    if not _installed_path(name).exists():
        raise TussisError(tr("No model named “{name}” is installed. The bundled models cannot be removed.", name=name))
    _installed_path(name).unlink()


def _remembered(path: Path, *, bundled: bool = False) -> WholeModel:
    """A model stays loaded while its file is unchanged, so a second call of the library need not wait for it."""
    try:
        status = path.stat()
    except OSError as error:
        raise unreadable(path, error) from error
    return _read(path, bundled, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=16)
def _read(path: Path, bundled: bool, _stamp: object) -> WholeModel:
    return read_model(path, bundled=bundled)


def _installed_folder() -> Path:
    return data_folder() / "models"


def _installed_path(name: str) -> Path:
    # A leading dot would hide the file.
    return _installed_folder() / (re.sub(r"^\.", "%2E", quote(name, safe="")) + MODEL_SUFFIX)


def _model_files(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"[!.]*{MODEL_SUFFIX}"), key=lambda path: path.stem)
