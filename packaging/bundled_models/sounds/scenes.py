"""Training examples: pieces of recordings strung together, coloured and mixed with noise, as mel frames."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bundled_models.sounds.lessons import Lesson, answers_for, clearest_onset
from bundled_models.sounds.recordings import GROUPS, LOOKALIKES
from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.sounds.classifier import Classifier, Kind
from tussis.engine.sounds.frames import BANDS, frame_levels, network_input

_LONGEST_PIECE = 300
_STEADY = "generated backgrounds"
_BACKGROUNDS = ("machines", "other everyday sounds", "read speech", "COUGHVID without coughs", "generated noises")
_UNALTERED_SHARE = 0.25
# How often a recording that never misleads the network is drawn, against one that always does.
_EASY = 0.1
_BAND = np.arange(BANDS, dtype=np.float32)
_RIPPLES = np.cos(np.pi * np.arange(1, 9)[:, None] * _BAND / BANDS) / np.arange(1, 9)[:, None] ** 0.7
_WARPS = [
    (1 - np.abs(_BAND[:, None] - (_BAND * scale).clip(max=BANDS - 1))).clip(min=0)
    for scale in np.linspace(0.92, 1.08, 17).tolist()
]
_NOBODY = -1
_KINDS = np.arange(len(Kind))


class Scene(NamedTuple):
    """One row a frame."""

    frames: Floats
    allowed: Flags
    onsets: Floats
    owners: Integers
    """The lesson that each frame came from."""


class Scenes:
    def __init__(self, lessons: list[Lesson], seed: int) -> None:
        self._lessons, self._random = lessons, np.random.default_rng(seed)
        self._answers = [answers_for(each) for each in lessons]
        self._difficulty = np.zeros(len(lessons))
        self._coughs = np.array([each.recording.kind == Kind.COUGH for each in lessons])
        members = defaultdict(list)
        for number, lesson in enumerate(lessons):
            members[lesson.recording.group].append(number)
        self._members = {group: np.array(numbers) for group, numbers in members.items()}
        self._lots = [group for group in members for _ in range(round(2 * GROUPS[group].weight))]
        self._backgrounds = [group for group in _BACKGROUNDS if group in members]

    def batch(self, frames: int) -> Scene:
        """Scenes end to end, with the network's input as their frames."""
        scenes, length = [], 0
        while length < frames:
            scenes.append(self._scene())
            length += len(scenes[-1].frames)
        batch = _joined(scenes)
        rows, start = network_input(batch.frames), 0
        for scene in scenes:
            self._mask(rows[start : start + len(scene.frames)])
            start += len(scene.frames)
        return Scene._make(each[:frames] for each in batch._replace(frames=rows))

    def mine(self, batch: Scene, coughing: Floats) -> None:
        """From now on, draw more often the recordings in which the network heard a cough that is not there."""
        worst = np.full(len(self._lessons) + 1, -1.0)
        np.maximum.at(worst, batch.owners, coughing)
        heard = (worst[:_NOBODY] >= 0) & ~self._coughs
        self._difficulty[heard] += 0.3 * (worst[:_NOBODY][heard] - self._difficulty[heard])

    def mark_coughs(self, classifier: Classifier) -> None:
        """Lets a network mark a cough in each recording whose publisher marked none."""
        for number in np.flatnonzero(self._coughs):
            if not self._lessons[number].recording.marks:
                self._answers[number].onsets[:] = clearest_onset(self._lessons[number], classifier)

    def _scene(self) -> Scene:
        random = self._random
        parts = [_gap(int(random.integers(50)))]
        for _ in range(1 + (random.random() < 0.3)):
            parts += [self._piece(), _gap(int(random.integers(1, 30)))]
        scene = _joined(parts)
        if random.random() < 0.3:
            self._add_background(scene, self._backgrounds[random.integers(len(self._backgrounds))], -35, -6)
        if random.random() < 0.5:
            self._add_background(scene, _STEADY, -55, -10)
        self._colour(scene.frames)
        return scene

    def _piece(self) -> Scene:
        random = self._random
        group = self._lots[random.integers(len(self._lots))]
        members = self._members[group]
        chances = (self._difficulty[members] + _EASY).cumsum()
        number = members[chances.searchsorted(random.random() * chances[-1])]
        copies, answers = self._lessons[number].copies, self._answers[number]
        copy = copies[0 if random.random() < _UNALTERED_SHARE else random.integers(len(copies))]
        length = len(answers.onsets)
        wanted = _LONGEST_PIECE if random.random() < 0.7 else int(random.integers(50, 150))
        start = int(np.clip(random.integers(-wanted // 3, max(length - 2 * wanted // 3, 1)), 0, length - 1))
        first = answers.cuts[answers.cuts.searchsorted(start, "right") - 1]
        last = answers.cuts[answers.cuts.searchsorted(min(start + wanted, length))]
        # An echo rings on after the recording's end.
        last = max(last, min(len(copy.power) * copy.speed, length + 40)) if last == length else last
        reach = 0.3 if group in LOOKALIKES else 0.15
        times = np.arange(first, last, np.exp(random.uniform(-reach, reach)) * copy.speed ** random.random())
        power = copy.power[(times / copy.speed + 0.5).astype(int).clip(max=len(copy.power) - 1)]
        if random.random() < (0.7 if group in LOOKALIKES else 0.3):
            power = _blended(power, self._any_copy(group), random.uniform(0, 0.5))
        power = power @ (_WARPS[random.integers(len(_WARPS))] * 10 ** random.uniform(-1.2, 0))
        frames = (times + 0.5).astype(int)
        allowed = answers.allowed[frames.clip(max=length - 1)]
        allowed[frames >= length] = True if self._coughs[number] else _KINDS != Kind.COUGH
        return Scene(power, allowed, answers.onsets[frames.clip(max=length - 1)], np.full(len(frames), number))

    def _add_background(self, scene: Scene, group: str, faintest_db: float, loudest_db: float) -> None:
        power, totals = self._any_copy(group), scene.frames.sum(axis=1)
        # Back and forth, because a jump from the end to the start would be a click.
        turns = (self._random.integers(len(power)) + np.arange(len(totals))) % (2 * len(power))
        background = power[np.minimum(turns, 2 * len(power) - 1 - turns)]
        background *= totals.max() * 10 ** (self._random.uniform(faintest_db, loudest_db) / 10)
        covered = background.sum(axis=1) > totals
        kind = GROUPS[group].kind
        scene.allowed[covered] |= _KINDS != Kind.COUGH if kind is None else (_KINDS == Kind.QUIET) | (kind == _KINDS)
        if not (~covered & (scene.onsets == 1)).any():
            scene.onsets[scene.onsets == 1] = np.nan
        scene.frames[:] += background

    def _colour(self, power: Floats) -> None:
        """Another microphone, and perhaps a narrower band, noise suppression or automatic gain."""
        random = self._random
        decibels = random.normal(0, 3.5, len(_RIPPLES)) @ _RIPPLES
        if random.random() < 0.25:
            decibels -= (_BAND - random.uniform(31, 45)).clip(0, 4) * random.uniform(2, 20)
        if random.random() < 0.3:
            decibels -= (random.uniform(0, 6) - _BAND).clip(min=0) * random.uniform(2, 8)
        power *= (10 ** (decibels / 10)).astype(np.float32)
        if random.random() < 0.3:
            power *= 10 ** (frame_levels(power).clip(min=-50) * random.uniform(-0.3, 0.4) / 10)[:, None]

    def _mask(self, rows: Floats) -> None:
        if self._random.random() < 0.3:
            lowest = self._random.integers(BANDS - 6)
            rows[:, lowest : lowest + self._random.integers(1, 7)] = rows.mean(axis=1, keepdims=True)

    def _any_copy(self, group: str) -> Floats:
        members = self._members[group]
        copies = self._lessons[members[self._random.integers(len(members))]].copies
        return copies[self._random.integers(len(copies))].power


def _gap(frames: int) -> Scene:
    allowed = np.zeros((frames, len(Kind)), bool)
    allowed[:, Kind.QUIET] = True
    return Scene(np.zeros((frames, BANDS), np.float32), allowed, np.zeros(frames, np.float32), np.full(frames, _NOBODY))


def _joined(scenes: list[Scene]) -> Scene:
    return Scene(*map(np.concatenate, zip(*scenes, strict=True)))


def _blended(power: Floats, other: Floats, part: float) -> Floats:
    """The same loudness with a timbre between the two, so that a small group is harder to learn by heart."""
    totals = power.sum(axis=1)
    frames = (np.arange(len(totals)) + other.sum(axis=1).argmax() - totals.argmax()).clip(0, len(other) - 1)
    blend = np.exp(np.log(power + 1e-7) * (1 - part) + np.log(other[frames] + 1e-7) * part)
    return blend * (totals / blend.sum(axis=1))[:, None]
