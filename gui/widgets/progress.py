"""One background job at a time, shown as a progress bar with a way to cancel it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from engine.jobs import Job, Progress
from engine.language import tr
from gui.widgets.basics import button, label, named, row
from gui.worker import Request, Worker

Outcome = TypeVar("Outcome")


class JobBar(QWidget):
    cancelled = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__(visible=False)
        self._worker = worker
        self._request: Request | None = None
        self._stage = label(wrap=False)
        self._bar = named(tr("Progress"), QProgressBar(textVisible=False))
        self.cancel_button = button(tr("Cancel"), self._cancel)
        self.setLayout(row(self._stage, self._bar, self.cancel_button))

    @property
    def busy(self) -> bool:
        return self._request is not None

    def run(
        self,
        stage: str,
        work: Callable[[Job], Outcome],
        on_done: Callable[[Outcome], None],
        on_error: Callable[[str], None],
    ) -> None:
        """Takes the place of a job that is still running."""

        def done(outcome: Outcome) -> None:
            self.drop()
            on_done(outcome)

        def failed(message: str) -> None:
            self.drop()
            on_error(message)

        self.drop()
        self._request = self._worker.submit(work, done, failed, self._show)
        self._stage.setText(f"{stage}…")
        self._bar.setRange(0, 0)
        self.show()

    def drop(self) -> None:
        if self._request:
            self._request.cancel()
        self._request = None
        self.hide()

    def _cancel(self) -> None:
        self.drop()
        self.cancelled.emit()

    def _show(self, progress: Progress) -> None:
        self._stage.setText(f"{progress.stage}… {progress.time_left}")
        self._bar.setRange(0, 1000)
        self._bar.setValue(1000 * progress.done // max(progress.total, 1))
