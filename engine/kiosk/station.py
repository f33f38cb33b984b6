"""What the staff have decided, and the copies of the models that they pinned."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record
from tussis.engine.features.feature_set import feature_set
from tussis.engine.features.sets.smile import SmileSet
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.models.card import Card
from tussis.engine.models.joined_model import yes_or_no
from tussis.engine.models.model import Model
from tussis.engine.models.model_file import MODEL_SUFFIX, read_model, save_model
from tussis.engine.models.sentence_cards import with_phrases
from tussis.engine.screening.symptoms import SymptomModel, symptom_model
from tussis.engine.storage.record_files import read_record, write_record
from tussis.engine.words.language import tr

Licence = Literal["research", "licensed", "neither"]
# In dB of full scale. Too high is the safer error, because a visitor who is refused can come closer.
_USUAL_COUGH_DB = -20.0


class Station(Record):
    version: Literal[1, 2, 3, 4, 5] = 5
    name: str = ""
    licence: Licence
    microphone: str
    source: str = ""
    """Behind a sound server, the input that it meant when the microphone was chosen."""
    test_cough_db: float | None = None
    """The level of the sound check's cough. A station from before version 5 has none."""
    models: list[str]
    """By checksum."""
    symptoms: SymptomModel
    prevalences: dict[str, Annotated[float, Field(gt=0, lt=1)]] = {}
    advice: dict[str, str] = {}
    """The site's own, by language."""
    keep_days: int = Field(default=0, ge=0, le=3650)
    """With 0, visitors are not asked, and no recording is kept."""
    speaks: bool = True
    printer: str = ""
    recalibrated: dict[str, Card] = {}
    """The cards that replace the models' own, by checksum."""

    @property
    def visitors_cough_db(self) -> float:
        """The level that a visitor's sound is judged against."""
        return _USUAL_COUGH_DB if self.test_cough_db is None else self.test_cough_db


@dataclass(frozen=True)
class PinnedModels:
    """The station's models, loaded. Names are unique among them."""

    models: list[Model]
    symptoms: SymptomModel
    checksums: dict[str, str]
    """By name."""


def station_path() -> Path:
    return kiosk_folder() / "station.json"


def load_station() -> Station | None:
    station = read_record(station_path(), Station) if station_path().exists() else None
    station = _with_phrases(station) if station and station.version < 4 else station
    return station and station.model_copy(update={"version": 5})


def running_station() -> Station:
    if (station := load_station()) is None:
        raise TussisError(tr("The station is not set up."))
    return station


def save_station(station: Station) -> None:
    """Refuses a station that could not run."""
    load_pinned(station)
    write_record(station_path(), station)


def uses_opensmile(model: Model) -> bool:
    return any(isinstance(feature_set(view.features), SmileSet) for view in model.views)


def may_use(licence: Licence, model: Model) -> bool:
    return licence != "neither" or not uses_opensmile(model)


def checksum(model: Model | SymptomModel) -> str:
    """Of all that makes the raw score."""
    if isinstance(model, SymptomModel):
        return hashlib.sha256(model.model_dump_json(include={"weights", "any_symptom", "bias"}).encode()).hexdigest()
    scoring = model.manifest.model_dump_json(include={"preparation", "members", "fusion"})
    return hashlib.sha256(b"".join([scoring.encode(), *model.graphs])).hexdigest()


def pin_models(models: Sequence[Model]) -> list[str]:
    """Keeps copies, so that an update of Tussis or a removed model changes nothing at the station."""
    for model in models:
        save_model(model, _pinned_path(checksum(model)))
    return list(map(checksum, models))


def new_station(licence: Licence, microphone: str, source: str, models: Sequence[Model]) -> Station:
    return Station(
        licence=licence, microphone=microphone, source=source, models=pin_models(models), symptoms=symptom_model()
    )


def pinned_model(pinned_checksum: str) -> Model:
    model = yes_or_no(read_model(_pinned_path(pinned_checksum)))
    if checksum(model) != pinned_checksum:
        raise TussisError(tr("{path}: is not the model that was pinned.", path=_pinned_path(pinned_checksum)))
    return model


def ever_pinned() -> list[str]:
    return sorted(path.stem for path in _pinned_path("").parent.glob(f"[!.]*{MODEL_SUFFIX}"))


def load_pinned(station: Station) -> PinnedModels:
    models = [_with_site_card(pinned_model(each), station.recalibrated) for each in station.models]
    if not models:
        raise TussisError(tr("Choose at least one model."))
    for position, model in enumerate(models):
        if not may_use(station.licence, model):
            raise TussisError(
                tr("The model “{name}” uses openSMILE, which this site may not use.", name=model.card.name)
            )
        for earlier in (each for each in models[:position] if each.covers(model) or each.card.name == model.card.name):
            names = {"first": earlier.card.name, "second": model.card.name}
            raise TussisError(tr("“{first}” and “{second}” do the same job. Choose one.", **names))
        model.load()
    symptoms = station.symptoms
    if site_card := station.recalibrated.get(checksum(symptoms)):
        symptoms = symptoms.model_copy(update={"card": site_card, "symptomatic_card": site_card})
    checksums = dict(zip((model.card.name for model in models), station.models, strict=True))
    return PinnedModels(models, symptoms, checksums | {symptoms.card.name: checksum(symptoms)})


def _with_phrases(station: Station) -> Station:
    symptoms = station.symptoms
    cards = {"card": with_phrases(symptoms.card), "symptomatic_card": with_phrases(symptoms.symptomatic_card)}
    recalibrated = {key: with_phrases(card) for key, card in station.recalibrated.items()}
    return station.model_copy(update={"symptoms": symptoms.model_copy(update=cards), "recalibrated": recalibrated})


def _with_site_card(model: Model, recalibrated: Mapping[str, Card]) -> Model:
    return replace(model, card=recalibrated.get(checksum(model), model.card))


def _pinned_path(pinned_checksum: str) -> Path:
    return kiosk_folder() / "models" / f"{pinned_checksum}{MODEL_SUFFIX}"
