"""What the tabs that show the visits share: they work on the records in the background, and then show them anew."""

from collections.abc import Callable

from PySide6.QtCore import QDir, QFileInfo, QStandardPaths
from PySide6.QtWidgets import QFrame

from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.records import station_visits
from tussis.engine.kiosk.visits import Visit, Visits
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice


class RecordsView(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state, self.notice = state, Notice()

    def showEvent(self, _: object) -> None:
        # File dialogs start there. With none yet, or on a stick that is gone, they would show the working directory.
        if not QFileInfo(self.state.settings.folder).isDir():
            documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
            self.state.remember(folder=documents if QFileInfo(documents).isDir() else QDir.homePath())
        self.run(lambda _: "")

    def run(self, work: Callable[[Visits], str]) -> None:
        """`work` returns what to tell the staff."""

        def connected(_: Job) -> tuple[str, list[Visit], list[str]]:
            with Visits.open() as visits:
                return work(visits), station_visits(visits), visits.conditions()

        def done(outcome: tuple[str, list[Visit], list[str]]) -> None:
            self.notice.say(outcome[0])
            self.show_visits(*outcome[1:])

        self.state.viewer.submit(connected, done, self.notice.warn)

    def show_visits(self, visits: list[Visit], conditions: list[str]) -> None:
        raise NotImplementedError
