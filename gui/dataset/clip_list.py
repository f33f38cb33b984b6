"""The sortable, filterable list of a project's recordings."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableView, QWidget

from tussis.engine.projects.listing import MODEL_ORDERS, STATES, Listing, Query
from tussis.engine.words.language import capital, tr, translatable
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import button, column, fill, label, named, row, value_of

_ROOT = QModelIndex()
_ORDERS = {
    translatable("As imported"): "",
    translatable("Least certain first"): MODEL_ORDERS[0],
    translatable("Model disagrees first"): MODEL_ORDERS[1],
}
Index = QModelIndex | QPersistentModelIndex


class _Rows(QAbstractTableModel):
    def __init__(self, listing: Listing, parent: QWidget) -> None:
        super().__init__(parent)
        self.listing = listing
        self.shown: list[int] = []

    def show(self, listing: Listing, shown: list[int]) -> None:
        self.beginResetModel()
        self.listing, self.shown = listing, shown
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.listing.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        name = self.listing.columns[index.column()]
        text = self.listing.cell(self.shown[index.row()], name)
        return tr(text) if name == "label" else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        if not shown or section >= self.columnCount():
            return None
        name = self.listing.columns[section]
        return name if name.endswith(" ") else tr(name)


class ClipList(QWidget):
    chosen = Signal(object)
    """With the recording's index, or None."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._only: Collection[int] | None = None
        self._sorted_by: tuple[str, bool] = ("", False)
        self.current: int | None = None
        self.search = named(tr("Search"), QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True))
        self.state, self.order = named(tr("Show"), QComboBox()), named(tr("Order"), QComboBox())
        self.state.addItems([capital(tr(state)) for state in STATES])
        fill(self.order, list(_ORDERS), own=_ORDERS)
        self.count, self.all_button = label(role="muted"), button(tr("Show all"), lambda: self.show_only(None, ""))
        self.rows = _Rows(session.listing, self)
        self.table = named(tr("Recordings"), QTableView())
        self.table.setModel(self.rows)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.setWordWrap(False)
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setDefaultSectionSize(96)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.setColumnWidth(0, 175)
        footer = row(self.count, self.all_button)
        footer.setStretch(0, 1)
        self.setLayout(column(self.search, row(self.state, self.order), self.table, footer, spacing=6))
        self.search.textChanged.connect(self._query)
        self.state.currentIndexChanged.connect(self._query)
        self.order.activated.connect(lambda _: self._sort(_ORDERS[value_of(self.order)], False))
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_column)
        self.table.selectionModel().currentRowChanged.connect(lambda now, _: self._choose_row(now.row()))
        session.reloaded.connect(self._query)
        session.edited.connect(self._show_edit)
        self.show_only(None, "")

    def show_only(self, recordings: Collection[int] | None, title: str) -> None:
        self._only, self._title = recordings, title
        self.all_button.setVisible(recordings is not None)
        if recordings is not None:
            self.search.clear()
            self.state.setCurrentIndex(0)
        self._query()

    def step(self, by: int) -> bool:
        """Whether there was a row to go to."""
        target = self.table.currentIndex().row() + by
        if moved := 0 <= target < len(self.rows.shown):
            self.table.setCurrentIndex(self.rows.index(target, 0))
        return moved

    def _sort_by_column(self, section: int) -> None:
        name = self.rows.listing.columns[section]
        self.order.setCurrentIndex(0)
        self._sort(name, self._sorted_by == (name, False))

    def _sort(self, order: str, descending: bool) -> None:
        self._sorted_by, self.current = (order, descending), None
        self._query()

    def _query(self) -> None:
        """The chosen recording stays chosen where it is still shown."""
        listing, header = self._session.listing, self.table.horizontalHeader()
        self.order.setEnabled(bool(listing.scores))
        if self._sorted_by[0] not in (*listing.columns, *(MODEL_ORDERS if listing.scores else ())):
            self._sorted_by = ("", False)
            self.order.setCurrentIndex(0)
        order, descending = self._sorted_by
        shown = listing.select(
            Query(self.search.text(), STATES[self.state.currentIndex()], self._only, order, descending)
        )
        header.setSortIndicatorShown(order in listing.columns)
        if order in listing.columns:
            header.setSortIndicator(listing.columns.index(order), Qt.SortOrder(int(descending)))
        position = shown.index(self.current) if self.current in shown else 0
        self.rows.show(listing, shown)
        self.count.setText(
            tr(
                "{title}{count:,} of {total:,} recordings",
                title=self._title,
                count=len(shown),
                total=len(listing.entries),
            )
        )
        self.table.setCurrentIndex(self.rows.index(position, 0))
        self._choose_row(position)

    def _choose_row(self, position: int) -> None:
        index = self.rows.shown[position] if 0 <= position < len(self.rows.shown) else None
        if index != self.current or index is None:
            self.current = index
            self.chosen.emit(index)

    def _show_edit(self, index: int) -> None:
        """Rows stay where they are, even if they no longer fit the filter, so that labelling never loses its place."""
        self.table.viewport().update()
