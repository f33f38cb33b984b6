"""The sortable, filterable list of a project's recordings."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.filters import is_expression
from tussis.engine.projects.listing import MODEL_ORDERS, STATES, Query
from tussis.engine.words.language import capital, tr, translatable
from tussis.gui.dataset.clip_rows import ClipRows
from tussis.gui.dataset.selection_menu import SelectionMenu
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.tables import row_table
from tussis.gui.widgets.basics import button, column, fill, label, named, row, value_of

_ORDERS = {
    translatable("As imported"): "",
    translatable("Least certain first"): MODEL_ORDERS[0],
    translatable("Model disagrees first"): MODEL_ORDERS[1],
}
_WIDEST_PIXELS, _ROWS_MEASURED = 340, 40


class ClipList(QWidget):
    chosen = Signal(object)
    """With the index of a recording, or None."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._only: Collection[int] | None = None
        self._sorted_by: tuple[str, bool] = ("", False)
        self._sized_for: object = None
        self._number: int | None = None
        hint = tr("Search, or filter: {example}", example="age > 60")
        self.search = named(tr("Search"), QLineEdit(placeholderText=hint, clearButtonEnabled=True))
        self.state, self.order = named(tr("Show"), QComboBox()), named(tr("Order"), QComboBox())
        self.state.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        fill(self.order, list(_ORDERS), own=_ORDERS)
        self.count, self.all_button = label(role="muted"), button(tr("Show all"), lambda: self.show_only(None, ""))
        self.rows = ClipRows(session, self)
        self.table = row_table(tr("Recordings"), self.rows)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.horizontalHeader().setResizeContentsPrecision(_ROWS_MEASURED)
        self.menu = SelectionMenu(session, self.selection, self.table.selectAll)
        footer = row(self.count, self.all_button, self.menu)
        footer.setStretch(0, 1)
        self.setLayout(column(self.search, row(self.state, self.order), self.table, footer, spacing=6))
        self.search.textChanged.connect(self._query)
        self.search.returnPressed.connect(self.table.setFocus)
        self.state.currentIndexChanged.connect(self._query)
        self.order.activated.connect(lambda _: self._sort(_ORDERS[value_of(self.order)], False))
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_column)
        # Or a click on a heading would also choose every row.
        self.table.horizontalHeader().sectionPressed.disconnect()
        self.table.selectionModel().currentRowChanged.connect(lambda now, _: self._choose_row(now.row()))
        session.reloaded.connect(self._reload)
        session.edited.connect(self._show_edit)
        session.reverted.connect(self._go_to)
        self._offer_states()
        self.show_only(None, "")

    @property
    def current(self) -> int | None:
        """The index of the recording that is open."""
        return self._session.listing.indices.get(self._number or 0)

    def selection(self) -> list[int]:
        """The recordings' numbers. With none chosen, that of the open one."""
        entries, shown = self.rows.listing.entries, self.rows.shown
        chosen = self.table.selectionModel().selection()
        ranges = map(chosen.at, range(chosen.count()))
        rows = {row for each in ranges for row in range(each.top(), each.bottom() + 1)}
        return [entries[shown[row]].id for row in sorted(rows)] or ([self._number] if self._number else [])

    def show_only(self, recordings: Collection[int] | None, title: str) -> None:
        self._only, self._title = recordings, title
        self.all_button.setVisible(recordings is not None)
        if recordings is not None:
            self.search.clear()
            self.state.setCurrentIndex(0)
        self._query()
        if recordings is not None:
            self._select(0)

    def step(self, by: int) -> bool:
        """Whether there was a row to go to."""
        target = self.table.currentIndex().row() + by
        if moved := 0 <= target < len(self.rows.shown):
            self._select(target)
        return moved

    def _select(self, position: int) -> None:
        """Whatever key is held down, which for Qt would extend the selection."""
        flags = QItemSelectionModel.SelectionFlag
        index = self.rows.index(position, max(self.table.currentIndex().column(), 0))
        self.table.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def _go_to(self, number: int) -> None:
        """Undo may change another recording than the one in view, which the annotator should see."""
        if (index := self._session.listing.indices.get(number)) in self.rows.shown:
            self._select(self.rows.shown.index(index))

    def _offer_states(self) -> None:
        scheme, chosen = self._session.listing.scheme, self.state.currentData()
        names = {state: capital(tr(state)) for state in STATES}
        names |= {each.name: capital(scheme.shown(each.name)) for each in scheme.offered if each.name not in names}
        self.state.blockSignals(True)
        self.state.clear()
        for name, title in names.items():
            self.state.addItem(title, name)
        self.state.setCurrentIndex(max(self.state.findData(chosen), 0))
        self.state.blockSignals(False)

    def _reload(self) -> None:
        selected = set(self.selection())
        self._offer_states()
        # Which recordings were picked out would sway a blind annotator.
        if self._session.blind and not self.rows.listing.blind:
            self.search.clear()
            self.show_only(None, "")
        # As after an edit of one's own, the chosen ones stay, or the next key would fall to another recording.
        self._show(selected)
        entries = self.rows.listing.entries
        rows = [row for row, index in enumerate(self.rows.shown) if entries[index].id in selected]
        if len(rows) > 1:
            self._select_rows(rows)

    def _select_rows(self, rows: list[int]) -> None:
        chosen, flags, present = QItemSelection(), QItemSelectionModel.SelectionFlag, set(rows)
        firsts, lasts = ([row for row in rows if row + step not in present] for step in (-1, 1))
        for first, last in zip(firsts, lasts, strict=True):
            chosen.select(self.rows.index(first, 0), self.rows.index(last, self.rows.columnCount() - 1))
        self.table.selectionModel().select(chosen, flags.ClearAndSelect)

    def _sort_by_column(self, section: int) -> None:
        name = self.rows.listing.columns[section]
        self.order.setCurrentIndex(0)
        self._sort(name, self._sorted_by == (name, False))

    def _sort(self, order: str, descending: bool) -> None:
        self._sorted_by, self._number = (order, descending), None
        self._query()

    def _query(self) -> None:
        self._show(())

    def _show(self, also: Collection[int]) -> None:
        """The chosen recording stays chosen where it is still shown."""
        listing, header, text = self._session.listing, self.table.horizontalHeader(), self.search.text()
        self.order.setVisible(bool(listing.scores))
        if self._sorted_by[0] not in (*listing.columns, *(MODEL_ORDERS if listing.scores else ())):
            self._sorted_by = ("", False)
            self.order.setCurrentIndex(0)
        order, descending = self._sorted_by
        query = Query(text, self.state.currentData(), self._only, order, descending, also=also)
        try:
            shown = listing.select(replace(query, text="", where=text) if is_expression(text) else query)
            counts = {"count": len(shown), "total": len(listing.entries)}
            self.count.setText(tr("{title}{count:,} of {total:,} recordings", title=self._title, **counts))
        except TussisError as error:
            # With rows still shown, a key could label them all for a filter that never held.
            shown = []
            self.count.setText(str(error))
        header.setSortIndicatorShown(order in listing.columns)
        if order in listing.columns:
            header.setSortIndicator(listing.columns.index(order), Qt.SortOrder(int(descending)))
        current, across = self.current, self.table.horizontalScrollBar().value()
        position = shown.index(current) if current in shown else 0
        self.rows.show(shown)
        self._fit_columns()
        self._select(position)
        self.table.horizontalScrollBar().setValue(across)
        self._choose_row(position)

    def _fit_columns(self) -> None:
        """Not again for the same columns, so that a width that was dragged stays."""
        listing = self.rows.listing
        if self.rows.shown and self._sized_for != (sized_for := (listing.columns, listing.scheme)):
            self._sized_for = sized_for
            for position in range(len(listing.columns)):
                self.table.setColumnWidth(position, self._width_for(position))

    def _width_for(self, position: int) -> int:
        fitting = max(self.table.sizeHintForColumn(position), self.table.horizontalHeader().sectionSizeHint(position))
        return min(fitting + 8, _WIDEST_PIXELS)

    def _choose_row(self, position: int) -> None:
        index = self.rows.shown[position] if 0 <= position < len(self.rows.shown) else None
        number = None if index is None else self.rows.listing.entries[index].id
        if number != self._number or number is None:
            self._number = number
            self.chosen.emit(index)

    def _show_edit(self) -> None:
        """Rows stay where they are, even if they no longer fit the filter, so that labelling never loses its place."""
        self.table.setColumnWidth(1, max(self.table.columnWidth(1), self._width_for(1)))
        self.table.viewport().update()
