"""What all places in the window share: the settings, the models and the worker threads."""

from PySide6.QtCore import QObject, Signal

from tussis.engine.base.errors import TussisError
from tussis.engine.models.joined_model import WholeModel, listeners
from tussis.engine.models.library import Library
from tussis.engine.models.model import AnyModel
from tussis.engine.storage.settings import Settings, change_settings, load_settings
from tussis.gui.worker import Worker


class AppState(QObject):
    models_changed = Signal()
    prevalences_changed = Signal()
    recording_changed = Signal(bool)
    troubled = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.analysis = Worker("analysis", self)
        self.audio = Worker("audio", self)
        self.viewer = Worker("viewer", self)
        self.training = Worker("training", self)
        """For everything that can take minutes, so that none of it holds up a screening."""
        self.library = Library.load()
        self.problems = list(self.library.problems)
        try:
            self.settings = load_settings()
        except TussisError as error:
            self.settings = Settings()
            self.problems.append(str(error))

    @property
    def models_in_use(self) -> list[WholeModel]:
        return self.library.in_use(self.settings.preferred_models)

    @property
    def listeners(self) -> list[AnyModel]:
        """The models in use, with those of several sounds taken apart."""
        return listeners(self.models_in_use)

    def remember(self, **changes: object) -> None:
        """The change holds for this run even if it cannot be saved."""
        self.settings = self.settings.model_copy(update=changes)
        try:
            change_settings(**changes)
        except TussisError as error:
            self.troubled.emit(str(error))

    def prefer(self, name: str) -> None:
        self.remember(preferred_models=self.settings.preferring(name))
        self.reload_models()

    def reload_models(self) -> None:
        self.library = Library.load()
        self.models_changed.emit()

    def stop_workers(self) -> bool:
        """Whether all ended in time, which is within a second."""
        stopped = [worker.stop(0.2) for worker in (self.training, self.analysis, self.viewer, self.audio)]
        return all(stopped)
