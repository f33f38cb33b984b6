"""A spectrogram with a marker on each part that moves the score."""

import numpy as np
import pyqtgraph
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QTransform
from PySide6.QtWidgets import QWidget

from tussis.engine.audio.sketch import Sketch
from tussis.engine.exploring.explanation import Explanation
from tussis.engine.exploring.overlay import LOWERS, RAISES, Overlay, overlay_of
from tussis.gui.dataset.explore.markers import marker
from tussis.gui.theme import colours
from tussis.gui.widgets.sound_plots import Spectrogram

_LARGEST_PIXELS, _FAINT = 28, 100


class _Marks(pyqtgraph.GraphicsObject):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.overlay: Overlay | None = None
        self.framed: tuple[int, int] | None = None

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        self.prepareGeometryChange()
        super().viewTransformChanged()

    def paint(self, painter: QPainter, _: object, widget: QWidget | None = None) -> None:
        if not (overlay := self.overlay):
            return
        # In pixels, so that neither the hatching nor a marker is stretched with the axes.
        to_pixels, theme = painter.transform(), colours()
        painter.setTransform(QTransform())
        veil, hatching = QColor(theme.surface), QColor(theme.text)
        for each in (veil, hatching):
            each.setAlpha(_FAINT)
        painter.fillRect(to_pixels.mapRect(self.boundingRect()), veil)
        for box in overlay.outside:
            painter.fillRect(to_pixels.mapRect(QRectF(*box)), QBrush(hatching, Qt.BrushStyle.BDiagPattern))
        if self.framed:
            (start, end), (low, high) = overlay.times[self.framed[0] :][:2], overlay.kilohertz[self.framed[1] :][:2]
            painter.setPen(QPen(QColor(theme.text), 2))
            painter.drawRect(to_pixels.mapRect(QRectF(start, low, end - start, high - low)))
        for centre, strength in zip(overlay.centres.tolist(), overlay.strengths.tolist(), strict=True):
            entry, size = RAISES if strength > 0 else LOWERS, round(_LARGEST_PIXELS * np.sqrt(abs(strength)))
            x, y = to_pixels.map(*centre)
            image = marker(entry.shape, entry.colour, size, painter.device().devicePixelRatioF(), theme.surface)
            painter.drawImage(round(x - size / 2), round(y - size / 2), image)


class ScorePlot(Spectrogram):
    def __init__(self) -> None:
        super().__init__()
        self._marks = _Marks()
        # Or a recording of under a second would be timed in thousandths.
        self.getAxis("bottom").enableAutoSIPrefix(False)
        self.addItem(self._marks, ignoreBounds=True)

    def explain(self, explanation: Explanation | None) -> None:
        self._marks.overlay = overlay = overlay_of(explanation) if explanation else None
        self.draw(Sketch.of(explanation.patches.clip).picture if explanation else None)
        if overlay:
            self.setRange(xRange=(0, overlay.times[-1]), yRange=(0, overlay.top), padding=0.02)
        self.frame(None)

    def frame(self, patch: tuple[int, int] | None) -> None:
        self._marks.framed = patch
        self._marks.update()
