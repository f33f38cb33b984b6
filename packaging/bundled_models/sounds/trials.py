"""Plays held-out recordings to a classifier: as they are, through other channels, in rooms, and one after another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.signal import fftconvolve

from bundled_models.sounds.channels import TELEPHONE_RATE
from bundled_models.sounds.noises import as_clip
from bundled_models.sounds.recordings import LOOKALIKES, MARKED, LabelledSound
from tussis.engine.audio.clip import Clip
from tussis.engine.rooms.effects import coded
from tussis.engine.sounds.classifier import Kind
from tussis.engine.sounds.frames import RATE

ORIGINAL, ROOM, HISS, NON_STOP = "as recorded", "in a room", "one cough in two minutes of hiss", "non-stop"
TELEPHONE = "telephone band"
CHANGES: dict[str, Callable[[Clip], Clip]] = {
    TELEPHONE: lambda clip: coded(clip.at_rate(TELEPHONE_RATE), "libmp3lame", 16_000),
    "64 kbit/s mp3": lambda clip: coded(clip, "libmp3lame", 64_000),
    "44.1 kHz": lambda clip: clip.at_rate(44_100),
    "half the gain and 1.01 s of silence first": lambda clip: Clip(
        np.pad(clip.samples / 2, (round(1.01 * clip.rate), 0)), clip.rate
    ),
}
EVERYDAY = (
    "read speech", "counting", "office speech", "sneezes", "dogs", "door slams", "machines",
    "other everyday sounds", "other office sounds",
)  # fmt: skip
_CHANGED_EVERY = 8
_MACHINE_DB, _HISS_DB = -15, -50
_HISS_SECONDS = 120


@dataclass(frozen=True, eq=False)
class Playback:
    recording: LabelledSound
    version: str
    clip: Clip
    place: tuple[float, float] = (0, np.inf)
    """Where the clip holds the recording, in seconds."""


def trials_of(recordings: list[LabelledSound], seed: int) -> Iterator[Playback]:
    random = np.random.default_rng(seed)
    machines = [each.clip for each in recordings if each.group == "machines"]
    everyday = [each.clip for each in recordings if each.group in EVERYDAY]
    for index, recording in enumerate(recordings):
        clip = recording.clip
        yield Playback(recording, ORIGINAL, clip)
        if index % _CHANGED_EVERY == 0 or recording.group in LOOKALIKES:
            yield from (Playback(recording, version, change(clip)) for version, change in CHANGES.items())
        if recording.group in (MARKED, *LOOKALIKES) or (recording.kind == Kind.VOWEL and recording.corpus == "Coswara"):
            yield Playback(recording, ROOM, _in_a_room(clip, machines[random.integers(len(machines))], random))
        if recording.marks:
            first, last = (round(time * clip.rate) for time in recording.marks[0])
            yield Playback(recording, HISS, _in_hiss(Clip(clip.samples[first:last], clip.rate), random))
        if recording.group in EVERYDAY:
            before, after = (everyday[each] for each in random.integers(len(everyday), size=2))
            parts = [as_clip(each.at_rate(RATE).samples).samples for each in (before, clip, after)]
            start = len(parts[0]) / RATE
            yield Playback(recording, NON_STOP, Clip(np.concatenate(parts), RATE), (start, start + clip.seconds))


def _in_a_room(clip: Clip, machine: Clip, random: np.random.Generator) -> Clip:
    """By the image-source method, which made none of the training rooms. The microphone is 0.5 to 2.5 m away."""
    import pyroomacoustics

    size = random.uniform((4, 4, 2.4), (7, 6, 3))
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.3, 0.6), size)
    room = pyroomacoustics.ShoeBox(size, RATE, materials=pyroomacoustics.Material(absorption), max_order=order)
    mouth, distance = random.uniform((0.5, 0.5, 1), (1.5, 1.5, 1.7)), random.uniform(0.5, 2.5)
    room.add_source(mouth)
    room.add_microphone(mouth + distance * np.array([0.8, 0.58, -0.15]))
    room.compute_rir()
    response = room.rir[0][0]
    # From the direct sound on, so that the marks stay in place.
    response = response[np.argmax(np.abs(response) > 0.3 * np.abs(response).max()) - 8 :]
    samples = clip.at_rate(RATE).samples
    heard = fftconvolve(samples, response)[: len(samples) + RATE // 2]
    noise = np.resize(np.trim_zeros(machine.at_rate(RATE).samples), len(heard))
    return as_clip(heard + noise * (heard.std() / noise.std() * 10 ** (_MACHINE_DB / 20)))


def _in_hiss(clip: Clip, random: np.random.Generator) -> Clip:
    sound = as_clip(clip.at_rate(RATE).samples).samples
    samples = random.normal(0, sound.max() * 10 ** (_HISS_DB / 20), _HISS_SECONDS * RATE).astype(np.float32)
    samples[random.integers(len(samples) - len(sound)) :][: len(sound)] += sound
    return Clip(samples, RATE)
