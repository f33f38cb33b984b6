"""Which models a station may choose from, and how the staff's choices become its settings."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.station import (
    Licence,
    checksum,
    ever_pinned,
    load_station,
    may_use,
    new_station,
    pin_models,
    pinned_model,
    running_station,
    save_station,
)
from tussis.engine.models.joined_model import says_yes_or_no
from tussis.engine.models.library import Library
from tussis.engine.models.model import Model
from tussis.engine.words.language import tr


def offered_models() -> dict[str, Model]:
    """By checksum. Those that were ever pinned too, because Tussis may have changed them, or they were trained here."""
    models: dict[str, Model] = {}
    for model in Library.load().models:
        if says_yes_or_no(model) and not model.missing_networks:
            models.setdefault(checksum(model), model)
    for key in ever_pinned():
        with suppress(TussisError):
            models.setdefault(key, pinned_model(key))
    return models


def with_gaps_filled(offered: Mapping[str, Model], chosen: Collection[str], licence: Licence) -> list[str]:
    """The chosen models that the licence allows, and for each job that is left, the first allowed one that does it."""
    jobs = {key: (each.card.condition, each.card.sound) for key, each in offered.items() if may_use(licence, each)}
    kept = [key for key in jobs if key in chosen]
    for key, job in jobs.items():
        kept += [key] * (job not in map(jobs.get, kept))
    return kept


def set_up(
    licence: Licence, microphone: str, source: str, models: Sequence[Model], *, afresh: bool, **choices: Any
) -> None:
    """`choices` are further fields of the station. Unless `afresh`, its symptom model and calibrations stay."""
    # The wideband models come first, or one that takes both bands would take every recording.
    ordered = sorted(models, key=lambda model: -model.manifest.lowest_rate)
    earlier = None if afresh else load_station()
    kept = {"symptoms": earlier.symptoms, "recalibrated": earlier.recalibrated} if earlier else {}
    save_station(new_station(licence, microphone, source, ordered).model_copy(update=choices | kept))


def replace_model(old: Model, new: Model) -> None:
    station = running_station()
    if checksum(old) not in station.models:
        raise TussisError(tr("The model “{name}” is no longer pinned. Train again.", name=old.card.name))
    [key] = pin_models([new])
    models = [key if each == checksum(old) else each for each in station.models]
    save_station(station.model_copy(update={"models": models}))
