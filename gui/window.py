"""The one window, and the way between its places."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QButtonGroup, QComboBox, QMainWindow, QStackedWidget, QWidget

from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import LANGUAGES, MACHINE_MADE, current_language, tr, translatable
from tussis.gui.language import said_in
from tussis.gui.models.page import ModelsPage
from tussis.gui.screen.page import ScreenPage
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row

_TABS = {"Screen": translatable("&Screen"), "Dataset": translatable("&Dataset"), "Models": translatable("&Models")}
# Room for the title bar and the borders.
_FRAME = QSize(20, 48)
_NEXT_START = translatable("Tussis will use this language from its next start.")


class MainWindow(QMainWindow):
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tussis")
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "tussis.svg")))
        self.state = AppState(self)
        self.workers_stopped = False
        self.screen_page = ScreenPage(self.state)
        self._makers: dict[str, Callable[[], QWidget]] = {
            "Screen": lambda: self.screen_page,
            "Dataset": self._dataset_page,
            "Models": lambda: ModelsPage(self.state),
        }
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._tabs = {name: button(tr(_TABS[name]), partial(self.go_to, name), "tab") for name in self._makers}
        group = QButtonGroup(self)
        for tab in self._tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        self.notice = Notice()
        self.language = named(tr("Language"), QComboBox())
        for code, title in LANGUAGES.items():
            self.language.addItem(title, code)
        self.language.setCurrentIndex(self.language.findData(current_language()))
        self.language.activated.connect(self._choose_language)
        reminders = [NOT_A_DEVICE] if current_language() == "en" else [NOT_A_DEVICE, MACHINE_MADE]
        name = label("Tussis   ", "heading", wrap=False)
        reminder = label("\n".join(map(tr, reminders)), "muted", wrap=False)
        reminder.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        header = frame(row(name, *self._tabs.values(), STRETCH, reminder, self.language), "header")
        header.setContentsMargins(24, 4, 24, 0)
        self.setCentralWidget(frame(column(header, self.notice, self._stack, spacing=0)))
        self.notice.warn(" ".join(self.state.problems))
        self.state.troubled.connect(self.notice.warn)
        self.go_to("Screen")
        self.resize(QSize(1280, 760).boundedTo(self.screen().availableSize() - _FRAME))

    def go_to(self, place: str) -> QWidget:
        """A place is built on its first visit, which keeps the start quick."""
        if place not in self._pages:
            self._pages[place] = self._makers[place]()
            self._stack.addWidget(self._pages[place])
        self._tabs[place].setChecked(True)
        self._stack.setCurrentWidget(self._pages[place])
        return self._pages[place]

    def _choose_language(self) -> None:
        code = self.language.currentData()
        self.notice.say("" if code == current_language() else said_in(code, _NEXT_START))
        self.state.remember(language=code)

    def _dataset_page(self) -> QWidget:
        from tussis.gui.dataset.page import DatasetPage

        page = DatasetPage(self.state)
        self.closing.connect(page.close_project)
        return page

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self.screen_page.release_devices()
        self.workers_stopped = self.state.stop_workers()
        event.accept()
