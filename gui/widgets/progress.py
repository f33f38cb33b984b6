"""One background job at a time, shown as a progress bar with a way to cancel it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from tussis.engine.jobs.job import Job, Progress
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import button, label, named, row
from tussis.gui.worker import Request, Worker

_PATIENCE_MILLISECONDS = 500


class JobBar(QWidget):
    cancelled = Signal()

    def __init__(self, worker: Worker, *, queues: bool = False, patient: bool = False) -> None:
        """A new job takes the place of one that is still running, unless the bar `queues` them.

        A `patient` bar shows itself only for a job that takes a while.
        """
        super().__init__(visible=False)
        self._worker, self._queues = worker, queues
        self._requests: list[Request] = []
        self._wait = QTimer(self, interval=_PATIENCE_MILLISECONDS, singleShot=True) if patient else None
        if self._wait:
            self._wait.timeout.connect(lambda: self.setVisible(self.busy))
        self._stage = label(wrap=False)
        self._bar = named(tr("Progress"), QProgressBar(textVisible=False))
        self.cancel_button = button(tr("Cancel"), self._cancel)
        self.setLayout(row(self._stage, self._bar, self.cancel_button))

    @property
    def busy(self) -> bool:
        return bool(self._requests)

    def run[Outcome](
        self,
        stage: str,
        work: Callable[[Job], Outcome],
        on_done: Callable[[Outcome], None],
        on_error: Callable[[str], None],
    ) -> Request:
        def ended(answer: Callable[[Any], None], outcome: object) -> None:
            request.cancel()
            self._requests.remove(request)
            self.setVisible(self.busy)
            answer(outcome)

        if not self._queues:
            self.drop()
        if not self.busy:
            self._stage.setText(f"{stage}…")
            self._bar.setRange(0, 0)
        request = self._worker.submit(work, partial(ended, on_done), partial(ended, on_error), self._show)
        self._requests.append(request)
        self._wait.start() if self._wait else self.show()
        return request

    def drop(self) -> None:
        while self._requests:
            self._requests.pop().cancel()
        self.hide()

    def _cancel(self) -> None:
        self.drop()
        self.cancelled.emit()

    def _show(self, progress: Progress) -> None:
        self._stage.setText(f"{progress.stage}… {progress.time_left}")
        self._bar.setRange(0, 1000)
        self._bar.setValue(1000 * progress.done // max(progress.total, 1))
