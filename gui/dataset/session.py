"""An open project as the window sees it: who is labelling what, and the edits that can be undone."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.adjudication import lane_of
from tussis.engine.projects.listing import Listing
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Change, ProjectStore
from tussis.engine.words.language import tr
from tussis.gui.state import AppState

_WATCH_MILLISECONDS = 1000
# After a few rows of these have changed, the list need not be read again as a whole.
_OF_ONE_RECORDING = {"labels", "decisions", "recordings", "corrections", "regions", "reviews", "rejections"}
_FEW = 1000


class _Edit(QUndoCommand):
    """Already done when it is pushed. Redoing it takes back its undoing."""

    def __init__(self, change: Change, revert: Callable[[Change], Change | None]) -> None:
        super().__init__()
        self._done, self._undone, self._revert = change, Change(), revert

    def undo(self) -> None:
        self._undone = self._revert(self._done) or Change()

    def redo(self) -> None:
        if self._undone:
            self._done = self._revert(self._undone) or Change()


class Session(QObject):
    """An edit shows only after the project has it on disk."""

    reloaded = Signal()
    edited = Signal()
    reverted = Signal(int)
    """With the number of a recording that undo or redo has changed."""
    troubled = Signal(str)

    def __init__(self, path: Path, state: AppState, parent: QObject) -> None:
        self.project = ProjectStore(path)
        super().__init__(parent)
        self._state = state
        self.undo_stack = QUndoStack(self)
        self.tasks: list[str] = []
        self.task, self.model, self.blind, self.adjudicating = "", "", False, False
        self.is_busy: Callable[[], bool] = lambda: False
        """While a job of this window writes or a cell is being typed, the list is not read again."""
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(lambda: self.guarded(self._catch_up))
        self.reload()
        self._watch.start()

    @property
    def annotator(self) -> str:
        return self.listing.annotator

    @property
    def lane(self) -> str:
        """Under whose name regions are stored."""
        return lane_of(self.annotator) if self.adjudicating else self.annotator

    def close(self) -> None:
        self._watch.stop()
        self.project.close()

    def reload(self) -> None:
        self._seen_changes = self.project.foreign_changes()
        annotator = self._state.settings.annotator_name
        tasks, self.tiers = self.project.tasks(), self.project.tiers(annotator if self.blind else None)
        self.task, self.tasks = self._followed(tasks), list(tasks)
        self.models = self.project.scored_models(self.task)
        self.model = self.model if self.model in self.models else self.project.latest_model(self.task)
        self.listing = Listing(self.project, self.task, annotator, self.model, blind=self.blind)
        self.reloaded.emit()

    def change(self, **view: object) -> None:
        """Sets `task`, `model`, `blind` or `adjudicating`."""
        vars(self).update(view)
        self.guarded(self.reload)

    def edit(self, work: Callable[[ProjectStore], object]) -> None:
        """All or nothing, as one step for undo."""
        with self.project.undoable() as change:
            work(self.project)
        self.record(change)

    def try_edit(self, work: Callable[[ProjectStore], object]) -> bool:
        return self.guarded(lambda: self.edit(work))

    def record(self, change: Change, *, whole: bool = False) -> None:
        """With `whole`, all is read again, as the tiers must be when regions come with new labels."""
        if change:
            self.undo_stack.push(_Edit(change, self._revert))
        self.reload() if whole else self._show(change)

    def guarded(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except TussisError as error:
            self.troubled.emit(str(error))
            return False
        return True

    def _followed(self, tasks: dict[str, Scheme]) -> str:
        """The label that is being worked on, whatever it is called now. Keys must never fall to another one."""
        if self.task in tasks or not self.tasks:
            return self.task if self.task in tasks else next(iter(tasks), "")
        merged_into = (name for name, scheme in tasks.items() if self.task in scheme.earlier)
        in_its_place = (
            new for old, new in zip(self.tasks, tasks, strict=False) if old == self.task and new not in self.tasks
        )
        return next(merged_into, "") or next(in_its_place, "")

    def _revert(self, change: Change) -> Change | None:
        try:
            with self.project.undoable() as back:
                spared = self.project.revert(change)
            self._show(back)
        except TussisError as error:
            self.troubled.emit(str(error))
            return None
        if spared:
            self.troubled.emit(tr("Some of it was changed again since, and is left as it is."))
        if len(back.recordings) == 1:
            self.reverted.emit(min(back.recordings))
        return back

    def _show(self, change: Change) -> None:
        is_small = change.tables <= _OF_ONE_RECORDING and len(change.recordings) <= _FEW
        if is_small and self.listing.refresh(self.project, change.recordings):
            self.edited.emit()
        else:
            self.reload()

    def _catch_up(self) -> None:
        if not self.is_busy() and self.project.foreign_changes() != self._seen_changes:
            self.reload()
