"""What the app remembers between runs."""

import getpass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from tussis.engine.base.schema import Record
from tussis.engine.storage.folders import data_folder
from tussis.engine.storage.record_files import read_record, write_record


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
    return read_record(settings_path(), Settings) if settings_path().exists() else Settings()


def change_settings(**changes: object) -> None:
    """Read afresh, so that a second window's changes and an unreadable file both survive."""
    write_record(settings_path(), Settings.model_validate(load_settings().model_dump() | changes))


def prefer_model(name: str) -> None:
    change_settings(preferred_models=load_settings().preferring(name))
