"""The full-screen window. Only the staff PIN leads out of it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from tussis.engine.audio.devices import played_within
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import Station, load_station
from tussis.engine.words.language import tr
from tussis.gui.kiosk.pin_pad import PinPad
from tussis.gui.kiosk.staff.area import StaffArea
from tussis.gui.kiosk.staff.training_view import TrainingView
from tussis.gui.kiosk.touches import Touches
from tussis.gui.kiosk.visitor.area import VisitorArea
from tussis.gui.kiosk.visitor.flow import VisitFlow
from tussis.gui.kiosk.visitor.notice_pages import OutOfService
from tussis.gui.kiosk.visitor.question_pages import Help
from tussis.gui.language import preferred_language, use_language
from tussis.gui.state import AppState

VISITOR_SECONDS, RESULT_SECONDS, HELP_SECONDS, PIN_SECONDS, STAFF_SECONDS = 30, 45, 10, 15, 180
"""With no touch for this long, whoever was here may have walked away."""
SOUND_SECONDS = 60
_RESTART_STATUS = 3


class KioskWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tussis")
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint | Qt.WindowType.Window)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.state, self.pin = AppState(self), Pin()
        self.workers_stopped = self._may_close = False
        self.area, self._stack = VisitorArea(), QStackedWidget()
        self.touches = Touches(self, self.area.help_button)
        self._stack.addWidget(self.area)
        self._shown: QWidget = self.area
        self.setCentralWidget(self._stack)
        self.flow = VisitFlow(self.state, self.area)
        self._training: TrainingView | None = None
        self.flow.page_changed.connect(self.touches.page_turned)
        self.flow.stuck.connect(lambda: QApplication.exit(_RESTART_STATUS))
        self.area.staff_asked.connect(self._ask_pin)
        self._idle = QTimer(self, interval=500)
        self._idle.timeout.connect(self._notice_absence)
        self._idle.timeout.connect(self._notice_deadlock)
        self._idle.start()
        if app := QApplication.instance():
            app.installEventFilter(self.touches)
        self.serve()

    @property
    def page(self) -> QWidget:
        return self.area.page if self._shown is self.area else self._shown

    def serve(self) -> None:
        """Opens for visitors, or asks for the set-up. Once there is a PIN, it guards the set-up too."""
        self._show(self.area)
        if self.flow.alarmed:
            return
        station, problem = _station()
        if station and self.pin.is_set:
            self.flow.open(station)
        elif station or self.pin.is_set:
            self.flow.close()
            missing = (
                tr("No PIN is set. Run: tussis kiosk --reset-pin") if station else tr("The station is not set up.")
            )
            self.flow.show(OutOfService(problem or missing))
        else:
            self._show_staff()

    def leave(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_close)
        if self._may_close:
            self._idle.stop()
            self.flow.close()
            self.flow.speaker.end_alarm()
            self.workers_stopped = self.state.stop_workers()

    def _show(self, page: QWidget) -> None:
        """Staff's last page is destroyed, and with it all that it showed. Only training goes on behind it."""
        old, self._shown = self._shown, page
        if isinstance(old, StaffArea):
            self.state.viewer.cancel_all()
            self.state.audio.cancel_all()
            if self._training:
                self._training.setParent(self)
        if old is not self.area:
            self._stack.removeWidget(old)
            old.deleteLater()
        self._stack.setCurrentIndex(self._stack.addWidget(page) if page is not self.area else 0)
        self.touches.page_turned()
        self.page.setFocus()

    def _ask_pin(self) -> None:
        def entered(pin: str) -> None:
            self.pin.unlock(pin)
            if self.flow.alarmed:
                self.flow.end_alarm()
                self.serve()
            else:
                self._show_staff()

        self.flow.close()
        if not self.flow.alarmed:
            use_language(preferred_language(self.state.settings.language))
        self._show(PinPad(tr("Staff PIN"), entered, self.serve, self.area.page.words * self.flow.alarmed))

    def _show_staff(self) -> None:
        use_language(preferred_language(self.state.settings.language))
        self._training = self._training or TrainingView(self.state, self)
        staff = StaffArea(_station()[0], self.pin, self.state, self._training, self.serve, self.leave)
        if waiting := self.flow.keeper.waiting:
            warning = tr(
                "Visits that could not be written yet: {count}. Free some disk space before you close the kiosk.",
                count=waiting,
            )
            staff.unwritten.warn(warning)
        self._show(staff)

    def _notice_deadlock(self) -> None:
        """A sound server that dies can lock PulseAudio's library for good, and only a new program gets out of that."""
        in_use = self.flow.visitor or self.flow.keeper.waiting or self._shown is not self.area
        if self.state.audio.busy_seconds > SOUND_SECONDS and not in_use:
            self.flow.stuck.emit()

    def _notice_absence(self) -> None:
        if self.flow.visitor and played_within(0):
            self.touches.keep_awake()
        idle = self.touches.idle_seconds
        patience = VISITOR_SECONDS if self.flow.code is None else RESULT_SECONDS
        if self.flow.visitor and idle > (HELP_SECONDS if isinstance(self.page, Help) else patience):
            self.flow.notice_absence()
        elif isinstance(self.page, PinPad) and idle > PIN_SECONDS:
            self.serve()
        elif isinstance(self.page, StaffArea) and self.pin.is_set and idle > STAFF_SECONDS:
            # A dialog that staff left open goes first, and the page on the next round.
            if dialog := QApplication.activeModalWidget():
                dialog.close()
            else:
                self.serve()


def _station() -> tuple[Station | None, str]:
    try:
        return load_station(), ""
    except TussisError as error:
        return None, str(error)
