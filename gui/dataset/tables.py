"""The look of a table in which whole rows are chosen."""

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QTableView

from tussis.gui.widgets.basics import named


def row_table(name: str, rows: QAbstractTableModel) -> QTableView:
    table = named(name, QTableView(showGrid=False, wordWrap=False))
    table.setTabKeyNavigation(False)
    table.setModel(rows)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setEditTriggers(QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 10)
    header = table.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setStretchLastSection(True)
    # To highlight a heading, Qt would look at every chosen row.
    header.setHighlightSections(False)
    return table
