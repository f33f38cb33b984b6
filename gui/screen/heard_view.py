"""What was heard in one recording: its waveform with the coughs marked, and its quality."""

import pyqtgraph
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame

from tussis.engine.screening.wording import quality
from tussis.engine.words.language import tr
from tussis.gui.screen.take import Take
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import column, label, row
from tussis.gui.widgets.sound_plots import Waveform


class MarkedWaveform(Waveform):
    def __init__(self, take: Take) -> None:
        self.marks: list[pyqtgraph.LinearRegionItem] = []
        super().__init__()
        self.hideAxis("left")
        self.setFixedHeight(54)
        self.draw(take.sketch.picture)
        self.setXRange(0, take.clip.seconds, padding=0.01)
        peak = max(float(abs(take.clip.samples).max()), 1e-3)
        self.setYRange(-peak, peak, padding=0.06)
        for span in (take.screening and take.screening.coughs) or []:
            self.marks.append(pyqtgraph.LinearRegionItem(span, movable=False))
            self.addItem(self.marks[-1], ignoreBounds=True)
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        wash = QColor(colours().caution)
        wash.setAlpha(45)
        for mark in self.marks:
            mark.setBrush(wash)
            for edge in mark.lines:
                edge.setPen(colours().caution)


class HeardView(QFrame):
    def __init__(self, title: str, take: Take) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.waveform, acoustics = MarkedWaveform(take), take.screening and take.screening.acoustics
        found = take.heard.strip() or tr("Length: {seconds:.1f} s.", seconds=take.clip.seconds)
        layout = row(
            column(
                label(f"{title}. {found}", "strong"), label(quality(acoustics) if acoustics else "", "muted"), spacing=2
            ),
            self.waveform,
        )
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        layout.setContentsMargins(16, 8, 10, 8)
        self.setLayout(layout)
