"""The staff's tabs, with a keyboard that comes up for any field that is touched."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QLineEdit, QTabWidget, QWidget

from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.readiness import NO_SOUND_CHECK
from tussis.engine.kiosk.station import Station, load_station
from tussis.engine.words.language import tr
from tussis.gui.kiosk.staff.accuracy_view import AccuracyView
from tussis.gui.kiosk.staff.counts_view import CountsView
from tussis.gui.kiosk.staff.keyboard import Keyboard
from tussis.gui.kiosk.staff.settings_form import SettingsForm
from tussis.gui.kiosk.staff.training_view import TrainingView
from tussis.gui.kiosk.staff.visits_view import VisitsView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, label, named, row


class StaffArea(QFrame):
    def __init__(
        self,
        station: Station | None,
        pin: Pin,
        state: AppState,
        training: TrainingView,
        serve: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self.settings, self.keyboard, self.notice = SettingsForm(station, pin, state), Keyboard(), Notice()
        self.unwritten = Notice()
        self.tabs = named(tr("Staff"), QTabWidget(documentMode=True))
        self.tabs.tabBar().setDrawBase(False)
        self.leave_button = button(tr("Close the kiosk"), leave)
        self.back_button = button(tr("Back to visitors"), serve, "primary")
        views: dict[str, QWidget] = {tr("Settings"): self.settings}
        if station:
            self.visits, self.counts, self.accuracy = VisitsView(state), CountsView(state), AccuracyView(state)
            self.training = training
            views = {
                tr("Visits"): self.visits,
                tr("Counts"): self.counts,
                tr("Accuracy here"): self.accuracy,
                tr("Own model"): training,
                **views,
            }
            training.adopted.connect(self._show_adopted)
            self.notice.warn(tr(NO_SOUND_CHECK) * (station.test_cough_db is None))
        self.settings.saved.connect(self.notice.hide if station else serve)
        for title, view in views.items():
            view.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(view, title)
        self.tabs.currentChanged.connect(self.keyboard.hide)
        heading = label(tr("Staff") if station else tr("Set up the station"), "title", wrap=False)
        top = row(heading, STRETCH, self.leave_button, *([self.back_button] if station else []))
        layout = column(top, self.unwritten, self.notice, self.tabs, self.keyboard)
        layout.setContentsMargins(16, 12, 16, 12)
        self.setLayout(layout)
        # A screen cannot grow to fit it.
        self.setMinimumSize(320, 320)
        for field in self.findChildren(QLineEdit):
            field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and isinstance(field, QLineEdit):
            # A number that fills its box takes no further digit, so typing replaces it.
            if isinstance(box := field.parent(), QAbstractSpinBox):
                box.selectAll()
            self.keyboard.show()
            # Once the keyboard has taken its room.
            QTimer.singleShot(50, field, partial(self.settings.area.ensureWidgetVisible, field))
        return False

    def _show_adopted(self) -> None:
        """Or the next Save would pin the old model again."""
        self.settings.show_models(load_station())
