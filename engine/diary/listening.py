"""Counts a microphone's coughs into a diary. The audio is dropped within seconds, and is never written."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from tussis.engine.base.arrays import Floats
from tussis.engine.counting.counter import LiveCounter, MeasuredCough
from tussis.engine.diary.store import DiaryStore

_STRETCH_SECONDS, _SAVE_EVERY_SECONDS = 5, 10
# More than this between the clock and the samples is a suspend, a lost microphone or a change of the clock.
_LARGEST_SLIP_SECONDS = 3


@dataclass(eq=False)
class _Run:
    """Samples that followed each other without a break."""

    start: float
    rate: int
    counter: LiveCounter
    samples: int = 0
    counted_seconds: float = 0
    unsaved: list[MeasuredCough] = field(default_factory=list)
    number: int | None = None
    saved_seconds: float = 0

    @property
    def heard_until(self) -> float:
        return self.start + self.samples / self.rate


class Listening:
    """The diary only ever claims time whose coughs it holds. What cannot be written waits for the next try."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._run: _Run | None = None
        self._ended: list[_Run] = []
        self._tried_at = -math.inf

    def hear(self, samples: Floats, rate: int, now: float) -> bool:
        """`now` is the clock's time at the last sample. Says whether the diary has changed."""
        began, run = now - len(samples) / rate, self._run
        if run is None or run.rate != rate or abs(began - run.heard_until) > _LARGEST_SLIP_SECONDS:
            self._end_run()
            run = self._run = _Run(began, rate, LiveCounter(rate, _STRETCH_SECONDS))
        run.samples += len(samples)
        run.unsaved += run.counter.hear(samples)
        run.counted_seconds = run.counter.settled_seconds
        if abs(now - self._tried_at) < _SAVE_EVERY_SECONDS:
            return False
        self._tried_at = now
        return self._save()

    def pause(self) -> bool:
        """Counts and stores all that was heard. Listening may go on afterwards."""
        self._end_run()
        return self._save()

    def _end_run(self) -> None:
        if run := self._run:
            run.unsaved += run.counter.finish()
            run.counted_seconds, self._run = run.samples / run.rate, None
            # A new one, to let go of the audio.
            run.counter = LiveCounter(run.rate)
            self._ended.append(run)

    def _save(self) -> bool:
        runs = [run for run in (*self._ended, self._run) if run and run.counted_seconds > run.saved_seconds]
        for run in runs:
            times, stop = [run.start + each.start for each in run.unsaved], run.start + run.counted_seconds
            with DiaryStore(self._path) as store:
                if run.number is None or not store.extend_period(run.number, stop, times):
                    run.number = store.add_period(run.start + run.saved_seconds, stop, times, live=True)
            run.unsaved, run.saved_seconds = [], run.counted_seconds
        self._ended = []
        return bool(runs)
