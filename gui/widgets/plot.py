"""A pyqtgraph plot that is only looked at, in the theme's colours."""

import pyqtgraph
from PySide6.QtCore import QEvent, Qt

from tussis.gui.theme import colours


class Plot(pyqtgraph.PlotWidget):  # type: ignore[misc]
    _built = False

    def __init__(self, name: str) -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setMouseEnabled(False, False)
        self.hideButtons()

    def recolour(self) -> None:
        """Subclasses extend this, and call it once they are built."""
        self._built = True
        self.setBackground(colours().surface)
        for side in ("left", "bottom"):
            self.getAxis(side).setPen(colours().border)
            self.getAxis(side).setTextPen(colours().muted)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._built and event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self.recolour()
