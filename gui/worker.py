"""Runs engine jobs on a background thread, one after another, and answers on the window's thread."""

import logging
import queue
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Cancelled, Job, Progress
from tussis.engine.words.language import tr


def _ignore(_: object) -> None:
    pass


@dataclass(eq=False)
class Request:
    """After `cancel`, none of its callbacks is called."""

    work: Callable[[Job], Any]
    job: Job
    on_done: Callable[[Any], None]
    on_error: Callable[[str], None]
    wanted: bool = True

    def cancel(self) -> None:
        self.wanted = False
        self.job.cancel()


class Worker(QObject):
    _answered = Signal(object, object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        self._open: set[Request] = set()
        self._begun: float | None = None
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # A daemon, because a frozen sound server must not keep the program alive.
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    @property
    def idle(self) -> bool:
        return not self._open

    @property
    def busy_seconds(self) -> float:
        """How long it has been at its present request."""
        begun = self._begun
        return 0 if begun is None else time.monotonic() - begun

    def submit[Outcome](
        self,
        work: Callable[[Job], Outcome],
        on_done: Callable[[Outcome], None] = _ignore,
        on_error: Callable[[str], None] = _ignore,
        on_progress: Callable[[Progress], None] = _ignore,
    ) -> Request:
        job = Job(lambda progress: self._tell(own(), partial(on_progress, progress)))
        request = Request(work, job, on_done, on_error)
        # A cycle would keep the work's audio in memory until the collector next came by, which can take hours.
        own = weakref.ref(request)
        self._open.add(request)
        self._queue.put(request)
        return request

    def cancel_all(self) -> None:
        for request in self._open:
            request.cancel()

    def stop(self, seconds: float) -> bool:
        """Cancel everything, and say whether the thread ended in time."""
        self.cancel_all()
        return self.finish(seconds)

    def finish(self, seconds: float) -> bool:
        """Do what is queued, and say whether the thread ended in time."""
        self._queue.put(None)
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _serve(self) -> None:
        while request := self._queue.get():
            self._begun = time.monotonic()
            self._tell(request, self._answer(request))
            self._begun = None
            self._tell(request, None)
            # Or this frame would hold the last person's audio until the next request.
            del request

    def _tell(self, request: Request | None, callback: Callable[[], None] | None) -> None:
        # The window may be deleted at any moment, and then nobody is left to tell.
        with suppress(RuntimeError):
            self._answered.emit(request, callback)

    @staticmethod
    def _answer(request: Request) -> Callable[[], None]:
        try:
            return partial(request.on_done, request.work(request.job))
        except Cancelled:
            return partial(request.on_error, tr("Cancelled."))
        except TussisError as error:
            return partial(request.on_error, str(error))
        except Exception as error:
            logging.getLogger(__name__).exception("A background job failed")
            return partial(request.on_error, tr("Something went wrong inside Tussis: {error!r}", error=error))

    def _deliver(self, request: Request, callback: Callable[[], None] | None) -> None:
        if callback is None:
            self._open.discard(request)
        elif request.wanted:
            callback()
