"""Training examples: pieces of recordings strung together, coloured and mixed with noise, as mel frames."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Flags, Floats
from engine.audio.clip import Clip
from engine.sounds.classifier import Kind
from engine.sounds.frames import (
    BANDS,
    FRAMES_PER_STEP,
    TINY,
    frame_levels,
    mel_power,
    nearby_peaks,
    network_input,
    runs,
)
from engine.training.sounds.channels import altered
from engine.training.sounds.recordings import GROUPS, Recording

_FRAMES = 320
_MARGIN_FRAMES = 40
_LOUD_DB, _BODY_DB, _AUDIBLE_DB = -10, -22, -35
_BACKGROUNDS = ("other everyday sounds", "generated noises", "read speech")
_QUIET_WEIGHT = 0.25
_BLENDED_SHARE = 0.6
_BAND = np.arange(BANDS, dtype=np.float32)
_RIPPLES = np.cos(np.pi * np.arange(1, 7)[:, None] * _BAND / BANDS) / np.arange(1, 7)[:, None] ** 0.7


@dataclass(frozen=True, eq=False)
class Piece:
    """One row a frame."""

    power: Floats
    allowed: Flags
    """The kinds that count as right. The corpora label whole clips, so a faint frame may be one of several."""
    weights: Floats


def pieces_of(recording: Recording, random: np.random.Generator) -> list[Piece]:
    copies = [altered(recording.clip, random) for _ in range(GROUPS[recording.group].copies)]
    return [labelled(clip, recording.kind) for clip in (recording.clip, *copies)]


def labelled(clip: Clip, kind: Kind) -> Piece:
    """The loud stretches are the clip's own kind, and the faintest are quiet."""
    power = mel_power(clip)
    levels = frame_levels(power)
    body_db: float = _BODY_DB
    if kind == Kind.COUGH:
        # In a noisy room, the pauses between coughs are loud too.
        body_db = min(max(_BODY_DB, float(np.percentile(levels, 20)) + 8), _LOUD_DB)
    body = np.zeros(len(levels), bool)
    for start, stop in runs(levels >= body_db):
        body[start:stop] = levels[start:stop].max() >= _LOUD_DB
    allowed = np.zeros((len(levels), len(Kind)), bool)
    allowed[:, kind] = levels >= _AUDIBLE_DB
    allowed[:, Kind.QUIET] = ~body
    if kind == Kind.COUGH:
        allowed[:, Kind.BREATH] = ~body
    # A short sneeze must count nearly as much as a long sentence.
    weights = np.where(body, np.clip(100 / body.sum(), 0.5, 3), _QUIET_WEIGHT).astype(np.float32)
    first, last = np.flatnonzero(body)[[0, -1]]
    kept = slice(max(first - _MARGIN_FRAMES, 0), last + _MARGIN_FRAMES)
    return Piece(power[kept] / (power.sum(axis=1).max() + TINY), allowed[kept], weights[kept])


def _blended(piece: Piece, other: Piece, part: float) -> Piece:
    """The piece's loudness with a timbre between the two, so that a small group is harder to learn by heart."""
    totals, other_totals = piece.power.sum(axis=1), other.power.sum(axis=1)
    frames = (np.arange(len(totals)) + other_totals.argmax() - totals.argmax()).clip(0, len(other_totals) - 1)
    power = (piece.power + 1e-7) ** (1 - part) * (other.power[frames] + 1e-7) ** part
    return Piece(power * (totals / power.sum(axis=1))[:, None], piece.allowed, piece.weights)


class Scenes:
    def __init__(self, pieces: dict[str, list[Piece]], seed: int) -> None:
        """`pieces` by group."""
        self._pieces = pieces
        self._lots = [group for group in pieces for _ in range(round(GROUPS[group].weight))]
        self._random = np.random.default_rng(seed)

    def batch(self, size: int) -> tuple[Floats, Flags, Floats]:
        """The network's input, then the allowed kinds and the weight of each step."""
        scenes = [self._scene() for _ in range(size)]
        steps = slice(FRAMES_PER_STEP // 2, None, FRAMES_PER_STEP)
        return (
            np.stack([self._masked(network_input(each.power, nearby_peaks(each.power))) for each in scenes]),
            np.stack([each.allowed[steps] for each in scenes]),
            np.stack([each.weights[steps] for each in scenes]),
        )

    def _scene(self) -> Piece:
        random = self._random
        power, allowed = np.zeros((_FRAMES, BANDS), np.float32), np.zeros((_FRAMES, len(Kind)), bool)
        allowed[:, Kind.QUIET] = True
        scene = Piece(power, allowed, np.full(_FRAMES, _QUIET_WEIGHT, np.float32))
        crowded = random.random() < 0.5
        position = int(random.integers(60)) if random.random() < 0.5 else 0
        while position < _FRAMES - 50:
            room = min(int(random.integers(70, 250)) if crowded else _FRAMES, _FRAMES - position)
            position += self._place(scene, position, room) + int(random.integers(40 if crowded else 200))
        if random.random() < 0.5:
            self._add_background(scene)
        self._colour(power)
        return scene

    def _place(self, scene: Piece, position: int, room: int) -> int:
        random = self._random
        group = self._lots[random.integers(len(self._lots))]
        piece = self._draw(group)
        if random.random() < _BLENDED_SHARE:
            piece = _blended(piece, self._draw(group), random.uniform(0, 0.5))
        frames = np.arange(0, len(piece.power) - 0.5, np.exp(random.uniform(-0.2, 0.2))).round().astype(int)
        frames = frames[random.integers(max(len(frames) - room, 0) + 1) :][:room]
        if random.random() < 0.3:
            # The telephone coughs are cut close, and must not be known by that.
            body = np.flatnonzero(~piece.allowed[frames, Kind.QUIET])
            frames = frames[max(body[0] - 3, 0) : body[-1] + 8] if len(body) else frames
        bands = (_BAND * random.uniform(0.92, 1.08)).clip(max=BANDS - 1)
        warp = (1 - np.abs(_BAND[:, None] - bands)).clip(min=0) * 10 ** random.uniform(-1.5, 0)
        place = slice(position, position + len(frames))
        scene.power[place] = piece.power[frames] @ warp
        scene.allowed[place], scene.weights[place] = piece.allowed[frames], piece.weights[frames]
        return len(frames)

    def _add_background(self, scene: Piece) -> None:
        random = self._random
        group = _BACKGROUNDS[random.choice(len(_BACKGROUNDS), p=(0.5, 0.4, 0.1))]
        power = self._draw(group).power
        frames = (random.integers(len(power)) + np.arange(_FRAMES)) % len(power)
        background = power[frames] * (scene.power.sum(axis=1).max() * 10 ** random.uniform(-4.5, -1.2))
        covered = background.sum(axis=1) > scene.power.sum(axis=1)
        scene.allowed[covered, Kind.QUIET] = scene.allowed[covered, GROUPS[group].kind] = True
        scene.power[:] += background

    def _colour(self, power: Floats) -> None:
        """Another microphone, and perhaps a narrower band or a noise gate."""
        random = self._random
        decibels = random.normal(0, 4, len(_RIPPLES)) @ _RIPPLES
        if random.random() < 0.3:
            decibels -= (_BAND - random.uniform(31, 45)).clip(0, 4) * random.uniform(5, 25)
        if random.random() < 0.3:
            decibels -= (random.uniform(0, 6) - _BAND).clip(min=0) * random.uniform(2, 8)
        power *= (10 ** (decibels / 10)).astype(np.float32)
        if random.random() < 0.3:
            power *= 10 ** (frame_levels(power).clip(min=-50) * random.uniform(-0.3, 0.5) / 10)[:, None]

    def _masked(self, rows: Floats) -> Floats:
        if self._random.random() < 0.3:
            lowest = self._random.integers(BANDS - 6)
            rows[:, lowest : lowest + self._random.integers(1, 7)] = rows.mean(axis=1, keepdims=True)
        return rows

    def _draw(self, group: str) -> Piece:
        return self._pieces[group][self._random.integers(len(self._pieces[group]))]
