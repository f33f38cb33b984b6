"""The waveform, the spectrogram and the level meter."""

import math
import time
from collections.abc import Callable
from functools import cache

import numpy as np
import pyqtgraph
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from tussis.engine.audio.quality import FULL_SCALE
from tussis.engine.audio.sketch import QUIETEST_DB, TOP_HERTZ, Picture
from tussis.engine.words.language import tr
from tussis.gui.theme import Colours, colours
from tussis.gui.widgets.plot import Plot

AXIS_WIDTH, _MARGIN_PIXELS = 52, 4
_PALEST_DB, _DARKEST_DB = QUIETEST_DB + 10, -20


class _Columns(pyqtgraph.GraphicsObject):  # type: ignore[misc]
    """Paints only the columns of a picture that are exposed, so that a growing one costs only its new part."""

    def __init__(self, paint_columns: Callable[[QPainter, Picture], None]) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.picture: Picture | None = None
        self._paint_columns = paint_columns

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        self.prepareGeometryChange()
        super().viewTransformChanged()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, _: object = None) -> None:
        # Qt clears a few pixels more than it says are exposed.
        exposed, margin = option.exposedRect, _MARGIN_PIXELS / abs(painter.transform().m11() or 1)
        part = self.picture and self.picture.around(exposed.left() - margin, exposed.right() + margin)
        if part and len(part.extremes):
            self._paint_columns(painter, part)


class _SoundPlot(Plot):
    def __init__(self, name: str, paint_columns: Callable[[QPainter, Picture], None]) -> None:
        super().__init__(name)
        self._columns = _Columns(paint_columns)
        self.addItem(self._columns, ignoreBounds=True)
        self.getAxis("left").setWidth(AXIS_WIDTH)

    @property
    def picture(self) -> Picture | None:
        return self._columns.picture

    def draw(self, picture: Picture | None) -> None:
        self._columns.picture = picture
        self._columns.update()

    def grow(self, picture: Picture) -> None:
        """For the last picture with more columns."""
        drawn, self._columns.picture = self.picture, picture
        fresh = self._columns.boundingRect()
        fresh.setLeft(drawn.stop if drawn else picture.start)
        fresh.setRight(picture.stop)
        if not fresh.isEmpty():
            self._columns.update(fresh)


class Waveform(_SoundPlot):
    def __init__(self) -> None:
        super().__init__(tr("Waveform"), _paint_extremes)
        self.setYRange(-1, 1, padding=0.06)
        self.hideAxis("bottom")
        self.setLabel("left", tr("Level"))
        self.getAxis("left").setTicks([[(-1, "−1"), (0, "0"), (1, "1")]])
        self.recolour()


class Spectrogram(_SoundPlot):
    def __init__(self) -> None:
        super().__init__(tr("Spectrogram"), _paint_decibels)
        self.setYRange(0, TOP_HERTZ / 1000, padding=0.04)
        self.setLabel("left", "kHz")
        self.setLabel("bottom", tr("Seconds"))
        self.getAxis("left").setTicks([[(each, str(each)) for each in range(0, 9, 2)]])
        self.recolour()


def _paint_extremes(painter: QPainter, picture: Picture) -> None:
    values = picture.extremes.ravel()
    times = np.linspace(picture.start, picture.stop, len(values), endpoint=False)
    painter.setPen(QPen(QColor(colours().accent), 0))
    painter.drawPath(pyqtgraph.arrayToQPath(times, values, finiteCheck=False))


def _paint_decibels(painter: QPainter, picture: Picture) -> None:
    shares = ((picture.decibels.T - _PALEST_DB) / (_DARKEST_DB - _PALEST_DB)).clip(0, 1)
    pixels = np.ascontiguousarray(_shades(colours())[(shares * 255).astype(np.uint8)])
    image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBX8888)
    painter.drawImage(QRectF(picture.start, 0, picture.stop - picture.start, picture.top_hertz / 1000), image)


@cache
def _shades(theme: Colours) -> NDArray[np.uint32]:
    shades = pyqtgraph.ColorMap([0, 0.6, 1], [theme.surface, theme.accent, theme.text])
    return shades.getLookupTable(nPts=256, alpha=True).view(np.uint32)[:, 0]


class LevelMeter(QWidget):
    _RANGE_DB = 60
    _FALL_PER_SECOND = 0.8
    _CLIP_SHOWN_SECONDS = 2

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Level"))
        self.setFixedHeight(12)
        self.setMinimumWidth(120)
        self.reset()

    @property
    def clipping(self) -> bool:
        return time.monotonic() < self._clipped_at + self._CLIP_SHOWN_SECONDS

    def reset(self) -> None:
        self.level, self._shown_at, self._clipped_at = 0.0, time.monotonic(), -math.inf
        self.update()

    def show_peak(self, peak: float) -> None:
        now = time.monotonic()
        fallen = self.level - self._FALL_PER_SECOND * (now - self._shown_at)
        self.level = max(1 + 20 * math.log10(peak + 1e-9) / self._RANGE_DB, fallen, 0)
        self._shown_at = now
        if peak >= FULL_SCALE:
            self._clipped_at = now
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            lit = colours().caution if self.clipping else colours().accent
            for colour, share in ((colours().border, 1.0), (lit, self.level)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 4, 4)
