"""The one runner for long tasks: progress, cancellation and parallel work."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from tussis.engine.words.language import tr

_QUEUED_PER_WORKER = 8
# One thread that makes the items cannot keep more workers busy, and each holds an item in memory.
_MOST_FED = 4


class Cancelled(Exception):
    """The job was asked to stop."""


@dataclass(frozen=True)
class Progress:
    """How far a stage of a job has got."""

    stage: str
    done: int
    total: int
    seconds_left: float | None

    @property
    def time_left(self) -> str:
        return (
            ""
            if self.seconds_left is None or self.seconds_left < 2
            else tr("about {time} left", time=rough_time(self.seconds_left))
        )


def rough_time(seconds: float) -> str:
    return (
        f"{seconds:.0f} s"
        if seconds < 100
        else tr("{minutes:.0f} min", minutes=seconds / 60)
        if seconds < 7200
        else tr("{hours:.0f} hours", hours=seconds / 3600)
    )


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Machines(Protocol):
    """Other computers that can take a job's work."""

    def outcomes[Item, Outcome](
        self, work: Callable[[Item, Job], Outcome], items: Sequence[Item], check: Callable[[], None]
    ) -> Iterator[Outcome]: ...


class Job:
    """Handed to every long engine function. `on_progress` is called on the thread that runs the function."""

    def __init__(
        self,
        on_progress: Callable[[Progress], None] | None = None,
        workers: int | None = None,
        cluster: Machines | None = None,
    ) -> None:
        """With 0 workers, all work is done on the calling thread."""
        self._on_progress = on_progress
        self._workers = usable_cores() if workers is None else workers
        self._cluster = cluster
        self._cancelled = threading.Event()
        self._parent: Job | None = None
        self._stage = ""
        self._stage_started = 0.0

    def cancel(self) -> None:
        """Safe from any thread. The work stops at its next `check`."""
        self._cancelled.set()

    def check(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        if self._parent:
            self._parent.check()

    def report(self, stage: str, done: int, total: int) -> None:
        self.check()
        now = time.monotonic()
        if stage != self._stage or done == 0:
            self._stage, self._stage_started = stage, now
        if self._on_progress:
            seconds_left = (now - self._stage_started) / done * (total - done) if done else None
            self._on_progress(Progress(stage, done, total, seconds_left))

    def silent(self, workers: int = 0) -> Job:
        """A job for one item of a `map`: it stops with this one, and reports nothing."""
        inner = Job(workers=workers)
        inner._parent = self
        return inner

    def map[Item, Outcome](
        self, work: Callable[[Item], Outcome], items: Sequence[Item], stage: str
    ) -> Iterator[Outcome]:
        """Yield `work(item)` in order, on all cores, holding only a few outcomes at a time."""
        return self._counted(self.silent()._in_threads(work, items, self._workers), len(items), stage)

    def stream[Item, Outcome](self, work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
        """`map` for large items that this thread makes as it goes."""
        workers = min(max(self._workers, 1), _MOST_FED)
        for outcome in Job()._in_threads(work, items, workers, workers + 1):
            self.check()
            yield outcome

    def spread[Item, Outcome](
        self, work: Callable[[Item, Job], Outcome], items: Sequence[Item], stage: str, bytes_each: int = 0
    ) -> Iterator[Outcome]:
        """`map` for work that can be pickled, and so may run on the job's cluster.

        Here, no more items run at once than the free memory holds, at `bytes_each`.
        """
        if self._cluster:
            return self._counted(self._cluster.outcomes(work, items, self.check), len(items), stage)
        workers = min(self._workers, max(_free_bytes() // bytes_each, 1)) if bytes_each else self._workers
        # Fewer items than cores share out the rest.
        share = self._workers // max(min(workers, len(items)), 1)
        part = self.silent()
        outcomes = part._in_threads(lambda item: work(item, part.silent(share if share > 1 else 0)), items, workers)
        return self._counted(outcomes, len(items), stage)

    def _counted[Outcome](self, outcomes: Iterator[Outcome], total: int, stage: str) -> Iterator[Outcome]:
        self.report(stage, 0, total)
        for done, outcome in enumerate(outcomes, start=1):
            self.report(stage, done, total)
            yield outcome

    def _in_threads[Item, Outcome](
        self, work: Callable[[Item], Outcome], items: Iterable[Item], workers: int, most_pending: int = 0
    ) -> Iterator[Outcome]:
        """Cancels this job if it ends early, which stops the items that are running. So call it on one of its own."""
        if not workers:
            yield from map(work, items)
            return
        # Threads suffice: openSMILE, onnxruntime, BLAS, libsvm and PyTorch all release the GIL. Even one is worth
        # starting, because Ctrl-C is lost if it reaches the main thread inside a C library's callback.
        pending: deque[Future[Outcome]] = deque()
        pool = ThreadPoolExecutor(workers)
        try:
            for item in items:
                pending.append(pool.submit(work, item))
                if len(pending) >= (most_pending or workers * _QUEUED_PER_WORKER):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BaseException as error:
            self.cancel()
            # After Ctrl-C, nobody waits for a fit that cannot be stopped.
            pool.shutdown(wait=not isinstance(error, KeyboardInterrupt), cancel_futures=True)
            raise
        pool.shutdown()


def _free_bytes() -> int:
    import psutil

    return psutil.virtual_memory().available
