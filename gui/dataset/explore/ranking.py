"""A list of the map's recordings, under a sentence that says what it is worth."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QWidget

from tussis.engine.base.arrays import Integers
from tussis.gui.dataset.clip_rows import ROOT, Index, Role
from tussis.gui.dataset.explore.picks import Picks
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.tables import row_table
from tussis.gui.widgets.basics import STRETCH, Notice, column, row

_WIDEST_PIXELS, _ROWS_MEASURED = 125, 40


class _Rows(QAbstractTableModel):
    def __init__(self, session: Session, picks: Picks, headings: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._picks, self._headings = session, picks, headings
        self.show(np.zeros(0, int), lambda _: ())

    def show(self, rows: Integers, cells: Callable[[int], Sequence[str]]) -> None:
        self.beginResetModel()
        self.rows, self._cells = rows, cells
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        point = self.rows[index.row()]
        if role == Role.DisplayRole:
            return [self._picks.name(point), *self._cells(index.row())][index.column()]
        if role == Role.FontRole and self._picks.numbers[point] in self._session.listing.exclusions:
            (font := QFont()).setStrikeOut(True)
            return font
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> str | None:
        return self._headings[section] if (orientation, role) == (Qt.Orientation.Horizontal, Role.DisplayRole) else None


class Ranking(QWidget):
    """What is chosen in it is chosen on the map."""

    listed = Signal()
    clicked = Signal()

    def __init__(
        self, session: Session, picks: Picks, name: str, headings: Sequence[str], invitation: str, *tools: QWidget
    ) -> None:
        super().__init__()
        self._picks, self._invitation = picks, invitation
        self.is_choosing = False
        self.notice, self.model = Notice(), _Rows(session, picks, headings, self)
        # Or a long file name would push the map aside.
        self.notice.setMinimumWidth(1)
        self.table = row_table(name, self.model)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.setMinimumHeight(60)
        header = self.table.horizontalHeader()
        header.setStretchLastSection(False)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setLayout(column(row(*tools, STRETCH), self.notice, self.table, spacing=6))
        self.setContentsMargins(0, 6, 0, 0)
        self.table.selectionModel().selectionChanged.connect(self._choose)
        self.table.clicked.connect(self.clicked)
        for signal in (session.edited, session.reloaded):
            signal.connect(self.table.viewport().update)
        self.clear()

    def list(self, rows: Integers, cells: Callable[[int], Sequence[str]], told: str, *, caution: bool = False) -> None:
        """`cells` takes a position in `rows`."""
        self.model.show(rows, cells)
        for position in range(1, self.model.columnCount()):
            fitting = max(
                self.table.sizeHintForColumn(position), self.table.horizontalHeader().sectionSizeHint(position)
            )
            self.table.setColumnWidth(position, min(fitting + 8, _WIDEST_PIXELS))
        self.notice.say(told, caution=caution)
        self.listed.emit()

    def clear(self, problem: str = "") -> None:
        self.list(np.zeros(0, int), lambda _: (), problem or self._invitation, caution=bool(problem))

    def _choose(self) -> None:
        rows, canvas = self.model.rows, self._picks.table
        positions = [each.row() for each in self.table.selectionModel().selectedRows()]
        if positions:
            chosen, current = np.zeros_like(canvas.chosen), self.table.currentIndex().row()
            chosen[rows[positions]] = True
            self.is_choosing = True
            canvas.choose(chosen, int(rows[current]) if current in positions else None)
            self.is_choosing = False
