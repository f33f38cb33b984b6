"""The confusion matrix of classes, whose cells can be clicked."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from tussis.engine.models.kinds import ClassCard
from tussis.engine.reports.kinds import confusion_table
from tussis.engine.words.language import tr
from tussis.gui.theme import colours

_ROWS_IN_SIGHT, _COLUMNS_IN_SIGHT, _CELL_PIXELS, _WIDEST_NAME_PIXELS = 12, 6, 48, 240


class ClassMatrix(QTableWidget):
    def __init__(self, card: ClassCard, on_cell: Callable[[int, int], None]) -> None:
        """`on_cell` gets the positions of the labelled class and of the one that it was taken for."""
        header, *rows = confusion_table(card.evaluation.overall, card.classes)
        super().__init__(len(rows), len(card.classes))
        self._on_cell = on_cell
        self._labelled = [card.classes.index(each.name) for each in card.evaluation.overall.classes]
        self.setAccessibleName(tr("Confusion matrix"))
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalHeaderLabels(header[1:])
        self.setVerticalHeaderLabels([title for title, *_ in rows])
        self.horizontalHeader().setMinimumSectionSize(_CELL_PIXELS)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setMaximumWidth(_WIDEST_NAME_PIXELS)
        for line, (_, *counts) in enumerate(rows):
            for place, count in enumerate(counts):
                self.setItem(line, place, item := QTableWidgetItem(count))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        bar = self.horizontalScrollBar().sizeHint().height() * (len(card.classes) > _COLUMNS_IN_SIGHT)
        edges = self.horizontalHeader().sizeHint().height() + bar + 4
        self.setFixedHeight(edges + min(len(rows), _ROWS_IN_SIGHT) * self.verticalHeader().defaultSectionSize())
        self.cellClicked.connect(self._ask)
        self._mark_the_right_ones()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self._ask(self.currentRow(), self.currentColumn())
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._mark_the_right_ones()

    def _ask(self, line: int, place: int) -> None:
        self._on_cell(self._labelled[line], place)

    def _mark_the_right_ones(self) -> None:
        for item in filter(None, (self.item(line, place) for line, place in enumerate(self._labelled))):
            font = item.font()
            font.setBold(True)
            item.setFont(font)
            item.setBackground(QColor(colours().accent_wash))
