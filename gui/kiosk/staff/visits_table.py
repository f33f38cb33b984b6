"""The list of visits."""

from collections.abc import Iterable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tussis.engine.kiosk.visit import step_title
from tussis.engine.kiosk.visits import Visit
from tussis.engine.screening.self_report import cough_length
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import capital, number, tr
from tussis.gui.widgets.basics import named, scrolled_by_touch

type Index = QModelIndex | QPersistentModelIndex
_SHOWN = Qt.ItemDataRole.DisplayRole
type Columns = dict[tuple[int, ...], float]
"""The cells that each column holds, one below another, and its share of the width."""
_WIDE: Columns = {(0,): 0.09, (1,): 0.1, (2,): 0.15, (3,): 0.16, (4,): 0.29, (5,): 0.21}
_NARROW: Columns = {(0, 1, 2): 0.34, (3,): 0.25, (4, 5): 0.41}
_NARROW_PIXELS, _ROW_PIXELS, _PADDING_PIXELS = 1100, 56, 16


class VisitsTable(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.visits: list[Visit] = []
        self.columns = _WIDE
        self._headings = [tr("Code"), tr("Day"), tr("Outcome"), tr("Laboratory"), tr("Shown"), tr("Symptoms")]

    def show(self, visits: list[Visit]) -> None:
        self.beginResetModel()
        self.visits = visits
        self.endResetModel()

    def arrange(self, columns: Columns) -> None:
        if columns != self.columns:
            self.beginResetModel()
            self.columns = columns
            self.endResetModel()

    def rowCount(self, _: Index | None = None) -> int:
        return len(self.visits)

    def columnCount(self, _: Index | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, _: Qt.Orientation, role: int = _SHOWN) -> str | None:
        return ", ".join(self._of(self._headings, section)) if role == _SHOWN and section < len(self.columns) else None

    def data(self, index: Index, role: int = _SHOWN) -> str | None:
        return "\n".join(self._of(_cells(self.visits[index.row()]), index.column())) if role == _SHOWN else None

    def _of(self, cells: list[str], column: int) -> list[str]:
        return [cells[each] for each in list(self.columns)[column] if cells[each]]


class VisitsList(QTableView):
    """It is never wider than the screen: its text wraps, and its rows grow."""

    def __init__(self, table: VisitsTable) -> None:
        super().__init__()
        self._table = table
        scrolled_by_touch(named(tr("Visits"), self)).setModel(table)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        # Or its coming and going would change the width that decides about it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(_ROW_PIXELS)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows)
        table.modelReset.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._table.arrange(_NARROW if self.width() < _NARROW_PIXELS else _WIDE)
        self._fit()

    def _fit(self) -> None:
        for column, share in enumerate(self._table.columns.values()):
            self.setColumnWidth(column, int(share * self.viewport().width()))
        self._fit_rows()

    def _fit_rows(self) -> None:
        """Only those in sight, because measuring thousands takes seconds."""
        for row in range(max(self.rowAt(0), 0), self._table.rowCount()):
            if self.rowViewportPosition(row) > self.viewport().height():
                break
            self.setRowHeight(row, self.sizeHintForRow(row) + _PADDING_PIXELS)


def _cells(visit: Visit) -> list[str]:
    shown = {
        each.condition: tr(each.band) + ("" if each.likelihood is None else f", {number(each.likelihood, '.0%')}")
        for each in visit.scores
        if each.band
    }
    results = {name: tr("positive") if positive else tr("negative") for name, positive in visit.laboratory.items()}
    symptoms = ", ".join(tr(SYMPTOMS[name]) for name in visit.symptoms or ())
    length = "" if visit.cough_days is None else cough_length(visit.cough_days)
    return [
        visit.code,
        visit.day.isoformat(),
        capital(tr(visit.outcome)) + (f"\n({step_title(visit.step)})" if visit.step else ""),
        *(
            "\n".join(f"{condition(name).title}: {each[name]}" for name in _covid_first(each))
            for each in (results, shown)
        ),
        "\n".join(filter(None, [symptoms, length])),
    ]


def _covid_first(conditions: Iterable[str]) -> list[str]:
    return sorted(conditions, key=lambda name: (name != "covid", name))
