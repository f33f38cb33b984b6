"""The one window, and the way between its places."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QStackedWidget, QWidget

from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import LANGUAGES, MACHINE_MADE, current_language, tr, translatable
from tussis.gui.diary.banner import ListeningBanner
from tussis.gui.diary.listener import DiaryListener
from tussis.gui.language import use_language
from tussis.gui.models.page import ModelsPage
from tussis.gui.screen.page import ScreenPage
from tussis.gui.settings_dialog import SettingsDialog
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Choice, Notice, button, column, frame, label, named, row
from tussis.gui.widgets.progress import JobBar

_TABS = {
    "Screen": translatable("&Screen"),
    "Diary": translatable("Diar&y"),
    "Dataset": translatable("&Dataset"),
    "Models": translatable("&Models"),
}
# Room for the title bar and the borders.
_FRAME = QSize(20, 48)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "tussis.svg")))
        self.state = AppState(self)
        self.listener = DiaryListener(self.state, self)
        self.workers_stopped = False
        self._makers: dict[str, Callable[[], QWidget]] = {
            "Screen": self._screen_page,
            "Diary": self._diary_page,
            "Dataset": self._dataset_page,
            "Models": lambda: ModelsPage(self.state),
        }
        self._pages: dict[str, QWidget] = {}
        self._languages: dict[str, str] = {}
        """That in which each place was built."""
        self._place, self._stack, self.notice = "Screen", QStackedWidget(), Notice()
        self._top = self._header()
        self._layout = column(self._top, self.notice, self._stack, spacing=0)
        self.setCentralWidget(frame(self._layout))
        self.notice.warn(" ".join(self.state.problems))
        self.state.troubled.connect(self.notice.warn)
        self.listener.changed.connect(self._show_title)
        # A change of language would cut the recording off.
        self.state.recording_changed.connect(lambda on: self.language.setEnabled(not on))
        self._show_title()
        self.go_to("Screen")
        self.resize(QSize(1280, 760).boundedTo(self.screen().availableSize() - _FRAME))

    def go_to(self, place: str) -> QWidget:
        """A place is built on its first visit, which keeps the start quick, and again in another language.

        One that has a job running keeps its language until a later visit, so that the job is not lost.
        """
        old = self._pages.get(place)
        busy = place != "Screen" and old and any(bar.busy for bar in old.findChildren(JobBar))
        if old is None or (self._languages[place] != current_language() and not busy):
            if old:
                old.close()
            self._pages[place], self._languages[place] = self._makers[place](), current_language()
            self._stack.addWidget(self._pages[place])
            if old:
                self._stack.removeWidget(old)
                old.deleteLater()
        self._place = place
        self._tabs[place].setChecked(True)
        self._stack.setCurrentWidget(self._pages[place])
        return self._pages[place]

    def closeEvent(self, event: QCloseEvent) -> None:
        # Each lets go of its devices and files as it closes.
        for page in self._pages.values():
            page.close()
        self.workers_stopped = self.listener.close() & self.state.stop_workers()
        event.accept()

    def _header(self) -> QWidget:
        self._tabs = {name: button(tr(_TABS[name]), partial(self.go_to, name), "tab") for name in self._makers}
        self.language = named(tr("Language"), Choice())
        for code, title in LANGUAGES.items():
            self.language.addItem(title, code)
        self.language.setCurrentIndex(self.language.findData(current_language()))
        self.language.activated.connect(self._choose_language, Qt.ConnectionType.QueuedConnection)
        self.settings_button = button(tr("Settings…"), lambda: SettingsDialog(self.state, self).open(), "tab")
        reminders = [NOT_A_DEVICE] if current_language() == "en" else [NOT_A_DEVICE, MACHINE_MADE]
        reminder = label(" ".join(map(tr, reminders)), "small")
        reminder.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row(
            label("Tussis   ", "heading", wrap=False),
            *self._tabs.values(),
            reminder,
            self.settings_button,
            self.language,
        )
        line.setStretchFactor(reminder, 1)
        header = frame(line, "header")
        header.setContentsMargins(24, 4, 24, 0)
        group = QButtonGroup(header)
        for tab in self._tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        self.banner = ListeningBanner(self.listener)
        return frame(column(header, self.banner, spacing=0))

    def _choose_language(self) -> None:
        if (code := self.language.currentData()) == current_language():
            return
        use_language(code)
        old, self._top = self._top, self._header()
        self._layout.replaceWidget(old, self._top)
        old.hide()
        old.deleteLater()
        self._show_title()
        self.go_to(self._place)
        self.language.setFocus()
        self.state.remember(language=code)

    def _show_title(self) -> None:
        self.setWindowTitle(tr("● Listening – Tussis") if self.listener.on else "Tussis")

    def _screen_page(self) -> QWidget:
        earlier = self._pages.get("Screen")
        self.screen_page = ScreenPage(self.state, earlier if isinstance(earlier, ScreenPage) else None)
        return self.screen_page

    def _diary_page(self) -> QWidget:
        from tussis.gui.diary.page import DiaryPage

        page = DiaryPage(self.state, self.listener)
        page.view.danger_reported.connect(self._show_danger)
        return page

    def _show_danger(self, sign: str) -> None:
        self.go_to("Screen")
        self.screen_page.show_danger(sign)

    def _dataset_page(self) -> QWidget:
        from tussis.gui.dataset.page import DatasetPage

        return DatasetPage(self.state)
