"""What the app remembers between runs."""

import getpass
import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from engine.errors import TussisError, unreadable
from engine.language import tr
from engine.schema import Record, explain
from engine.storage import data_folder, replacing


class Settings(Record):
    version: Literal[1] = 1
    microphone: str | None = None
    """By name, because a device's index changes when another is plugged in."""
    prevalences: dict[str, Annotated[float, Field(gt=0, lt=1)]] = Field(default_factory=dict)
    preferred_models: list[str] = Field(default_factory=list)
    language: str | None = None
    """A code such as "de". Without one, the window follows the system."""
    annotator: str = ""
    project: str = ""
    """The one that was open last."""
    folder: str = ""
    """Where the file dialogs start."""

    @property
    def annotator_name(self) -> str:
        return self.annotator or getpass.getuser()

    def preferring(self, model: str) -> list[str]:
        return list(dict.fromkeys([model, *self.preferred_models]))


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    try:
        return Settings.model_validate_json(path.read_bytes()) if path.exists() else Settings()
    except ValidationError as error:
        raise TussisError(
            tr("{path}: cannot be used ({cause}). Correct it, or delete it.", path=path, cause=explain(error))
        ) from error
    except OSError as error:
        raise unreadable(path, error) from error


def change_settings(**changes: object) -> None:
    """Read afresh, so that a second window's changes and an unreadable file both survive."""
    settings = Settings.model_validate(load_settings().model_dump() | changes)
    with replacing(settings_path()) as scratch:
        scratch.write_text(json.dumps(settings.model_dump(), indent=1), encoding="utf-8")


def prefer_model(name: str) -> None:
    change_settings(preferred_models=load_settings().preferring(name))
