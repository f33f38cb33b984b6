"""Watches every touch: how long nobody has touched, and whether a tap was meant for the page before."""

import math
import time

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent

_INPUT = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress, QEvent.Type.Wheel)
_TAPS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
# Nobody reads a new page and answers it faster, and a slow double tap lands where the first did.
_ANYWHERE_SECONDS, _SAME_PLACE_SECONDS, _SAME_PLACE_PIXELS = 0.5, 1.0, 80


class Touches(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._touched, self._turned = time.monotonic(), -math.inf
        self._last_tap, self._turning_tap = QPointF(), QPointF()

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self._touched

    def keep_awake(self) -> None:
        self._touched = time.monotonic()

    def page_turned(self) -> None:
        self._turned, self._turning_tap = time.monotonic(), self._last_tap
        self.keep_awake()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INPUT:
            self.keep_awake()
        if kind not in _TAPS or not isinstance(event, QMouseEvent):
            return False
        self._last_tap = event.globalPosition()
        near = (self._last_tap - self._turning_tap).manhattanLength() < _SAME_PLACE_PIXELS
        return time.monotonic() - self._turned < (_SAME_PLACE_SECONDS if near else _ANYWHERE_SECONDS)
