"""Measures the room and a test cough, and says whether and how to move the microphone."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from tussis.engine.audio.quality import FULL_SCALE
from tussis.engine.audio.room import SILENT_DB, Room
from tussis.engine.audio.source import open_microphone
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.listener import Listener
from tussis.engine.kiosk.own_sound import FAINTER_DB, Levels, OwnSound
from tussis.engine.kiosk.units import unbroken
from tussis.engine.models.limits import Limits, safe_limits
from tussis.engine.models.model import Model
from tussis.engine.rooms.acoustics import acoustics
from tussis.engine.screening.steps import COUGH_STEP
from tussis.engine.words.language import tr

_ROOM_SECONDS = 2


@dataclass(frozen=True)
class SoundCheck:
    room_db: float
    cough_db: float
    remedies: list[str]

    def __str__(self) -> str:
        levels = tr(
            "The room is at {room:.0f} dB, and the test cough at {cough:.0f} dB.",
            room=self.room_db,
            cough=self.cough_db,
        )
        ending = tr("Then check again.") if self.remedies else tr("The microphone is well placed. Leave it as it is.")
        return unbroken(" ".join([levels, *self.remedies, ending]))


def room_level(microphone: str, source: str) -> float:
    with closing(_blocks(microphone, source)) as blocks:
        return _room_level(blocks)[0]


def check_sound(microphone: str, source: str, models: Sequence[Model], job: Job) -> SoundCheck:
    with closing(_blocks(microphone, source)) as blocks:
        job.report(tr("Listening to the room. Please keep quiet"), 0, 2)
        room_db, rate = _room_level(blocks)
        listener, found = Listener(COUGH_STEP, rate, Levels(room_db)), None
        while found is None:
            job.report(
                tr("Now cough three times, from where visitors stand. Heard: {count}", count=listener.coughs), 1, 2
            )
            found = listener.hear(next(blocks)[0])
    return appraise_sound(found, room_db, models)


def appraise_sound(found: OwnSound, room_db: float, models: Sequence[Model]) -> SoundCheck:
    if not found.own.any():
        raise TussisError(
            tr(
                "No cough stood out from the room, which is at {room:.0f} dB. Put the microphone within 30 cm of the "
                "mouth, turn its level up, and check again.",
                room=room_db,
            )
        )
    limits = [model.limits for model in models if model.card.sound == "cough"] or [safe_limits("cough", 16_000)]
    fewest = min((list(_remedies(found, room_db, each)) for each in limits), key=len)
    return SoundCheck(room_db, found.level_db, fewest)


def _remedies(found: OwnSound, room_db: float, limits: Limits) -> Iterator[str]:
    clip = found.with_surroundings()
    heard = acoustics(clip)
    # The faintest visitor whom the station takes must still be scored.
    lacking_db = limits.noise_db + FAINTER_DB - heard.noise_db
    if abs(clip.samples).max() >= FULL_SCALE:
        yield tr("The cough overloads the microphone. Turn its level down in the system's sound settings.")
    elif found.level_db - FAINTER_DB < Levels(SILENT_DB).faintest("cough"):
        yield tr("The microphone's level is low. Turn it up in the system's sound settings.")
    if lacking_db > 0:
        # Half the distance gives 6 dB.
        yield tr(
            "The room is {lacking:.0f} dB too loud for a weak cough. Move the microphone towards the mouth, to "
            "{share:.0%} of its distance, or move the station away from the noise.",
            lacking=max(lacking_db, 1),
            share=min(max(round(10 ** (-lacking_db / 20), 1), 0.1), 0.9),
        )
    elif (heard.echo_seconds or 0) > limits.echo_seconds:
        yield tr("The room echoes too much. Move the microphone to half its distance, or put up a curtain or a screen.")
    if heard.talk_db is not None and heard.talk_db < limits.talk_db:
        yield tr("Voices or music reach the microphone. Move it towards the mouth, and point it away from the seats.")
    if heard.bandwidth_hz < limits.bandwidth_hz:
        yield tr("The microphone gives too little treble. Use a wired one, not a Bluetooth headset.")


def _room_level(blocks: Iterator[tuple[Floats, int]]) -> tuple[float, int]:
    """With the microphone's rate."""
    room, sounded, rate = Room(_ROOM_SECONDS), False, 0
    while not room.heard_enough:
        samples, rate = next(blocks)
        room.hear(samples, rate)
        sounded = sounded or bool(samples.any())
    if not sounded:
        raise TussisError(tr("The microphone is muted, or may not be used."))
    return room.level, rate


def _blocks(microphone: str, source: str) -> Generator[tuple[Floats, int]]:
    recorder = open_microphone(microphone, source)
    try:
        while True:
            time.sleep(0.1)
            samples = recorder.fresh_samples()
            if recorder.failure():
                raise TussisError(tr("The microphone does not answer."))
            yield samples, recorder.rate
    finally:
        # A frozen device would block in `close`.
        if not recorder.failure():
            recorder.close()
