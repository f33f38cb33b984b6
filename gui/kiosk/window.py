"""The full-screen window. Only the staff PIN leads out of it."""

import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QFrame, QMainWindow, QTabWidget, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import Station, load_station
from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.words.language import MACHINE_MADE, tr
from tussis.gui.kiosk import pages
from tussis.gui.kiosk.accuracy_view import AccuracyView
from tussis.gui.kiosk.pin_pad import PinPad
from tussis.gui.kiosk.result_page import ResultPage
from tussis.gui.kiosk.settings_form import SettingsForm
from tussis.gui.kiosk.visit_flow import VisitFlow
from tussis.gui.kiosk.visits_view import VisitsView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, button, column, frame, label, named, row

VISITOR_SECONDS, RESULT_SECONDS, STAFF_SECONDS = 30, 45, 180
"""With no touch for this long, whoever was here has walked away."""
_RESTART_STATUS = 3
_INPUT = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress, QEvent.Type.Wheel)


class VisitorArea(QFrame):
    """Its contents get the large type of resources/style.qss."""


class StaffArea(QFrame):
    def __init__(self, station: Station | None, window: KioskWindow) -> None:
        super().__init__()
        self.settings, self.tabs = (
            SettingsForm(station, window.pin, window.state),
            named(tr("Staff"), QTabWidget(documentMode=True)),
        )
        self.tabs.tabBar().setDrawBase(False)
        self.leave_button, self.back_button = (
            button(tr("Close the kiosk"), window.leave),
            button(tr("Back to visitors"), window.serve, "primary"),
        )
        views: dict[str, QWidget] = {tr("Settings"): self.settings}
        if station:
            self.visits, self.accuracy = VisitsView(window.state), AccuracyView(window.state)
            views = {tr("Visits"): self.visits, tr("Accuracy here"): self.accuracy, **views}
        else:
            self.settings.saved.connect(window.serve)
        for title, view in views.items():
            view.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(view, title)
        heading = label(tr("Staff") if station else tr("Set up the station"), "title", wrap=False)
        self.setLayout(
            column(row(heading, STRETCH, self.leave_button, *([self.back_button] if station else [])), self.tabs)
        )


class KioskWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tussis")
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint | Qt.WindowType.Window)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.state, self.pin = AppState(self), Pin()
        self.flow = VisitFlow(self.state, self)
        self.workers_stopped = self._may_close = False
        self.page: QWidget = QWidget()
        self._holder: QWidget = self.page
        self._touched = time.monotonic()
        self._footer, self.staff_button = label(role="muted"), button("", self._ask_pin)
        footer = row(self._footer, self.staff_button)
        footer.setStretch(0, 1)
        self._layout = column(self._holder, footer)
        self.setCentralWidget(frame(self._layout, margin=20))
        self.flow.page_ready.connect(self._show_visitor)
        self.flow.stuck.connect(lambda: QApplication.exit(_RESTART_STATUS))
        self._idle = QTimer(self, interval=500)
        self._idle.timeout.connect(self._notice_absence)
        self._idle.start()
        if app := QApplication.instance():
            app.installEventFilter(self)
        self.serve()

    def serve(self) -> None:
        """Opens for visitors, or asks for the set-up. Once there is a PIN, it guards the set-up too."""
        if isinstance(self.page, StaffArea):
            for worker in (self.state.training, self.state.audio):
                worker.cancel_all()
        station, problem = self._station()
        if station and self.pin.is_set:
            self.flow.open(station)
        elif self.pin.is_set:
            self._show_visitor(pages.OutOfService(problem or tr("The station is not set up.")))
        elif station:
            self._show_visitor(pages.OutOfService(tr("No PIN is set. Run: tussis kiosk --reset-pin")))
        else:
            self._show(StaffArea(None, self))

    def leave(self) -> None:
        self._may_close = True
        self.close()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._touched = time.monotonic()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_close)
        if self._may_close:
            self._idle.stop()
            self.flow.close()
            self.workers_stopped = self.state.stop_workers()

    def _station(self) -> tuple[Station | None, str]:
        try:
            return load_station(), ""
        except TussisError as error:
            return None, str(error)

    def _show_visitor(self, page: QWidget) -> None:
        area = VisitorArea()
        area.setLayout(column(page))
        area.setContentsMargins(16, 0, 16, 0)
        self._show(page, area)

    def _show(self, page: QWidget, holder: QWidget | None = None) -> None:
        """The last page is destroyed, and with it all that it showed."""
        old, self.page, self._holder = self._holder, page, holder or page
        self._layout.replaceWidget(old, self._holder)
        self._layout.setStretch(0, 1)
        old.hide()
        old.deleteLater()
        visitor = self.flow.visitor
        self._footer.setText(
            " ".join([tr(NOT_A_DEVICE), *([tr(MACHINE_MADE)] if visitor and visitor.language != "en" else [])])
        )
        self.staff_button.setText(tr("Staff"))
        self.staff_button.setVisible(isinstance(page, pages.Welcome | pages.OutOfService))
        self._touched = time.monotonic()
        page.setFocus()

    def _ask_pin(self) -> None:
        def entered(pin: str) -> None:
            self.pin.unlock(pin)
            self._show(StaffArea(self._station()[0], self))

        self.flow.close()
        self._show(PinPad(tr("Staff PIN"), entered, self.serve))

    def _notice_absence(self) -> None:
        idle = time.monotonic() - self._touched
        if self.flow.waits_for_touch and idle > (
            RESULT_SECONDS if isinstance(self.page, ResultPage) else VISITOR_SECONDS
        ):
            self.flow.reset()
        elif isinstance(self.page, PinPad) and idle > VISITOR_SECONDS:
            self.serve()
        elif isinstance(self.page, StaffArea) and self.pin.is_set and idle > STAFF_SECONDS:
            # A file dialog that staff left open goes first, and the page on the next round.
            if dialog := QApplication.activeModalWidget():
                dialog.close()
            else:
                self.serve()
