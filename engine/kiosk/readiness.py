"""Everything that must hold before a visitor comes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.devices import play
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.folder import space_problem
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.sound_check import room_level
from tussis.engine.kiosk.speech import spoken
from tussis.engine.kiosk.station import Station, load_pinned, load_station
from tussis.engine.kiosk.visits import Visits
from tussis.engine.models.model import Model
from tussis.engine.screening.steps import loudest_room
from tussis.engine.words.language import tr, translatable

NO_SOUND_CHECK = translatable(
    "Do the sound check in Settings. Without it, the station has to guess how loud a visitor's cough is."
)
# Whatever the models take, the station must hear a sound start.
_LOUDEST_ROOM_DB = -45


def check_room(microphone: str, source: str, models: Sequence[Model]) -> None:
    level = room_level(microphone, source)
    limit = min([_LOUDEST_ROOM_DB, *(loudest_room(models, model.card.sound) for model in models)])
    if level > limit:
        raise TussisError(
            tr(
                "The room is too loud: {level:.0f} dB, where {limit} dB is the limit. Move the station, or turn the "
                "microphone's level down.",
                level=level,
                limit=round(limit),
            )
        )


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
        "Sound check": _require_sound_check,
        "Speaker": lambda _: play(Clip(np.zeros(160, np.float32), 16_000)),
        "Spoken prompts": lambda each: each.speaks and spoken("Tussis", "en"),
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


def _require_sound_check(station: Station) -> None:
    if station.test_cough_db is None:
        raise TussisError(tr(NO_SOUND_CHECK))


def _check_records(station: Station) -> None:
    with Visits.open() as visits:
        visits.enforce_retention(station.keep_days, date.today())
