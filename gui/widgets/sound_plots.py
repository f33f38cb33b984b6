"""The waveform, the spectrogram and the level meter."""

import math
import time

import numpy as np
import pyqtgraph
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.audio.quality import FULL_SCALE
from engine.audio.sketch import QUIETEST_DB, TOP_HERTZ, Picture
from engine.language import tr
from gui.theme import colours
from gui.widgets.plot import Plot

_AXIS_WIDTH = 52


class Waveform(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Waveform"))
        self.curve = pyqtgraph.PlotCurveItem(skipFiniteCheck=True)
        self.addItem(self.curve)
        self.setYRange(-1, 1, padding=0.06)
        self.hideAxis("bottom")
        self.setLabel("left", tr("Level"))
        self.getAxis("left").setWidth(_AXIS_WIDTH)
        self.getAxis("left").setTicks([[(-1, "−1"), (0, "0"), (1, "1")]])
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        self.curve.setPen(colours().accent)

    def draw(self, picture: Picture | None) -> None:
        values = picture.extremes.ravel() if picture else np.zeros(0)
        self.curve.setData(np.linspace(*picture[:2], len(values)) if picture else values, values)


class Spectrogram(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Spectrogram"))
        self.image = pyqtgraph.ImageItem(axisOrder="col-major")
        self.addItem(self.image)
        self.setYRange(0, TOP_HERTZ / 1000, padding=0.04)
        self.setLabel("left", "kHz")
        self.setLabel("bottom", tr("Seconds"))
        self.getAxis("left").setWidth(_AXIS_WIDTH)
        self.getAxis("left").setTicks([[(each, str(each)) for each in range(0, 9, 2)]])
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        shades = pyqtgraph.ColorMap([0, 0.6, 1], [colours().surface, colours().accent, colours().text])
        self.image.setLookupTable(shades.getLookupTable(nPts=256))

    def draw(self, picture: Picture | None) -> None:
        if picture is None or not len(picture.decibels):
            self.image.clear()
            return
        self.image.setImage(picture.decibels, levels=(QUIETEST_DB + 10, -20))
        self.image.setRect(QRectF(picture.start, 0, picture.stop - picture.start, TOP_HERTZ / 1000))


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
