"""The work on an open project that takes a while. It runs on a worker, with a connection of its own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tussis.engine.jobs.job import Job
from tussis.engine.projects.store import Change, ProjectStore
from tussis.engine.projects.withdrawal import Withdrawal, withdraw
from tussis.engine.words.language import tr
from tussis.gui.dataset.withdraw_dialog import WithdrawnDialog
from tussis.gui.dataset.workspace import Workspace
from tussis.gui.widgets.basics import Notice
from tussis.gui.widgets.progress import JobBar
from tussis.gui.worker import Worker


class ProjectJobs:
    def __init__(self, page: QWidget, worker: Worker, notice: Notice) -> None:
        self._page, self._worker, self._notice = page, worker, notice
        self.bar = JobBar(worker, queues=True)
        self.workspace: Workspace | None = None

    def run(self, stage: str, work: Callable[[ProjectStore, Job], str]) -> None:
        def show(workspace: Workspace, outcome: str) -> None:
            workspace.session.change()
            if not workspace.annotate.track_view.track:
                workspace.annotate.reopen()
            path = workspace.session.project.path
            self._notice.say(tr("{outcome} The project is {path}.", outcome=outcome, path=path), seconds=30)

        self._start(stage, work, show)

    def edit(self, stage: str, work: Callable[[ProjectStore], str]) -> None:
        """As one step for undo."""

        def undoable(project: ProjectStore, job: Job) -> tuple[str, Change]:
            with project.undoable() as change:
                told = work(project)
                job.check()
            return told, change

        def show(workspace: Workspace, outcome: tuple[str, Change]) -> None:
            workspace.session.record(outcome[1], whole=True)
            self._notice.say(outcome[0], seconds=60)

        self._start(stage, undoable, show)

    def withdraw(self, speaker: str) -> None:
        """With no way to cancel, which could hide the list of what is left to do."""

        def show(withdrawal: Withdrawal) -> None:
            self._notice.say("")
            if self.workspace:
                # It holds what the rows were.
                self.workspace.session.undo_stack.clear()
                self.workspace.session.change()
            WithdrawnDialog(self._page, str(withdrawal)).open()

        self._notice.say(tr("Withdrawing") + "…")
        work = self._connected(lambda project, job: withdraw(project, speaker, job))
        self._worker.submit(work, show, self._notice.warn)

    def _start[Outcome](
        self, stage: str, work: Callable[[ProjectStore, Job], Outcome], show: Callable[[Workspace, Outcome], None]
    ) -> None:
        assert self.workspace is not None
        self.bar.run(stage, self._connected(work), partial(show, self.workspace), self._notice.warn)

    def _connected[Outcome](self, work: Callable[[ProjectStore, Job], Outcome]) -> Callable[[Job], Outcome]:
        assert self.workspace is not None
        path = self.workspace.session.project.path

        def connected(job: Job) -> Outcome:
            with ProjectStore(path) as project:
                return work(project, job)

        return connected
