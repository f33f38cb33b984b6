"""Which models a station may choose from, and how the staff's choices become its settings."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.station import (
    Licence,
    Station,
    checksum,
    load_station,
    may_use,
    new_station,
    pinned_model,
    save_station,
)
from tussis.engine.models.library import Library
from tussis.engine.models.model import Model


def offered_models(station: Station | None) -> dict[str, Model]:
    """By checksum. The pinned copies too, where Tussis has since changed or lost their originals."""
    models: dict[str, Model] = {}
    for model in Library.load().models:
        if not model.missing_networks:
            models.setdefault(checksum(model), model)
    for key in station.models if station else []:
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
