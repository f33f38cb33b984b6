"""Fixed conditions to try a model in. Their rooms, noises, microphone and codec are none that training draws."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.rooms import effects
from tussis.engine.rooms.backgrounds import babble, fan
from tussis.engine.rooms.echoes import mirrored_response

_ROOMS_OF_A_KIND = 12
# Smallest and largest: the box in metres, its echo in seconds, and the microphone's distance in metres.
_ROOMS = {
    "living": ((4, 3.5, 2.4, 0.3, 0.4), (7, 5, 3, 0.6, 1.2)),
    "bare": ((6, 5, 2.8, 0.8, 1.5), (9, 7, 3.5, 1, 2.5)),
    "hall": ((14, 10, 5, 1.8, 5), (20, 14, 7, 2.4, 7)),
}
_LAPTOP_HZ = np.array([300, 1000, 2500, 4000, 6000, 9000, 16_000])
_LAPTOP_DB = np.array([0, 0, 3, 6, 2, -4, -15])


@dataclass(frozen=True)
class Trial:
    key: str
    """Of its title on a card."""
    change: Callable[[Clip, np.random.Generator], Clip]
    strains: Literal["noise_db", "talk_db", "echo_seconds", "bandwidth_hz"] | None = None
    """Those that strain one measure are listed from the mildest."""


def _in_room(kind: str, clip: Clip, random: np.random.Generator) -> Clip:
    return effects.echoed(clip, _response(kind, int(random.integers(_ROOMS_OF_A_KIND)), clip.rate))


@cache
def _response(kind: str, number: int, rate: int) -> Floats:
    random = np.random.default_rng(number)
    *size, seconds, metres = random.uniform(*_ROOMS[kind])
    return mirrored_response(rate, np.array(size), seconds, metres, random)


def _by_fan(down_db: float, clip: Clip, random: np.random.Generator) -> Clip:
    return effects.in_noise(clip, fan(len(clip.samples), clip.rate, random), down_db)


def _under_talk(down_db: float, clip: Clip, random: np.random.Generator) -> Clip:
    voice = Clip(babble(len(clip.samples), clip.rate, random).astype(np.float32), clip.rate)
    return effects.in_noise(clip, _in_room("living", voice, random).samples, down_db)


def _on_laptop(clip: Clip, random: np.random.Generator) -> Clip:
    return effects.coloured(clip, random.uniform(120, 250), _LAPTOP_HZ, _LAPTOP_DB * random.uniform(0.5, 1.2))


def _over_desk(clip: Clip, random: np.random.Generator) -> Clip:
    """The desk and the screen each reflect the sound once."""
    response = np.zeros(clip.rate // 200, np.float32)
    response[(random.uniform((0, 0.0005, 0.002), (0, 0.0015, 0.004)) * clip.rate).astype(int)] = 1, 0.6, 0.3
    return effects.echoed(clip, response)


def _muffled(clip: Clip, random: np.random.Generator) -> Clip:
    return effects.without_treble(clip, random.uniform(1000, 2000), 1)


def _ordinary(clip: Clip, random: np.random.Generator) -> Clip:
    return _on_laptop(_by_fan(30, _in_room("living", clip, random), random), random)


def _up_to(hertz: int, clip: Clip, _: np.random.Generator) -> Clip:
    return clip.at_rate(min(2 * hertz, clip.rate)).at_rate(clip.rate)


def _as_aac(clip: Clip, _: np.random.Generator) -> Clip:
    return effects.coded(clip, "aac", 32_000 if clip.rate <= 16_000 else 64_000).at_rate(clip.rate)


ORDINARY = Trial("ordinary-room", _ordinary)
TRIALS = [
    ORDINARY,
    Trial("laptop", _on_laptop),
    Trial("desk", _over_desk),
    Trial("muffled", _muffled),
    Trial("aac", _as_aac),
    Trial("fan-30", partial(_by_fan, 30), "noise_db"),
    Trial("fan-20", partial(_by_fan, 20), "noise_db"),
    Trial("fan-10", partial(_by_fan, 10), "noise_db"),
    Trial("talk-35", partial(_under_talk, 35), "talk_db"),
    Trial("talk-25", partial(_under_talk, 25), "talk_db"),
    Trial("talk-15", partial(_under_talk, 15), "talk_db"),
    Trial("living-room", partial(_in_room, "living"), "echo_seconds"),
    Trial("bare-room", partial(_in_room, "bare"), "echo_seconds"),
    Trial("hall", partial(_in_room, "hall"), "echo_seconds"),
    Trial("to-8000", partial(_up_to, 8000), "bandwidth_hz"),
    Trial("to-5500", partial(_up_to, 5500), "bandwidth_hz"),
    Trial("to-4000", partial(_up_to, 4000), "bandwidth_hz"),
]
