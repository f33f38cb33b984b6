"""A comparison as curves, paired differences and a table."""

import html
import itertools

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QFrame, QGridLayout

from tussis.engine.base.arrays import Floats
from tussis.engine.projects.runs.comparison import Comparison
from tussis.engine.reports.sections import Section
from tussis.engine.words.language import tr
from tussis.gui.models.card_view import sections_label
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import STRETCH, column, label
from tussis.gui.widgets.plot import Plot

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DashDotLine, Qt.PenStyle.DashDotDotLine)
_LONGEST_NAME, _PLOT_PIXELS = 24, 280


def _short(name: str) -> str:
    """The end tells runs apart."""
    return name if len(name) <= _LONGEST_NAME else f"{name[:10]}…{name[11 - _LONGEST_NAME :]}"


def _guide() -> QPen:
    return pyqtgraph.mkPen(colours().muted, style=Qt.PenStyle.DotLine)


class CurvesPlot(Plot):
    def __init__(self, found: Comparison) -> None:
        super().__init__(found.curves_title)
        self._found = found
        self.setRange(xRange=(0, 1), yRange=(0, 1), padding=0.04)
        self.setLabel("left", tr("Sensitivity"))
        self.setLabel("bottom", tr("1 − specificity"))
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        self.clear()
        self.addLegend(offset=(-4, -4), verSpacing=-6).setLabelTextColor(colours().text)
        self.plot([0, 1], [0, 1], pen=_guide(), antialias=True)
        # Three colours and four dashes, so that twelve curves differ.
        styles = zip(itertools.cycle((colours().accent, colours().caution, colours().text)), itertools.cycle(_DASHES))
        for name, points, (colour, dash) in zip(self._found.names, self._found.curves, styles, strict=False):
            pen = pyqtgraph.mkPen(colour, width=2, style=dash)
            self.plot(*points.T, pen=pen, antialias=True, name=html.escape(_short(name)))


class TruthPlot(Plot):
    def __init__(self, name: str, points: Floats, ends: tuple[float, float]) -> None:
        super().__init__(f"{tr('Estimates against the truth')}: {name}")
        self._points, self._ends = points, ends
        self.setRange(xRange=ends, yRange=ends, padding=0.05)
        for side, title in (("left", tr("As estimated")), ("bottom", tr("As labelled"))):
            self.setLabel(side, title)
            self.getAxis(side).enableAutoSIPrefix(False)
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        self.clear()
        self.plot(self._ends, self._ends, pen=_guide(), antialias=True)
        self.plot(*self._points.T[:2], pen=None, symbolSize=5, symbolPen=None, symbolBrush=colours().accent)


class DifferencePlot(Plot):
    def __init__(self, found: Comparison) -> None:
        super().__init__(" ".join(found.differences))
        self._leads = found.leads
        reach = max(0.05, *(abs(end) for lead in found.leads for end in (lead.low, lead.high)))
        self.setRange(xRange=(-1.15 * reach, 1.15 * reach), yRange=(0.5 - len(found.leads), 0.5), padding=0)
        titles = (tr("vs. {name}", name=_short(name)) for name in found.names[1:])
        self.getAxis("left").setTicks([[(-row, title) for row, title in enumerate(titles)]])
        self.getAxis("bottom").enableAutoSIPrefix(False)
        self.setFixedHeight(50 + 32 * len(found.leads))
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        self.clear()
        self.addLine(x=0, pen=_guide())
        for row, lead in enumerate(self._leads):
            self.plot([lead.low, lead.high], [-row, -row], pen=pyqtgraph.mkPen(colours().accent, width=3))
            self.plot([lead.value], [-row], pen=None, symbolSize=11, symbolPen=None, symbolBrush=colours().accent)


class ComparisonView(QFrame):
    def __init__(self, found: Comparison) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.difference, grid = DifferencePlot(found), QGridLayout()
        key = tr(
            "Right of the dotted line, {first} is ahead. A bar is a paired 95% interval, and one that crosses the "
            "line leaves it open.",
            first=found.names[0],
        )
        differences = column(
            label(tr("Difference in AUC"), "strong"),
            self.difference,
            *map(label, found.differences),
            label(key, "muted"),
        )
        self.curves: list[Plot]
        if found.kind == "number":
            values = np.concatenate([points[:, :2] for points in found.curves])
            pairs = zip(found.names, found.curves, strict=True)
            self.curves = [
                TruthPlot(name, points, (float(values.min()), float(values.max()))) for name, points in pairs
            ]
            titles = [f"{found.curves_title}: {name}" for name in found.names]
        else:
            self.curves, titles = [CurvesPlot(found)], [found.curves_title]
        for plot in self.curves:
            plot.setFixedHeight(_PLOT_PIXELS)
            plot.getAxis("left").setWidth(56)
        cells = [column(label(title, "strong"), plot) for title, plot in zip(titles, self.curves, strict=True)]
        for place, cell in enumerate([*cells, differences]):
            cell.addStretch()
            # Alone in its row, the difference takes the whole width.
            grid.addLayout(cell, *divmod(place, 2), 1, 2 - place % 2 if cell is differences else 1)
        grid.setSpacing(16)
        for place in (0, 1):
            grid.setColumnStretch(place, 1)
        layout = column(label(found.basis), sections_label([Section("", table=found.table)]), grid, STRETCH)
        layout.setContentsMargins(20, 14, 20, 14)
        self.setLayout(layout)
