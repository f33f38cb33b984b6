"""Takes features while the recording goes on, so that the result follows at once when it ends.

They are used only if the prepared clip is bit for bit the one that they were taken from, so no number can change.
"""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

import numpy as np
import soxr

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Floats
from tussis.engine.features.extraction import View, extract_all
from tussis.engine.features.feature_set import feature_set
from tussis.engine.jobs.background import fulfil, in_background
from tussis.engine.jobs.job import Job
from tussis.engine.models.model import AnyModel

_SHORTEST_WAIT_SECONDS = 0.15
# Each look prepares the whole recording, so a long one is looked at less often.
_WAIT_SHARE = 0.04


@dataclass(frozen=True, eq=False)
class _Early:
    samples: Floats
    features: Future[dict[View, Floats]]


class HeadStart:
    """`hear`, `finish` and `drop` return at once. The work is done on threads of its own."""

    def __init__(self, models: Sequence[AnyModel], sound: str, rate: int, longest_seconds: float) -> None:
        self._rate, self._longest = rate, round(longest_seconds * rate)
        self._models = [model for model in models if model.card.sound == sound and model.manifest.lowest_rate <= rate]
        self._job = Job(workers=0)
        self._arrival = threading.Condition()
        self._blocks: list[Floats] = []
        self.heard, self._ended = 0, False
        self._at_pauses: dict[AnyModel, _Early] = {}
        self._followed: dict[tuple[AnyModel, View], Future[tuple[Floats, Floats]]] = {}
        for model in self._models:
            if model.manifest.preparation.only_resamples:
                for view in (each for each in model.views if each.level == "clip"):
                    follow = partial(self._follow, view, model.manifest.preparation.rate)
                    self._followed[model, view] = in_background(follow, "head start")
        if any(model.manifest.preparation.silence != "keep" for model in self._models):
            in_background(self._work_in_pauses, "head start")

    def hear(self, samples: Floats) -> None:
        with self._arrival:
            if not self._ended and len(samples := samples[: self._longest - self.heard]):
                self._blocks.append(samples)
                self.heard += len(samples)
                self._arrival.notify_all()

    def finish(self, clip: Clip) -> None:
        """`clip` is the whole recording, with what arrived since `hear` was last called."""
        self.hear(clip.samples[self.heard :])
        self._end()

    def drop(self) -> None:
        self._job.cancel()
        self._end()

    def features(self, model: AnyModel, samples: Floats) -> dict[View, Floats]:
        """Those that were taken from just these prepared samples. It waits for any that are under way."""
        found: dict[View, Floats] = {}
        if (early := self._at_pauses.get(model)) and np.array_equal(early.samples, samples):
            found |= {} if early.features.exception() else early.features.result()
        for view in model.views:
            if (future := self._followed.get((model, view))) and not future.exception():
                heard, description = future.result()
                found |= {view: description[None]} if np.array_equal(heard, samples) else {}
        return found

    def _end(self) -> None:
        with self._arrival:
            self._ended = True
            self._arrival.notify_all()

    def _wait_for(self, samples: float) -> bool:
        """False if the recording ended first."""
        with self._arrival:
            self._arrival.wait_for(lambda: self._ended or self.heard >= samples)
            return not self._ended

    def _follow(self, view: View, rate: int) -> tuple[Floats, Floats]:
        """For a model that takes the recording as it is."""
        prepared: list[Floats] = []

        def blocks() -> Iterator[Floats]:
            resampler, taken, heard, going_on = soxr.ResampleStream(self._rate, rate, 1), 0, 0, True
            while going_on:
                going_on = self._wait_for(heard + self._rate * _SHORTEST_WAIT_SECONDS / 3)
                fresh = self._blocks[taken:]
                block = np.concatenate([np.zeros(0, np.float32), *fresh])
                taken, heard = taken + len(fresh), heard + len(block)
                block = block if rate == self._rate else resampler.resample_chunk(block, last=not going_on)
                prepared.append(block.clip(-1, 1))
                yield prepared[-1]

        description = feature_set(view.features).describe_growing(blocks(), rate)
        return np.concatenate(prepared), description

    def _work_in_pauses(self) -> None:
        """For models that cut the silence away: once a pause changes nothing, the clip is probably the final one."""
        last_look: dict[AnyModel, Floats] = {}
        wanted = self._rate * _SHORTEST_WAIT_SECONDS
        while self._wait_for(wanted):
            clip = Clip(np.concatenate(self._blocks[:]), self._rate)
            wanted = len(clip.samples) + self._rate * max(_SHORTEST_WAIT_SECONDS, clip.seconds * _WAIT_SHARE)
            for model in self._models_for(clip):
                preparation, early = model.manifest.preparation, self._at_pauses.get(model)
                samples, before = preparation.apply(clip), last_look.get(model, np.zeros(0))
                last_look[model] = samples
                if np.array_equal(samples, before) and not (early and np.array_equal(samples, early.samples)):
                    self._at_pauses[model] = early = _Early(samples, Future())
                    fulfil(early.features, partial(extract_all, model.views, samples, preparation.rate, self._job))

    def _models_for(self, clip: Clip) -> list[AnyModel]:
        """Of those that would answer for this clip, the ones that cut its silence."""
        first: dict[str, AnyModel] = {}
        for model in self._models:
            if not quality_problem(clip, model.card.sound) and not model.refusal(clip):
                first.setdefault(model.card.condition, model)
        return [model for model in first.values() if model.manifest.preparation.silence != "keep"]
