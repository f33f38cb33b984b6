"""An open project as the window sees it: who is labelling what, and the edits that can be undone."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.listing import Listing
from tussis.engine.projects.store import ProjectStore, Region
from tussis.gui.state import AppState

_WATCH_MILLISECONDS = 1000


class _Edit(QUndoCommand):
    """Already done when it is pushed."""

    def __init__(self, text: str, redo: Callable[[], object], undo: Callable[[], object]) -> None:
        super().__init__(text)
        self._redo, self._undo, self._fresh = redo, undo, True

    def redo(self) -> None:
        if not self._fresh:
            self._redo()
        self._fresh = False

    def undo(self) -> None:
        self._undo()


class Session(QObject):
    """An edit shows only after the project has it on disk."""

    reloaded = Signal()
    edited = Signal(int)
    """With the index of the recording."""
    troubled = Signal(str)

    def __init__(self, path: Path, state: AppState, parent: QObject) -> None:
        self.project = ProjectStore(path)
        super().__init__(parent)
        self._state = state
        self.undo_stack = QUndoStack(self)
        self.task, self.model, self.blind = "", "", False
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(lambda: self._guarded(self._catch_up))
        self.reload()
        self._watch.start()

    def close(self) -> None:
        self._watch.stop()
        self.project.close()

    def reload(self) -> None:
        self._seen_changes = self.project.foreign_changes()
        self.tasks = self.project.tasks()
        self.task = self.task if self.task in self.tasks else [*self.tasks, ""][0]
        self.models = self.project.scored_models(self.task)
        self.model = self.model if self.model in self.models else [*self.models, ""][0]
        annotator = self._state.settings.annotator_name
        self.listing = Listing(self.project, self.task, annotator, self.model, blind=self.blind)
        self.reloaded.emit()

    def change(self, **view: object) -> None:
        """Sets `task`, `model` or `blind`."""
        vars(self).update(view)
        self._guarded(self.reload)

    def add_task(self, name: str) -> None:
        if self._guarded(lambda: self.project.add_task(name)):
            self.change(task=name)

    def set_label(self, index: int, value: str) -> bool:
        recording, task, annotator = self.listing.entries[index].id, self.task, self.listing.annotator
        before = self.listing.mine.get(recording, "")

        def put(new: str, only_if: str | None) -> None:
            stood = self.project.set_label(recording, task, annotator, new, only_if=only_if)
            if (task, annotator) == (self.listing.task, self.listing.annotator):
                self.listing.record_label(recording, new if only_if in (None, stood) else stood)

        return self._edit("the label", index, lambda: put(value, None), lambda: put(before, value))

    def set_note(self, index: int, text: str, before: str) -> None:
        def put(new: str, old: str) -> None:
            self.listing.record_note(index, self.project.set_note(self.listing.entries[index].id, new, old))

        self._edit("the note", index, lambda: put(text, before), lambda: put(before, text))

    def change_regions(self, index: int, changes: Sequence[tuple[int | None, Region | None]]) -> None:
        """Each is a region's number, or None to add one, and what it becomes, or None to delete it."""
        recording, annotator = self.listing.entries[index].id, self.listing.annotator
        numbers, held = [number for number, _ in changes], self.project.regions(recording)
        before = [None if number is None else held.get(number) for number in numbers]
        # Undo gives a region back to whoever had it.
        owners = self.project.region_annotators(recording)

        def put(regions: Sequence[Region | None], makers: Mapping[int, str]) -> None:
            with self.project.transaction():
                for position, (number, region) in enumerate(zip(numbers, regions, strict=True)):
                    if region is not None:
                        numbers[position] = self.project.put_region(
                            recording, region, makers.get(number or 0, annotator), number
                        )
                    elif number is not None:
                        self.project.delete_region(number)

        if changes:
            self._edit(
                "the regions", index, lambda: put([region for _, region in changes], {}), lambda: put(before, owners)
            )

    def _edit(self, what: str, index: int, do: Callable[[], None], undo: Callable[[], None]) -> bool:
        def run(action: Callable[[], None]) -> bool:
            succeeded = self._guarded(action)
            self.edited.emit(index)
            return succeeded

        if done := run(do):
            self.undo_stack.push(_Edit(what, lambda: run(do), lambda: run(undo)))
        return done

    def _catch_up(self) -> None:
        if self.project.foreign_changes() != self._seen_changes:
            self.reload()

    def _guarded(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except TussisError as error:
            self.troubled.emit(str(error))
            return False
        return True
