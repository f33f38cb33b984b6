"""Labels, buttons and layouts, made the same way everywhere. The roles are those of resources/style.qss."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from tussis.engine.words.language import tr

STRETCH = None


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    """Always plain text, so that a name such as <b> stays as it is."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


class Button(QPushButton):
    """Ignores the second half of a double tap whose first half changed the page, and so put this under the finger."""

    toggles = False
    _pressed_at = -math.inf

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self.toggles and event.timestamp() - self._pressed_at <= QApplication.doubleClickInterval():
            super().mouseDoubleClickEvent(event)


class Choice(QComboBox):
    """For a choice that takes effect at once, and so must not change as the page is scrolled."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def button(text: str, action: Callable[[], object], role: str = "", *, toggles: bool = False) -> QPushButton:
    """One that `toggles` takes a double tap for a single one, or it would undo itself."""
    made = Button(text, autoDefault=True)
    made.toggles = toggles
    made.setProperty("role", role)
    made.clicked.connect(lambda: action())
    return made


def check_box(text: str, checked: bool) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(checked)
    return made


def menu_button(text: str, actions: Mapping[str, Callable[[], object]]) -> QPushButton:
    made = QPushButton(text)
    menu = QMenu(made)
    for title, action in actions.items():
        menu.addAction(title).triggered.connect(lambda _=False, action=action: action())
    made.setMenu(menu)
    return made


def fill(box: QComboBox, names: Sequence[str], default: int = 0, *, own: Collection[str] = ()) -> None:
    """Each name is its item's data, and those in `own` are shown translated. A choice stays, if it is still there."""
    chosen = value_of(box)
    box.clear()
    for name in names:
        box.addItem(tr(name) if name in own else name, name)
    box.setCurrentIndex(names.index(chosen) if chosen in names else default)


def value_of(box: QComboBox) -> str:
    """The name that `fill` was given for the chosen item, or else what the user typed."""
    return box.itemData(box.findText(box.currentText())) or box.currentText()


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def row(*items: QWidget | QLayout | None, spacing: int = 10) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, spacing)


def column(*items: QWidget | QLayout | None, spacing: int = 10) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, spacing)


def frame(layout: QLayout, role: str = "", margin: int = 0) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    layout.setContentsMargins(margin, margin, margin, margin)
    made.setLayout(layout)
    return made


def scrolling(name: str) -> QScrollArea:
    return named(name, QScrollArea(widgetResizable=True))


def scrolled_by_touch[Area: QAbstractScrollArea](area: Area) -> Area:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return area


def named[Widget: QWidget](name: str, widget: Widget) -> Widget:
    """Give a widget the name that screen readers say."""
    widget.setAccessibleName(name)
    return widget


def _fill[Box: QBoxLayout](box: Box, items: tuple[QWidget | QLayout | None, ...], spacing: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(0, 0, 0, 0)
    for item in items:
        if item is STRETCH:
            box.addStretch()
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


class Notice(QLabel):
    """A message that screen readers announce. It is hidden while empty."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "info")
        self.hide()
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self._expire)

    def say(self, text: str, *, caution: bool = False, seconds: int = 0) -> None:
        """With `seconds`, it goes away by itself."""
        self._expiry.stop()
        if seconds:
            self._expiry.start(seconds * 1000)
        shown = f"⚠  {text}" if caution and text else text
        if shown != self.text():
            set_role(self, "caution" if caution else "info")
            self.setText(shown)
            self.setVisible(bool(text))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def warn(self, text: str) -> None:
        self.say(text, caution=True)

    def _expire(self) -> None:
        self.say("")
