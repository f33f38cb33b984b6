"""The cells of the list of recordings."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QWidget

from tussis.engine.projects.edits import set_cells
from tussis.engine.words.language import tr
from tussis.gui.dataset.choice_bar import swatch
from tussis.gui.dataset.session import Session
from tussis.gui.theme import colours

ROOT = QModelIndex()
Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex


class ClipRows(QAbstractTableModel):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self.listing = session, session.listing
        self.shown: list[int] = []

    def show(self, shown: list[int]) -> None:
        self.beginResetModel()
        self.listing, self.shown = self._session.listing, shown
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.shown)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.listing.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        listing = self.listing
        position, name = self.shown[index.row()], listing.columns[index.column()]
        if role == Role.DisplayRole:
            return listing.shown(position, name).removeprefix(listing.shared_folder * (name == "file"))
        if role == Role.EditRole:
            return listing.cell(position, name)
        recording, verdicts = listing.entries[position].id, listing.verdicts_in(name)
        if role == Role.DecorationRole and verdicts and recording in verdicts.settled:
            scheme, value = verdicts.scheme, verdicts.settled[recording]
            return swatch(*map(scheme.colour, scheme.parts(value) or [value]))
        if role == Role.ForegroundRole and verdicts and verdicts.overruled(recording):
            return QColor(colours().caution)
        if role == Role.FontRole and name == "file" and recording in listing.exclusions:
            (font := QFont()).setStrikeOut(True)
            return font
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        # Qt asks for each row of a selection, so this must be quick.
        return _EDITABLE if index.column() in self.listing.editable else _FIXED

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        entry, name = self.listing.entries[self.shown[index.row()]], self.listing.columns[index.column()]
        return value != self.data(index, Role.EditRole) and self._session.try_edit(
            lambda project: set_cells(project, [entry.id], name, value)
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal or section >= self.columnCount():
            return None
        name = self.listing.columns[section]
        title, verdicts = self.listing.title(name), self.listing.verdicts_in(name)
        return tr("{name} (locked)", name=title) if verdicts and verdicts.scheme.locked else title


_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
