"""Saves what a page shows as a picture."""

from collections.abc import Callable
from types import ModuleType

from PySide6.QtWidgets import QWidget

from tussis.engine.jobs.job import Job
from tussis.engine.projects.copies import note_copies
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice, button, row
from tussis.gui.widgets.file_dialogs import ask_save
from tussis.gui.widgets.progress import JobBar

type Drawing = Callable[[ModuleType], str]
"""Gets the module `exploring.plots`, which is loaded on the worker because matplotlib would freeze the window."""


class SaveButton(QWidget):
    def __init__(
        self, session: Session, state: AppState, notice: Notice, name: str, drawing: Callable[[], Drawing]
    ) -> None:
        super().__init__(enabled=False)
        self._state, self._notice, self._name, self._drawing = state, notice, name, drawing
        self._project = session.project.path
        self.button = button(tr("Save the picture…"), self._save)
        self._job_bar = JobBar(state.viewer, queues=True, patient=True)
        self.setLayout(row(self._job_bar, self.button))

    def _save(self) -> None:
        draw = self._drawing()
        if path := ask_save(self, self._state, tr("Save the picture…").rstrip("…"), f"{self._name}.svg"):

            def work(_: Job) -> str:
                from tussis.engine.exploring import plots

                plots.save_svg(path, draw(plots))
                note_copies(self._project, path)
                return tr("Saved as {path}.", path=path)

            self._job_bar.run(tr("Saving"), work, lambda told: self._notice.say(told, seconds=10), self._notice.warn)
