"""Everything that must hold before a visitor comes."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

import numpy as np

from tussis.engine.audio.room import Room
from tussis.engine.audio.source import open_microphone
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.folder import space_problem
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import Station, load_pinned, load_station
from tussis.engine.kiosk.visits import Visits
from tussis.engine.models.model import Model
from tussis.engine.screening.steps import loudest_room
from tussis.engine.words.language import tr

# Whatever the models take, the station must hear a sound start.
_LOUDEST_ROOM_DB = -45
_LISTENING_SECONDS = 2


def check_room(microphone: str, source: str, models: Sequence[Model]) -> str:
    """Listens for two seconds. Raises a TussisError if the microphone or the room will not do."""
    recorder, room, heard = open_microphone(microphone, source), Room(), False
    for _ in range(_LISTENING_SECONDS * 10):
        time.sleep(0.1)
        samples = recorder.fresh_samples()
        room.hear(samples, recorder.rate)
        heard = heard or bool(np.any(samples))
    # A frozen device would block in `close`.
    if recorder.failure():
        raise TussisError(tr("The microphone does not answer."))
    recorder.close()
    if not heard:
        raise TussisError(tr("The microphone is muted, or may not be used."))
    limit = min([_LOUDEST_ROOM_DB, *(loudest_room(models, model.card.sound) for model in models)])
    if room.level > limit:
        raise TussisError(
            tr(
                "The room is too loud: {level:.0f} dB, where {limit} dB is the limit. Move the station, or turn the "
                "microphone's level down.",
                level=room.level,
                limit=round(limit),
            )
        )
    return tr("The microphone works, and the room is quiet enough ({level:.0f} dB).", level=room.level)


def readiness() -> dict[str, str | None]:
    """Each part of the station, with what is wrong with it or None."""
    found: dict[str, str | None] = {"PIN": None if Pin().is_set else "None is set. Start `tussis kiosk` to set one."}
    try:
        station = load_station()
    except TussisError as error:
        return {"Set-up": str(error), **found}
    if station is None:
        return {"Set-up": "It has not been done. Start `tussis kiosk`.", **found}
    checks: dict[str, Callable[[Station], object]] = {
        "Models": load_pinned,
        "Records": _check_records,
        "Microphone": lambda each: check_room(each.microphone, each.source, _loadable_models(each)),
    }
    found = {"Set-up": None, **found, "Disk": space_problem()}
    for name, check in checks.items():
        try:
            check(station)
            found[name] = None
        except TussisError as error:
            found[name] = str(error)
    return found


def _loadable_models(station: Station) -> list[Model]:
    """Damaged ones are reported under their own heading."""
    with suppress(TussisError):
        return load_pinned(station).models
    return []


def _check_records(station: Station) -> None:
    with Visits.open() as visits:
        visits.enforce_retention(station.keep_days, date.today())
