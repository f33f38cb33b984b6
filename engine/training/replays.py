"""Recordings played again in other conditions: a recipe's copies to learn from, and trials to be measured in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.excerpts import Audio
from tussis.engine.audio.files import AudioFile, find_recordings
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.datasets.measuring import Measured, short_fingerprint
from tussis.engine.evaluation.splits import Fold
from tussis.engine.features.extraction import View, extract_all, feature_problem
from tussis.engine.features.preparation import Preparation
from tussis.engine.jobs.job import Job
from tussis.engine.models.band import TELEPHONE_RATE, band_problem, true_rate
from tussis.engine.rooms.acoustics import Acoustics, acoustics
from tussis.engine.rooms.augmentation import Augmentation, copy_of
from tussis.engine.rooms.recorded_noises import read_noises
from tussis.engine.rooms.trials import ORDINARY, TRIALS
from tussis.engine.sounds import detection
from tussis.engine.storage.cache import Arrays, cached, digest
from tussis.engine.storage.row_store import StoredClips, put_rows
from tussis.engine.words.card_texts import TITLES
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import tr

AS_RECORDED, COPY = "as recorded", "copy"

# Part of the cache key: change it whenever an effect, a trial, a preparation or a measure gives other numbers.
_REVISION = 9
_UNLABELLED_PARTS = 5
_FEWEST_TRIED, _MOST_TRIED, _ONE_TRIED_IN = 12, 100, 50
_TRIAL_CHANGES = {trial.key: trial.change for trial in TRIALS}


@dataclass(frozen=True)
class Replay:
    original: int
    kind: str
    """AS_RECORDED, COPY or a trial's key."""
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


class _Order(NamedTuple):
    row: int | None
    """None for an unlabelled recording."""
    file: Audio
    kinds: list[str]


@dataclass(frozen=True, eq=False)
class Replayer:
    preparation: Preparation
    views: Sequence[View]
    lowest_rate: int
    augmentation: Augmentation | None = None
    seed: int = 0

    def replay(self, measured: Measured, tested: Integers, tried: int | None, job: Job) -> Replays:
        """Of the `tested` rows, `tried` meet every trial. With augmentation all get copies, and the ordinary room."""
        dataset, labelled = measured.dataset, len(measured.recordings)
        source, orders = dataset.source, self._orders(dataset, tested, tried, job)
        noises = read_noises(source.noises, self.preparation.rate) if source.noises and self.augmentation else []
        items = [
            Replay(row, AS_RECORDED, each.acoustics, each.telephone) for row, each in enumerate(measured.recordings)
        ]
        features = {view: measured.features[view].take(range(labelled)) for view in self.views}
        known = {each.fingerprint for each in measured.recordings}
        work = partial(self._played, dataset.sound, noises, digest(*(each.samples for each in noises)))
        for order, (fingerprint, found) in zip(orders, job.spread(work, orders, tr("Other rooms")), strict=True):
            # A recording that is also in the table would reach the folds that test it.
            if order.row is None and fingerprint in known:
                continue
            known.add(fingerprint)
            original = len(items) if order.row is None else order.row
            for number, (kind, heard, *flags) in enumerate(json.loads(found["facts"].item())):
                items.append(Replay(original, kind, Acoustics(*heard), *flags))
                for place, clips in enumerate(features.values()):
                    clips.places.append(put_rows(clips.scratch, found[f"{number}.{place}"]))
        if source.unlabelled and all(each.original < labelled for each in items):
            raise TussisError(
                f"{source.unlabelled}: holds no usable recording of the sound “{dataset.sound}” beyond the table's."
            )
        return Replays(items, features, labelled)

    def _orders(self, dataset: Dataset, tested: Integers, tried: int | None, job: Job) -> list[_Order]:
        files = dataset.audio(job)
        unlabelled = find_recordings([dataset.source.unlabelled]) if dataset.source.unlabelled else []
        count = int(np.clip(len(files) // _ONE_TRIED_IN, _FEWEST_TRIED, _MOST_TRIED)) if tried is None else tried
        chosen = set(np.random.default_rng(self.seed).permutation(tested if files else len(unlabelled))[:count])
        copies = [COPY] * (self.augmentation.copies if self.augmentation else 0)
        orders = [
            _Order(
                row,
                file,
                copies + (list(_TRIAL_CHANGES) if row in chosen else [ORDINARY.key] * bool(copies)),
            )
            for row, file in enumerate(files)
        ]
        orders += [
            _Order(
                None,
                AudioFile(file),
                [AS_RECORDED, *copies, *(_TRIAL_CHANGES if number in chosen and not files else [])],
            )
            for number, file in enumerate(unlabelled)
        ]
        return [order for order in orders if order.kinds]

    def _played(
        self, sound: str, noises: Sequence[Clip], noises_key: str, order: _Order, job: Job
    ) -> tuple[str, Arrays]:
        clip = order.file.read()
        revisions = (_REVISION, detection.revision(), [(view, view.revision()) for view in self.views])
        how = (self.preparation, self.lowest_rate, self.augmentation, self.seed, noises_key)
        key = digest(clip.fingerprint(), sound, order.kinds, *how, *revisions)
        return short_fingerprint(clip), cached("replays", key, lambda: self._play(clip, sound, order, noises, job))

    def _play(self, clip: Clip, sound: str, order: _Order, noises: Sequence[Clip], job: Job) -> Arrays:
        """The features of each kind that can be measured, and the fields of its `Replay` as JSON."""
        facts: list[tuple[str, Acoustics, bool, bool]] = []
        rows: Arrays = {}
        usable = order.row is not None or self._passes(clip, sound, self.lowest_rate, checked=True)
        checked, rate = sound in SOUNDS and detection.detect(clip).holds(sound), true_rate(clip, sound)
        # At the rate that its content fills, or the noise would give a telephone call a treble.
        source = clip.centred().at_rate(min(rate, self.preparation.rate))
        for number, kind in enumerate(order.kinds if usable else []):
            turn = number if kind == COPY else 0
            # By a trial's English title, as when the bundled models' figures were measured.
            drawn = digest(clip.fingerprint(), self.seed, TITLES.get(kind, kind), turn)
            random = np.random.default_rng(int(drawn, 16))
            if kind == COPY and self.augmentation:
                heard = copy_of(source, self.augmentation.draw(random), noises, random)
            else:
                heard = clip if kind == AS_RECORDED else _TRIAL_CHANGES[kind](source, random)
            if features := self._features(heard, sound, job):
                rows |= {f"{len(facts)}.{place}": features[view] for place, view in enumerate(self.views)}
                telephone = (true_rate(heard, sound) if heard.rate > TELEPHONE_RATE else rate) <= TELEPHONE_RATE
                passes = self._passes(heard, sound, min(self.lowest_rate, source.rate), checked)
                facts.append((kind, acoustics(heard), telephone, passes))
            elif kind == AS_RECORDED:
                break
        return rows | {"facts": np.array(json.dumps(facts))}

    def _passes(self, clip: Clip, sound: str, lowest_rate: int, checked: bool) -> bool:
        if quality_problem(clip, sound) or band_problem(true_rate(clip, sound), lowest_rate):
            return False
        return not checked or sound not in SOUNDS or detection.detect(clip).holds(sound)

    def _features(self, clip: Clip, sound: str, job: Job) -> dict[View, Floats] | None:
        features = extract_all(self.views, self.preparation.apply(clip), self.preparation.rate, job)
        return None if any(feature_problem(view, rows, sound) for view, rows in features.items()) else features
