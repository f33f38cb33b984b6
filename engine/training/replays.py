"""Recordings played again in other conditions: a recipe's copies to learn from, and trials to be measured in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from engine.arrays import Flags, Floats, Integers
from engine.audio.clip import Clip
from engine.audio.files import AudioFile, find_recordings
from engine.audio.quality import quality_problem
from engine.cache import Arrays, cached, digest
from engine.conditions import SOUNDS
from engine.datasets.features import Measured
from engine.errors import TussisError
from engine.evaluation.splits import Fold
from engine.features.extraction import View, extract_all, feature_problem
from engine.features.feature_set import feature_set
from engine.jobs import Job
from engine.language import tr
from engine.models.band import TELEPHONE_RATE, band_problem, true_rate
from engine.preparation import Preparation
from engine.rooms.acoustics import Acoustics, acoustics
from engine.rooms.augmentation import Augmentation
from engine.rooms.recorded_noises import read_noises
from engine.rooms.trials import ORDINARY, TRIALS
from engine.row_store import StoredClips, put_rows
from engine.sounds.card import read_card
from engine.sounds.detection import detect

AS_RECORDED, COPY = "as recorded", "copy"

# Part of the cache key: change it whenever an effect, a trial, a preparation or a measure gives other numbers.
_REVISION = 3
_UNLABELLED_PARTS = 5
_FEWEST_TRIED, _MOST_TRIED, _ONE_TRIED_IN = 12, 100, 50
_CHANGES = {trial.title: trial.change for trial in TRIALS}


@dataclass(frozen=True)
class Replay:
    original: int
    kind: str
    """AS_RECORDED, COPY or a trial's title."""
    acoustics: Acoustics | None
    telephone: bool
    passes: bool = True
    """Whether screening would take it, if the model had no limits."""


@dataclass(frozen=True, eq=False)
class Replays:
    """The `labelled` recordings come first, as they were recorded and in the dataset's order."""

    items: list[Replay]
    features: dict[View, StoredClips]
    labelled: int

    @cached_property
    def originals(self) -> Integers:
        return np.array([each.original for each in self.items])

    @cached_property
    def telephone(self) -> Flags:
        return np.array([each.telephone for each in self.items])

    def of_kind(self, kind: str) -> Integers:
        return np.flatnonzero(self._kinds == kind)

    def learnt_with(self, rows: Integers, fold: Fold) -> Integers:
        """The copies of these recordings, and the unlabelled ones with theirs unless the fold is tried on them."""
        theirs = np.isin(self.originals, rows) | (self._unlabelled & ~self._kept_from(fold))
        return np.flatnonzero(theirs & ((self._kinds == COPY) | (self._unlabelled & (self._kinds == AS_RECORDED))))

    def tried_in(self, fold: Fold) -> Integers:
        """The test recordings, then their trials, and those of the unlabelled ones that the fold does not learn."""
        theirs = np.isin(self.originals, fold.outer.test) | self._kept_from(fold)
        further = np.flatnonzero(theirs & (self._kinds != COPY))
        return np.r_[fold.outer.test, further[further >= self.labelled]]

    @cached_property
    def _kinds(self) -> np.ndarray:
        return np.array([each.kind for each in self.items])

    @cached_property
    def _unlabelled(self) -> Flags:
        return self.originals >= self.labelled

    def _kept_from(self, fold: Fold) -> Flags:
        numbers = np.unique(self.originals, return_inverse=True)[1]
        return self._unlabelled & (numbers % _UNLABELLED_PARTS == fold.number)


@dataclass(frozen=True, eq=False)
class Player:
    preparation: Preparation
    views: Sequence[View]
    lowest_rate: int
    augmentation: Augmentation | None = None
    seed: int = 0

    def replay(self, measured: Measured, tried: int | None, job: Job) -> Replays:
        """`tried` recordings meet every trial. With augmentation, all get their copies and the ordinary room."""
        dataset, labelled = measured.dataset, len(measured.recordings)
        source, files = dataset.source, dataset.files() if dataset.has_files else []
        copies = [COPY] * (self.augmentation.copies if self.augmentation else 0)
        unlabelled = find_recordings([source.unlabelled]) if source.unlabelled else []
        noises = read_noises(source.noises, self.preparation.rate) if source.noises and copies else []
        count = int(np.clip(labelled // _ONE_TRIED_IN, _FEWEST_TRIED, _MOST_TRIED)) if tried is None else tried
        chosen = set(np.random.default_rng(self.seed).permutation([*range(len(files) or len(unlabelled))])[:count])
        plans: list[tuple[int | None, Path, list[str]]] = [
            (row, file, copies + (list(_CHANGES) if row in chosen else [ORDINARY.title] * bool(copies)))
            for row, file in enumerate(files)
        ]
        plans += [
            (None, file, [AS_RECORDED, *copies, *(_CHANGES if number in chosen and not files else [])])
            for number, file in enumerate(unlabelled)
        ]
        plans = [plan for plan in plans if plan[2]]
        items = [Replay(row, AS_RECORDED, r.acoustics, r.telephone) for row, r in enumerate(measured.recordings)]
        features = {view: measured.features[view].take(range(labelled)) for view in self.views}
        work = partial(self._played, dataset.sound, noises, digest(*(each.samples for each in noises)))
        outcomes = job.spread(work, [(AudioFile(file), kinds) for _, file, kinds in plans], tr("Other rooms"))
        for (row, _, kinds), found in zip(plans, outcomes, strict=True):
            original = len(items) if row is None else row
            for number, noise_db, echo_seconds, bandwidth_hz, telephone, passes in found["facts"].tolist():
                heard = Acoustics(noise_db, echo_seconds or None, bandwidth_hz)
                items.append(Replay(original, kinds[int(number)], heard, bool(telephone), bool(passes)))
                for place, clips in enumerate(features.values()):
                    clips.places.append(put_rows(clips.scratch, found[f"{number:.0f}.{place}"]))
        if unlabelled and all(each.original < labelled for each in items):
            raise TussisError(
                f"{source.unlabelled}: holds no recording of the sound “{dataset.sound}” that this recipe can use."
            )
        return Replays(items, features, labelled)

    def _played(
        self, sound: str, noises: Sequence[Clip], noises_key: str, order: tuple[AudioFile, list[str]], job: Job
    ) -> Arrays:
        file, kinds = order
        clip = file.read()
        revisions = [(view, feature_set(view.features).revision) for view in self.views]
        how = (self.preparation, self.lowest_rate, self.augmentation, self.seed, read_card().thresholds, revisions)
        key = digest(_REVISION, clip.fingerprint(), sound, kinds, noises_key, *how)
        return cached("replays", key, lambda: self._play(clip, sound, kinds, noises, job))

    def _play(self, clip: Clip, sound: str, kinds: Sequence[str], noises: Sequence[Clip], job: Job) -> Arrays:
        """A row of facts, and the features, for each of the `kinds` that can be measured."""
        facts: list[list[float]] = []
        rows: Arrays = {}
        if kinds[0] == AS_RECORDED and not self._passes(clip, sound, checked=True):
            return {"facts": np.zeros((0, 6))}
        checked = sound in SOUNDS and detect(clip).holds(sound)
        # At the rate that its content fills, or the noise would give a telephone call a treble.
        source = clip.centred().at_rate(min(true_rate(clip, sound), self.preparation.rate))
        for number, kind in enumerate(kinds):
            turn = number if kind == COPY else 0
            random = np.random.default_rng(int(digest(clip.fingerprint(), self.seed, kind, turn), 16))
            if kind == COPY and self.augmentation:
                heard = self.augmentation.copy_of(source, noises, random)
            else:
                heard = clip if kind == AS_RECORDED else _CHANGES[kind](source, random)
            if features := self._features(heard, sound, job):
                rows |= {f"{number}.{place}": features[view] for place, view in enumerate(self.views)}
                noise_db, echo_seconds, bandwidth_hz = acoustics(heard)
                telephone, passes = true_rate(heard, sound) <= TELEPHONE_RATE, self._passes(heard, sound, checked)
                facts.append([number, noise_db, echo_seconds or 0, bandwidth_hz, telephone, passes])
            elif kind == AS_RECORDED:
                break
        return rows | {"facts": np.array(facts, float).reshape(-1, 6)}

    def _passes(self, clip: Clip, sound: str, checked: bool) -> bool:
        if quality_problem(clip, sound) or band_problem(true_rate(clip, sound), self.lowest_rate):
            return False
        return not checked or sound not in SOUNDS or detect(clip).holds(sound)

    def _features(self, clip: Clip, sound: str, job: Job) -> dict[View, Floats] | None:
        features = extract_all(self.views, self.preparation.apply(clip), self.preparation.rate, job)
        return None if any(feature_problem(view, rows, sound) for view, rows in features.items()) else features
