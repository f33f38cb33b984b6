"""A likelihood as a picture."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tussis.engine.words.language import tr
from tussis.gui.theme import colours


class HundredPeople(QWidget):
    """A hundred circles, of which the share with the condition is filled."""

    _COLUMNS, _ROWS, _PITCH = 20, 5, 14

    def __init__(self) -> None:
        super().__init__()
        self._filled = 0
        self.setFixedSize(self._COLUMNS * self._PITCH, self._ROWS * self._PITCH)

    def show_share(self, share: float) -> None:
        # An empty picture would read as "nobody".
        self._filled = min(max(round(share * 100), 1), 99)
        self.setAccessibleName(tr("{filled} of 100 circles are filled", filled=self._filled))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(100):
                filled = index < self._filled
                painter.setPen(QColor(colours().accent if filled else colours().border))
                painter.setBrush(QColor(colours().accent) if filled else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(index // self._ROWS + 0.5, index % self._ROWS + 0.5) * self._PITCH, 5, 5)
