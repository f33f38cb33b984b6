"""Watches every touch: how long nobody has touched, and whether a tap was meant for the page before."""

import math
import time

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QDialog, QWidget

_INPUT = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress, QEvent.Type.Wheel)
_TAPS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_COMING_AND_GOING = (QEvent.Type.Show, QEvent.Type.Hide)
# Nobody reads a new page and answers it faster, and a slow double tap lands where the first did.
_ANYWHERE_SECONDS, _PAUSE_SECONDS, _SAME_PLACE_PIXELS = 0.5, 1.0, 80


class Touches(QObject):
    def __init__(self, parent: QObject, urgent: QWidget) -> None:
        """A tap on `urgent` always counts."""
        super().__init__(parent)
        self._urgent = urgent
        self._touched, self._turned, self._ignored = time.monotonic(), -math.inf, -math.inf
        self._last_tap, self._turning_tap = QPointF(), QPointF()

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self._touched

    def keep_awake(self) -> None:
        self._touched = time.monotonic()

    def page_turned(self) -> None:
        self._guard()
        self.keep_awake()

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _COMING_AND_GOING and isinstance(target, QDialog):
            self._guard()
        # Or hammering on "I need help now" would put the alarm off.
        if kind in _INPUT and not self._in_run():
            self.keep_awake()
        if kind == QEvent.Type.MouseButtonRelease and self._in_run():
            self._ignored = time.monotonic()
        if kind not in _TAPS or not isinstance(event, QMouseEvent):
            return False
        self._last_tap = event.globalPosition()
        if ignored := self._is_stray(self._last_tap):
            self._ignored = time.monotonic()
        return ignored

    def _guard(self) -> None:
        self._turned, self._turning_tap = time.monotonic(), self._last_tap

    def _in_run(self) -> bool:
        """A run of ignored taps ends only with a pause, however long it is and wherever it wanders."""
        return time.monotonic() - self._ignored < _PAUSE_SECONDS

    def _is_stray(self, tap: QPointF) -> bool:
        if self._urgent.isVisible() and self._urgent.rect().contains(self._urgent.mapFromGlobal(tap.toPoint())):
            return False
        near = (tap - self._turning_tap).manhattanLength() < _SAME_PLACE_PIXELS
        return self._in_run() or time.monotonic() - self._turned < (_PAUSE_SECONDS if near else _ANYWHERE_SECONDS)
